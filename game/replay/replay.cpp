#include "game/replay/replay.h"

#include "game/battle/phrases.h"
#include "game/campaign/lineup.h"
#include "game/campaign/progress.h"
#include "game/content/problem.h"
#include "game/replay/namedrecords.h"

namespace sefer {
namespace {

QString firstUnknownIn(const Pack &pack, const Engagement &engagement)
{
    QString unknown;
    forEachNamedRecord(engagement, [&](Kind kind, const QString &id) {
        if (unknown.isEmpty() && !id.isEmpty() && !findRecord(pack, kind, id))
            unknown =
                //: %1 is a record's id, %2 a folder of the pack, such as “units”.
                PackText::tr("There is no “%1” in %2.").arg(id, keyOf(kind));
    });
    return unknown;
}

// With all that they may summon, for whom a battle makes room from its start.
double combatantsIn(const Pack &pack, const Engagement &engagement)
{
    double count = 0;
    const auto add = [&](const Loadout &loadout, int copies) {
        count += copies;
        for (const Ability *ability : statsOf(pack, loadout).abilities) {
            for (const Effect &effect : ability->effects)
                count += effect.kind == EffectKind::Summon ? copies * effect.amount * mostUsesOf(*ability) : 0;
        }
    };
    for (Loadout pawn : engagement.pawns) {
        pawn.perks = engagement.perks;
        add(pawn, 1);
    }
    for (const auto *side : {&engagement.company, &engagement.horde}) {
        for (const Squad &squad : *side)
            add({squad.unit}, squad.count);
    }
    if (const Level *level = pack.levels.find(engagement.level)) {
        for (const Placement &enemy : pack.formations.at(level->formation).enemies)
            add({enemy.unit}, 1);
    }
    return count;
}

bool isArmy(const std::vector<Squad> &squads)
{
    return !squads.empty() && squads.size() <= maxSquads && headsOf(squads) <= maxMustered;
}

} // namespace

Ending Ending::of(const Battle &battle)
{
    return {isWin(battle.outcome()), battle.ticks(), battle.hash()};
}

Engagement engagementOf(const Pack &pack, const Profile &profile)
{
    Engagement engagement{.level = profile.level, .endlessLevel = profile.endlessLevel, .seed = profile.fortune.state};
    for (const FieldedPawn &fielded : fieldedPawns(pack, profile)) {
        Pawn &pawn = engagement.pawns.emplace_back(*profile.pawn(fielded.id));
        pawn.cell = fielded.cell;
        engagement.perks = std::exchange(pawn.perks, {});
    }
    // A profile keeps a perk that the pack has lost.
    engagement.perks.removeIf([&](const QString &id) { return !pack.perks.find(id); });
    return engagement;
}

Result<> checkEngagement(const Pack &pack, const Engagement &engagement)
{
    if (engagement.level.isEmpty()
        && (!isArmy(engagement.company) || !isArmy(engagement.horde) || !engagement.pawns.empty())) {
        //: %L1 is the most units on a side, %2 the most squads.
        return failure(ReplayText::tr("Each side needs from 1 to %L1 units, in at most %2 squads.")
                           .arg(maxMustered)
                           .arg(maxSquads));
    }
    if (!engagement.level.isEmpty() && (engagement.pawns.empty() || engagement.pawns.size() > boardSize))
        //: %1 is the most pawns allowed.
        return failure(ReplayText::tr("A level is fought by 1 to %1 pawns.").arg(boardSize));
    if (const QString unknown = firstUnknownIn(pack, engagement); !unknown.isEmpty())
        return failure(unknown);
    if (combatantsIn(pack, engagement) > maxCombatants)
        return failure(
            //: %L1 is the most units allowed.
            ReplayText::tr("A battle has at most %L1 units, with all that they may summon.").arg(maxCombatants));
    return {};
}

BattleSetup setupFor(const Pack &pack, const Engagement &engagement)
{
    if (engagement.level.isEmpty())
        return musterSetup(pack, engagement.company, engagement.horde);
    Army army;
    for (const Pawn &pawn : engagement.pawns)
        army.emplace_back(pawn, pawn.cell).loadout.perks = engagement.perks;
    return setupFor(pack, levelToFight(pack, engagement.level, engagement.endlessLevel), army);
}

QString sentenceOf(const Ending &ending)
{
    return (ending.won ? /*: The player's army; %1 is seconds. */ ReplayText::tr("The company won after %1 s.")
                       : /*: The enemy's army; %1 is seconds. */ ReplayText::tr("The horde won after %1 s."))
        .arg(decimalText(double(ending.ticks) / ticksPerSecond, 1));
}

QString mismatchNote(const Ending &recorded)
{
    //: “This Sefer” is this version of the game; %1 is a sentence such as “The horde won after 12 s.”
    return ReplayText::tr("This Sefer does not fight the battle as it was recorded. The recorded result: %1")
        .arg(sentenceOf(recorded));
}

} // namespace sefer
