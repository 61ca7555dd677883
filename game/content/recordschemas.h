#pragma once

#include "game/content/cardrecords.h"
#include "game/content/schema.h"
#include "game/content/tacticsrecords.h"

namespace sefer {

/// The stats' ranges, which hold for a unit's own numbers, for its curves and after gear.
namespace limits {
inline constexpr Range health{1, 1e7};
inline constexpr Range damage{0, 1e6};
inline constexpr Range moveSpeed{0, 20};
inline constexpr Range attackRange{0.1, 60};
inline constexpr Range attackCooldown{0.05, 60};
inline constexpr Range projectileSpeed{1, 200};
inline constexpr Range gold{0, 1e7};
inline constexpr Range movement{0, 1};
inline constexpr Range spawnPacing{0, 120};
inline constexpr Range rank{1, 100};
inline constexpr Range tier{1, 10};
inline constexpr Range armour{0, 0.9};
// Box2D's solver lets a body be crushed by one that is very much heavier.
inline constexpr Range mass{0.5, 10};
inline constexpr Range strength{0.01, 1000};
inline constexpr int effects = 8;
inline constexpr int perks = 3; ///< On offer at once.
inline constexpr int abilities = 100; ///< Of one unit.
inline constexpr int formation = 10'000; ///< Its enemies.
inline constexpr int summoned = 24; ///< By one ability in one battle.
inline constexpr Range actions{0, 9};
inline constexpr Range movementPoints{0, 30};
inline constexpr Range cellRange{1, 20};
inline constexpr int choices = 6; ///< Of a compound order.
inline constexpr int mapUnits = 1000; ///< At the start. Summoning stops at twice as many.
inline constexpr int mapPlaces = 64;
inline constexpr int treeNodes = 200;
inline constexpr int treeDepth = 20;
inline constexpr double delaySeconds = 5;
inline constexpr Range mana{0, 10};
inline constexpr Range deckSize{1, 60};
inline constexpr int cardKinds = 5000; ///< In a pack.
// What the card table has room for, on each side.
inline constexpr int hand = 10;
inline constexpr int board = 7;
inline constexpr int secrets = 5;
inline constexpr int quests = 2;
inline constexpr int offers = 4;
} // namespace limits

// clang-format off
template<> const Schema &schemaOf<CurveKey>();
template<> const Schema &schemaOf<Effect>();
template<> const Schema &schemaOf<Ability>();
template<> const Schema &schemaOf<Perk>();
template<> const Schema &schemaOf<GearSet>();
template<> const Schema &schemaOf<Unit>();
template<> const Schema &schemaOf<Equipment>();
template<> const Schema &schemaOf<Progression>();
template<> const Schema &schemaOf<Placement>();
template<> const Schema &schemaOf<Formation>();
template<> const Schema &schemaOf<Level>();
template<> const Schema &schemaOf<Chapter>();
template<> const Schema &schemaOf<Terrain>();
template<> const Schema &schemaOf<Node>();
template<> const Schema &schemaOf<Behaviour>();
template<> const Schema &schemaOf<LegendEntry>();
template<> const Schema &schemaOf<MapPlayer>();
template<> const Schema &schemaOf<MapUnit>();
template<> const Schema &schemaOf<MapPlace>();
template<> const Schema &schemaOf<Map>();
template<> const Schema &schemaOf<Tribe>();
template<> const Schema &schemaOf<CardEffect>();
template<> const Schema &schemaOf<Card>();
template<> const Schema &schemaOf<Champion>();
template<> const Schema &schemaOf<DeckEntry>();
template<> const Schema &schemaOf<Deck>();
template<> const Schema &schemaOf<DuelRules>();
template<> const Schema &schemaOf<TacticsRules>();
template<> const Schema &schemaOf<BattleRules>();
template<> const Schema &schemaOf<CampaignRules>();
template<> const Schema &schemaOf<DamageNumberStyle>();
template<> const Schema &schemaOf<CampaignPlan>();
template<> const Schema &schemaOf<Rules>();
template<> const Schema &schemaOf<Manifest>();
// clang-format on

} // namespace sefer
