#pragma once

#include <QObject>

#include <array>

// Files spell these in lower case.
namespace sefer {
Q_NAMESPACE

/// The kinds of record; each is a folder of the pack.
enum class Kind { Units, Equipment, Progressions, Formations, Levels, Chapters };
Q_ENUM_NS(Kind)

/// The kinds of picture; each is a folder under art/.
enum class ArtKind { Figures, Gear, Shots, Backdrops };
Q_ENUM_NS(ArtKind)

enum class AttackKind { Melee, Ranged };
Q_ENUM_NS(AttackKind)

enum class Slot { Helmet, Vest, Pants, Weapon, Shield };
Q_ENUM_NS(Slot)

/// How a figure holds its weapon and attacks. A natural attacker keeps the stance that it was drawn in.
enum class Motion { Natural, Swing, Thrust, Bow, Gun };
Q_ENUM_NS(Motion)

inline constexpr std::array allKinds{Kind::Units,      Kind::Equipment, Kind::Progressions,
                                     Kind::Formations, Kind::Levels,    Kind::Chapters};
inline constexpr std::array allArtKinds{ArtKind::Figures, ArtKind::Gear, ArtKind::Shots, ArtKind::Backdrops};
inline constexpr std::array allSlots{Slot::Helmet, Slot::Vest, Slot::Pants, Slot::Weapon, Slot::Shield};

} // namespace sefer
