#include "game/cards/strategist.h"

#include "game/cards/resolver.h"
#include "game/cards/worth.h"

#include <unordered_set>

namespace sefer::cards {
namespace {

using turns::Player;

constexpr int dearestKept = 3;

struct Skill {
    size_t width; ///< How many lines of play it follows at once.
    size_t answered; ///< Against how many of the best it tries the enemy's attacks.
    float misjudgement;
};

Skill skillOf(Player player)
{
    constexpr std::array<Skill, 4> skills{{{1, 0, 7}, {2, 0, 1.5F}, {12, 6, 0}, {60, 40, 0}}};
    return skills.at(size_t(player) - size_t(Player::Apprentice));
}

struct Line {
    Duel duel;
    Plan plan;
    bool isForeseen = true; ///< Until it is not, each action joins the plan.
    double worth = 0;
};

// The worthiest few, in order.
class Best {
public:
    explicit Best(size_t room)
        : m_room(room)
    {
    }

    void consider(const Line &line)
    {
        if (lines.size() == m_room && line.worth <= lines.back()->worth)
            return;
        if (lines.size() == m_room)
            lines.pop_back();
        const auto place = std::ranges::upper_bound(lines, line.worth, std::greater(), &Line::worth);
        lines.insert(place, std::make_unique<Line>(line));
    }

    std::vector<std::unique_ptr<Line>> lines;

private:
    size_t m_room;
};

bool caresForNeighbours(const Design &design)
{
    return std::ranges::any_of(design.powers, [](const Power &power) {
        return std::ranges::contains(power.steps, Shape::Circle, &Step::shape);
    });
}

// Follows the most promising lines of play to the end of the turn.
class Search {
public:
    Search(int seat, Skill skill, std::uint64_t seed)
        : m_seat(seat)
        , m_skill(skill)
        , m_random{seed}
        , m_endings(std::max<size_t>(skill.answered, 1))
    {
    }

    Plan run(const Duel &seen, const std::stop_token &stop)
    {
        Line start{seen};
        start.duel.random = {m_random.next()};
        start.worth = worthOf(seen, m_seat);
        Best frontier(1);
        frontier.consider(start);
        for (int depth = 0; !frontier.lines.empty(); ++depth) {
            Best next(m_skill.width);
            for (const auto &line : frontier.lines) {
                // An open choice must be answered, however deep.
                const bool mayEnd = line->duel.isOver() || line->duel.sides[m_seat][Zone::Offer].empty();
                if (mayEnd)
                    m_endings.consider(*line);
                if (!line->duel.isOver() && (!mayEnd || (depth < deepest && !stop.stop_requested())))
                    extend(*line, next);
            }
            frontier = std::move(next);
        }
        for (const auto &line : m_skill.answered > 0 ? std::span(m_endings.lines) : std::span<std::unique_ptr<Line>>())
            line->worth = (line->worth + worthAfterAnswer(line->duel)) / 2;
        const Line &best = **std::ranges::max_element(m_endings.lines, {}, &Line::worth);
        Plan plan = best.plan;
        if (best.isForeseen && !best.duel.isOver() && (plan.empty() || plan.size() < deepest))
            plan.append(Action());
        return plan;
    }

private:
    static constexpr int deepest = 16;

    void extend(const Line &line, Best &next)
    {
        const Pieces &board = line.duel.sides[m_seat][Zone::Board];
        const bool placeMatters =
            std::ranges::any_of(board, [&](const Piece &unit) { return caresForNeighbours(line.duel.designOf(unit)); });
        Actions actions;
        listActions(line.duel, m_seat, actions);
        for (Action action : actions) {
            if (action.type == Action::Type::End)
                continue;
            const bool deploys = action.type == Action::Type::Deploy;
            const int last = deploys ? int(board.size()) : 0;
            const bool triesAll =
                deploys
                && (placeMatters
                    || caresForNeighbours(line.duel.designOf(line.duel.at(line.duel.find(action.source)))));
            for (action.slot = triesAll ? 0 : last; action.slot <= last; ++action.slot)
                tryOut(line, action, next);
        }
    }

    void tryOut(const Line &line, const Action &action, Best &next)
    {
        Line longer = line;
        const bool surprised = Resolver(longer.duel).perform(m_seat, action);
        if (!m_met.insert(longer.duel.hash()).second)
            return;
        if (longer.isForeseen)
            longer.plan.append(action);
        longer.isForeseen = longer.isForeseen && !surprised;
        longer.worth = worthOf(longer.duel, m_seat) + m_random.within(m_skill.misjudgement);
        next.consider(longer);
    }

    // The enemy's hand is unknown, so it answers with what it has in play: each time its best attack, or all of them at
    // the champion.
    double worthAfterAnswer(Duel duel) const
    {
        if (!duel.isOver())
            Resolver(duel).perform(m_seat, {});
        return std::min(worthAfterAttacks(duel, false), worthAfterAttacks(duel, true));
    }

    double worthAfterAttacks(Duel duel, bool allOut) const
    {
        const int enemy = opponentOf(m_seat);
        double worth = worthOf(duel, m_seat);
        Actions actions;
        for (bool attacked = true; attacked && !duel.isOver();) {
            const Duel before = duel;
            const int champion = before.sides[m_seat].champion().id;
            listActions(before, enemy, actions);
            const bool isOpen = allOut && std::ranges::any_of(actions, [&](const Action &action) {
                                    return action.type == Action::Type::Attack && action.target == champion;
                                });
            attacked = false;
            for (const Action &action : actions) {
                if (action.type != Action::Type::Attack || (isOpen && action.target != champion))
                    continue;
                Duel after = before;
                Resolver(after).perform(enemy, action);
                if (const double left = worthOf(after, m_seat); left < worth || (allOut && !attacked)) {
                    worth = left;
                    duel = after;
                    attacked = true;
                }
            }
        }
        return worth;
    }

    int m_seat;
    Skill m_skill;
    Random m_random;
    Best m_endings;
    std::unordered_set<std::uint64_t> m_met;
};

} // namespace

Plan plan(const Duel &seen, int seat, Player player, std::uint64_t seed, const std::stop_token &stop)
{
    if (seen.isMulligan())
        return {player == Player::Apprentice ? Action{Action::Type::Mulligan} : advisedMulligan(seen, seat)};
    return Search(seat, skillOf(player), seed).run(seen, stop);
}

Action advisedMulligan(const Duel &seen, int seat)
{
    Action action{Action::Type::Mulligan};
    for (int place = 0; const Piece &piece : seen.sides[seat][Zone::Hand])
        action.source |= int(seen.costOf(piece) > dearestKept) << place++;
    return action;
}

Action randomAction(const Duel &duel, int seat, Random &random)
{
    Actions actions;
    listActions(duel, seat, actions);
    Action action = actions[qsizetype(random.below(actions.size()))];
    if (action.type == Action::Type::Deploy)
        action.slot = int(random.below(duel.sides[seat][Zone::Board].size() + 1));
    return action;
}

} // namespace sefer::cards
