#include "game/content/recordschemas.h"

#include "game/content/schemabuilder.h"

namespace sefer {
namespace {

using enum Field::Type;

template<class R>
Field idField()
{
    return FieldOf<R>()("id", &R::id, QT_TRANSLATE_NOOP("Field", "Id")).as(Id).required();
}

template<class R>
Field formerIdsField()
{
    return FieldOf<R>()("former_ids", &R::formerIds, QT_TRANSLATE_NOOP("Field", "Former ids")).as(Id).cosmetic();
}

} // namespace

template<>
const Schema &schemaOf<CurveKey>()
{
    const FieldOf<CurveKey> field;
    static const Schema schema{
        field("at", &CurveKey::at, QT_TRANSLATE_NOOP("Field", "Position")).within({0, 1}),
        field("value", &CurveKey::value, QT_TRANSLATE_NOOP("Field", "Value")).within({-1e9, 1e9}),
        field("in", &CurveKey::in, QT_TRANSLATE_NOOP("Field", "Incoming slope")).within({-1e9, 1e9}),
        field("out", &CurveKey::out, QT_TRANSLATE_NOOP("Field", "Outgoing slope")).within({-1e9, 1e9}),
    };
    return schema;
}

template<>
const Schema &schemaOf<Unit>()
{
    const FieldOf<Unit> field;
    static const Schema schema{
        idField<Unit>(),
        formerIdsField<Unit>(),
        field("name", &Unit::name, QT_TRANSLATE_NOOP("Field", "Name")).as(Prose),
        field("description", &Unit::description, QT_TRANSLATE_NOOP("Field", "Description")).as(Prose),
        field("kind", &Unit::kind, QT_TRANSLATE_NOOP("Field", "Kind of attack")),
        field("health", &Unit::health, QT_TRANSLATE_NOOP("Field", "Health")).within(limits::health),
        field("damage", &Unit::damage, QT_TRANSLATE_NOOP("Field", "Damage")).within(limits::damage),
        field("move_speed", &Unit::moveSpeed, QT_TRANSLATE_NOOP("Field", "Speed")).within(limits::moveSpeed),
        field("attack_range", &Unit::attackRange, QT_TRANSLATE_NOOP("Field", "Range")).within(limits::attackRange),
        field("attack_cooldown", &Unit::attackCooldown, QT_TRANSLATE_NOOP("Field", "Cooldown"))
            .within(limits::attackCooldown),
        field("projectile_speed", &Unit::projectileSpeed, QT_TRANSLATE_NOOP("Field", "Shot speed"))
            .within(limits::projectileSpeed),
        field("radius", &Unit::radius, QT_TRANSLATE_NOOP("Field", "Radius")).within({0.3, 2.5}),
        // Box2D's solver lets a body be crushed by one that is very much heavier.
        field("mass", &Unit::mass, QT_TRANSLATE_NOOP("Field", "Mass")).within({0.5, 10}),
        field("progression", &Unit::progression, QT_TRANSLATE_NOOP("Field", "Progression"))
            .refersTo(Kind::Progressions),
        field("boss", &Unit::boss, QT_TRANSLATE_NOOP("Field", "Boss")).cosmetic(),
        field("art", &Unit::art, QT_TRANSLATE_NOOP("Field", "Figure")).shows(ArtKind::Figures),
        field("art_scale", &Unit::artScale, QT_TRANSLATE_NOOP("Field", "Figure scale")).within({0.25, 4}).cosmetic(),
        field("motion", &Unit::motion, QT_TRANSLATE_NOOP("Field", "Attack motion")).cosmetic(),
        field("swing_angle", &Unit::swingAngle, QT_TRANSLATE_NOOP("Field", "Swing angle")).within({0, 180}).cosmetic(),
        field("swing_duration", &Unit::swingDuration, QT_TRANSLATE_NOOP("Field", "Swing duration"))
            .within({0.05, 5})
            .cosmetic(),
        field("shot_art", &Unit::shotArt, QT_TRANSLATE_NOOP("Field", "Shot picture")).shows(ArtKind::Shots),
    };
    return schema;
}

template<>
const Schema &schemaOf<Equipment>()
{
    const FieldOf<Equipment> field;
    static const Schema schema{
        idField<Equipment>(),
        formerIdsField<Equipment>(),
        field("name", &Equipment::name, QT_TRANSLATE_NOOP("Field", "Name")).as(Prose),
        field("description", &Equipment::description, QT_TRANSLATE_NOOP("Field", "Description")).as(Prose),
        field("slot", &Equipment::slot, QT_TRANSLATE_NOOP("Field", "Slot")),
        field("bonus_health", &Equipment::bonusHealth, QT_TRANSLATE_NOOP("Field", "Health bonus")).within({-1e6, 1e6}),
        field("bonus_damage", &Equipment::bonusDamage, QT_TRANSLATE_NOOP("Field", "Damage bonus")).within({-1e6, 1e6}),
        field("bonus_attack_speed", &Equipment::bonusAttackSpeed, QT_TRANSLATE_NOOP("Field", "Attack speed bonus"))
            .within({-0.9, 100}),
        field("attack_kind", &Equipment::attackKind, QT_TRANSLATE_NOOP("Field", "Kind of attack")),
        field("attack_range", &Equipment::attackRange, QT_TRANSLATE_NOOP("Field", "Range")).within(limits::attackRange),
        field("projectile_speed", &Equipment::projectileSpeed, QT_TRANSLATE_NOOP("Field", "Shot speed"))
            .within(limits::projectileSpeed),
        field("sell_price", &Equipment::sellPrice, QT_TRANSLATE_NOOP("Field", "Selling price")).within(limits::gold),
        field("loot_weight", &Equipment::lootWeight, QT_TRANSLATE_NOOP("Field", "Loot weight")).within({0, 10000}),
        field("drops_from", &Equipment::dropsFrom, QT_TRANSLATE_NOOP("Field", "Drops from level"))
            .refersTo(Kind::Levels),
        field("art", &Equipment::art, QT_TRANSLATE_NOOP("Field", "Picture")).shows(ArtKind::Gear),
        field("motion", &Equipment::motion, QT_TRANSLATE_NOOP("Field", "Attack motion")).cosmetic(),
        field("shot_art", &Equipment::shotArt, QT_TRANSLATE_NOOP("Field", "Shot picture")).shows(ArtKind::Shots),
    };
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
        field("gold", &Progression::gold, QT_TRANSLATE_NOOP("Field", "Bounty")).within(limits::gold),
        field("movement", &Progression::movement, QT_TRANSLATE_NOOP("Field", "Movement")).within(limits::movement),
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
        field("column", &Placement::column, QT_TRANSLATE_NOOP("Field", "Column"))
            .within({firstEnemyColumn, boardSize - 1}),
        field("row", &Placement::row, QT_TRANSLATE_NOOP("Field", "Row")).within({0, boardSize - 1}),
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
        field("enemies", &Formation::enemies, QT_TRANSLATE_NOOP("Field", "Enemies")).required(),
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
        field("name", &Level::name, QT_TRANSLATE_NOOP("Field", "Name")).as(Prose),
        field("formation", &Level::formation, QT_TRANSLATE_NOOP("Field", "Formation"))
            .refersTo(Kind::Formations)
            .required(),
        field("gold_reward", &Level::goldReward, QT_TRANSLATE_NOOP("Field", "Gold reward")).within(limits::gold),
        field("melee_limit", &Level::meleeLimit, QT_TRANSLATE_NOOP("Field", "Melee limit")).within({0, boardSize}),
        field("ranged_limit", &Level::rangedLimit, QT_TRANSLATE_NOOP("Field", "Ranged limit")).within({0, boardSize}),
        field("player_melee", &Level::playerMelee, QT_TRANSLATE_NOOP("Field", "Melee pawn")).refersTo(Kind::Units),
        field("player_ranged", &Level::playerRanged, QT_TRANSLATE_NOOP("Field", "Ranged pawn")).refersTo(Kind::Units),
        field("enemy_rank", &Level::enemyRank, QT_TRANSLATE_NOOP("Field", "Enemy rank")).within(limits::rank),
        field("strength", &Level::strength, QT_TRANSLATE_NOOP("Field", "Strength")).within({0.01, 1000}),
        field("background", &Level::background, QT_TRANSLATE_NOOP("Field", "Background")).shows(ArtKind::Backdrops),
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
        field("name", &Chapter::name, QT_TRANSLATE_NOOP("Field", "Name")).as(Prose),
        field("order", &Chapter::order, QT_TRANSLATE_NOOP("Field", "Order")).within({0, 1e6}),
        field("levels", &Chapter::levels, QT_TRANSLATE_NOOP("Field", "Levels")).refersTo(Kind::Levels),
        field("background", &Chapter::background, QT_TRANSLATE_NOOP("Field", "Background")).shows(ArtKind::Backdrops),
    };
    return schema;
}

