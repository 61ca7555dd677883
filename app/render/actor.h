#pragma once

#include "app/render/playback.h"
#include "game/figures/puppet.h"

namespace sefer {

/// A fighter as it is shown: follows the rules' state smoothly, and remembers when things last happened to it.
struct Actor {
    static constexpr double longAgo = -1e6;
    static constexpr double fadeSeconds = 0.9;
    static constexpr double cheerSeconds = 7;

    /// Eases towards the fighter's state; a long `seconds` snaps to it.
    void follow(const Playback &playback, double seconds);

    /// A `calm` one neither breathes nor hops.
    Activity activity(const Playback &playback, bool calm) const;
    /// 0 before it enters and once it has faded.
    double opacity(const Playback &playback) const;

    int id = nobody;
    const Puppet *puppet = nullptr;
    double facing = 1; ///< 1 right, -1 left, and between them while it turns.
    double walk = 0;
    double stride = 0;
    double ready = 0;
    double cheer = 0;
    double shownHealth = 1; ///< Trails the real share.
    double enteredAt = longAgo;
    double attackedAt = longAgo;
    int hitsTaken = 0;
    double hurtShare = 0; ///< Of its full health, by the last hit.
    double hurtAt = longAgo;
    double diedAt = longAgo;
    double wonAt = longAgo;
};

} // namespace sefer
