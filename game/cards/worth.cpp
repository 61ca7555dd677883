#include "game/cards/worth.h"

namespace sefer::cards {
namespace {

constexpr double victory = 10'000;

double worthOfUnit(const Duel &duel, const Piece &unit)
{
    using enum Keyword;
    const double attack = std::max(unit.strength() - unit.fleetingAttack, 0);
    double worth = 1 + (1.1 * attack) + ((attack > 0 ? 0.9 : 0.5) * unit.health);
    const auto add = [&](Keyword keyword, double more) { worth += unit.has(keyword) ? more : 0; };
    add(Guard, 0.5 + (0.15 * unit.health));
    add(Dodge, 1 + (0.5 * attack));
    add(Deflect, 0.5 + (0.3 * attack));
    add(Hidden, 0.5);
    add(DoubleStrike, 0.6 * attack);
    add(Toxic, 2.5);
    add(Lifedrain, 0.4 * attack);
    add(Stunned, -0.5 * attack);
    const int triggers = duel.triggersOf(unit) & ~bitOf(Trigger::Play);
    worth += (triggers & bitOf(Trigger::Death)) != 0 ? 1.5 : 0;
    worth += (triggers & ~bitOf(Trigger::Death)) != 0 ? 2 : 0;
    return worth + duel.spellPowerOf(unit);
}

double worthOfSide(const Duel &duel, const Side &side)
{
    // The last points of health are the dearest, and so are the first cards in hand.
    double worth = 5 * std::sqrt(side.champion().health + side.armour);
    for (int held = 0; const Piece &piece : side[Zone::Hand]) {
        const double cost = piece.card == unknown ? 3 : duel.designOf(piece).cost;
        worth += ((0.6 + (0.35 * std::min(cost, 6.0))) * (1 - (0.05 * held++))) + (0.4 * piece.discount);
    }
    for (const Piece &unit : side[Zone::Board])
        worth += worthOfUnit(duel, unit);
    for (const Piece &weapon : side[Zone::Weapon])
        worth += 0.65 * weapon.strength() * weapon.health;
    for (const Piece &quest : side[Zone::Quests])
        worth += 3 + (4.0 * quest.count / duel.designOf(quest).card->goal);
    return worth + (4.0 * double(side[Zone::Secrets].size())) + (3.0 * side.crystals) - (0.7 * side.owed);
}

} // namespace

double worthOf(const Duel &duel, int seat)
{
    if (const std::optional<turns::Outcome> outcome = duel.outcome())
        return outcome->winners.test(seat) ? victory : outcome->winners.any() ? -victory : -victory / 2;
    return worthOfSide(duel, duel.sides[seat]) - worthOfSide(duel, duel.sides[opponentOf(seat)]);
}

} // namespace sefer::cards
