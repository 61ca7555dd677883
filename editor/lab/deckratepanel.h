#pragma once

#include "editor/document/document.h"
#include "editor/lab/job.h"
#include "game/balance/deckstudy.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace sefer {

/// The win rate of the selected card, or else of each deck, played again after every edit. Hidden, it does no work.
class DeckRatePanel : public QWidget {
    Q_OBJECT

public:
    explicit DeckRatePanel(Document &document, QWidget *parent = nullptr);

    void setFile(const QString &file);

protected:
    void showEvent(QShowEvent *) override { refresh(); }
    void hideEvent(QHideEvent *) override { refresh(); }

private:
    void refresh();
    void start();
    void display();

    Document &m_document;
    QString m_file;
    std::optional<DeckStudy> m_study; ///< None while it is being played.
    QTimer m_pause;
    Job<DeckStudy> m_playing;
    QLabel *m_heading;
    QLabel *m_details;
};

} // namespace sefer
