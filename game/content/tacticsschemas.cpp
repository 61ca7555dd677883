#include "game/content/recordfields.h"
#include "game/content/recordschemas.h"
#include "game/grid/pathfinder.h"

namespace sefer {
namespace {

constexpr Range teams{1, maxPlayers};
constexpr Range weights{-100, 100};

template<class R>
Schema withPosition(Schema fields)
{
    const FieldOf<R> field;
    fields.push_back(field("column", &R::column, QT_TRANSLATE_NOOP("Field", "Column")).within({0, maxMapSide - 1}));
    fields.push_back(field("row", &R::row, QT_TRANSLATE_NOOP("Field", "Row")).within({0, maxMapSide - 1}));
    return fields;
}

} // namespace

template<>
const Schema &schemaOf<TacticsRules>()
{
    const FieldOf<TacticsRules> field;
    static const Schema schema{
        //: An attack in tactics does the damage of this many seconds of battle.
        field("seconds_per_attack", &TacticsRules::secondsPerAttack, QT_TRANSLATE_NOOP("Field", "Seconds in an attack"))
            .within({0.1, 60}),
        field("defence_per_armour", &TacticsRules::defencePerArmour,
              QT_TRANSLATE_NOOP("Field", "Defence for full armour"))
            .within(limits::damage),
        //: Movement points in tactics for each unit of speed in battle.
        field("movement_per_speed", &TacticsRules::movementPerSpeed, QT_TRANSLATE_NOOP("Field", "Movement for speed"))
            .within({0.1, 10}),
    };
    return schema;
}

template<>
const Schema &schemaOf<Terrain>()
{
    const FieldOf<Terrain> field;
    static const Schema schema{
        idField<Terrain>(),
        formerIdsField<Terrain>(),
        nameField<Terrain>(),
        field("cost", &Terrain::cost, QT_TRANSLATE_NOOP("Field", "Movement cost")).within({1, maxStepCost}),
        //: A check box: no unit may enter this terrain.
        field("obstacle", &Terrain::obstacle, QT_TRANSLATE_NOOP("Field", "Obstacle")),
        field("defence", &Terrain::defence, QT_TRANSLATE_NOOP("Field", "Defence")).within({-1e6, 1e6}),
        field("horse_cost", &Terrain::horseCost, QT_TRANSLATE_NOOP("Field", "Cost for riders"))
            .within({0, maxStepCost}),
        field("wing_cost", &Terrain::wingCost, QT_TRANSLATE_NOOP("Field", "Cost for fliers")).within({0, maxStepCost}),
        field("swim_cost", &Terrain::swimCost, QT_TRANSLATE_NOOP("Field", "Cost for swimmers"))
            .within({0, maxStepCost}),
        //: A check box: the maps of skirmishes are strewn with this terrain.
        field("wild", &Terrain::wild, QT_TRANSLATE_NOOP("Field", "In skirmishes")),
        field("colour", &Terrain::colour, QT_TRANSLATE_NOOP("Field", "Colour")).as(Field::Type::Colour),
        field("art", &Terrain::art, QT_TRANSLATE_NOOP("Field", "Picture")).shows(ArtKind::Terrain),
    };
    return schema;
}

template<>
const Schema &schemaOf<Node>()
{
    const FieldOf<Node> field;
    static const Schema schema = withPosition<Node>({
        //: How many parents a node of a behaviour tree has.
        field("depth", &Node::depth, QT_TRANSLATE_NOOP("Field", "Depth")).within({0, limits::treeDepth}),
        //: A step of a behaviour tree.
        field("type", &Node::type, QT_TRANSLATE_NOOP("Field", "Node")),
        field("amount", &Node::amount, QT_TRANSLATE_NOOP("Field", "Amount")).within({0, 100}),
        field("ability", &Node::ability, QT_TRANSLATE_NOOP("Field", "Ability")).refersTo(Kind::Abilities),
        field("function", &Node::function, QT_TRANSLATE_NOOP("Field", "Function")),
        //: A noun: a designer's remark.
        field("note", &Node::note, QT_TRANSLATE_NOOP("Field", "Note")).cosmetic(),
        field("dealt", &Node::dealt, QT_TRANSLATE_NOOP("Field", "Damage dealt")).within(weights),
        field("received", &Node::received, QT_TRANSLATE_NOOP("Field", "Damage received")).within(weights),
        field("distance", &Node::distance, QT_TRANSLATE_NOOP("Field", "Distance")).within(weights),
        field("objective", &Node::objective, QT_TRANSLATE_NOOP("Field", "Objective")).within(weights),
        //: A noun: how much a unit wants to get nearer to the enemy.
        field("advance", &Node::advance, QT_TRANSLATE_NOOP("Field", "Advance")).within(weights),
        field("random", &Node::random, QT_TRANSLATE_NOOP("Field", "Chance")).within(weights),
        field("wounds", &Node::wounds, QT_TRANSLATE_NOOP("Field", "Missing health")).within(weights),
        field("damage", &Node::damage, QT_TRANSLATE_NOOP("Field", "Damage")).within(weights),
    });
    return schema;
}

template<>
const Schema &schemaOf<Behaviour>()
{
    const FieldOf<Behaviour> field;
    static const Schema schema{
        idField<Behaviour>(),
        formerIdsField<Behaviour>(),
        nameField<Behaviour>(),
        field("nodes", &Behaviour::nodes, QT_TRANSLATE_NOOP("Field", "Nodes")).required(),
    };
    return schema;
}

template<>
const Schema &schemaOf<LegendEntry>()
{
    const FieldOf<LegendEntry> field;
    static const Schema schema{
        field("symbol", &LegendEntry::symbol, QT_TRANSLATE_NOOP("Field", "Symbol")).required(),
        field("terrain", &LegendEntry::terrain, QT_TRANSLATE_NOOP("Field", "Terrain"))
            .refersTo(Kind::Terrains)
            .required(),
    };
    return schema;
}

template<>
const Schema &schemaOf<MapPlayer>()
{
    const FieldOf<MapPlayer> field;
    static const Schema schema{
        field("control", &MapPlayer::control, QT_TRANSLATE_NOOP("Field", "Played by")),
        field("team", &MapPlayer::team, QT_TRANSLATE_NOOP("Field", "Team")).within(teams),
        field("behaviour", &MapPlayer::behaviour, QT_TRANSLATE_NOOP("Field", "Behaviour")).refersTo(Kind::Behaviours),
        //: Which of its units the computer commands first.
        field("unit_order", &MapPlayer::unitOrder, QT_TRANSLATE_NOOP("Field", "Order of units")),
    };
    return schema;
}

template<>
const Schema &schemaOf<MapUnit>()
{
    const FieldOf<MapUnit> field;
    static const Schema schema = withPosition<MapUnit>({
        field("unit", &MapUnit::unit, QT_TRANSLATE_NOOP("Field", "Unit")).refersTo(Kind::Units).required(),
        field("owner", &MapUnit::owner, QT_TRANSLATE_NOOP("Field", "Owner")).within({neutral, maxPlayers}),
        field("leader", &MapUnit::leader, QT_TRANSLATE_NOOP("Field", "Leader")),
    });
    return schema;
}

template<>
const Schema &schemaOf<MapPlace>()
{
    static const Schema schema = withPosition<MapPlace>(
        {FieldOf<MapPlace>()("team", &MapPlace::team, QT_TRANSLATE_NOOP("Field", "Team")).within(teams)});
    return schema;
}

template<>
const Schema &schemaOf<Map>()
{
    const FieldOf<Map> field;
    static const Schema schema{
        idField<Map>(),
        formerIdsField<Map>(),
        nameField<Map>(),
        descriptionField<Map>(),
        field("order", &Map::order, QT_TRANSLATE_NOOP("Field", "Order")).within({0, 1e6}).cosmetic(),
        //: A check box: the game coaches the player on this map.
        field("tutorial", &Map::tutorial, QT_TRANSLATE_NOOP("Field", "Tutorial")).cosmetic(),
        field("grid", &Map::grid, QT_TRANSLATE_NOOP("Field", "Grid")),
        field("turn_order", &Map::turnOrder, QT_TRANSLATE_NOOP("Field", "Turn order")),
        field("last_standing", &Map::lastStanding, QT_TRANSLATE_NOOP("Field", "Last side standing wins")),
        field("round_limit", &Map::roundLimit, QT_TRANSLATE_NOOP("Field", "Most rounds")).within({1, 500}),
        //: The team that wins if the match reaches its last round.
        field("limit_winner", &Map::limitWinner, QT_TRANSLATE_NOOP("Field", "Team that wins by lasting")).within(teams),
        field("hold_rounds", &Map::holdRounds, QT_TRANSLATE_NOOP("Field", "Rounds to hold a place")).within({0, 500}),
        field("score_to_win", &Map::scoreToWin, QT_TRANSLATE_NOOP("Field", "Score to win")).within({0, 1e6}),
        field("kill_score", &Map::killScore, QT_TRANSLATE_NOOP("Field", "Score for a kill")).within({0, 1000}),
        //: The score for each round in which a place is held.
        field("place_score", &Map::placeScore, QT_TRANSLATE_NOOP("Field", "Score for a place")).within({0, 1000}),
        //: Which symbol stands for which terrain.
        field("legend", &Map::legend, QT_TRANSLATE_NOOP("Field", "Legend")).hidden(),
        field("rows", &Map::rows, QT_TRANSLATE_NOOP("Field", "Rows")).required().hidden(),
        field("players", &Map::players, QT_TRANSLATE_NOOP("Field", "Players")).required().hidden(),
        field("units", &Map::units, QT_TRANSLATE_NOOP("Field", "Units")).hidden(),
        //: The cells that are worth holding.
        field("places", &Map::places, QT_TRANSLATE_NOOP("Field", "Places")).hidden(),
    };
    return schema;
}

} // namespace sefer
