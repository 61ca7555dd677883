#include "game/content/tacticschecks.h"

#include "game/content/ground.h"
#include "game/content/outline.h"

#include <bitset>

namespace sefer {
namespace {

QString entryOf(const char *list, size_t index)
{
    return QString("%1[%2]").arg(list).arg(index);
}

QString overLimit(int limit)
{
    return PackText::tr("The list is over the limit of %L1 entries.").arg(limit);
}

QString notAnOrder(const QString &id)
{
    //: %1 is an ability's id. An order is an ability that the player uses in tactics.
    return PackText::tr("“%1” is not an order.").arg(id);
}

class MapChecks {
public:
    MapChecks(const Pack &pack, const Map &map)
        : m_pack(pack)
        , m_map(map)
        , m_ground(pack, map)
    {
    }

    Problems run() &&
    {
        checkRows();
        if (m_map.players.size() < 2 || m_map.players.size() > maxPlayers)
            //: %1 is a number.
            error("players", PackText::tr("A map has from 2 to %1 players.").arg(maxPlayers));
        if (m_map.units.size() > limits::mapUnits)
            error("units", overLimit(limits::mapUnits));
        if (m_map.places.size() > limits::mapPlaces)
            error("places", overLimit(limits::mapPlaces));
        if (m_problems.empty()) {
            checkUnits();
            checkTeams();
        }
        if (m_problems.empty()
            && std::ranges::all_of(m_map.units, [this](const MapUnit &one) { return m_pack.units.find(one.unit); }))
            checkWays();
        checkAims();
        return std::move(m_problems);
    }

private:
    void error(const QString &field, const QString &message) { m_problems.push_back({m_map.file, field, message}); }
    void warn(const QString &field, const QString &message)
    {
        m_problems.push_back({m_map.file, field, message, Problem::Severity::Warning});
    }
    int cellOf(const auto &placed) const { return m_ground.grid().cellAt(placeOf(placed)); }
    bool hasTeam(int team) const
    {
        for (int owner = 1; owner <= std::ssize(m_map.players); ++owner) {
            if (m_map.teamOf(owner) == team)
                return true;
        }
        return false;
    }

    void checkRows()
    {
        std::bitset<256> known;
        known.set(Map::gap.unicode());
        for (size_t i = 0; i < m_map.legend.size(); ++i) {
            const QString &symbol = m_map.legend[i].symbol;
            if (isSymbol(symbol) && !known.test(symbol[0].unicode()))
                known.set(symbol[0].unicode());
            else
                error(entryOf("legend", i) + ".symbol",
                      PackText::tr("Must be one ASCII letter, digit or sign that no other entry has."));
        }
        const auto tooLong = [](const QString &row) { return row.size() > maxMapSide; };
        if (m_map.rows.size() > maxMapSide || std::ranges::any_of(m_map.rows, tooLong)) {
            //: %1 is a number.
            error("rows", PackText::tr("A map is at most %1 cells a side.").arg(maxMapSide));
            return;
        }
        for (qsizetype i = 0; i < m_map.rows.size(); ++i) {
            for (const QChar symbol : m_map.rows[i]) {
                if (known.test(uchar(symbol.toLatin1())))
                    continue;
                known.set(uchar(symbol.toLatin1())); // once is enough
                //: %1 is one character.
                error(entryOf("rows", i), PackText::tr("“%1” is not in the legend.").arg(symbol));
            }
        }
    }

    // False if it lies on no cell.
    bool checkCell(const QString &path, int cell, QSet<int> &taken)
    {
        if (!m_ground.at(cell))
            error(path, PackText::tr("The map has no cell there."));
        else if (taken.contains(cell))
            //: %1 is a cell's name, such as c4.
            error(path, PackText::tr("An earlier entry is on the same cell, %1.").arg(m_ground.grid().nameOf(cell)));
        taken.insert(cell);
        return m_ground.at(cell) != nullptr;
    }

