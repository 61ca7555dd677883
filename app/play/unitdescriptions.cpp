#include "app/platform/language.h"
#include "app/play/descriptions.h"
#include "game/battle/phrases.h"
#include "game/campaign/camp.h"

namespace sefer {
namespace {

QString kindName(AttackKind kind)
{
    return kind == AttackKind::Melee ? /*: A kind of unit or attack: hand to hand. */ Description::tr("Melee")
                                     : /*: A kind of unit or attack: from afar. */ Description::tr("Ranged");
}

QStringList rankIfAny(const Pack &pack, const Loadout &loadout)
{
    //: %1 is the number of a unit's military rank.
    return pack.rules.campaign.maxRank > 1 ? QStringList{Description::tr("Rank %1").arg(loadout.rank)} : QStringList();
}

} // namespace

QUrl urlOf(const QString &file)
{
    return file.startsWith(':') ? QUrl("qrc" + file) : QUrl::fromLocalFile(file);
}

StatLine kindLine(AttackKind kind)
{
    //: Noun: the label of "Melee" or "Ranged".
    return {"kind-" + keyOf(kind), Description::tr("Attack"), kindName(kind)};
}

QList<StatLine> statLines(const Stats &stats, const Stats &before)
{
    enum Style { Plain, LessIsBetter, Share };
    QList<StatLine> lines;
    const auto add = [&](const char *icon, const QString &label, float Stats::*stat, int decimals,
                         Style style = Plain) {
        const double scale = std::pow(10, decimals);
        const double value = std::round(stats.*stat * scale) / scale;
        const double change = value - std::round(before.*stat * scale) / scale;
        const auto text = [&](double size) { return style == Share ? percentText(size) : decimalText(size, decimals); };
        if (style != Share || value != 0 || change != 0)
            lines.append({icon, label, text(value), change == 0 ? QString() : withSign(change, text(std::abs(change))),
                          (change > 0) == (style != LessIsBetter)});
    };
    add("stat-health", Description::tr("Health"), &Stats::health, 0);
    add("stat-armour", Description::tr("Armour"), &Stats::armour, 2, Share);
    add("stat-damage", Description::tr("Damage"), &Stats::damage, 1);
    add("kind-melee", Description::tr("Armour ignored"), &Stats::piercing, 2, Share);
    //: A stat: the seconds from one attack to the next.
    add("stat-cooldown", Description::tr("Seconds a blow"), &Stats::cooldown, 2, LessIsBetter);
    add("stat-range", Description::tr("Range"), &Stats::range, 2);
    add("stat-speed", Description::tr("Speed"), &Stats::speed, 1);
    add("stat-mass", Description::tr("Mass"), &Stats::mass, 1);
    if (stats.kind != before.kind)
        lines.append(kindLine(stats.kind));
    return lines;
}

Trait describeAbility(const Pack &pack, const Ability &ability)
{
    return {.picture = urlOf(iconOf(pack, ability.icon, ability.id)),
            .name = nameOf(pack.abilities, ability),
            .text = ruleOf(ability, [&](const QString &id) { return nameOf(pack.units, pack.units.at(id)); })};
}

Tip describeUnit(const Pack &pack, const Loadout &loadout, const Stats &stats, const QString &name)
{
    const Unit &unit = pack.units.at(loadout.unit);
    QStringList facts = QStringList{kindName(stats.kind)} + rankIfAny(pack, loadout);
    if (!name.isEmpty())
        facts.prepend(nameOf(pack.units, unit));
    Tip tip{.title = name.isEmpty() ? nameOf(pack.units, unit) : name,
            .subtitle = facts.join(" · "),
            .text = translated(Kind::Units, unit.description),
            .lines = statLines(stats, stats)};
    for (const Ability *ability : stats.abilities)
        tip.traits.append(describeAbility(pack, *ability));
    return tip;
}

UnitInfo describeType(const Pack &pack, const Loadout &loadout, const Stats &stats)
{
    const Tip tip = describeUnit(pack, loadout, stats);
    return {.id = loadout.unit, .name = tip.title, .look = {lookOf(pack, loadout)}, .tip = tip, .count = 1};
}

Tip comparePromotion(const Pack &pack, const Pawn &pawn)
{
    Loadout trial = pawn;
    ++trial.rank;
    return {.title = Description::tr("Rank %1").arg(trial.rank),
            .lines = statLines(statsOf(pack, trial), statsOf(pack, pawn)),
            .note = abilitiesOnOffer(pack, trial) == abilitiesOnOffer(pack, pawn)
                        ? QString()
                        : Description::tr("This rank brings a choice of abilities.")};
}

PawnInfo describePawn(const Pack &pack, const Pawn &pawn)
{
    PawnInfo info{.id = pawn.id,
                  .name = pawn.name,
                  .standing =
                      (QStringList{nameOf(pack.units, pack.units.at(pawn.unit))} + rankIfAny(pack, pawn)).join(" · "),
                  .rank = pawn.rank,
                  .look = {lookOf(pack, pawn)},
                  .tip = describeUnit(pack, pawn, statsOf(pack, pawn), pawn.name),
                  .promotionPrice = promotionPrice(pack, pawn),
                  .promotable = canRise(pack, pawn)};
    for (const Slot slot : allSlots)
        info.gear.append(pawn.wornIn(slot).isNone() ? describeSlot(slot) : describeItem(pack, pawn.wornIn(slot)));
    for (const QString &id : abilitiesOnOffer(pack, pawn)) {
        const Ability &ability = pack.abilities.at(id);
        const Trait trait = describeAbility(pack, ability);
        info.lessons.append(
            {id,
             trait.picture,
             {.title = trait.name, .text = translated(Kind::Abilities, ability.description), .note = trait.text}});
    }
    return info;
}

} // namespace sefer
