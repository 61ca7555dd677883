#include "game/content/recordschemas.h"
#include "game/content/schemabuilder.h"

namespace sefer {

template<>
const Schema &schemaOf<BattleRules>()
{
    const FieldOf<BattleRules> field;
    static const Schema schema{
        //: The width of one square of the board.
        field("cell_size", &BattleRules::cellSize, QT_TRANSLATE_NOOP("Field", "Cell size")).within({2, 10}),
        field("max_starting_enemies", &BattleRules::maxStartingEnemies,
              QT_TRANSLATE_NOOP("Field", "Most enemies in a wave"))
            .within({1, 32}),
        field("retargets_per_second", &BattleRules::retargetsPerSecond,
              //: How many times per second a unit looks for a target.
              QT_TRANSLATE_NOOP("Field", "Target searches a second"))
            .within({0.5, 30}),
        //: How far a unit first looks for a target, in multiples of its attack range.
        field("nearby_factor", &BattleRules::nearbyFactor, QT_TRANSLATE_NOOP("Field", "Nearby search, in ranges"))
            .within({1, 10}),
        //: How much nearer another enemy must be for a unit to turn to it.
        field("switch_factor", &BattleRules::switchFactor, QT_TRANSLATE_NOOP("Field", "Target switch threshold"))
            .within({0, 1}),
        //: How far a target may get before it is chased again, in multiples of the attack range.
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
        //: How much the starting positions vary by chance.
        field("position_spread", &BattleRules::positionSpread, QT_TRANSLATE_NOOP("Field", "Start position spread"))
            .within({0, 0.5}),
        //: How much the time of a unit's first blow varies by chance.
        field("first_blow_spread", &BattleRules::firstBlowSpread, QT_TRANSLATE_NOOP("Field", "First blow spread"))
            .within({0, 1}),
        //: How much a blow's damage varies by chance.
        field("damage_spread", &BattleRules::damageSpread, QT_TRANSLATE_NOOP("Field", "Damage spread")).within({0, 1}),
        //: How much a whole side's damage varies by chance from battle to battle.
        field("morale_spread", &BattleRules::moraleSpread, QT_TRANSLATE_NOOP("Field", "Morale spread"))
            .within({0, 0.9}),
        //: The time in a long battle from which damage grows.
        field("escalation_start", &BattleRules::escalationStart, QT_TRANSLATE_NOOP("Field", "Escalation start"))
            .within({0, 3600}),
        //: How much damage grows per second in a long battle.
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
        //: The highest number of pawns that the player can have.
        field("max_pawns", &CampaignRules::maxPawns, QT_TRANSLATE_NOOP("Field", "Most pawns")).within({1, boardSize}),
        field("loot_box_price", &CampaignRules::lootBoxPrice, QT_TRANSLATE_NOOP("Field", "Loot box price"))
            .within({1, limits::gold.max}),
        field("loot_box_growth", &CampaignRules::lootBoxGrowth,
              //: “That price” is the price of a loot box.
              QT_TRANSLATE_NOOP("Field", "Rise in that price each chapter"))
            .within({0, 10}),
        //: At least one loot box in this many holds an item of the best rarity.
        field("lucky_box", &CampaignRules::luckyBox, QT_TRANSLATE_NOOP("Field", "Most boxes to a lucky one"))
            .within({1, 1000}),
        //: A tier is an item's grade, which merging two items raises.
        field("max_tier", &CampaignRules::maxTier, QT_TRANSLATE_NOOP("Field", "Highest tier of an item"))
            .within(limits::tier),
        field("tier_bonus", &CampaignRules::tierBonus, QT_TRANSLATE_NOOP("Field", "What a tier adds")).within({0, 10}),
        field("max_rank", &CampaignRules::maxRank, QT_TRANSLATE_NOOP("Field", "Highest rank")).within(limits::rank),
        field("rank_price", &CampaignRules::rankPrice, QT_TRANSLATE_NOOP("Field", "Price of the first promotion"))
            .within(limits::gold),
        //: How many ranks a pawn gains for each new ability.
        field("ranks_per_ability", &CampaignRules::ranksPerAbility, QT_TRANSLATE_NOOP("Field", "Ranks to each ability"))
            .within(limits::rank),
        field("recruit_share", &CampaignRules::recruitShare,
              //: The part of the price of a recruit's promotions that the player pays.
              QT_TRANSLATE_NOOP("Field", "Share of a recruit’s ranks to pay"))
            .within({0, 1}),
        //: A replay here is winning a level again, not a recording.
        field("replay_share", &CampaignRules::replayShare, QT_TRANSLATE_NOOP("Field", "Share of gold for a replay"))
            .within({0.01, 1}),
        field("star_share", &CampaignRules::starShare, QT_TRANSLATE_NOOP("Field", "Share of gold for a star"))
            .within({0, 10}),
        //: How much harder each level after the campaign's end is than the one before.
        field("endless_growth", &CampaignRules::endlessGrowth, QT_TRANSLATE_NOOP("Field", "Growth of endless levels"))
            .within({0, 1}),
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
        field("colour", &DamageNumberStyle::colour, QT_TRANSLATE_NOOP("Field", "Colour"))
            .as(Field::Type::Colour)
            .required(),
        field("size", &DamageNumberStyle::size, QT_TRANSLATE_NOOP("Field", "Size")).within({8, 100}),
        field("big_colour", &DamageNumberStyle::bigColour, QT_TRANSLATE_NOOP("Field", "Big hit colour"))
            .as(Field::Type::Colour)
            .required(),
        field("big_size", &DamageNumberStyle::bigSize, QT_TRANSLATE_NOOP("Field", "Big hit size")).within({8, 100}),
        //: The share of its victim's health from which a hit counts as big.
        field("big_share", &DamageNumberStyle::bigShare, QT_TRANSLATE_NOOP("Field", "Big hit threshold"))
            .within({0, 10}),
        field("outline_colour", &DamageNumberStyle::outlineColour, QT_TRANSLATE_NOOP("Field", "Outline colour"))
            .as(Field::Type::Colour)
            .required(),
        //: A noun: how far a damage number floats up.
        field("rise", &DamageNumberStyle::rise, QT_TRANSLATE_NOOP("Field", "Rise")).within({0, 300}),
        field("duration", &DamageNumberStyle::duration, QT_TRANSLATE_NOOP("Field", "Duration")).within({0.1, 5}),
    };
    return schema;
}

template<>
const Schema &schemaOf<CampaignPlan>()
{
    const FieldOf<CampaignPlan> field;
    static const Schema schema{
        field("levels", &CampaignPlan::levels, QT_TRANSLATE_NOOP("Field", "Levels")).within({1, 5000}),
        //: The number that the generator's random choices start from.
        field("seed", &CampaignPlan::seed, QT_TRANSLATE_NOOP("Field", "Seed")).within({0, 2e9}),
        field("enemies", &CampaignPlan::enemies, QT_TRANSLATE_NOOP("Field", "Enemies")).refersTo(Kind::Units),
        field("bosses", &CampaignPlan::bosses, QT_TRANSLATE_NOOP("Field", "Bosses")).refersTo(Kind::Units),
        field("pawns", &CampaignPlan::pawns, QT_TRANSLATE_NOOP("Field", "Pawn types")).refersTo(Kind::Units),
        //: How many levels there are from one boss to the next.
        field("boss_every", &CampaignPlan::bossEvery, QT_TRANSLATE_NOOP("Field", "Levels to each boss"))
            .within({1, 5000}),
        //: The first level's reward.
        field("base_gold", &CampaignPlan::baseGold, QT_TRANSLATE_NOOP("Field", "Base gold")).within(limits::gold),
        //: How much the reward grows per level.
        field("gold_growth", &CampaignPlan::goldGrowth, QT_TRANSLATE_NOOP("Field", "Gold growth a level"))
            .within({0, 10}),
        //: A level's size, counted in enemies of average power.
        field("enemy_count", &CampaignPlan::enemyCount, QT_TRANSLATE_NOOP("Field", "Enemies of average power"))
            .within({1, 100})
            .required(),
        //: A check box that allows formations in straight lines.
        field("lines", &CampaignPlan::lines, QT_TRANSLATE_NOOP("Field", "Lines")),
        //: A check box that allows wedge-shaped formations.
        field("wedges", &CampaignPlan::wedges, QT_TRANSLATE_NOOP("Field", "Wedges")),
        //: A check box that allows formations on the two wings.
        field("flanks", &CampaignPlan::flanks, QT_TRANSLATE_NOOP("Field", "Flanks")),
        //: A check box that allows formations with archers behind a screen of melee units.
        field("screens", &CampaignPlan::screens, QT_TRANSLATE_NOOP("Field", "Screened archers")),
        field("win_rate", &CampaignPlan::winRate, QT_TRANSLATE_NOOP("Field", "Win rate wanted"))
            .within({0.05, 1})
            .required(),
        //: Multiplies the wanted win rate in levels with a boss.
        field("boss_win_rate", &CampaignPlan::bossWinRate, QT_TRANSLATE_NOOP("Field", "Factor for boss levels"))
            .within({0.1, 1}),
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
        //: The turn-based mode on a map.
        field("tactics", &Rules::tactics, QT_TRANSLATE_NOOP("Field", "Tactics")),
        field("duel", &Rules::duel, QT_TRANSLATE_NOOP("Field", "Card duel")),
        //: The numbers that float up from a unit that is hit.
        field("damage_numbers", &Rules::damageNumbers, QT_TRANSLATE_NOOP("Field", "Damage numbers")).cosmetic(),
        //: The tools that make levels and adjust their difficulty.
        field("plan", &Rules::plan, QT_TRANSLATE_NOOP("Field", "Generator and tuner")).cosmetic().hidden(),
    };
    return schema;
}

template<>
const Schema &schemaOf<Manifest>()
{
    const FieldOf<Manifest> field;
    static const Schema schema{
        field("format", &Manifest::format, QT_TRANSLATE_NOOP("Field", "Format version")).within({1, 1e6}).required(),
        field("id", &Manifest::id, QT_TRANSLATE_NOOP("Field", "Id")).as(Field::Type::Id).required(),
        //: The pack's name.
        field("title", &Manifest::title, QT_TRANSLATE_NOOP("Field", "Title")).as(Field::Type::Prose).required(),
        //: The language in which the pack's own text is written.
        field("source_language", &Manifest::sourceLanguage, QT_TRANSLATE_NOOP("Field", "Source language")).required(),
    };
    return schema;
}

} // namespace sefer
