#include "game/campaign/stars.h"

#include <algorithm>

namespace sefer {
namespace {

bool isPawn(const Combatant &combatant)
{
    return combatant.side == Side::Player && !combatant.isSummoned();
}

} // namespace

bool keepsHandicap(const Level &level, const BattleSetup &setup)
{
    QStringList types;
    std::array<int, 2> byKind{};
    for (const Combatant &combatant : setup.combatants) {
        if (isPawn(combatant)) {
            types.append(combatant.loadout.unit);
            ++byKind.at(size_t(combatant.stats.kind));
        }
    }
    switch (level.handicap) {
    case Handicap::Few:
        return types.size() <= level.handicapLimit;
    case Handicap::Blades:
        return byKind[size_t(AttackKind::Ranged)] == 0;
    case Handicap::Shots:
        return byKind[size_t(AttackKind::Melee)] == 0;
    case Handicap::Motley:
        return types.removeDuplicates() == 0;
    case Handicap::Swift:
        break;
    }
    return true;
}

Stars starsEarned(const Level &level, const Battle &battle)
{
    if (!isWin(battle.outcome()))
        return {};
    const bool inTime = level.handicap != Handicap::Swift || battle.seconds() <= level.handicapLimit;
    Stars stars{.won = true, .flawless = true, .handicapped = inTime && keepsHandicap(level, battle.setup())};
    for (size_t id = 0; const Combatant &combatant : battle.setup().combatants)
        stars.flawless = (battle.fighters()[id++].state != State::Dead || !isPawn(combatant)) && stars.flawless;
    return stars;
}

Stars starsHeld(const Profile &profile, const QString &levelId)
{
    return {profile.cleared.contains(levelId), profile.flawless.contains(levelId),
            profile.handicapped.contains(levelId)};
}

} // namespace sefer
