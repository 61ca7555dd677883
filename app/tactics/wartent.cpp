#include "app/tactics/wartent.h"

#include "app/platform/language.h"
#include "app/tactics/tacticswords.h"
#include "game/tactics/rounds.h"
#include "game/tactics/tactics.h"

#include <QRandomGenerator>

namespace sefer {
namespace {

using turns::Player;

constexpr Player usualOpponent = Player::Storyteller;

Player playerFor(const MapPlayer &player, Player computer)
{
    return player.control == Control::Human ? Player::Person : computer;
}

} // namespace

WarTent::WarTent(MatchShelf &shelf, Preferences &preferences)
    : m_shelf(shelf)
    , m_preferences(preferences)
{
    for (int seat = 0; tactics::SkirmishSide &side : m_sides) {
        side = {seat + 1, seat % 2 == 1};
        ++seat;
    }
    connect(this, &WarTent::skirmishChanged, this, &WarTent::layOut);
}

turns::Terms WarTent::termsOf(const Pack &pack, const QString &mapId, Player computer)
{
    turns::Terms terms{.setup = tactics::Scenario::setupOf(pack, mapId)};
    for (const MapPlayer &player : pack.maps.at(mapId).players)
        terms.players.push_back(playerFor(player, computer));
    return terms;
}

void WarTent::usePack(const Pack &pack)
{
    m_pack = pack;
    const QList<ScenarioInfo> all = scenarios();
    const auto next = std::ranges::find(all, false, &ScenarioInfo::won);
    choose(next == all.end() ? QString() : next->key);
    emit scenariosChanged();
}

void WarTent::retranslate()
{
    layOut();
    emit scenariosChanged();
}

QStringList WarTent::victories() const
{
    return m_preferences.matchChoices(tactics::rules().id()).value(m_pack.manifest.id).toStringList();
}

void WarTent::noteVictory(const turns::Match &match)
{
    if (&match.rules() != &tactics::rules())
        return;
    const auto &scenario = static_cast<const tactics::Scenario &>(*match.constants());
    QVariantMap all = m_preferences.matchChoices(tactics::rules().id());
    QStringList won = all.value(scenario.pack.manifest.id).toStringList() << scenario.map.id;
    won.removeDuplicates();
    all.insert(scenario.pack.manifest.id, won);
    m_preferences.setMatchChoices(tactics::rules().id(), all);
    emit scenariosChanged();
}

const Map *WarTent::map() const
{
    return m_fault.isEmpty() ? m_laidOut.maps.find(m_chosen.isEmpty() ? tactics::Skirmish::mapId : m_chosen) : nullptr;
}

QList<ScenarioInfo> WarTent::scenarios() const
{
    const QStringList won = victories();
    QList<ScenarioInfo> infos;
    for (const Map *one : mapsOf(m_pack)) {
        const auto isWon = [&](const QString &id) { return won.contains(id); };
        infos.append({one->id, nameOf(m_pack.maps, *one),
                      one->tutorial ? tr("Tutorial") : tr("%n player(s)", nullptr, int(one->players.size())),
                      isWon(one->id) || std::ranges::any_of(one->formerIds, isWon)});
    }
    return infos;
}

void WarTent::choose(const QString &key)
{
    m_chosen = key;
    m_players.fill(usualOpponent);
    m_players.front() = Player::Person;
    if (const Map *scenario = m_pack.maps.find(key))
        std::ranges::transform(scenario->players, m_players.begin(),
                               [](const MapPlayer &player) { return playerFor(player, usualOpponent); });
    layOut();
}

void WarTent::layOut()
{
    const std::tuple wanted(m_playerCount, m_side, m_soldiers);
    m_playerCount = std::clamp(m_playerCount, 2, maxPlayers);
    m_side = std::clamp(m_side, 8, maxMapSide);
    m_soldiers = std::clamp(m_soldiers, 1, limits::mapUnits / m_playerCount);
    if (wanted != std::tuple(m_playerCount, m_side, m_soldiers)) {
        emit skirmishChanged(); // which leads back here
        return;
    }
    const tactics::Skirmish skirmish{m_hexagonal ? GridKind::Hexagonal : GridKind::Square,
                                     m_side,
                                     m_soldiers,
                                     {m_sides.begin(), m_sides.begin() + m_playerCount},
                                     m_seed};
    const Result<Pack> laidOut = m_chosen.isEmpty() ? tactics::withSkirmish(m_pack, skirmish) : m_pack;
    m_laidOut = laidOut.value_or(m_pack);
    m_fault = laidOut ? QString() : laidOut.error();
    emit changed();
}

QString WarTent::title() const
{
    return m_chosen.isEmpty() ? tr("Skirmish") : nameOf(m_pack.maps, *map());
}

QString WarTent::briefing() const
{
    return map() ? (translated(Kind::Maps, map()->description) + "\n\n" + tactics::aimsOf(*map()).join(' ')).trimmed()
                 : m_fault;
}

QList<SideInfo> WarTent::sides() const
{
    // A skirmish has its sides even while they cannot be laid out, so that the player can mend them.
    Map seating = m_chosen.isEmpty() ? Map() : *map();
    for (int seat = 0; m_chosen.isEmpty() && seat < m_playerCount; ++seat)
        seating.players.push_back({.team = m_sides.at(seat).team});
    QList<SideInfo> infos;
    for (int seat = 0; seat < std::ssize(seating.players); ++seat)
        infos.emplace_back(describeSide(seating, seat, m_players.at(seat))).horde = m_sides.at(seat).horde;
    return infos;
}

void WarTent::changePlayer(int seat)
{
    m_players.at(seat) = Player((int(m_players.at(seat)) + 1) % (int(Player::Master) + 1));
    emit changed();
}

void WarTent::changeTeam(int seat)
{
    m_sides.at(seat).team = m_sides.at(seat).team % m_playerCount + 1;
    layOut();
}

void WarTent::changeArmy(int seat)
{
    m_sides.at(seat).horde = !m_sides.at(seat).horde;
    layOut();
}

void WarTent::shuffle()
{
    m_seed = QRandomGenerator::global()->generate64();
    layOut();
}

void WarTent::begin(int turnSeconds)
{
    if (!map()) {
        emit refused(m_fault);
        return;
    }
    m_shelf.beginOn(tactics::rules(), {.setup = tactics::Scenario::setupOf(m_laidOut, map()->id),
                                       .players = {m_players.begin(), m_players.begin() + std::ssize(map()->players)},
                                       .turnSeconds = turnSeconds});
}

} // namespace sefer
