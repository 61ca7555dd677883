#pragma once

#include <QObject>

#include <array>

// Files spell these in lower case.
namespace sefer {
Q_NAMESPACE

/// The kinds of record; each is a folder of the pack.
enum class Kind { Units, Equipment, Progressions, Formations, Levels, Chapters, Abilities, Perks, Sets };
Q_ENUM_NS(Kind)

/// The kinds of picture; each is a folder under art/.
enum class ArtKind { Figures, Gear, Shots, Backdrops, Icons };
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
enum class Trigger { Start, Timer, Aura, Blow, Struck, Wounded, Kill, Death };
Q_ENUM_NS(Trigger)

/// Whom an ability reaches. A circle lies round its owner, a blast round the target, and a line runs through it.
enum class Shape { Self, Target, Circle, Blast, Line, Weakest, Farthest };
Q_ENUM_NS(Shape)

enum class Affected { Enemies, Allies };
Q_ENUM_NS(Affected)

enum class EffectKind { Damage, Knockback, Heal, Summon, Charge, Shield, Slow, Haste, Might, Stun, Burn };
Q_ENUM_NS(EffectKind)

/// What a level's third star asks for: a win in time, with few pawns, with only one kind, or with no two alike.
enum class Handicap { Swift, Few, Blades, Shots, Motley };
Q_ENUM_NS(Handicap)

} // namespace combat

using combat::Affected, combat::EffectKind, combat::Handicap, combat::Shape, combat::Trigger;

inline constexpr std::array allKinds{Kind::Units,      Kind::Equipment, Kind::Progressions,
                                     Kind::Formations, Kind::Levels,    Kind::Chapters,
                                     Kind::Abilities,  Kind::Perks,     Kind::Sets};
inline constexpr std::array allArtKinds{ArtKind::Figures, ArtKind::Gear, ArtKind::Shots, ArtKind::Backdrops,
                                        ArtKind::Icons};
inline constexpr std::array allRarities{Rarity::Common, Rarity::Rare, Rarity::Epic, Rarity::Legendary};
inline constexpr std::array allSlots{Slot::Helmet, Slot::Vest, Slot::Pants, Slot::Weapon, Slot::Shield};

} // namespace sefer
