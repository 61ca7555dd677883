#pragma once

#include "editor/document/document.h"
#include "editor/lab/job.h"
#include "game/balance/matchodds.h"

#include <QTimer>
#include <QWidget>

class QFormLayout;
class QLabel;

namespace sefer {

/// Each side's win rate on the map in hand, with the computer in every seat, played again after every edit.
/// Hidden, it does no work.
class OddsPanel : public QWidget {
    Q_OBJECT

public:
    explicit OddsPanel(Document &document, QWidget *parent = nullptr);

    /// Empty for none.
    void setMap(const QString &mapId);

signals:
    void reckoned(const sefer::MatchOdds &odds);

protected:
    void showEvent(QShowEvent *) override { refresh(); }
    void hideEvent(QHideEvent *) override { refresh(); }

private:
    void refresh();
    void start();
    void display(const MatchOdds &odds);

    Document &m_document;
    QString m_map;
    QTimer m_pause;
    Job<MatchOdds> m_playing;
    QLabel *m_heading;
    QFormLayout *m_bars;
    QLabel *m_details;
};

} // namespace sefer
