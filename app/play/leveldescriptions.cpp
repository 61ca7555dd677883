#include "app/platform/language.h"
#include "app/play/descriptions.h"
#include "game/battle/phrases.h"
#include "game/campaign/progress.h"

namespace sefer {

LevelInfo describeLevel(const Pack &pack, const Profile &profile, const Stage &stage, int endlessLevel)
{
    const Level &level = *stage.level;
    const Stars held = starsHeld(profile, level.id);
    const int gold = goldToWin(pack, level, held.won, endlessLevel);
    //: %1 is the level's number in the campaign.
    const QString numbered = Description::tr("Level %1").arg(stage.number);
    //: %1 is the chapter's number.
    const QString chapterNumber = Description::tr("Chapter %1").arg(stage.chapterNumber);
    const QString chapter =
        stage.chapter->name.isEmpty() ? chapterNumber : chapterNumber + " · " + nameOf(pack.chapters, *stage.chapter);
    LevelInfo info{.id = level.id,
                   .number = stage.number,
                   .name = level.name.isEmpty() ? numbered : nameOf(pack.levels, level),
                   .caption = chapter + " · " + numbered,
                   //: %1 and %2 are the most melee and ranged pawns allowed, %L3 the reward.
                   .terms = Description::tr("Up to %1 melee, %2 ranged · %L3 gold")
                                .arg(level.meleeLimit)
                                .arg(level.rangedLimit)
                                .arg(gold),
                   .backdrop = urlOf(backdropOf(pack, stage)),
                   .gold = gold,
                   .open = profile.opened.contains(level.id),
                   .current = level.id == profile.level && endlessLevel == profile.endlessLevel};
    if (const Unit *boss = bossOf(pack, level)) {
        info.hasBoss = true;
        info.boss = {lookOf(pack, {boss->id})};
    }
    if (endlessLevel > 0) {
        //: %1 is the level's number, %2 a multiplier of the enemies' strength, such as 1.25.
        info.caption = Description::tr("Endless level %1 · strength ×%2")
                           .arg(endlessLevel)
                           .arg(decimalText(endlessFactor(pack, endlessLevel), 2));
        return info;
    }
    const int starGold = starGoldFor(pack, level);
    info.hint = held.won ? QString() : translated(Kind::Levels, level.hint);
    //: A goal that earns a star.
    info.stars = {{Description::tr("Win the battle"), goldFor(pack, level, false), held.won},
                  //: A goal that earns a star.
                  {Description::tr("Lose no pawn"), starGold, held.flawless},
                  {ruleOfHandicap(level), starGold, held.handicapped}};
    return info;
}

QList<UnitInfo> describeEnemies(const Pack &pack, const Level &level)
{
    QList<UnitInfo> types;
    for (const Combatant &enemy : enemiesOf(pack, level)) {
        if (const auto known = std::ranges::find(types, enemy.loadout.unit, &UnitInfo::id); known != types.end())
            ++known->count;
        else
            types.append(describeType(pack, enemy.loadout, enemy.stats));
    }
    return types;
}

} // namespace sefer
