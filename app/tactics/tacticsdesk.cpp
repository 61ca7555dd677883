#include "app/tactics/tacticsdesk.h"

#include "app/platform/language.h"
#include "app/tactics/tacticswords.h"
#include "game/battle/phrases.h"
#include "game/tactics/rounds.h"
#include "game/tactics/skirmish.h"
#include "game/tactics/tactics.h"

namespace sefer {

using namespace tactics;

TacticsDesk::TacticsDesk(MatchTable &table)
    : m_table(table)
{
    connect(&table, &MatchTable::laying, this, &TacticsDesk::lay);
    connect(table.queue(), &EventQueue::viewChanged, this, &TacticsDesk::followView);
    connect(table.queue(), &EventQueue::shown, this, [this] {
        if (m_laid && !m_pending.empty())
            m_pending.erase(m_pending.begin());
        followEvents();
    });
    connect(table.queue(), &EventQueue::drained, this, &TacticsDesk::refresh);
    connect(&table, &MatchTable::changed, this, &TacticsDesk::refresh);
    connect(&table, &MatchTable::coveredChanged, this, &TacticsDesk::refresh);
    connect(&table, &MatchTable::hintChanged, this, &TacticsDesk::takeHint);
}

void TacticsDesk::useArtOf(const Pack &pack)
{
    m_art = pack.art;
}

void TacticsDesk::retranslate()
{
    refresh();
}

void TacticsDesk::lay()
{
    m_laid = &m_table.match().rules() == &rules();
    if (!m_laid)
        return;
    m_position = positionFrom(std::static_pointer_cast<const Scenario>(m_table.match().constants()),
                              m_table.match().view(turns::onlooker));
    m_pack = position().scenario->pack;
    m_pack.art = m_art;
    m_looks.clear();
    for (const Troop &troop : position().scenario->troops)
        m_looks.push_back(sefer::lookOf(m_pack, {troop.unit->id}));
    m_pending.clear();
    m_grasp = {};
    m_prospect = {};
    m_heat.clear();
    m_threat.clear();
    m_greetedTurn = 0;
    m_lastPerson = none;
    emit laid();
}

// A command that begins to be shown comes without a view, so it is done here too.
void TacticsDesk::followView()
{
    if (!m_laid)
        return;
    m_pending.clear();
    for (const QVariant &event : m_table.queue()->pending()) {
        const QJsonObject json = event.toJsonObject();
        const std::optional<Happening> happening = happeningOf(position().grid(), json);
        if (m_pending.empty() && happening)
            perform(*m_position, actionOf(*happening));
        else if (m_pending.empty() && m_table.queue()->pending().size() > 1)
            withdraw(*m_position, json["seat"].toInt());
        m_pending.push_back(happening.value_or(Happening{Deed::Ended}));
    }
    if (m_pending.empty())
        m_position = positionFrom(position().scenario, m_table.match().view(turns::onlooker));
    followEvents();
    refresh();
}

void TacticsDesk::followEvents()
{
    if (m_laid && !m_pending.empty())
        emit happens(m_pending.front());
}

bool TacticsDesk::isCommanding() const
{
    const bool turnHasBegun = !std::ranges::contains(m_pending, Deed::Began, &Happening::deed);
    return m_laid && m_table.awaitsPerson() && m_table.match().turn() == position().turn && turnHasBegun;
}

void TacticsDesk::refresh()
{
    if (!m_laid)
        return;
    const Position &now = position();
    const bool greets = isCommanding() && !m_table.isCovered() && std::exchange(m_greetedTurn, now.turn) != now.turn;
    const bool byInitiative = now.scenario->map.turnOrder == TurnOrder::ByInitiative;
    const int held = m_grasp.soldier;
    const bool keeps = held != none && held < std::ssize(now.soldiers) && isCommanding() && !isFinished(now, held);
    m_wholeThreat.clear();
    for (int id = 0; m_threatShown && isCommanding() && id < std::ssize(now.soldiers); ++id) {
        if (now.soldiers[id].isAlive() && now.teamOf(id) != now.scenario->teamOf(now.seat))
            std::ranges::for_each(threatOf(now, id), [this](int cell) { m_wholeThreat.insert(cell); });
    }
    regrasp(keeps ? held : none);
    emit changed();
    if (!greets)
        return;
    if (const int first = nextReadyAfter(none); first != none) {
        emit attentionWanted(now.soldiers[first].cell);
        if (byInitiative)
            regrasp(first);
    }
    if (const int former = std::exchange(m_lastPerson, now.seat); former != none && former != now.seat && !byInitiative)
        emit handedOver();
}

void TacticsDesk::regrasp(int soldier, int order)
{
    m_grasp = {soldier, order, m_grasp.hovered};
    foresee();
    emit graspChanged();
}

void TacticsDesk::foresee()
{
    const Position &now = position();
    m_prospect = isHolding() ? Prospect(now, m_grasp) : Prospect();
    if (m_prospect.reachable.contains(m_grasp.hovered))
        m_grasp.lastStand = m_grasp.hovered;
    m_threat = m_wholeThreat;
    if (const int other = now.occupantOf(m_grasp.hovered);
        other != none && m_grasp.order == none && !now.soldiers[other].active && m_pending.empty()) {
        const std::span cells = threatOf(now, other);
        m_threat = {cells.begin(), cells.end()};
    }
    if (const int id = cardSoldier(); id != none && std::exchange(m_cardLook, lookOf(id)) != lookOf(id))
        emit cardLookChanged();
    emit prospectChanged();
}

void TacticsDesk::setThreatShown(bool shown)
{
    m_threatShown = shown;
    refresh();
}

void TacticsDesk::setHeat(const QHash<int, double> &scores, int chosenCell)
{
    m_heat = scores;
    m_heatChoice = chosenCell;
    emit prospectChanged();
}

void TacticsDesk::hover(int cell)
{
    const int onMap =
        cell >= 0 && cell < position().grid().span() && position().scenario->ground.at(cell) ? cell : nowhere;
    if (std::exchange(m_grasp.hovered, onMap) != onMap)
        foresee();
}

void TacticsDesk::click(int cell)
{
    hover(cell);
    if (!isCommanding())
        return;
    // The player need not wait for its own soldiers.
    m_table.queue()->skip();
    const int other = position().occupantOf(m_grasp.hovered);
    const bool hasOrder =
        m_grasp.order != none && !position().troopOf(m_grasp.soldier).orders[m_grasp.order].isCompound();
    const bool missesArea = hasOrder && !m_prospect.area.empty()
                            && !isAimed(position().troopOf(m_grasp.soldier).orders[m_grasp.order].ability->shape)
                            && !std::ranges::contains(m_prospect.area, m_grasp.hovered);
    if (m_grasp.hovered == nowhere || missesArea)
        cancel();
    else if (!hasOrder && other != none && position().soldiers[other].active)
        regrasp(other == m_grasp.soldier ? none : other);
    else
        submitProspect();
}

void TacticsDesk::submitProspect()
{
    // The second command names the soldier by the cell that the first has taken it to.
    Position copy = position();
    for (const Action &action : std::vector(m_prospect.actions)) {
        if (!m_table.submit(commandOf(copy, action)))
            return;
        perform(copy, action);
    }
}

void TacticsDesk::chooseOrder(int order)
{
    if (isCommanding())
        m_table.queue()->skip();
    if (!isHolding() || order < 0 || order >= std::ssize(position().troopOf(m_grasp.soldier).orders))
        return;
    const int id = m_grasp.soldier;
    const Order &chosen = position().troopOf(id).orders[order];
    QString fault = whyNotOrder(position(), id, order);
    if (fault.isEmpty() && !chosen.isCompound() && aimsOf(position(), id, order).empty())
        fault = tr("The order would reach nobody from here.");
    if (!fault.isEmpty())
        emit m_table.refused(fault);
    else if (order != m_grasp.order)
        regrasp(id, order);
    else if (chosen.isCompound() || isAimed(chosen.ability->shape))
        cancel();
    else
        submitProspect();
}

void TacticsDesk::cancel()
{
    if (m_grasp.order == none)
        regrasp(none);
    else
        regrasp(m_grasp.soldier, position().troopOf(m_grasp.soldier).orders[m_grasp.order].parent);
}

int TacticsDesk::nextReadyAfter(int id) const
{
    const int count = int(position().soldiers.size());
    for (int step = 1; step <= count; ++step) {
        if (const int next = (id + step) % count; !isFinished(position(), next))
            return next;
    }
    return none;
}

void TacticsDesk::selectNext()
{
    if (!isCommanding())
        return;
    m_table.queue()->skip();
    regrasp(nextReadyAfter(m_grasp.soldier));
    if (isHolding())
        emit attentionWanted(position().soldiers[m_grasp.soldier].cell);
    else
        emit m_table.refused(tr("No unit has anything left to do."));
}

void TacticsDesk::endTurn()
{
    if (isCommanding())
        m_table.submit(commandOf(position(), {}));
}

void TacticsDesk::takeHint()
{
    if (m_table.hint().isEmpty() || !isCommanding())
        return;
    m_table.queue()->skip();
    const Action action = actionOf(position(), m_table.hint().join(turns::pickSeparator)).value_or(Action());
    if (action.type == Action::Type::End) {
        emit m_table.refused(tr("The master would end the turn."));
        return;
    }
    m_grasp.hovered = action.cell;
    regrasp(action.soldier, action.order);
    emit attentionWanted(position().soldiers[action.soldier].cell);
}

QString TacticsDesk::title() const
{
    const Map &map = position().scenario->map;
    return map.id == Skirmish::mapId && map.name.isEmpty() ? tr("Skirmish") : nameOf(m_pack.maps, map);
}

QString TacticsDesk::briefing() const
{
    const Map &map = position().scenario->map;
    return (translated(Kind::Maps, map.description) + "\n\n" + aimsOf(map).join('\n')).trimmed();
}

QList<SideInfo> TacticsDesk::sides() const
{
    QList<SideInfo> infos;
    const Position &now = position();
    for (int index = 0; m_laid && index < now.scenario->seatCount(); ++index) {
        SideInfo &info =
            infos.emplace_back(describeSide(now.scenario->map, index, m_table.match().terms().players[index]));
        if (const QString occupant = m_table.seats().at(index).occupant; !occupant.isEmpty())
            info.name = occupant;
        info.soldiers = now.living.at(index);
        info.score = now.scores.at(info.team);
        info.acting = index == now.seat && (!m_table.match().outcome() || !m_pending.empty());
    }
    return infos;
}

QList<OrderInfo> TacticsDesk::orders() const
{
    QList<OrderInfo> infos;
    if (!isHolding())
        return infos;
    const std::vector<Order> &all = position().troopOf(m_grasp.soldier).orders;
    const int open =
        m_grasp.order == none || all[m_grasp.order].isCompound() ? m_grasp.order : all[m_grasp.order].parent;
    for (int order = 0; order < std::ssize(all); ++order) {
        if (all[order].parent == none || all[order].parent == open)
            infos.emplace_back(describeOrder(m_pack, position(), m_grasp.soldier, order)).chosen =
                order == m_grasp.order || order == open;
    }
    return infos;
}

int TacticsDesk::cardSoldier() const
{
    const int hovered = position().occupantOf(m_grasp.hovered);
    return hovered == none ? m_grasp.soldier : hovered;
}

Tip TacticsDesk::card() const
{
    return cardSoldier() == none ? Tip() : describeSoldier(position(), cardSoldier());
}

QString TacticsDesk::ground() const
{
    const int cell =
        m_grasp.hovered == nowhere && isHolding() ? position().soldiers[m_grasp.soldier].cell : m_grasp.hovered;
    return describeCell(position(), cell, cardSoldier());
}

QString TacticsDesk::forecast() const
{
    if (m_heat.contains(m_grasp.hovered) && !isHolding())
        //: For a designer. %1 is a number: how good the computer finds a cell.
        return tr("Score: %1").arg(decimalText(m_heat[m_grasp.hovered], 3));
    return m_prospect.forecast.empty() ? describeQueue(position()) : describeForecast(position(), m_prospect.forecast);
}

QString TacticsDesk::lesson() const
{
    if (!position().scenario->map.tutorial || !isCommanding() || m_table.isOnline())
        return {};
    const auto hasDone = [this](Deed deed) {
        return std::ranges::any_of(m_table.match().played(), [&, type = keyOf(deed)](const turns::Entry &entry) {
            return entry.seat == seat() && entry.effects.events.front().type == type;
        });
    };
    if (m_grasp.order != none && m_prospect.aims.isEmpty())
        return tr("This order opens a choice. Pick one of the new buttons.");
    if (m_grasp.order != none)
        return tr(
            "Point at a marked cell to see whom the order reaches, and click to give it. A blast hurts friends too.");
    if (isSpent())
        return tr("Everyone has acted. Press “End turn”.");
    if (!isHolding() && !hasDone(Deed::Marched))
        return tr("Click one of your soldiers: they stand on turquoise.");
    if (isHolding() && !m_prospect.targets.isEmpty() && !hasDone(Deed::Attacked))
        return tr(
            "Point at a marked enemy to see the damage, and click to attack. Your soldier walks up first if need be.");
    if (isHolding() && !hasDone(Deed::Marched))
        return tr("Click a marked cell to go there. Forest is slow to cross, but adds to defence.");
    if (!hasDone(Deed::Ended))
        return tr(
            "Move the others, then press “End turn”. “Threat” shows where the enemy can strike, and “Undo” takes a step back.");
    if (!hasDone(Deed::Ordered))
        return tr("Most soldiers know an order: select one, and try the buttons at the foot of the map.");
    return {};
}

QList<RecapLine> TacticsDesk::recap() const
{
    return recapOf(m_table.match(), m_table.viewer());
}

QString TacticsDesk::nameOfCell(int cell) const
{
    const int id = position().occupantOf(cell);
    const Tip tip = id == none ? Tip() : describeSoldier(position(), id);
    return QStringList{tip.title, tip.subtitle, describeCell(position(), cell, id), position().grid().nameOf(cell)}
        .join(' ')
        .trimmed();
}

} // namespace sefer