template<>
const Schema &schemaOf<BattleRules>()
{
    const FieldOf<BattleRules> field;
    static const Schema schema{
        field("cell_size", &BattleRules::cellSize, QT_TRANSLATE_NOOP("Field", "Cell size")).within({2, 10}),
        field("max_starting_enemies", &BattleRules::maxStartingEnemies,
              QT_TRANSLATE_NOOP("Field", "Most enemies in a wave"))
            .within({1, 32}),
        field("retargets_per_second", &BattleRules::retargetsPerSecond,
              QT_TRANSLATE_NOOP("Field", "Target searches a second"))
            .within({0.5, 30}),
        field("nearby_factor", &BattleRules::nearbyFactor, QT_TRANSLATE_NOOP("Field", "Nearby search, in ranges"))
            .within({1, 10}),
        field("switch_factor", &BattleRules::switchFactor, QT_TRANSLATE_NOOP("Field", "Target switch threshold"))
            .within({0, 1}),
        field("chase_factor", &BattleRules::chaseFactor, QT_TRANSLATE_NOOP("Field", "Chase threshold, in ranges"))
            .within({1, 2}),
        field("acceleration_time", &BattleRules::accelerationTime, QT_TRANSLATE_NOOP("Field", "Acceleration time"))
            .within({0.01, 10}),
        field("movement", &BattleRules::movement, QT_TRANSLATE_NOOP("Field", "Movement"))
            .within(limits::movement)
            .required(),
        field("spawn_pacing", &BattleRules::spawnPacing, QT_TRANSLATE_NOOP("Field", "Spawn pacing"))
            .within(limits::spawnPacing)
            .required(),
        field("position_spread", &BattleRules::positionSpread, QT_TRANSLATE_NOOP("Field", "Start position spread"))
            .within({0, 0.5}),
        field("first_blow_spread", &BattleRules::firstBlowSpread, QT_TRANSLATE_NOOP("Field", "First blow spread"))
            .within({0, 1}),
        field("damage_spread", &BattleRules::damageSpread, QT_TRANSLATE_NOOP("Field", "Damage spread")).within({0, 1}),
        field("morale_spread", &BattleRules::moraleSpread, QT_TRANSLATE_NOOP("Field", "Morale spread"))
            .within({0, 0.9}),
        field("escalation_start", &BattleRules::escalationStart, QT_TRANSLATE_NOOP("Field", "Escalation start"))
            .within({0, 3600}),
        field("escalation_rate", &BattleRules::escalationRate, QT_TRANSLATE_NOOP("Field", "Escalation a second"))
            .within({0, 10}),
        field("time_limit", &BattleRules::timeLimit, QT_TRANSLATE_NOOP("Field", "Time limit")).within({1, 3600}),
    };
    return schema;
}

