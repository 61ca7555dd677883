#include "app/cards/dueldesk.h"

#include "game/cards/cards.h"
#include "game/cards/duelview.h"
#include "game/cards/happening.h"
#include "game/cards/strategist.h"

#include <QQmlEngine>

#include <ranges>

namespace sefer {

using namespace cards;

DuelDesk::DuelDesk(MatchTable &table, const Preferences &preferences)
    : m_table(table)
    , m_preferences(preferences)
{
    for (auto &side : m_zones) {
        for (ZoneModel &model : side)
            QQmlEngine::setObjectOwnership(&model, QQmlEngine::CppOwnership);
    }
    connect(&table, &MatchTable::laying, this, &DuelDesk::lay);
    connect(table.queue(), &EventQueue::pendingChanged, this, &DuelDesk::followQueue);
    connect(&table, &MatchTable::changed, this, &DuelDesk::refresh);
    connect(table.queue(), &EventQueue::drained, this, &DuelDesk::refresh);
    // Later, since the table is in the middle of a change.
    connect(
        this, &DuelDesk::changed, this,
        [this] {
            if (m_laid && phase() == Phase::Mulligan && m_preferences.autoMulligan())
                mulligan(advice());
        },
        Qt::QueuedConnection);
}

void DuelDesk::lay()
{
    m_laid = &m_table.match().rules() == &rules();
    if (!m_laid)
        return;
    const auto former =
        std::exchange(m_catalogue, std::static_pointer_cast<const Catalogue>(m_table.match().constants()));
    Pack pack = m_catalogue->pack();
    pack.art = m_art;
    const auto formerStudio = std::exchange(m_studio, std::make_unique<CardStudio>(pack));
    m_viewer = m_table.viewer();
    m_shown = m_current = duelOf(*m_catalogue, m_table.match().view(m_viewer));
    m_isShared = m_table.isLive() && std::ranges::count(m_table.match().terms().players, turns::Player::Person) > 1;
    m_handingOver = m_isShared;
    m_history.reset(*m_catalogue, *m_studio);
}

void DuelDesk::retranslate()
{
    if (!m_laid)
        return;
    m_studio->retranslate();
    m_history.reset(*m_catalogue, *m_studio);
    showZones();
    refresh();
}

// Each event brings its own changes. Between them, and after a skip, the queue's view is the whole truth.
void DuelDesk::followQueue()
{
    if (!m_laid)
        return;
    const QJsonObject json = m_table.queue()->pending().value(0).toJsonObject();
    const std::optional<Happening> happening = happeningOf(*m_catalogue, json);
    m_event = {};
    if (happening) {
        m_event = {json["type"].toString(),
                   happening->seat != nearSeat(),
                   QString::number(happening->piece),
                   QString::number(happening->target),
                   happening->amount,
                   m_studio->infoOf((*m_catalogue)[happening->card])};
        const QString &shot = m_event.card.face.look.shot;
        m_event.shot = shot.startsWith(':') ? QUrl("qrc" + shot) : QUrl::fromLocalFile(shot);
    }
    emit eventChanged();
    const QJsonObject view =
        happening ? json["changes"].toObject() : QJsonObject::fromVariantMap(m_table.queue()->view());
    if (const int viewer = m_table.isOnline() ? m_viewer : view["viewer"].toInt(m_viewer);
        std::exchange(m_viewer, viewer) != viewer) {
        m_handingOver = m_isShared;
        refresh();
    }
    read(m_shown, view);
    showZones();
}

void DuelDesk::showZones()
{
    // Until the next person is there, no item holds a face that the last may not see.
    const Duel shown = m_handingOver ? m_shown.seenBy(turns::onlooker) : m_shown;
    // Cards leave before they arrive, so that each glides from where it was.
    for (const cards::Zone where : allZones | std::views::reverse) {
        for (int seat = 0; seat < duelSeats; ++seat) {
            QList<CardInfo> infos;
            for (int index = 0; index < shown.sides[seat][where].size(); ++index)
                infos.append(m_studio->infoOf(shown, {seat, where, index}));
            zone(seat != nearSeat(), Zone(where))->follow(infos);
        }
    }
    emit shownChanged();
}

void DuelDesk::refresh()
{
    if (!m_laid)
        return;
    m_current = duelOf(*m_catalogue, m_table.match().view(m_viewer));
    // It would give away what has yet to be shown.
    if (!m_table.queue()->isBusy() || m_handingOver)
        m_history.follow(m_table.match(), m_handingOver ? turns::onlooker : m_viewer);
    emit changed();
}

DuelSideInfo DuelDesk::sideOf(int seat) const
{
    const Side &side = m_shown.sides[seat];
    const QString occupant = m_table.seats().value(seat).occupant;
    const QString champion = m_studio->infoOf(m_shown.designOf(side.champion())).name();
    return {seat,
            (occupant.isEmpty() ? rules().seatName(seat) : occupant) + " · " + champion,
            m_shown.seat == seat,
            int(side.deck.size()),
            side.mana,
            side.crystals,
            side.locked,
            side.owed,
            side.fatigue};
}

DuelDesk::Phase DuelDesk::phase() const
{
    if (!m_laid || m_table.match().outcome())
        return Phase::Over;
    if (!m_table.isLive())
        return Phase::Replay;
    if (m_handingOver)
        return Phase::HandOver;
    if (!m_table.awaitsPerson() || m_table.viewer() != m_viewer)
        return Phase::Waiting;
    if (m_current.isMulligan())
        return Phase::Mulligan;
    return m_current.sides[m_viewer][cards::Zone::Offer].empty() ? Phase::OwnTurn : Phase::Choice;
}

bool DuelDesk::isSpent() const
{
    Actions actions;
    if (phase() == Phase::OwnTurn)
        listActions(m_current, m_viewer, actions);
    return actions.size() == 1;
}

QList<int> DuelDesk::advice() const
{
    QList<int> places;
    const int swapped = advisedMulligan(m_current, nearSeat()).source;
    for (int place = 0; swapped >> place != 0; ++place) {
        if ((swapped >> place & 1) != 0)
            places.append(place);
    }
    return places;
}

QString DuelDesk::slotBehind(int shown) const
{
    const Pieces &row = m_shown.sides[nearSeat()][cards::Zone::Board];
    const Pieces &standing = m_current.sides[nearSeat()][cards::Zone::Board];
    auto slot = standing.size();
    // Before the first of those to its right that is still there.
    for (qsizetype index = row.size() - 1; index >= std::max(shown, 0); --index)
        slot = std::min(slot, std::ranges::find(standing, row[index].id, &Piece::id) - standing.begin() + qsizetype());
    return slotPrefix + QString::number(slot);
}

void DuelDesk::mulligan(const QList<int> &places)
{
    Action action{Action::Type::Mulligan};
    for (const int place : places)
        action.source |= 1 << place;
    if (phase() == Phase::Mulligan)
        m_table.submit(commandOf(action));
}

void DuelDesk::endTurn()
{
    if (isCommanding())
        m_table.submit(endPick);
}

void DuelDesk::takeOver()
{
    m_handingOver = false;
    showZones();
    refresh();
}

} // namespace sefer
