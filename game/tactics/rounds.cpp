#include "game/tactics/rounds.h"

#include "game/tactics/resolution.h"

#include <set>

namespace sefer::tactics {
namespace {

void declare(Position &position, int team, const char *reason)
{
    turns::Seats winners;
    for (int seat = 0; seat < position.scenario->seatCount(); ++seat)
        winners[seat] = position.scenario->teamOf(seat) == team;
    position.outcome = {winners, reason};
}

std::bitset<maxPlayers + 1> teamsLeft(const Position &position)
{
    std::bitset<maxPlayers + 1> teams;
    for (int seat = 0; seat < position.scenario->seatCount(); ++seat) {
        if (position.living.at(seat) > 0)
            teams.set(position.scenario->teamOf(seat));
    }
    return teams;
}

// Of those that still have soldiers; neutral if two share the highest score.
int teamAhead(const Position &position)
{
    int ahead = neutral;
    int highest = -1;
    const auto left = teamsLeft(position);
    for (int team = 1; team <= maxPlayers; ++team) {
        if (const int score = position.scores.at(team); left.test(team) && score >= highest)
            ahead = std::exchange(highest, score) == score ? neutral : team;
    }
    return ahead;
}

void judge(Position &position, const Happenings &happenings)
{
    const Map &map = position.scenario->map;
    const bool leaderFell = std::ranges::any_of(happenings, [&](const Happening &happening) {
        return happening.deed == Deed::Fell && std::ranges::any_of(happening.touches, [&](const Touch &touch) {
                   const Soldier &soldier = position.soldiers[touch.soldier];
                   return soldier.leader && soldier.seat != none && touch.health == 0;
               });
    });
    const auto left = teamsLeft(position);
    const int ahead = teamAhead(position);
    const auto held =
        std::ranges::find_if(position.holds, [&](const Hold &hold) { return hold.rounds >= map.holdRounds; });
    if (left.none())
        declare(position, neutral, "none_left");
    else if (left.count() == 1 && (leaderFell || map.lastStanding))
        declare(position, ahead, leaderFell ? "leader" : "last_standing");
    else if (map.holdRounds > 0 && held != position.holds.end())
        declare(position, held->team, "hold");
    else if (map.scoreToWin > 0 && ahead != neutral && position.scores.at(ahead) >= map.scoreToWin)
        declare(position, ahead, "score");
}

// A place counts once a round, as the turn of the soldier on it begins: so it has been held through the enemy's.
void claimPlaces(Position &position, Happenings &happenings)
{
    const Scenario &scenario = *position.scenario;
    for (int place = 0; place < std::ssize(scenario.places); ++place) {
        const int id = position.occupantOf(scenario.places[place]);
        const int team = id == none ? neutral : position.teamOf(id);
        Hold &hold = position.holds[place];
        if (hold.team != team)
            hold = {};
        if (!scenario.countsFor(place, team) || !position.soldiers[id].active || hold.lastRound == position.round)
            continue;
        hold = {team, hold.rounds + 1, position.round};
        position.scores.at(team) += scenario.map.placeScore;
        happenings.push_back({Deed::Held, id, scenario.places[place]});
    }
}

void rouse(Position &position, const std::vector<int> &ids, Happenings &happenings)
{
    std::vector<Touch> burnt;
    for (const int id : ids) {
        Soldier &soldier = position.soldiers[id];
        const bool stunned = soldier.amountOf(EffectKind::Stun) > 0;
        soldier.active = true;
        soldier.moves = stunned ? 0 : position.fullMovesOf(id);
        soldier.actions = stunned ? 0 : position.troopOf(id).actions;
        for (Use &use : soldier.uses)
            use.rest = std::max(use.rest - 1, 0);
        for (Condition &condition : soldier.conditions)
            --condition.turns;
        if (const int burn = soldier.amountOf(EffectKind::Burn); burn > 0)
            burnt.push_back({id, wound(soldier, burn)});
    }
    if (!burnt.empty())
        happenings.push_back({.deed = Deed::Struck, .touches = burnt});
    bury(position, burnt, neutral, happenings);
}

void standDown(Position &position)
{
    for (Soldier &soldier : position.soldiers) {
        if (!std::exchange(soldier.active, false))
            continue;
        soldier.moves = soldier.actions = 0;
        std::erase_if(soldier.conditions, [](const Condition &condition) { return condition.turns <= 0; });
    }
}

std::vector<int> livingWhere(const Position &position, const std::function<bool(int seat)> &wanted)
{
    std::vector<int> ids;
    for (int id = 0; id < std::ssize(position.soldiers); ++id) {
        if (position.soldiers[id].isAlive() && wanted(position.soldiers[id].seat))
            ids.push_back(id);
    }
    return ids;
}

// They keep their cells, and attack the weakest who has come within their range.
void letNeutralsStrike(Position &position, Happenings &happenings)
{
    const std::vector<int> ids = livingWhere(position, [](int seat) { return seat == none; });
    rouse(position, ids, happenings);
    for (const int id : ids) {
        while (position.soldiers[id].actions > 0) {
            const std::vector<int> targets = targetsOf(position, id, position.soldiers[id].cell);
            if (targets.empty())
                break;
            const int victim =
                std::ranges::min(targets, {}, [&](int other) { return position.soldiers[other].health; });
            resolve(position, {Action::Type::Attack, id, position.soldiers[victim].cell}, happenings);
        }
    }
    standDown(position);
}

// Among soldiers of equal initiative the players take turns, and each round another begins.
std::vector<int> inOrderOfInitiative(const Position &position)
{
    std::vector<int> ids = livingWhere(position, [](int seat) { return seat != none; });
    QHash<std::pair<int, int>, int> counts;
    std::vector<std::array<int, 3>> ranks(position.soldiers.size());
    for (const int id : ids) {
        const int initiative = position.troopOf(id).initiative;
        const int seat = position.soldiers[id].seat;
        ranks[id] = {-initiative, counts[{seat, initiative}]++,
                     (seat + (position.round - 1) * (position.scenario->seatCount() - 1))
                         % position.scenario->seatCount()};
    }
    std::ranges::sort(ids, std::greater(), [&](int id) { return ranks[id]; });
    return ids;
}

void beginRound(Position &position)
{
    const Map &map = position.scenario->map;
    if (position.round == map.roundLimit) {
        const bool lasted = map.limitWinner && teamsLeft(position).test(*map.limitWinner);
        const int ahead = teamAhead(position);
        declare(position, lasted ? *map.limitWinner : ahead,
                lasted             ? "lasted"
                : ahead == neutral ? "limit_even"
                                   : "limit_score");
        return;
    }
    ++position.round;
    if (map.turnOrder == TurnOrder::ByInitiative) {
        position.waiting = inOrderOfInitiative(position);
    } else {
        for (int seat = position.scenario->seatCount() - 1; seat >= 0; --seat)
            position.waiting.push_back(seat);
    }
}

// False if nobody is left to take it.
bool beginTurn(Position &position, Happenings &happenings)
{
    const int next = position.waiting.back();
    position.waiting.pop_back();
    const bool byInitiative = position.scenario->map.turnOrder == TurnOrder::ByInitiative;
    if (byInitiative ? !position.soldiers[next].isAlive() : position.living.at(next) == 0)
        return false;
    ++position.turn;
    position.seat = byInitiative ? position.soldiers[next].seat : next;
    const std::vector<int> ids =
        byInitiative ? std::vector{next} : livingWhere(position, [next](int seat) { return seat == next; });
    rouse(position, ids, happenings);
    claimPlaces(position, happenings);
    judge(position, happenings);
    return std::ranges::any_of(ids, [&](int id) { return position.soldiers[id].active; });
}

void passTurn(Position &position, Happenings &happenings)
{
    standDown(position);
    for (bool begun = false; !begun && !position.outcome;) {
        if (!position.waiting.empty()) {
            begun = beginTurn(position, happenings);
            continue;
        }
        if (position.round > 0)
            letNeutralsStrike(position, happenings);
        judge(position, happenings);
        if (!position.outcome)
            beginRound(position);
    }
    if (!position.outcome)
        happenings.push_back({Deed::Began});
}

void settle(Position &position, Happenings &happenings)
{
    judge(position, happenings);
    if (!position.outcome && position.living.at(position.seat) == 0)
        passTurn(position, happenings);
}

} // namespace

Position openingOf(std::shared_ptr<const Scenario> scenario)
{
    Position position(std::move(scenario));
    for (const MapUnit &unit : position.scenario->map.units) {
        const int troop = position.scenario->troopOf(unit.unit);
        position.add({.troop = troop,
                      .seat = unit.owner - 1,
                      .cell = position.grid().cellAt(placeOf(unit)),
                      .health = position.scenario->troops[troop].health,
                      .leader = unit.leader});
    }
    Happenings unseen;
    passTurn(position, unseen);
    return position;
}

Happenings perform(Position &position, const Action &action)
{
    Happenings happenings;
    if (action.type == Action::Type::End) {
        happenings.push_back({Deed::Ended});
        passTurn(position, happenings);
    } else {
        resolve(position, action, happenings);
        settle(position, happenings);
    }
    return happenings;
}

Happenings withdraw(Position &position, int seat)
{
    Happenings happenings;
    disband(position, seat, happenings);
    settle(position, happenings);
    return happenings;
}

QString explain(const QString &reason)
{
    const QHash<QString, QString> sentences{
        {"none_left", TacticsText::tr("Nobody is left on the field.")},
        {"last_standing", TacticsText::tr("Only one side still stands.")},
        {"leader", TacticsText::tr("A leader has fallen, and the army has scattered.")},
        {"hold", TacticsText::tr("A place has been held for long enough.")},
        {"score", TacticsText::tr("The winning score has been reached.")},
        {"lasted", TacticsText::tr("The defenders have held out to the last round.")},
        {"limit_score", TacticsText::tr("The last round is over, and the higher score wins.")},
        {"limit_even", TacticsText::tr("The last round is over, and the scores are even.")}};
    return sentences.value(reason);
}

QStringList aimsOf(const Map &map)
{
    QStringList aims;
    if (map.lastStanding)
        aims.append(TacticsText::tr("The last side standing wins."));
    if (std::ranges::any_of(map.units, [](const MapUnit &unit) { return unit.leader && unit.owner != neutral; }))
        aims.append(TacticsText::tr("A player whose leader falls is out."));
    std::set<std::optional<int>> holders;
    for (const MapPlace &place : map.holdRounds > 0 ? map.places : std::vector<MapPlace>())
        holders.insert(place.team);
    for (const std::optional<int> &team : holders) {
        //: %1 is a team's number.
        const QString own = TacticsText::tr("Team %1 wins by holding a standard with its number for %n round(s).",
                                            nullptr, map.holdRounds);
        aims.append(team ? own.arg(*team)
                         : TacticsText::tr("Hold a standard for %n round(s) to win.", nullptr, map.holdRounds));
    }
    if (map.scoreToWin > 0)
        aims.append(TacticsText::tr("The first to %n point(s) wins.", nullptr, map.scoreToWin));
    const bool scoreCounts = map.scoreToWin > 0 || !map.limitWinner;
    if (scoreCounts && map.places.empty())
        //: %1 is a number of points.
        aims.append(TacticsText::tr("A kill scores %1.").arg(map.killScore));
    else if (scoreCounts)
        //: %1 and %2 are numbers of points.
        aims.append(
            TacticsText::tr("A kill scores %1, and a standard %2 a round.").arg(map.killScore).arg(map.placeScore));
    if (map.limitWinner)
        //: %1 is a team's number.
        aims.append(
            TacticsText::tr("Team %1 wins by lasting %n round(s).", nullptr, map.roundLimit).arg(*map.limitWinner));
    else
        aims.append(TacticsText::tr("After %n round(s) the higher score wins.", nullptr, map.roundLimit));
    return aims;
}

} // namespace sefer::tactics
