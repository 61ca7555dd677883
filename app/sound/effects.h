#pragma once

#include "app/sound/synth.h"

namespace sefer::sound {

enum class Cue {
    Click,
    Refuse,
    Coins,
    Equip,
    Chest,
    Promote,
    War,
    Swing,
    Bow,
    Gun,
    Throw,
    HitFlesh,
    HitMetal,
    HeavyHit,
    Blast,
    Fire,
    Heal,
    Ward,
    Stun,
    Spawn,
    Death,
    Victory,
    Defeat,
    Place,
    Capture
};

constexpr int cueCount = int(Cue::Capture) + 1;
constexpr int variants = 3;

/// Whether it answers the player or announces something, rather than being the noise of a fight.
constexpr bool isInterface(Cue cue)
{
    return cue <= Cue::War || cue >= Cue::Victory;
}

/// The same every time, and already as loud as it should be beside the other cues.
Samples render(Cue cue, int variant);

} // namespace sefer::sound
