#include "app/render/actor.h"

#include <algorithm>

namespace sefer {
namespace {

void approach(double &value, double goal, double step)
{
    value += std::clamp(goal - value, -step, step);
}

} // namespace

void Actor::follow(const Playback &playback, double seconds)
{
    const Battle &battle = *playback.battle();
    const Fighter &fighter = battle.fighters()[id];
    approach(walk, fighter.state == State::Moving ? 1 : 0, seconds * 5);
    approach(ready, fighter.state == State::Attacking ? 1 : 0, seconds * 6);
    if (fighter.state == State::Victory && wonAt == longAgo)
        wonAt = playback.clock();
    approach(cheer, playback.clock() - wonAt < cheerSeconds ? 1 : 0, seconds * 4);
    if (playback.clock() - hurtAt > 0.25)
        approach(shownHealth, fighter.health / fighter.stats->health, seconds * 0.8);
    stride += seconds * walk * strideRate(*fighter.stats);

    // Only a target well to one side turns it, so that it does not flutter at one straight above.
    double goal = facing < 0 ? -1 : 1;
    if (fighter.target != nobody && fighter.state != State::Dead) {
        if (const float across = (battle.positionOf(fighter.target) - battle.positionOf(id)).x; std::abs(across) > 0.3F)
            goal = across < 0 ? -1 : 1;
    }
    approach(facing, goal, seconds * 14);
}

Activity Actor::activity(const Playback &playback, bool calm) const
{
    const Fighter &fighter = playback.battle()->fighters()[id];
    const double now = playback.clock();
    const double untilBlow =
        fighter.state == State::Attacking ? fighter.untilBlow + (1 - playback.betweenTicks()) * tickSeconds : -longAgo;
    return {.time = calm ? 0 : now + 0.83 * id,
            .walk = walk,
            .stride = stride,
            .ready = ready,
            .blow = blowAt(puppet->look(), now - attackedAt, std::max(untilBlow, 0.0)),
            .flinch = std::max(0.0, 1 - (now - hurtAt) / Activity::flinchSeconds) * std::min(0.35 + 5 * hurtShare, 1.0),
            .cheer = cheer,
            .fall = fighter.state == State::Dead ? std::min((now - diedAt) / Activity::fallSeconds, 1.0) : 0};
}

double Actor::opacity(const Playback &playback) const
{
    switch (playback.battle()->fighters()[id].state) {
    case State::Waiting:
        return 0;
    case State::Dead:
        return std::clamp((diedAt + fadeSeconds - playback.clock()) * 3, 0.0, 1.0);
    default:
        return std::min((playback.clock() - enteredAt) * 4, 1.0);
    }
}

} // namespace sefer
