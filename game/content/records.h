#pragma once

#include "game/content/curve.h"
#include "game/content/enums.h"

#include <QStringList>

// What a pack holds. The initialisers are the defaults; recordschemas.cpp gives each field its key, range and label.
namespace sefer {

constexpr int boardSize = 8;
constexpr int deploymentColumns = 3;
constexpr int firstEnemyColumn = 4;

struct Record {
    QString id;
    QStringList formerIds; ///< So that saves follow a rename.
    QString file; ///< Where in the pack it was read from; not stored.
};

struct Effect {
    EffectKind kind = EffectKind::Damage;
    double amount = 1; ///< What it measures depends on the kind: see docs/abilities.md.
    double duration = 3;
    QString unit; ///< To summon.
};

struct Ability : Record {
    QString name;
    QString description;
    QString icon;
    Trigger trigger = Trigger::Blow;
    int every = 1; ///< Of blows struck or taken.
    double cooldown = 0; ///< A timer's period, and for the rest the least time between two uses.
    double threshold = 0.5; ///< The share of its health below which a unit is wounded.
    int uses = 0;
    Shape shape = Shape::Target;
    Affected affects = Affected::Enemies;
    double reach = 3;
    // For an order, whose times are turns and whose distances are cells.
    int aimRange = 1;
    int actionCost = 1;
    QStringList choices; ///< With these, it only opens a choice of other orders.
    std::vector<Effect> effects;
};

/// In one battle; 0 is no limit.
inline int mostUsesOf(const Ability &ability)
{
    using enum Trigger;
    return ability.trigger == Start || ability.trigger == Wounded || ability.trigger == Death ? 1 : ability.uses;
}

/// What an item, a set or a perk gives.
struct Bonuses {
    double bonusHealth = 0;
    double bonusDamage = 0;
    double bonusAttackSpeed = 0;
    double bonusArmour = 0;
    double bonusPiercing = 0;
    double bonusMass = 0;
    double healthShare = 0;
    double damageShare = 0;
    double speedShare = 0;
    QString ability;
};

/// For the whole army, after a boss.
struct Perk : Record, Bonuses {
    QString name;
    QString description;
    QString icon;
};

/// For a pawn that wears enough of its items.
struct GearSet : Record, Bonuses {
    QString name;
    int pieces = 3;
};

struct Unit : Record {
    QString name;
    QString description;
    AttackKind kind = AttackKind::Melee;
    double health = 100;
    double damage = 10;
    double moveSpeed = 3;
    double attackRange = 1.9;
    double attackCooldown = 1;
    double projectileSpeed = 20;
    double radius = 0.8;
    double mass = 1;
    double armour = 0;
    double piercing = 0;
    QStringList abilities;
    QStringList rankAbilities; ///< In pairs, of which a pawn learns one.
    QString progression;
    // For tactics. What is not given follows from the numbers above.
    Gait gait = Gait::Foot;
    int actionPoints = 1;
    std::optional<int> movementPoints;
    std::optional<int> cellRange;
    std::optional<int> attack;
    std::optional<int> defence;
    std::optional<int> initiative;
    QString behaviour;
    bool boss = false;
    QString art;
    double artScale = 1;
    std::optional<Motion> motion;
    double swingAngle = 80;
    double swingDuration = 0.45;
    QString shotArt;
};

struct Equipment : Record, Bonuses {
    QString name;
    QString description;
    Slot slot = Slot::Weapon;
    Rarity rarity = Rarity::Common;
    QString set;
    std::optional<AttackKind> attackKind;
    std::optional<double> attackRange;
    std::optional<double> projectileSpeed;
    int sellPrice = 50;
    int lootWeight = 10;
    QString dropsFrom; ///< The level that must be reached before loot boxes hold it.
    QString art;
    std::optional<Motion> motion;
    QString shotArt;
};

struct Progression : Record {
    // Over the ranks. Each replaces the unit's own stat; gold is the bounty that an enemy adds to its level.
    Curve health;
    Curve damage;
    Curve speed;
    Curve cooldown;
    Curve range;
    Curve gold;
    // These two replace the rules' curves of the same names.
    Curve movement;
    Curve spawnPacing;
};

struct Placement {
    QString unit;
    std::optional<int> column;
    std::optional<int> row;
    int wave = 1;

