#include "game/tactics/trace.h"

#include "game/tactics/tactics.h"

namespace sefer::tactics {

Trace traceOf(const turns::Terms &terms, std::span<const turns::Entry> played)
{
    constexpr int tracedTurns = 12;
    turns::Match match = turns::Match::begin(rules(), terms).value();
    Trace trace{std::static_pointer_cast<const Scenario>(match.constants())};
    for (int lastTurn = 0; const turns::Entry &entry : played) {
        const turns::Player player = match.terms().players[entry.seat];
        if (player != turns::Player::Person && entry.turn != lastTurn
            && entry.turn > played.back().turn - tracedTurns) {
            lastTurn = entry.turn;
            Commander(match.questionFor(entry.seat, player)).playTurn(&trace.decisions);
        }
        std::ignore = match.play(entry.seat, entry.command);
    }
    return trace;
}

} // namespace sefer::tactics