    void checkUnits()
    {
        QSet<int> taken;
        for (size_t i = 0; i < m_map.units.size(); ++i) {
            const MapUnit &placed = m_map.units[i];
            const Unit *unit = m_pack.units.find(placed.unit);
            const QString path = entryOf("units", i);
            if (checkCell(path, cellOf(placed), taken) && unit && costOf(*m_ground.at(cellOf(placed)), unit->gait) == 0)
                //: %1 is a unit's id, and %2 a terrain's.
                error(path, PackText::tr("“%1” cannot stand on “%2”.").arg(unit->id, m_ground.at(cellOf(placed))->id));
            if (placed.owner < neutral || placed.owner > std::ssize(m_map.players))
                //: %1 is a number.
                error(path + ".owner", PackText::tr("There is no player %1.").arg(placed.owner));
        }
        taken.clear();
        for (size_t i = 0; i < m_map.places.size(); ++i)
            checkCell(entryOf("places", i), cellOf(m_map.places[i]), taken);
    }

    void checkTeams()
    {
        QSet<int> teams;
        for (int owner = 1; owner <= std::ssize(m_map.players); ++owner) {
            teams.insert(m_map.teamOf(owner));
            if (!std::ranges::contains(m_map.units, owner, &MapUnit::owner))
                //: %1 is a number.
                error(entryOf("players", owner - 1), PackText::tr("Player %1 has no units.").arg(owner));
        }
        if (teams.size() < 2)
            error("players", PackText::tr("All the players are in one team."));
        const auto checkTeam = [this](const QString &path, std::optional<int> team) {
            if (team && !hasTeam(*team))
                //: %1 is a number.
                error(path, PackText::tr("No player is in team %1.").arg(*team));
        };
        checkTeam("limit_winner", m_map.limitWinner);
        for (size_t i = 0; i < m_map.places.size(); ++i)
            checkTeam(entryOf("places", i) + ".team", m_map.places[i].team);
        if (m_map.holdRounds > 0 && m_map.places.empty())
            error("hold_rounds", PackText::tr("The map has no place to hold."));
    }

    void checkAims()
    {
        for (size_t i = 0; i < m_map.units.size(); ++i) {
            if (m_map.units[i].leader && m_map.units[i].owner == neutral)
                warn(entryOf("units", i), PackText::tr("A leader that is nobody’s decides nothing."));
        }
        const qint64 most = (std::ssize(m_map.units) * m_map.killScore)
                            + (std::ssize(m_map.places) * m_map.placeScore * m_map.roundLimit);
        if (m_map.scoreToWin > most)
            //: %1 is a number.
            warn("score_to_win", PackText::tr("All the units and places together are worth only %1.").arg(most));
    }

    // By the ground alone, since units move and fall.
    void checkWays()
    {
        const Grid &grid = m_ground.grid();
        Pathfinder finder(grid);
        QMap<int, std::array<std::vector<int>, allGaits.size()>> starts; // by team and gait
        for (const MapUnit &unit : m_map.units) {
            if (unit.owner != neutral)
                starts[m_map.teamOf(unit.owner)][size_t(m_pack.units.at(unit.unit).gait)].push_back(cellOf(unit));
        }
        for (const auto [team, byGait] : std::as_const(starts).asKeyValueRange()) {
            std::vector<bool> isReached(grid.span());
            for (const Gait gait : allGaits) {
                if (byGait[size_t(gait)].empty())
                    continue;
                finder.spread(m_ground.costsFor(gait), byGait[size_t(gait)]);
                for (const int cell : finder.reached())
                    isReached[cell] = true;
            }
            warnOfUnreached(team, isReached);
        }
    }

    void warnOfUnreached(int team, const std::vector<bool> &isReached)
    {
        for (size_t i = 0; i < m_map.places.size(); ++i) {
            if (m_map.places[i].team.value_or(team) == team && !isReached[cellOf(m_map.places[i])])
                //: %1 is a number.
                warn(entryOf("places", i), PackText::tr("No unit of team %1 can reach this place.").arg(team));
        }
        for (size_t i = 0; i < m_map.units.size(); ++i) {
            const MapUnit &enemy = m_map.units[i];
            const bool mustFall =
                enemy.owner != neutral && m_map.teamOf(enemy.owner) != team && (enemy.leader || m_map.lastStanding);
            if (mustFall && std::ranges::none_of(m_ground.grid().steps(), [&](int step) {
                    return isReached[cellOf(enemy) + step];
                })) {
                //: %1 is a number.
                warn(entryOf("units", i), PackText::tr("No unit of team %1 can get next to this one.").arg(team));
                return;
            }
        }
    }