    bool operator==(const Placement &) const = default;
};

struct Formation : Record {
    std::vector<Placement> enemies;
    QString progression;
};

struct Level : Record {
    QString name;
    QString formation;
    int goldReward = 100;
    int meleeLimit = 8;
    int rangedLimit = 8;
    QString playerMelee;
    QString playerRanged;
    int enemyRank = 1;
    double strength = 1;
    Handicap handicap = Handicap::Swift;
    int handicapLimit = 30; ///< Seconds or pawns.
    QStringList perks; ///< A first win offers these.
    QString hint;
    QString background;
    bool locked = false; ///< Against the generator and the tuner.
    QString fingerprint; ///< As the generator left it, to tell whether it has been edited since.
};

struct Chapter : Record {
    QString name;
    int order = 1;
    QStringList levels;
    QString background;
};

struct BattleRules {
    double cellSize = 2.6;
    int maxStartingEnemies = 16;
    double retargetsPerSecond = 5;
    double nearbyFactor = 1.5;
    double switchFactor = 0.5625;
    double chaseFactor = 1.05;
    double accelerationTime = 0.5;
    Curve movement{{0, 0, 0, 0}, {1, 1, 0, 0}}; ///< Share of full speed, over the acceleration time.
    Curve spawnPacing{{0, 2, 0, 0}, {1, 0.3, 0, 0}}; ///< Seconds before a wave, from the second wave to the last.
    double positionSpread = 0.1;
    double firstBlowSpread = 0.5;
    double damageSpread = 0.1;
    double moraleSpread = 0.08;
    double escalationStart = 60;
    double escalationRate = 0.1;
    double timeLimit = 120;
};

/// How a unit's numbers for the battle become those for tactics.
struct TacticsRules {
    double secondsPerAttack = 5; ///< An attack does the damage of so long a fight.
    double defencePerArmour = 50;
    double movementPerSpeed = 1.4;
};

struct DuelRules {
    int deckSize = 30;
    int copies = 2;
    int legendaryCopies = 1;
    int firstHand = 3;
    int secondHand = 4;
    int handSize = 10;
    int boardSize = 7;
    int mostMana = 10;
    int turnLimit = 100; ///< Of both players together.
};

struct CampaignRules {
    int startingGold = 500;
    int pawnPrice = 300;
    int pawnRefund = 100;
    int maxPawns = 8;
    int lootBoxPrice = 200;
    double lootBoxGrowth = 0; ///< The share of its price that each chapter adds.
    int luckyBox = 8; ///< At least every so many boxes, one holds an item of the best rarity on offer.
    int maxTier = 1;
    double tierBonus = 0.5;
    int maxRank = 1;
    int rankPrice = 100;
    int ranksPerAbility = 3;
    double recruitShare = 0.25; ///< Of the price of the promotions that a recruit arrives with.
    double replayShare = 0.4;
    double starShare = 0.25;
    double endlessGrowth = 0; ///< From one endless level to the next; 0 means that there are none.
    double nextLevelDelay = 3;
    QStringList pawnNames{"Doğan", "İlyas",  "Yiğit", "Işık",  "Şahin", "Barış", "Yunus",   "Kılıç",
                          "Orhan", "Turgut", "Sinan", "Murat", "Kemal", "Hızır", "Balaban", "Demir"};
};

struct DamageNumberStyle {
    QString colour = "#FFF8E6";
    double size = 30;
    QString bigColour = "#FFD84E";
    double bigSize = 52;
    double bigShare = 0.3; ///< A hit is big from this share of its victim's full health.
    QString outlineColour = "#2B1A22";
    double rise = 46;
    double duration = 0.9;
};

/// What the generator and the tuner were last asked for.
struct CampaignPlan {
    int levels = 50;
    int seed = 1;
    // Each in the order in which the campaign brings them in. An empty list means all that the pack has.
    QStringList enemies;
    QStringList bosses;
    QStringList pawns;
    int bossEvery = 25;
    int baseGold = 150;
    double goldGrowth = 0.02;
    Curve enemyCount{{0, 2}, {0.2, 9}, {1, 14}};
    bool lines = true;
    bool wedges = true;
    bool flanks = true;
    bool screens = true;
    Curve winRate{{0, 0.95}, {0.1, 0.8}, {1, 0.7}};
    double bossWinRate = 0.85; ///< A factor on the curve.
};

struct Rules {
    BattleRules battle;
    CampaignRules campaign;
    TacticsRules tactics;
    DuelRules duel;
    DamageNumberStyle damageNumbers;
    CampaignPlan plan;
};

struct Manifest {
    std::optional<int> format;
    QString id;
    QString title;
    QString sourceLanguage = "en";
};

} // namespace sefer
