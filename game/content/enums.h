#pragma once

#include <QObject>

#include <array>

// Files spell these in lower case, with "_" between words.
namespace sefer {
Q_NAMESPACE

/// The kinds of record; each is a folder of the pack.
enum class Kind {
    Units,
    Equipment,
    Progressions,
    Formations,
    Levels,
    Chapters,
    Abilities,
    Perks,
    Sets,
    Terrains,
    Behaviours,
    Cards,
    Champions,
    Tribes,
    Decks,
    Maps
};
Q_ENUM_NS(Kind)

/// The kinds of picture; each is a folder under art/.
enum class ArtKind { Figures, Gear, Shots, Backdrops, Icons, Terrain };
Q_ENUM_NS(ArtKind)

enum class AttackKind { Melee, Ranged };
Q_ENUM_NS(AttackKind)

enum class Slot { Helmet, Vest, Pants, Weapon, Shield };
Q_ENUM_NS(Slot)

/// How a figure holds its weapon and attacks. A natural attacker keeps the stance that it was drawn in.
enum class Motion { Natural, Swing, Thrust, Bow, Gun };
Q_ENUM_NS(Motion)

enum class Rarity { Common, Rare, Epic, Legendary };
Q_ENUM_NS(Rarity)

// Apart from the rest, because QML merges the enumerators of a namespace and some of these are spelled like those
// above.
namespace combat {
Q_NAMESPACE

/// When an ability goes off. An aura is renewed twice a second; a unit is wounded once, below a share of its health.
/// An order is given by the player, in tactics, where no other trigger acts.
/// In this and the next enumerations, those that follow Order, Farthest and Burn are for cards alone.
enum class Trigger {
    Start,
    Timer,
    Aura,
    Blow,
    Struck,
    Wounded,
    Kill,
    Death,
    Order,
    Play,
    TurnStart,
    TurnEnd,
    Entry,
    Fall,
    Assault,
    Cast
};
Q_ENUM_NS(Trigger)

/// Whom an ability reaches. A circle lies round its owner, a blast round the target, and a line runs through it.
enum class Shape { Self, Target, Circle, Blast, Line, Weakest, Farthest, All, AtRandom, Champion };
Q_ENUM_NS(Shape)

constexpr bool isAimed(Shape shape)
{
    return shape == Shape::Target || shape == Shape::Blast || shape == Shape::Line;
}

enum class Affected { Enemies, Allies, Everyone };
Q_ENUM_NS(Affected)

enum class EffectKind {
    Damage,
    Knockback,
    Heal,
    Summon,
    Charge,
    Shield,
    Slow,
    Haste,
    Might,
    Stun,
    Burn,
    Destroy,
    Silence,
    Grant,
    Transform,
    Seize,
    Draw,
    Discard,
    Give,
    Discover,
    Cheapen,
    Mana,
    Grow,
    Counter
};
Q_ENUM_NS(EffectKind)

enum class CardType { Unit, Spell, Weapon, Secret, Quest, Skill, Champion };
Q_ENUM_NS(CardType)

/// A card can have those up to Lifedrain. The next four follow from its other fields, and the last three befall it.
enum class Keyword {
    Guard,
    Dodge,
    Deflect,
    Hidden,
    Dash,
    Blitz,
    DoubleStrike,
    Toxic,
    Lifedrain,
    Aftermath,
    Trigger,
    SpellPower,
    Wounded,
    Exhausted,
    Stunned,
    Silenced
};
Q_ENUM_NS(Keyword)

/// What a level's third star asks for: a win in time, with few pawns, with only one kind, or with no two alike.
enum class Handicap { Swift, Few, Blades, Shots, Motley };
Q_ENUM_NS(Handicap)

enum class Gait { Foot, Horse, Wing, Swim };
Q_ENUM_NS(Gait)

enum class GridKind { Square, Hexagonal };
Q_ENUM_NS(GridKind)

enum class TurnOrder { ByPlayer, ByInitiative };
Q_ENUM_NS(TurnOrder)

enum class Control { Human, Computer };
Q_ENUM_NS(Control)

/// Which of its units the computer commands first. The nearest is that to the enemy or the objective.
enum class UnitOrder { AsPlaced, NearestFirst, WoundedFirst, RangedFirst };
Q_ENUM_NS(UnitOrder)

/// Those with any number of children, then those with one, then the leaves.
enum class NodeType {
    Sequence,
    Selector,
    Succeeder,
    Inverter,
    Delay,
    Random,
    Debug,
    Function,
    HealthBelow,
    EnemiesInRange,
    CellTaken,
    Move,
    Attack,
    UseAbility
};
Q_ENUM_NS(NodeType)

/// What a function node can call; game/tactics/functions.cpp has each.
enum class NamedFunction { OnPlace, IsLeader, Outnumbered, AllyWounded, ActAtRandom };
Q_ENUM_NS(NamedFunction)

} // namespace combat

using combat::Affected, combat::CardType, combat::Keyword, combat::EffectKind, combat::Handicap, combat::Shape,
    combat::Trigger;
using combat::Control, combat::Gait, combat::GridKind, combat::NamedFunction, combat::NodeType, combat::TurnOrder,
    combat::UnitOrder;

inline constexpr std::array allKinds{Kind::Units,     Kind::Equipment, Kind::Progressions, Kind::Formations,
                                     Kind::Levels,    Kind::Chapters,  Kind::Abilities,    Kind::Perks,
                                     Kind::Sets,      Kind::Terrains,  Kind::Behaviours,   Kind::Cards,
                                     Kind::Champions, Kind::Tribes,    Kind::Decks,        Kind::Maps};
inline constexpr std::array allArtKinds{ArtKind::Figures,   ArtKind::Gear,  ArtKind::Shots,
                                        ArtKind::Backdrops, ArtKind::Icons, ArtKind::Terrain};
inline constexpr std::array allGaits{Gait::Foot, Gait::Horse, Gait::Wing, Gait::Swim};
inline constexpr std::array allRarities{Rarity::Common, Rarity::Rare, Rarity::Epic, Rarity::Legendary};
inline constexpr std::array allSlots{Slot::Helmet, Slot::Vest, Slot::Pants, Slot::Weapon, Slot::Shield};

} // namespace sefer
