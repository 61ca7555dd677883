#include "game/content/recordschemas.h"

#include "game/content/recordfields.h"

namespace sefer {
namespace {

using enum Field::Type;

template<class R>
Field iconField()
{
    return FieldOf<R>()("icon", &R::icon, QT_TRANSLATE_NOOP("Field", "Icon")).shows(ArtKind::Icons);
}

template<class R>
Schema withBonuses(Schema fields, const Schema &after = {})
{
    const FieldOf<R> field;
    fields.insert(
        fields.end(),
        {
            field("bonus_health", &R::bonusHealth, QT_TRANSLATE_NOOP("Field", "Health bonus")).within({-1e6, 1e6}),
            field("bonus_damage", &R::bonusDamage, QT_TRANSLATE_NOOP("Field", "Damage bonus")).within({-1e6, 1e6}),
            field("bonus_attack_speed", &R::bonusAttackSpeed, QT_TRANSLATE_NOOP("Field", "Attack speed bonus"))
                .within({-0.9, 100}),
            field("bonus_armour", &R::bonusArmour, QT_TRANSLATE_NOOP("Field", "Armour bonus")).within(limits::armour),
            //: Adds to the share of a target's armour that is ignored.
            field("bonus_piercing", &R::bonusPiercing, QT_TRANSLATE_NOOP("Field", "Piercing bonus")).within({0, 1}),
            field("bonus_mass", &R::bonusMass, QT_TRANSLATE_NOOP("Field", "Mass bonus")).within({-10, 10}),
            field("health_share", &R::healthShare, QT_TRANSLATE_NOOP("Field", "Share of health added"))
                .within({-0.9, 100}),
            field("damage_share", &R::damageShare, QT_TRANSLATE_NOOP("Field", "Share of damage added"))
                .within({-0.9, 100}),
            field("speed_share", &R::speedShare, QT_TRANSLATE_NOOP("Field", "Share of speed added")).within({-0.9, 10}),
            //: The special skill that an item, a set or a perk grants.
            field("ability", &R::ability, QT_TRANSLATE_NOOP("Field", "Ability")).refersTo(Kind::Abilities),
        });
    fields.insert(fields.end(), after.begin(), after.end());
    return fields;
}

} // namespace

template<>
const Schema &schemaOf<CurveKey>()
{
    const FieldOf<CurveKey> field;
    static const Schema schema{
        //: Where a point lies along a curve, from 0 to 1.
        field("at", &CurveKey::at, QT_TRANSLATE_NOOP("Field", "Position")).within({0, 1}),
        field("value", &CurveKey::value, QT_TRANSLATE_NOOP("Field", "Value")).within({-1e9, 1e9}),
        //: A curve's slope just before one of its points.
        field("in", &CurveKey::in, QT_TRANSLATE_NOOP("Field", "Incoming slope")).within({-1e9, 1e9}),
        //: A curve's slope just after one of its points.
        field("out", &CurveKey::out, QT_TRANSLATE_NOOP("Field", "Outgoing slope")).within({-1e9, 1e9}),
    };
    return schema;
}

template<>
const Schema &schemaOf<Effect>()
{
    const FieldOf<Effect> field;
    static const Schema schema{
        field("kind", &Effect::kind, QT_TRANSLATE_NOOP("Field", "Effect")).among(keysUpTo(EffectKind::Burn)),
        //: How strong an ability's effect is.
        field("amount", &Effect::amount, QT_TRANSLATE_NOOP("Field", "Amount")).within({0, 100}),
        field("duration", &Effect::duration, QT_TRANSLATE_NOOP("Field", "Duration")).within({0, 3600}),
        //: A type of fighter.
        field("unit", &Effect::unit, QT_TRANSLATE_NOOP("Field", "Unit")).refersTo(Kind::Units),
    };
    return schema;
}

template<>
const Schema &schemaOf<Ability>()
{
    const FieldOf<Ability> field;
    static const Schema schema{
        idField<Ability>(),
        formerIdsField<Ability>(),
        nameField<Ability>(),
        descriptionField<Ability>(),
        iconField<Ability>(),
        //: A noun: what sets an ability off.
        field("trigger", &Ability::trigger, QT_TRANSLATE_NOOP("Field", "Trigger")).among(keysUpTo(Trigger::Order)),
        //: Labels a number: 3 means that the ability goes off at every third blow.
        field("every", &Ability::every, QT_TRANSLATE_NOOP("Field", "At every nth blow")).within({1, 100}),
        //: The seconds between two attacks, or two uses of an ability.
        field("cooldown", &Ability::cooldown, QT_TRANSLATE_NOOP("Field", "Cooldown")).within({0, 3600}),
        //: Labels the share of its health below which a unit counts as wounded.
        field("threshold", &Ability::threshold, QT_TRANSLATE_NOOP("Field", "Wounded below")).within({0.01, 1}),
        //: The highest number of times that an ability can be used in a battle.
        field("uses", &Ability::uses, QT_TRANSLATE_NOOP("Field", "Most uses")).within({0, 1000}),
        //: Whom or what area an ability covers, such as a circle or a line.
        field("shape", &Ability::shape, QT_TRANSLATE_NOOP("Field", "Shape")).among(keysUpTo(Shape::Farthest)),
        //: A verb: labels the choice between enemies and allies.
        field("affects", &Ability::affects, QT_TRANSLATE_NOOP("Field", "Affects")),
        //: A noun: the distance that an ability covers.
        field("reach", &Ability::reach, QT_TRANSLATE_NOOP("Field", "Reach")).within({0.1, 60}),
        //: In tactics: how many cells away an order can be aimed.
        field("aim_range", &Ability::aimRange, QT_TRANSLATE_NOOP("Field", "Order’s range")).within(limits::cellRange),
        //: In tactics: the action points that an order takes.
        field("action_cost", &Ability::actionCost, QT_TRANSLATE_NOOP("Field", "Order’s cost")).within(limits::actions),
        //: In tactics: the orders that this one lets the player choose among.
        field("choices", &Ability::choices, QT_TRANSLATE_NOOP("Field", "Order’s choices")).refersTo(Kind::Abilities),
        field("effects", &Ability::effects, QT_TRANSLATE_NOOP("Field", "Effects")),
    };
    return schema;
}

template<>
const Schema &schemaOf<Perk>()
{
    static const Schema schema = withBonuses<Perk>({
        idField<Perk>(),
        formerIdsField<Perk>(),
        nameField<Perk>(),
        descriptionField<Perk>(),
        iconField<Perk>(),
    });
    return schema;
}

template<>
const Schema &schemaOf<GearSet>()
{
    const FieldOf<GearSet> field;
    static const Schema schema = withBonuses<GearSet>({
        idField<GearSet>(),
        formerIdsField<GearSet>(),
        nameField<GearSet>(),
        //: How many items of a set must be worn for its bonus.
        field("pieces", &GearSet::pieces, QT_TRANSLATE_NOOP("Field", "Pieces needed")).within({1, allSlots.size()}),
    });
    return schema;
}

template<>
const Schema &schemaOf<Unit>()
{
    const FieldOf<Unit> field;
    static const Schema schema{
        idField<Unit>(),
        formerIdsField<Unit>(),
        nameField<Unit>(),
        descriptionField<Unit>(),
        field("kind", &Unit::kind, QT_TRANSLATE_NOOP("Field", "Kind of attack")),
        field("health", &Unit::health, QT_TRANSLATE_NOOP("Field", "Health")).within(limits::health),
        field("damage", &Unit::damage, QT_TRANSLATE_NOOP("Field", "Damage")).within(limits::damage),
        //: How fast a unit walks.
        field("move_speed", &Unit::moveSpeed, QT_TRANSLATE_NOOP("Field", "Speed")).within(limits::moveSpeed),
        //: How far a unit or a weapon can attack.
        field("attack_range", &Unit::attackRange, QT_TRANSLATE_NOOP("Field", "Range")).within(limits::attackRange),
        field("attack_cooldown", &Unit::attackCooldown, QT_TRANSLATE_NOOP("Field", "Cooldown"))
            .within(limits::attackCooldown),
        //: How fast an arrow or a bullet flies.
        field("projectile_speed", &Unit::projectileSpeed, QT_TRANSLATE_NOOP("Field", "Shot speed"))
            .within(limits::projectileSpeed),
        field("radius", &Unit::radius, QT_TRANSLATE_NOOP("Field", "Radius")).within({0.3, 2.5}),
        field("mass", &Unit::mass, QT_TRANSLATE_NOOP("Field", "Mass")).within(limits::mass),
        field("armour", &Unit::armour, QT_TRANSLATE_NOOP("Field", "Armour")).within(limits::armour),
        //: The share of a target's armour that is ignored.
        field("piercing", &Unit::piercing, QT_TRANSLATE_NOOP("Field", "Piercing")).within({0, 1}),
        field("abilities", &Unit::abilities, QT_TRANSLATE_NOOP("Field", "Abilities")).refersTo(Kind::Abilities),
        //: The abilities that promotions teach; a pawn learns one of each pair.
        field("rank_abilities", &Unit::rankAbilities, QT_TRANSLATE_NOOP("Field", "Rank abilities, in pairs"))
            .refersTo(Kind::Abilities),
        //: A record of curves, which give a unit's stats by its rank or the pace of waves.
        field("progression", &Unit::progression, QT_TRANSLATE_NOOP("Field", "Progression"))
            .refersTo(Kind::Progressions),
        //: In tactics: how a unit gets about, such as on foot or on the wing.
        field("gait", &Unit::gait, QT_TRANSLATE_NOOP("Field", "Gait")),
        field("action_points", &Unit::actionPoints, QT_TRANSLATE_NOOP("Field", "Action points"))
            .within(limits::actions),
        field("movement_points", &Unit::movementPoints, QT_TRANSLATE_NOOP("Field", "Movement points"))
            .within(limits::movementPoints),
        field("cell_range", &Unit::cellRange, QT_TRANSLATE_NOOP("Field", "Range in cells")).within(limits::cellRange),
        //: A noun: a unit's strength in tactics.
        field("attack", &Unit::attack, QT_TRANSLATE_NOOP("Field", "Attack")).within(limits::damage),
        field("defence", &Unit::defence, QT_TRANSLATE_NOOP("Field", "Defence")).within(limits::damage),
        //: In tactics: a unit with more of it takes its turn earlier.
        field("initiative", &Unit::initiative, QT_TRANSLATE_NOOP("Field", "Initiative")).within({0, 1000}),
        //: The behaviour tree by which the computer commands a unit.
        field("behaviour", &Unit::behaviour, QT_TRANSLATE_NOOP("Field", "Behaviour")).refersTo(Kind::Behaviours),
        //: A check box: the unit is an especially strong enemy.
        field("boss", &Unit::boss, QT_TRANSLATE_NOOP("Field", "Boss")).cosmetic(),
        //: The drawing of a unit.
        field("art", &Unit::art, QT_TRANSLATE_NOOP("Field", "Figure")).shows(ArtKind::Figures),
        field("art_scale", &Unit::artScale, QT_TRANSLATE_NOOP("Field", "Figure scale")).within({0.25, 4}).cosmetic(),
        //: The animation of an attack, such as a swing or a thrust.
        field("motion", &Unit::motion, QT_TRANSLATE_NOOP("Field", "Attack motion")).cosmetic(),
        //: How far the weapon swings in an attack, in degrees.
        field("swing_angle", &Unit::swingAngle, QT_TRANSLATE_NOOP("Field", "Swing angle")).within({0, 180}).cosmetic(),
        field("swing_duration", &Unit::swingDuration, QT_TRANSLATE_NOOP("Field", "Swing duration"))
            .within({0.05, 5})
            .cosmetic(),
        //: The picture of an arrow or a bullet.
        field("shot_art", &Unit::shotArt, QT_TRANSLATE_NOOP("Field", "Shot picture")).shows(ArtKind::Shots),
    };
    return schema;
}

template<>
const Schema &schemaOf<Equipment>()
{
    const FieldOf<Equipment> field;
    static const Schema schema = withBonuses<Equipment>(
        {
            idField<Equipment>(),
            formerIdsField<Equipment>(),
            nameField<Equipment>(),
            descriptionField<Equipment>(),
            //: Where an item is worn, such as the helmet's place.
            field("slot", &Equipment::slot, QT_TRANSLATE_NOOP("Field", "Slot")),
            field("rarity", &Equipment::rarity, QT_TRANSLATE_NOOP("Field", "Rarity")),
            //: A noun: the group of matching items that this one belongs to.
            field("set", &Equipment::set, QT_TRANSLATE_NOOP("Field", "Set")).refersTo(Kind::Sets),
        },
        {
            field("attack_kind", &Equipment::attackKind, QT_TRANSLATE_NOOP("Field", "Kind of attack")),
            field("attack_range", &Equipment::attackRange, QT_TRANSLATE_NOOP("Field", "Range"))
                .within(limits::attackRange),
            field("projectile_speed", &Equipment::projectileSpeed, QT_TRANSLATE_NOOP("Field", "Shot speed"))
                .within(limits::projectileSpeed),
            field("sell_price", &Equipment::sellPrice, QT_TRANSLATE_NOOP("Field", "Selling price"))
                .within(limits::gold),
            //: An item's relative chance of being in a loot box.
            field("loot_weight", &Equipment::lootWeight, QT_TRANSLATE_NOOP("Field", "Loot weight")).within({0, 10000}),
            //: Labels the level from which on loot boxes hold the item.
            field("drops_from", &Equipment::dropsFrom, QT_TRANSLATE_NOOP("Field", "Drops from level"))
                .refersTo(Kind::Levels),
            field("art", &Equipment::art, QT_TRANSLATE_NOOP("Field", "Picture")).shows(ArtKind::Gear),
            field("motion", &Equipment::motion, QT_TRANSLATE_NOOP("Field", "Attack motion")).cosmetic(),
            field("shot_art", &Equipment::shotArt, QT_TRANSLATE_NOOP("Field", "Shot picture")).shows(ArtKind::Shots),
        });
    return schema;
}

template<>
const Schema &schemaOf<Progression>()
{
    const FieldOf<Progression> field;
    static const Schema schema{
        idField<Progression>(),
        formerIdsField<Progression>(),
        field("health", &Progression::health, QT_TRANSLATE_NOOP("Field", "Health")).within(limits::health),
        field("damage", &Progression::damage, QT_TRANSLATE_NOOP("Field", "Damage")).within(limits::damage),
        field("speed", &Progression::speed, QT_TRANSLATE_NOOP("Field", "Speed")).within(limits::moveSpeed),
        field("cooldown", &Progression::cooldown, QT_TRANSLATE_NOOP("Field", "Cooldown"))
            .within(limits::attackCooldown),
        field("range", &Progression::range, QT_TRANSLATE_NOOP("Field", "Range")).within(limits::attackRange),
        //: The gold that an enemy adds to its level's reward.
        field("gold", &Progression::gold, QT_TRANSLATE_NOOP("Field", "Bounty")).within(limits::gold),
        //: The curve by which a unit gathers speed.
        field("movement", &Progression::movement, QT_TRANSLATE_NOOP("Field", "Movement")).within(limits::movement),
        //: The curve of the waits between waves of enemies.
        field("spawn_pacing", &Progression::spawnPacing, QT_TRANSLATE_NOOP("Field", "Spawn pacing"))
            .within(limits::spawnPacing),
    };
    return schema;
}

template<>
const Schema &schemaOf<Placement>()
{
    const FieldOf<Placement> field;
    static const Schema schema{
        field("unit", &Placement::unit, QT_TRANSLATE_NOOP("Field", "Unit")).refersTo(Kind::Units).required(),
        //: A column of the board.
        field("column", &Placement::column, QT_TRANSLATE_NOOP("Field", "Column"))
            .within({firstEnemyColumn, boardSize - 1}),
        //: A row of the board.
        field("row", &Placement::row, QT_TRANSLATE_NOOP("Field", "Row")).within({0, boardSize - 1}),
        //: The number of the group of enemies that this one arrives with.
        field("wave", &Placement::wave, QT_TRANSLATE_NOOP("Field", "Wave")).within({1, 100}),
    };
    return schema;
}

template<>
const Schema &schemaOf<Formation>()
{
    const FieldOf<Formation> field;
    static const Schema schema{
        idField<Formation>(),
        formerIdsField<Formation>(),
        field("enemies", &Formation::enemies, QT_TRANSLATE_NOOP("Field", "Enemies"))
            .atMost(limits::formation)
            .required(),
        field("progression", &Formation::progression, QT_TRANSLATE_NOOP("Field", "Progression"))
            .refersTo(Kind::Progressions),
    };
    return schema;
}

template<>
const Schema &schemaOf<Level>()
{
    const FieldOf<Level> field;
    static const Schema schema{
        idField<Level>(),
        formerIdsField<Level>(),
        nameField<Level>(),
        //: A placing of enemies on the board.
        field("formation", &Level::formation, QT_TRANSLATE_NOOP("Field", "Formation"))
            .refersTo(Kind::Formations)
            .required(),
        field("gold_reward", &Level::goldReward, QT_TRANSLATE_NOOP("Field", "Gold reward")).within(limits::gold),
        //: The most melee pawns that the player may field.
        field("melee_limit", &Level::meleeLimit, QT_TRANSLATE_NOOP("Field", "Melee limit")).within({0, boardSize}),
        //: The most ranged pawns that the player may field.
        field("ranged_limit", &Level::rangedLimit, QT_TRANSLATE_NOOP("Field", "Ranged limit")).within({0, boardSize}),
        //: The type of melee pawn that this level offers for hire.
        field("player_melee", &Level::playerMelee, QT_TRANSLATE_NOOP("Field", "Melee pawn")).refersTo(Kind::Units),
        //: The type of ranged pawn that this level offers for hire.
        field("player_ranged", &Level::playerRanged, QT_TRANSLATE_NOOP("Field", "Ranged pawn")).refersTo(Kind::Units),
        field("enemy_rank", &Level::enemyRank, QT_TRANSLATE_NOOP("Field", "Enemy rank")).within(limits::rank),
        //: A factor that makes a level's enemies stronger or weaker.
        field("strength", &Level::strength, QT_TRANSLATE_NOOP("Field", "Strength")).within(limits::strength),
        //: The condition for earning a level's third star.
        field("handicap", &Level::handicap, QT_TRANSLATE_NOOP("Field", "Third star")),
        //: The number of seconds or of pawns in the third star's condition.
        field("handicap_limit", &Level::handicapLimit, QT_TRANSLATE_NOOP("Field", "Third star’s limit"))
            .within({1, 3600}),
        //: Bonuses for the whole army, offered after the level's first win.
        field("perks", &Level::perks, QT_TRANSLATE_NOOP("Field", "Perks on offer")).refersTo(Kind::Perks),
        field("hint", &Level::hint, QT_TRANSLATE_NOOP("Field", "Hint")).as(Prose),
        field("background", &Level::background, QT_TRANSLATE_NOOP("Field", "Background")).shows(ArtKind::Backdrops),
        //: A check box: the generator and the tuner leave this level alone.
        field("locked", &Level::locked, QT_TRANSLATE_NOOP("Field", "Locked")).cosmetic(),
        //: A checksum that tells whether a generated level has been edited.
        field("fingerprint", &Level::fingerprint, QT_TRANSLATE_NOOP("Field", "Fingerprint")).cosmetic().hidden(),
    };
    return schema;
}

template<>
const Schema &schemaOf<Chapter>()
{
    const FieldOf<Chapter> field;
    static const Schema schema{
        idField<Chapter>(),
        formerIdsField<Chapter>(),
        nameField<Chapter>(),
        //: A number that gives a chapter's place in the campaign.
        field("order", &Chapter::order, QT_TRANSLATE_NOOP("Field", "Order")).within({0, 1e6}),
        field("levels", &Chapter::levels, QT_TRANSLATE_NOOP("Field", "Levels")).refersTo(Kind::Levels),
        field("background", &Chapter::background, QT_TRANSLATE_NOOP("Field", "Background")).shows(ArtKind::Backdrops),
    };
    return schema;
}

} // namespace sefer
