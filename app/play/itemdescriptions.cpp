#include "app/platform/language.h"
#include "app/play/descriptions.h"
#include "game/battle/phrases.h"
#include "game/campaign/stash.h"

namespace sefer {
namespace {

QString slotName(Slot slot)
{
    const std::array names{Description::tr("Helmet"),
                           //: A kind of gear: any armour for the body.
                           Description::tr("Vest"), Description::tr("Trousers"), Description::tr("Weapon"),
                           Description::tr("Shield")};
    return names.at(size_t(slot));
}

QString nameWithTier(const Pack &pack, const Item &item)
{
    const QString name = nameOf(pack.equipment, pack.equipment.at(item.id));
    //: %1 is the item's tier, a number that rises as items are merged, and %2 its name.
    return item.tier > 1 ? Description::tr("%2, tier %1").arg(item.tier).arg(name) : name;
}

void addBonuses(const Pack &pack, const Bonuses &bonuses, Tip &tip)
{
    const auto amount = [&](const char *icon, const QString &label, double bonus, int decimals) {
        if (bonus != 0)
            tip.lines.append({icon, label, {}, withSign(bonus, decimalText(std::abs(bonus), decimals)), bonus > 0});
    };
    const auto share = [&](const char *icon, const QString &label, double bonus) {
        if (bonus != 0)
            tip.lines.append({icon, label, {}, withSign(bonus, percentText(std::abs(bonus))), bonus > 0});
    };
    amount("stat-health", Description::tr("Health"), bonuses.bonusHealth, 0);
    share("stat-health", Description::tr("Health"), bonuses.healthShare);
    //: A stat: the share of damage that is stopped.
    share("stat-armour", Description::tr("Armour"), bonuses.bonusArmour);
    //: Noun, a stat: the damage of one blow.
    amount("stat-damage", Description::tr("Damage"), bonuses.bonusDamage, 1);
    share("stat-damage", Description::tr("Damage"), bonuses.damageShare);
    //: A stat: the share of the target's armour that blows pass through.
    share("kind-melee", Description::tr("Armour ignored"), bonuses.bonusPiercing);
    share("stat-cooldown", Description::tr("Attack speed"), bonuses.bonusAttackSpeed);
    //: A stat: how fast the unit moves.
    share("stat-speed", Description::tr("Speed"), bonuses.speedShare);
    //: A stat: the unit's weight.
    amount("stat-mass", Description::tr("Mass"), bonuses.bonusMass, 1);
    if (const Ability *ability = pack.abilities.find(bonuses.ability))
        tip.traits.append(describeAbility(pack, *ability));
}

Trait describeSet(const Pack &pack, const GearSet &set, const Loadout *wearer)
{
    Tip gift;
    addBonuses(pack, set, gift);
    QStringList parts;
    for (const StatLine &line : std::as_const(gift.lines)) {
        //: A set's bonus: %1 is a stat, such as “Health”, and %2 its change, such as +10%.
        parts.append(Description::tr("%1: %2.").arg(line.label, line.change));
    }
    std::ranges::transform(gift.traits, std::back_inserter(parts), &Trait::text);
    const QString title =
        //: A set of matching gear: %1 is the pieces worn, %2 the pieces needed for its bonus, %3 its name.
        wearer ? Description::tr("Set: %3 (%1 of %2 worn)").arg(piecesWorn(pack, *wearer, set.id)).arg(set.pieces)
               //: A set of matching gear: %1 is its name.
               : Description::tr("Set: %1 (%n piece(s))", nullptr, set.pieces);
    return {urlOf(":/art/icons/banner.svg"), title.arg(nameOf(pack.sets, set)), parts.join(' ')};
}

} // namespace

ItemInfo describeSlot(Slot slot)
{
    return {.name = slotName(slot), .slot = int(slot), .slotKey = keyOf(slot)};
}

ItemInfo describeItem(const Pack &pack, const Item &item)
{
    const Equipment &record = pack.equipment.at(item.id);
    return {.id = item.id,
            .name = nameWithTier(pack, item),
            .picture = urlOf(pictureOf(pack, record)),
            .slot = int(record.slot),
            .slotKey = keyOf(record.slot),
            .tier = item.tier,
            .rarity = int(record.rarity),
            .count = 1,
            .sellPrice = sellPriceOf(pack, {item})};
}

Tip describeBonuses(const Pack &pack, const Item &item, const Loadout *wearer)
{
    const Equipment &record = pack.equipment.at(item.id);
    Tip tip{.title = nameWithTier(pack, item),
            .subtitle = labelOf(record.rarity) + " · " + slotName(record.slot),
            .text = translated(Kind::Equipment, record.description)};
    addBonuses(pack, bonusesAt(pack, record, item.tier), tip);
    if (record.attackRange)
        //: A stat: how far an attack reaches.
        tip.lines.append({"stat-range", Description::tr("Range"), decimalText(*record.attackRange, 2)});
    if (record.attackKind)
        tip.lines.append(kindLine(*record.attackKind));
    if (const GearSet *set = pack.sets.find(record.set))
        tip.traits.append(describeSet(pack, *set, wearer));
    return tip;
}

Tip compareItem(const Pack &pack, const Item &item, const Pawn &pawn)
{
    Loadout trial = pawn;
    const Item worn = std::exchange(trial.wornIn(pack.equipment.at(item.id).slot), item);
    Tip tip = describeBonuses(pack, item, &trial);
    tip.lines = statLines(statsOf(pack, trial), statsOf(pack, pawn));
    tip.note = worn.isNone()
                   //: Under the stats that a pawn would have: %1 is the pawn's name.
                   ? Description::tr("%1 with this item; the slot is empty now.").arg(pawn.name)
                   //: Under the stats that a pawn would have: %1 is the pawn's name, %2 the item it wears now.
                   : Description::tr("%1 with this item, in place of: %2").arg(pawn.name, nameWithTier(pack, worn));
    return tip;
}

Offer describePerk(const Pack &pack, const Perk &perk)
{
    Tip tip{.title = nameOf(pack.perks, perk),
            //: Under a perk's name: whom its bonus applies to.
            .subtitle = Description::tr("For every pawn"),
            .text = translated(Kind::Perks, perk.description)};
    addBonuses(pack, perk, tip);
    return {perk.id, urlOf(iconOf(pack, perk.icon, perk.id)), tip};
}

} // namespace sefer