template<>
const Schema &schemaOf<CampaignRules>()
{
    const FieldOf<CampaignRules> field;
    static const Schema schema{
        field("starting_gold", &CampaignRules::startingGold, QT_TRANSLATE_NOOP("Field", "Starting gold"))
            .within(limits::gold),
        field("pawn_price", &CampaignRules::pawnPrice, QT_TRANSLATE_NOOP("Field", "Pawn price")).within(limits::gold),
        field("pawn_refund", &CampaignRules::pawnRefund, QT_TRANSLATE_NOOP("Field", "Refund for a pawn"))
            .within(limits::gold),
        field("max_pawns", &CampaignRules::maxPawns, QT_TRANSLATE_NOOP("Field", "Most pawns")).within({1, boardSize}),
        field("loot_box_price", &CampaignRules::lootBoxPrice, QT_TRANSLATE_NOOP("Field", "Loot box price"))
            .within({1, limits::gold.max}),
        field("max_rank", &CampaignRules::maxRank, QT_TRANSLATE_NOOP("Field", "Highest rank")).within(limits::rank),
        field("rank_price", &CampaignRules::rankPrice, QT_TRANSLATE_NOOP("Field", "Price of the first promotion"))
            .within(limits::gold),
        field("replay_share", &CampaignRules::replayShare, QT_TRANSLATE_NOOP("Field", "Share of gold for a replay"))
            .within({0.01, 1}),
        field("next_level_delay", &CampaignRules::nextLevelDelay,
              QT_TRANSLATE_NOOP("Field", "Delay before the next level"))
            .within({1, 60})
            .cosmetic(),
        field("pawn_names", &CampaignRules::pawnNames, QT_TRANSLATE_NOOP("Field", "Pawn names")).required().cosmetic(),
    };
    return schema;
}

