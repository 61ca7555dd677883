#pragma once

#include "editor/document/document.h"
#include "editor/document/selection.h"
#include "editor/lab/job.h"
#include "game/balance/deckstudy.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QTableWidget;

namespace sefer {

/// The win rates of deck against deck and of each card, played again after every edit. Hidden, it does no work.
class DeckLab : public QWidget {
    Q_OBJECT

public:
    DeckLab(Document &document, Selection &selection, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *) override;
    void hideEvent(QHideEvent *) override { m_job.cancel(); }

private:
    void start();
    void display(const DeckStudy &study);
    void displayCards(const DeckStudy &study);

    Document &m_document;
    Job<DeckStudy> m_job;
    bool m_isCurrent = false;
    QComboBox *m_player;
    QComboBox *m_runs;
    QProgressBar *m_progress;
    QLabel *m_summary;
    QTableWidget *m_decks;
    QTableWidget *m_cards;
};

} // namespace sefer
