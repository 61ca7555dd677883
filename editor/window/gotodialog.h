#pragma once

#include "game/content/pack.h"

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace sefer {

/// Finds a record by any part of its id, its name or a translation of its name, or a level by its number.
class GoToDialog : public QDialog {
    Q_OBJECT

public:
    GoToDialog(const Pack &pack, QWidget *parent);

    /// Empty if nothing matches.
    QString chosenFile() const;

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Candidate {
        QString file;
        QStringList columns;
        QString words; ///< Folded, each after a space.
    };

    void search(const QString &text);

    std::vector<Candidate> m_candidates;
    QLineEdit *m_line;
    QTreeWidget *m_results;
};

} // namespace sefer