template<>
const Schema &schemaOf<DamageNumberStyle>()
{
    const FieldOf<DamageNumberStyle> field;
    static const Schema schema{
        field("colour", &DamageNumberStyle::colour, QT_TRANSLATE_NOOP("Field", "Colour")).as(Colour).required(),
        field("size", &DamageNumberStyle::size, QT_TRANSLATE_NOOP("Field", "Size")).within({8, 100}),
        field("big_colour", &DamageNumberStyle::bigColour, QT_TRANSLATE_NOOP("Field", "Big hit colour"))
            .as(Colour)
            .required(),
        field("big_size", &DamageNumberStyle::bigSize, QT_TRANSLATE_NOOP("Field", "Big hit size")).within({8, 100}),
        field("big_share", &DamageNumberStyle::bigShare, QT_TRANSLATE_NOOP("Field", "Big hit threshold"))
            .within({0, 10}),
        field("outline_colour", &DamageNumberStyle::outlineColour, QT_TRANSLATE_NOOP("Field", "Outline colour"))
            .as(Colour)
            .required(),
        field("rise", &DamageNumberStyle::rise, QT_TRANSLATE_NOOP("Field", "Rise")).within({0, 300}),
        field("duration", &DamageNumberStyle::duration, QT_TRANSLATE_NOOP("Field", "Duration")).within({0.1, 5}),
    };
    return schema;
}

template<>
const Schema &schemaOf<Rules>()
{
    const FieldOf<Rules> field;
    static const Schema schema{
        field("battle", &Rules::battle, QT_TRANSLATE_NOOP("Field", "Battle")),
        field("campaign", &Rules::campaign, QT_TRANSLATE_NOOP("Field", "Campaign")),
        field("damage_numbers", &Rules::damageNumbers, QT_TRANSLATE_NOOP("Field", "Damage numbers")).cosmetic(),
    };
    return schema;
}

template<>
const Schema &schemaOf<Manifest>()
{
    const FieldOf<Manifest> field;
    static const Schema schema{
        field("format", &Manifest::format, QT_TRANSLATE_NOOP("Field", "Format version")).within({1, 1e6}).required(),
        field("id", &Manifest::id, QT_TRANSLATE_NOOP("Field", "Id")).as(Id).required(),
        field("title", &Manifest::title, QT_TRANSLATE_NOOP("Field", "Title")).as(Prose).required(),
        field("source_language", &Manifest::sourceLanguage, QT_TRANSLATE_NOOP("Field", "Source language")).required(),
    };
    return schema;
}

} // namespace sefer
