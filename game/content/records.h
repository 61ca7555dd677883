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
    QString progression;
    bool boss = false;
    QString art;
    double artScale = 1;
    std::optional<Motion> motion;
    double swingAngle = 80;
    double swingDuration = 0.45;
    QString shotArt;
};

struct Equipment : Record {
    QString name;
    QString description;
    Slot slot = Slot::Weapon;
    double bonusHealth = 0;
    double bonusDamage = 0;
    double bonusAttackSpeed = 0;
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
    QString background;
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

struct CampaignRules {
    int startingGold = 500;
    int pawnPrice = 300;
    int pawnRefund = 100;
    int maxPawns = 8;
    int lootBoxPrice = 200;
    int maxRank = 1;
    int rankPrice = 100;
    double replayShare = 0.4;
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

struct Rules {
    BattleRules battle;
    CampaignRules campaign;
    DamageNumberStyle damageNumbers;
};

struct Manifest {
    std::optional<int> format;
    QString id;
    QString title;
    QString sourceLanguage = "en";
};

} // namespace sefer
