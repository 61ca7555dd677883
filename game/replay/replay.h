#pragma once

#include "game/battle/battle.h"
#include "game/battle/muster.h"
#include "game/campaign/profile.h"

namespace sefer {

struct ReplayText {
    Q_DECLARE_TR_FUNCTIONS(ReplayText)
};

constexpr int maxCombatants = 25'000;

/// With a pack, all that a battle is: pawns against a level or, without a level, squads against squads.
struct Engagement {
    bool operator==(const Engagement &) const = default;

    QString level;
    int endlessLevel = 0;
    std::vector<Pawn> pawns;
    QStringList perks; ///< Of every pawn.
    std::vector<Squad> company;
    std::vector<Squad> horde;
    std::uint64_t seed = 0;
};

struct Ending {
    static Ending of(const Battle &battle);
    bool operator==(const Ending &) const = default;

    bool won = false; ///< By the company.
    int ticks = 0;
    std::uint64_t hash = 0;
};

/// A battle and how it ended. Box2D on another processor, or a later Sefer, may end it otherwise.
struct Replay {
    Pack pack;
    Engagement engagement;
    Ending ending;
    bool fromFile = false; ///< Its pack is then only an excerpt.
};

/// The profile's next battle.
Engagement engagementOf(const Pack &pack, const Profile &profile);

/// For one that comes from outside: whether the pack has all that it names, and it is within the limits.
Result<> checkEngagement(const Pack &pack, const Engagement &engagement);

BattleSetup setupFor(const Pack &pack, const Engagement &engagement);

/// Who won and when, as a sentence.
QString sentenceOf(const Ending &ending);
/// What to say of a replay that has come out otherwise than it was recorded.
QString mismatchNote(const Ending &recorded);

} // namespace sefer
