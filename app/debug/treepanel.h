#pragma once

#include "app/tactics/tacticsdesk.h"
#include "editor/lab/job.h"
#include "game/tactics/trace.h"

#include <QWidget>

class QComboBox;
class QListWidget;

namespace sefer {

class TreeView;

/// During the playtest of a map: how the computer came to its latest moves. It shows the way that a unit took through
/// its tree, and puts the evaluators' scores on the board.
class TreePanel : public QWidget {
    Q_OBJECT

public:
    explicit TreePanel(TacticsDesk &desk, QWidget *parent = nullptr);

    QSize sizeHint() const override { return {330, 600}; }

protected:
    void showEvent(QShowEvent *) override { followMatch(); }
    void hideEvent(QHideEvent *) override;

private:
    void followMatch();
    void display(const tactics::Trace &trace);
    void showDecision();
    void showHeat();
    const tactics::Decision *decision() const;

    TacticsDesk &m_desk;
    std::optional<std::uint64_t> m_traced; ///< The match's hash after the last command of the computer's.
    tactics::Trace m_trace;
    Job<tactics::Trace> m_tracing;
    QListWidget *m_decisions;
    TreeView *m_tree;
    QComboBox *m_evaluator;
};

} // namespace sefer