    const Pack &m_pack;
    const Map &m_map;
    Ground m_ground;
    Problems m_problems;
};

QString faultOfShape(std::span<const Node> nodes, int index)
{
    const Node &node = nodes[index];
    const int deepest = index == 0 ? 0 : std::min(nodes[index - 1].depth, limits::treeDepth) + 1;
    if (node.depth > deepest || (index > 0 && node.depth == 0))
        return PackText::tr("Only the first node has depth 0, and each is at most one deeper than the one before it.");
    const int end = endOf(nodes, index);
    if (!takesChildren(node.type))
        return end > index + 1 ? PackText::tr("This kind of node has no children.") : QString();
    if (takesOneChild(node.type) && (end == index + 1 || endOf(nodes, index + 1) != end))
        return PackText::tr("This kind of node has exactly one child.");
    return end == index + 1 ? PackText::tr("This kind of node needs a child.") : QString();
}

} // namespace

Problems checkMap(const Pack &pack, const Map &map)
{
    return MapChecks(pack, map).run();
}

Problems checkTree(const Pack &pack, const Behaviour &tree)
{
    if (tree.nodes.size() > limits::treeNodes)
        return {{tree.file, "nodes", overLimit(limits::treeNodes)}};
    Problems problems;
    for (int i = 0; i < std::ssize(tree.nodes); ++i) {
        const Node &node = tree.nodes[i];
        const QString path = entryOf("nodes", i);
        if (const QString fault = faultOfShape(tree.nodes, i); !fault.isEmpty())
            problems.push_back({tree.file, path, fault});
        if ((node.type == NodeType::Random || node.type == NodeType::HealthBelow) && node.amount > 1)
            problems.push_back({tree.file, path + ".amount", PackText::tr("This is a share, so it is at most 1.")});
        if (node.type == NodeType::Delay && node.amount > limits::delaySeconds)
            //: %1 is a number.
            problems.push_back({tree.file, path + ".amount",
                                PackText::tr("A delay is at most %1 seconds.").arg(limits::delaySeconds)});
        if (const Ability *ability = pack.abilities.find(node.ability); ability && ability->trigger != Trigger::Order)
            problems.push_back({tree.file, path + ".ability", notAnOrder(ability->id)});
    }
    return problems;
}

Problems checkOrder(const Pack &pack, const Ability &ability)
{
    Problems problems;
    const auto error = [&](const QString &field, const QString &message) {
        problems.push_back({ability.file, field, message});
    };
    if (ability.trigger != Trigger::Order) {
        if (ability.affects == Affected::Everyone || !ability.choices.isEmpty())
            error(ability.choices.isEmpty() ? "affects" : "choices", PackText::tr("Only an order can have this."));
        return problems;
    }
    if (ability.actionCost == 0 && ability.cooldown == 0 && ability.choices.isEmpty())
        error("cooldown", PackText::tr("An order that costs nothing needs a cooldown."));
    if (ability.reach > limits::cellRange.max)
        //: %1 is a number.
        error("reach", PackText::tr("An order reaches at most %1 cells.").arg(limits::cellRange.max));
    if (ability.choices.size() > limits::choices)
        error("choices", overLimit(limits::choices));
    if (!ability.choices.isEmpty() && !ability.effects.empty())
        error("effects", PackText::tr("An order with choices has no effects of its own."));
    for (qsizetype i = 0; i < ability.choices.size(); ++i) {
        const Ability *choice = pack.abilities.find(ability.choices[i]);
        if (choice && choice->trigger != Trigger::Order)
            error(entryOf("choices", i), notAnOrder(choice->id));
        else if (choice && !choice->choices.isEmpty())
            error(entryOf("choices", i), PackText::tr("A choice has no choices of its own."));
    }
    for (size_t i = 0; i < ability.effects.size(); ++i) {
        if (ability.effects[i].kind == EffectKind::Charge)
            error(entryOf("effects", i) + ".kind",
                  PackText::tr("There is no charging in tactics. Haste gives more movement."));
    }
    return problems;
}

} // namespace sefer
