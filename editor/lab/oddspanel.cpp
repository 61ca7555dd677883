#include "editor/lab/oddspanel.h"

#include "editor/widgets/icons.h"
#include "editor/widgets/labels.h"
#include "game/battle/phrases.h"
#include "game/tactics/tactics.h"

#include <QFormLayout>
#include <QProgressBar>
#include <QThread>

using namespace std::chrono_literals;

namespace sefer {

OddsPanel::OddsPanel(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_playing([this](const MatchOdds &odds) { display(odds); })
    , m_heading(headingLabel())
    , m_bars(new QFormLayout)
    , m_details(plainLabel())
{
    setObjectName("odds");
    m_heading->setObjectName("oddsHeading");
    m_details->setObjectName("oddsDetails");
    for (QLabel *label : {m_heading, m_details})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_bars->setVerticalSpacing(2);
    for (int seat = 0; seat < maxPlayers; ++seat) {
        auto *badge = new QLabel;
        badge->setPixmap(ownerPixmap(seat + 1));
        auto *bar = new QProgressBar;
        bar->setObjectName(QString("odds%1").arg(seat + 1));
        bar->setAccessibleName(tactics::rules().seatName(seat));
        bar->setFixedHeight(18);
        m_bars->addRow(badge, bar);
        m_bars->setRowVisible(seat, false);
    }
    auto *column = new QVBoxLayout(this);
    column->setSpacing(3);
    column->addWidget(m_heading);
    column->addLayout(m_bars);
    column->addWidget(m_details);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    m_pause.setInterval(250ms);
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &OddsPanel::start);
    connect(&document, &Document::changed, this, &OddsPanel::refresh);
}

void OddsPanel::setMap(const QString &mapId)
{
    if (std::exchange(m_map, mapId) != mapId)
        refresh();
}

void OddsPanel::refresh()
{
    m_playing.cancel();
    isVisible() ? m_pause.start() : m_pause.stop();
}

void OddsPanel::start()
{
    const Map *map = m_document.pack().maps.find(m_map);
    if (!map || hasErrors(m_document.live().problems())) {
        display({});
        return;
    }
    //: %1 is the id of the map whose win rates are being worked out.
    m_heading->setText(tr("%1: …").arg(m_map));
    const int runs = map->units.size() > 100 ? 20 : 100;
    m_playing.start(
        [pack = m_document.pack(), id = m_map, seats = map->players.size(), runs](const Progress &progress) {
            // The master would play nearly the same match every time.
            const turns::Terms terms{.setup = tactics::Scenario::setupOf(pack, id),
                                     .players = std::vector(seats, turns::Player::Storyteller)};
            return oddsOf(tactics::rules(), terms, {runs, 1, QThread::idealThreadCount(), progress});
        });
}

void OddsPanel::display(const MatchOdds &odds)
{
    for (int seat = 0; seat < maxPlayers; ++seat) {
        m_bars->setRowVisible(seat, seat < std::ssize(odds.wins));
        if (seat >= std::ssize(odds.wins))
            continue;
        auto *bar = static_cast<QProgressBar *>(m_bars->itemAt(seat, QFormLayout::FieldRole)->widget());
        bar->setMaximum(odds.runs);
        bar->setValue(odds.wins[seat]);
        bar->setFormat(percentText(double(odds.wins[seat]) / odds.runs));
    }
    if (odds.runs == 0) {
        m_heading->setText(tr("No win rate"));
        m_details->setText(tr("It needs a map, and a pack without errors."));
        setToolTip({});
        return;
    }
    //: %1 is a map's id.
    m_heading->setText(tr("%1: %n match(es)", nullptr, odds.runs).arg(m_map));
    //: %1 is a percentage with its sign, and %2 a mean such as 12.5.
    m_details->setText(
        tr("%1 drawn · %2 turns a match")
            .arg(percentText(double(odds.draws) / odds.runs), decimalText(double(odds.turns) / odds.runs, 1)));
    QStringList reasons;
    for (const auto [reason, count] : odds.reasons.asKeyValueRange())
        reasons.append(percentText(double(count) / odds.runs) + "  " + tactics::rules().explain(reason));
    setToolTip(plainTip(reasons.join('\n')));
    emit reckoned(odds);
}

} // namespace sefer
