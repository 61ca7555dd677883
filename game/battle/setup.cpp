#include "game/battle/setup.h"

#include <algorithm>
#include <map>

namespace sefer {
namespace {

using Wave = std::vector<const Placement *>;

// The cells of one side's start, handed out up each column in turn.
class CellClaims {
public:
    CellClaims(int firstColumn, int direction)
        : m_firstColumn(firstColumn)
        , m_direction(direction)
    {
    }

    bool claim(Cell cell)
    {
        if (std::ranges::find(m_taken, cell) != m_taken.end())
            return false;
        m_taken.push_back(cell);
        return true;
    }

    Cell claimNext()
    {
        for (int i = 0;; ++i) {
            if (const Cell cell{m_firstColumn + m_direction * (i / boardSize), i % boardSize}; claim(cell))
                return cell;
        }
    }

private:
    int m_firstColumn;
    int m_direction;
    std::vector<Cell> m_taken;
};

// A wave with more than `most` enemies spills over into extra waves.
std::vector<Wave> wavesOf(const Formation &formation, size_t most)
{
    std::map<int, Wave> numbered;
    for (const Placement &enemy : formation.enemies)
        numbered[enemy.wave].push_back(&enemy);

    std::vector<Wave> waves;
    for (const auto &[number, enemies] : numbered) {
        for (size_t i = 0; i < enemies.size(); ++i) {
            if (i % most == 0)
                waves.emplace_back();
            waves.back().push_back(enemies[i]);
        }
    }
    return waves;
}

std::optional<Cell> namedCell(const Placement &enemy)
{
    return enemy.column && enemy.row ? std::optional(Cell{*enemy.column, *enemy.row}) : std::nullopt;
}

// They have their summoner's rank, and summon nobody in their turn.
void addSummonedBy(const Pack &pack, BattleSetup &setup, int summoner, double strength)
{
    for (size_t i = 0; i < setup.combatants[summoner].stats.abilities.size(); ++i) {
        const Ability &ability = *setup.combatants[summoner].stats.abilities[i];
        for (const Effect &effect : ability.effects) {
            if (effect.kind != EffectKind::Summon)
                continue;
            const Combatant &caller = setup.combatants[summoner];
            const Loadout loadout{.unit = effect.unit, .rank = caller.loadout.rank};
            const Combatant helper{caller.side, loadout, statsOf(pack, loadout, strength), caller.cell, 0,
                                   summoner,    &effect};
            setup.combatants.insert(setup.combatants.end(), size_t(effect.amount) * mostUsesOf(ability), helper);
        }
    }
}

} // namespace

std::vector<Cell> startingCells(const Pack &pack, const std::vector<Deployment> &army)
{
    CellClaims claims(0, 1);
    std::vector<Cell> cells(army.size());
    std::vector<size_t> unplaced;
    for (size_t i = 0; i < army.size(); ++i) {
        if (const auto &wanted = army[i].cell; wanted && claims.claim(*wanted))
            cells[i] = *wanted;
        else
            unplaced.push_back(i);
    }
    std::ranges::stable_partition(unplaced,
                                  [&](size_t i) { return attackKindOf(pack, army[i].loadout) == AttackKind::Melee; });
    for (const size_t i : unplaced)
        cells[i] = claims.claimNext();
    return cells;
}

std::vector<Arrival> arrivalsOf(const Pack &pack, const Formation &formation)
{
    const Progression *progression = pack.progressions.find(formation.progression);
    const Curve &pacing =
        progression && !progression->spawnPacing.empty() ? progression->spawnPacing : pack.rules.battle.spawnPacing;
    const std::vector<Wave> waves = wavesOf(formation, std::clamp(pack.rules.battle.maxStartingEnemies, 1, 32));

    std::vector<Arrival> arrivals;
    double seconds = 0;
    for (size_t number = 0; number < waves.size(); ++number) {
        if (number > 0) {
            const double along = waves.size() > 2 ? double(number - 1) / double(waves.size() - 2) : 0;
            seconds += std::max<double>(evaluate(pacing, along), tickSeconds);
        }
        CellClaims claims(boardSize - 1, -1);
        for (const Placement *enemy : waves[number]) {
            if (const auto cell = namedCell(*enemy))
                claims.claim(*cell);
        }
        for (const Placement *enemy : waves[number]) {
            const auto cell = namedCell(*enemy);
            arrivals.push_back({enemy, cell ? *cell : claims.claimNext(), int(number), seconds});
        }
    }
    return arrivals;
}

std::vector<Combatant> enemiesOf(const Pack &pack, const Level &level)
{
    std::vector<Combatant> enemies;
    for (const Arrival &arrival : arrivalsOf(pack, pack.formations.at(level.formation))) {
        const Loadout loadout{.unit = arrival.enemy->unit, .rank = level.enemyRank};
        enemies.push_back({.side = Side::Enemy,
                           .loadout = loadout,
                           .stats = statsOf(pack, loadout, level.strength),
                           .cell = arrival.cell,
                           .entryTick = int(std::lround(arrival.seconds * ticksPerSecond))});
    }
    return enemies;
}

BattleSetup setupFor(const Pack &pack, const Level &level, const std::vector<Deployment> &army)
{
    BattleSetup setup{.rules = pack.rules.battle, .abilities = pack.abilities};
    const std::vector<Cell> cells = startingCells(pack, army);
    for (size_t i = 0; i < army.size(); ++i)
        setup.combatants.push_back({Side::Player, army[i].loadout, statsOf(pack, army[i].loadout), cells[i]});
    std::ranges::move(enemiesOf(pack, level), std::back_inserter(setup.combatants));
    addSummoned(pack, setup, level.strength);
    return setup;
}

void addSummoned(const Pack &pack, BattleSetup &setup, double enemyStrength)
{
    for (int id = 0, count = int(setup.combatants.size()); id < count; ++id)
        addSummonedBy(pack, setup, id, setup.combatants[id].side == Side::Enemy ? enemyStrength : 1);
}

std::vector<Deployment> basicArmy(const Level &level)
{
    std::vector<Deployment> army;
    const auto enlist = [&](const QString &unit, int count) {
        for (int i = 0; i < count && !unit.isEmpty() && army.size() < boardSize; ++i)
            army.push_back({.loadout = {.unit = unit}});
    };
    enlist(level.playerMelee, level.meleeLimit);
    enlist(level.playerRanged, level.rangedLimit);
    return army;
}

} // namespace sefer
