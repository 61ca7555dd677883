#include "app/play/descriptions.h"

#include "app/platform/language.h"
#include "game/campaign/camp.h"
#include "game/campaign/progress.h"

#include <QLocale>

namespace sefer {
namespace {

QUrl urlOf(const QString &file)
{
    return file.startsWith(':') ? QUrl("qrc" + file) : QUrl::fromLocalFile(file);
}

double rounded(double value, int decimals)
{
    const double scale = std::pow(10, decimals);
    return std::round(value * scale) / scale;
}

QString number(double value, int decimals)
{
    return QLocale().toString(rounded(value, decimals), 'f', QLocale::FloatingPointShortest);
}

QString withSign(double value, const QString &size)
{
    return (value < 0 ? QStringLiteral("−") : QStringLiteral("+")) + size;
}

QString kindName(AttackKind kind)
{
    return kind == AttackKind::Melee ? Description::tr("Melee") : Description::tr("Ranged");
}

QString slotName(Slot slot)
{
    const std::array names{Description::tr("Helmet"), Description::tr("Vest"), Description::tr("Trousers"),
                           Description::tr("Weapon"), Description::tr("Shield")};
    return names.at(size_t(slot));
}

QStringList rankIfAny(const Pack &pack, const Loadout &loadout)
{
    return pack.rules.campaign.maxRank > 1 ? QStringList{Description::tr("Rank %1").arg(loadout.rank)} : QStringList();
}

StatLine kindLine(AttackKind kind)
{
    return {"kind-" + keyOf(kind), Description::tr("Attack"), kindName(kind)};
}

QList<StatLine> statLines(const Stats &stats, const Stats &before)
{
    QList<StatLine> lines;
    const auto add = [&](const char *icon, const QString &label, float Stats::*stat, int decimals, bool moreIsBetter) {
        const double change = rounded(rounded(stats.*stat, decimals) - rounded(before.*stat, decimals), decimals);
        lines.append({icon, label, number(stats.*stat, decimals),
                      change == 0 ? QString() : withSign(change, number(std::abs(change), decimals)),
                      (change > 0) == moreIsBetter});
    };
    add("stat-health", Description::tr("Health"), &Stats::health, 0, true);
    add("stat-damage", Description::tr("Damage"), &Stats::damage, 1, true);
    add("stat-cooldown", Description::tr("Seconds a blow"), &Stats::cooldown, 2, false);
    add("stat-range", Description::tr("Range"), &Stats::range, 2, true);
    add("stat-speed", Description::tr("Speed"), &Stats::speed, 1, true);
    if (stats.kind != before.kind)
        lines.append(kindLine(stats.kind));
    return lines;
}

} // namespace

Tip describeUnit(const Pack &pack, const Loadout &loadout, const Stats &stats, const QString &name)
{
    const Unit &unit = pack.units.at(loadout.unit);
    QStringList facts = QStringList{kindName(stats.kind)} + rankIfAny(pack, loadout);
    if (!name.isEmpty())
        facts.prepend(nameOf(pack.units, unit));
    return {.title = name.isEmpty() ? nameOf(pack.units, unit) : name,
            .subtitle = facts.join(" · "),
            .text = translated(Kind::Units, unit.description),
            .lines = statLines(stats, stats)};
}

UnitInfo describeType(const Pack &pack, const Loadout &loadout, const Stats &stats, int count)
{
    const Tip tip = describeUnit(pack, loadout, stats);
    return {.id = loadout.unit, .name = tip.title, .look = {lookOf(pack, loadout)}, .tip = tip, .count = count};
}

ItemInfo describeItem(const Pack &pack, const Equipment &item, int count)
{
    return {.id = item.id,
            .name = nameOf(pack.equipment, item),
            .picture = urlOf(pictureOf(pack, item)),
            .slot = int(item.slot),
            .slotKey = keyOf(item.slot),
            .count = count,
            .sellPrice = item.sellPrice};
}

Tip describeBonuses(const Pack &pack, const Equipment &item)
{
    Tip tip{.title = nameOf(pack.equipment, item),
            .subtitle = slotName(item.slot),
            .text = translated(Kind::Equipment, item.description)};
    const auto add = [&](const char *icon, const QString &label, double bonus, const QString &size) {
        if (bonus != 0)
            tip.lines.append({icon, label, {}, withSign(bonus, size), bonus > 0});
    };
    add("stat-health", Description::tr("Health"), item.bonusHealth, number(std::abs(item.bonusHealth), 0));
    add("stat-damage", Description::tr("Damage"), item.bonusDamage, number(std::abs(item.bonusDamage), 1));
    add("stat-cooldown", Description::tr("Attack speed"), item.bonusAttackSpeed,
        Description::tr("%1%").arg(number(100 * std::abs(item.bonusAttackSpeed), 0)));
    if (item.attackRange)
        tip.lines.append({"stat-range", Description::tr("Range"), number(*item.attackRange, 2)});
    if (item.attackKind)
        tip.lines.append(kindLine(*item.attackKind));
    return tip;
}

Tip compareItem(const Pack &pack, const Equipment &item, const Pawn &pawn)
{
    Loadout trial = pawn;
    trial.wornIn(item.slot) = item.id;
    Tip tip = describeBonuses(pack, item);
    tip.lines = statLines(statsOf(pack, trial), statsOf(pack, pawn));
    const Equipment *worn = pack.equipment.find(pawn.wornIn(item.slot));
    tip.note = worn
                   ? Description::tr("%1 with this item, in place of: %2").arg(pawn.name, nameOf(pack.equipment, *worn))
                   : Description::tr("%1 with this item; the slot is empty now.").arg(pawn.name);
    return tip;
}

Tip comparePromotion(const Pack &pack, const Pawn &pawn)
{
    Loadout trial = pawn;
    ++trial.rank;
    return {.title = Description::tr("Rank %1").arg(trial.rank),
            .lines = statLines(statsOf(pack, trial), statsOf(pack, pawn))};
}

PawnInfo describePawn(const Pack &pack, const Pawn &pawn)
{
    const Stats stats = statsOf(pack, pawn);
    PawnInfo info{.id = pawn.id,
                  .name = pawn.name,
                  .standing =
                      (QStringList{nameOf(pack.units, pack.units.at(pawn.unit))} + rankIfAny(pack, pawn)).join(" · "),
                  .rank = pawn.rank,
                  .look = {lookOf(pack, pawn)},
                  .tip = describeUnit(pack, pawn, stats, pawn.name),
                  .promotionPrice = promotionPrice(pack, pawn),
                  .promotable = canRise(pack, pawn)};
    for (const Slot slot : allSlots) {
        const Equipment *item = pack.equipment.find(pawn.wornIn(slot));
        info.gear.append(item ? describeItem(pack, *item)
                              : ItemInfo{.name = slotName(slot), .slot = int(slot), .slotKey = keyOf(slot)});
    }
    return info;
}

LevelInfo describeLevel(const Pack &pack, const Profile &profile, const Stage &stage)
{
    const Level &level = *stage.level;
    const bool cleared = profile.cleared.contains(level.id);
    const int gold = goldFor(pack, level, cleared);
    const QString numbered = Description::tr("Level %1").arg(stage.number);
    const QString chapterNumber = Description::tr("Chapter %1").arg(stage.chapterNumber);
    const QString chapter =
        stage.chapter->name.isEmpty() ? chapterNumber : chapterNumber + " · " + nameOf(pack.chapters, *stage.chapter);
    return {.id = level.id,
            .number = stage.number,
            .name = level.name.isEmpty() ? numbered : nameOf(pack.levels, level),
            .caption = chapter + " · " + numbered,
            .terms = Description::tr("Up to %1 melee, %2 ranged · %L3 gold")
                         .arg(level.meleeLimit)
                         .arg(level.rangedLimit)
                         .arg(gold),
            .backdrop = urlOf(backdropOf(pack, stage)),
            .gold = gold,
            .cleared = cleared,
            .current = level.id == profile.level};
}

} // namespace sefer
