#pragma once

#include "app/render/figurelook.h"

#include <QUrl>

// What the Play tab shows, as values for QML. All text in them is ready to show, in the current language.
namespace sefer {

struct StatLine {
    Q_GADGET
    QML_VALUE_TYPE(statLine)
    Q_PROPERTY(QString icon MEMBER icon CONSTANT)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString value MEMBER value CONSTANT)
    Q_PROPERTY(QString change MEMBER change CONSTANT)
    Q_PROPERTY(bool better MEMBER better CONSTANT)

public:
    QString icon; ///< A picture in art/ui.
    QString label;
    QString value;
    QString change; ///< Against what is worn; empty if there is none.
    bool better = false;
};

/// An ability, or what a set gives.
struct Trait {
    Q_GADGET
    QML_VALUE_TYPE(traitInfo)
    Q_PROPERTY(QUrl picture MEMBER picture CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)

public:
    QUrl picture;
    QString name;
    QString text;
};

/// A tooltip; one without a title is not shown.
struct Tip {
    Q_GADGET
    QML_VALUE_TYPE(tipInfo)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString subtitle MEMBER subtitle CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(QList<sefer::StatLine> lines MEMBER lines CONSTANT)
    Q_PROPERTY(QString note MEMBER note CONSTANT)
    Q_PROPERTY(QList<sefer::Trait> traits MEMBER traits CONSTANT)

public:
    QString title;
    QString subtitle;
    QString text;
    QList<StatLine> lines;
    QString note;
    QList<Trait> traits;
};

/// An item, an ability or a perk to choose.
struct Offer {
    Q_GADGET
    QML_VALUE_TYPE(offerInfo)
    Q_PROPERTY(QString id MEMBER id CONSTANT)
    Q_PROPERTY(QUrl picture MEMBER picture CONSTANT)
    Q_PROPERTY(sefer::Tip tip MEMBER tip CONSTANT)
    Q_PROPERTY(int rarity MEMBER rarity CONSTANT)

public:
    QString id;
    QUrl picture;
    Tip tip;
    int rarity = -1; ///< Of an item.
};

/// An item, or an empty slot if it has no id.
struct ItemInfo {
    Q_GADGET
    QML_VALUE_TYPE(itemInfo)
    Q_PROPERTY(QString id MEMBER id CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QUrl picture MEMBER picture CONSTANT)
    Q_PROPERTY(int slot MEMBER slot CONSTANT)
    Q_PROPERTY(QString slotKey MEMBER slotKey CONSTANT)
    Q_PROPERTY(int tier MEMBER tier CONSTANT)
    Q_PROPERTY(int rarity MEMBER rarity CONSTANT)
    Q_PROPERTY(bool mergeable MEMBER mergeable CONSTANT)
    Q_PROPERTY(int count MEMBER count CONSTANT)
    Q_PROPERTY(int sellPrice MEMBER sellPrice CONSTANT)

public:
    QString id;
    QString name;
    QUrl picture;
    int slot = 0;
    QString slotKey;
    int tier = 1;
    int rarity = 0;
    bool mergeable = false;
    int count = 0;
    int sellPrice = 0;
};

struct PawnInfo {
    Q_GADGET
    QML_VALUE_TYPE(pawnInfo)
    Q_PROPERTY(int id MEMBER id CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString standing MEMBER standing CONSTANT)
    Q_PROPERTY(int rank MEMBER rank CONSTANT)
    Q_PROPERTY(sefer::FigureLook look MEMBER look CONSTANT)
    Q_PROPERTY(QList<sefer::ItemInfo> gear MEMBER gear CONSTANT)
    Q_PROPERTY(sefer::Tip tip MEMBER tip CONSTANT)
    Q_PROPERTY(int promotionPrice MEMBER promotionPrice CONSTANT)
    Q_PROPERTY(bool promotable MEMBER promotable CONSTANT)
    Q_PROPERTY(QList<sefer::Offer> lessons MEMBER lessons CONSTANT)
    Q_PROPERTY(int fighter MEMBER fighter CONSTANT)

public:
    int id = 0;
    QString name;
    QString standing; ///< Type and rank.
    int rank = 0;
    FigureLook look;
    QList<ItemInfo> gear;
    Tip tip;
    int promotionPrice = 0;
    bool promotable = false;
    QList<Offer> lessons; ///< The abilities of which it may now learn one.
    int fighter = -1; ///< Its index in the battle, or -1 if it sits out.
};

/// A type of unit: a pawn for hire, or an enemy of the next level.
struct UnitInfo {
    Q_GADGET
    QML_VALUE_TYPE(unitInfo)
    Q_PROPERTY(QString id MEMBER id CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(sefer::FigureLook look MEMBER look CONSTANT)
    Q_PROPERTY(sefer::Tip tip MEMBER tip CONSTANT)
    Q_PROPERTY(int count MEMBER count CONSTANT)
    Q_PROPERTY(int price MEMBER price CONSTANT)

public:
    QString id;
    QString name;
    FigureLook look;
    Tip tip;
    int count = 0;
    int price = 0;
};

struct SquadInfo {
    Q_GADGET
    QML_VALUE_TYPE(squadInfo)
    Q_PROPERTY(sefer::UnitInfo unit MEMBER unit CONSTANT)
    Q_PROPERTY(int rank MEMBER rank CONSTANT)
    Q_PROPERTY(int count MEMBER count CONSTANT)

public:
    UnitInfo unit;
    int rank = 1;
    int count = 0;
};

struct StarInfo {
    Q_GADGET
    QML_VALUE_TYPE(starInfo)
    Q_PROPERTY(QString rule MEMBER rule CONSTANT)
    Q_PROPERTY(int gold MEMBER gold CONSTANT)
    Q_PROPERTY(bool held MEMBER held CONSTANT)

public:
    QString rule;
    int gold = 0;
    bool held = false;
};

struct LevelInfo {
    Q_GADGET
    QML_VALUE_TYPE(levelInfo)
    Q_PROPERTY(QString id MEMBER id CONSTANT)
    Q_PROPERTY(int number MEMBER number CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString caption MEMBER caption CONSTANT)
    Q_PROPERTY(QString terms MEMBER terms CONSTANT)
    Q_PROPERTY(QUrl backdrop MEMBER backdrop CONSTANT)
    Q_PROPERTY(int gold MEMBER gold CONSTANT)
    Q_PROPERTY(bool open MEMBER open CONSTANT)
    Q_PROPERTY(bool current MEMBER current CONSTANT)
    Q_PROPERTY(bool hasBoss MEMBER hasBoss CONSTANT)
    Q_PROPERTY(sefer::FigureLook boss MEMBER boss CONSTANT)
    Q_PROPERTY(QString hint MEMBER hint CONSTANT)
    Q_PROPERTY(QList<sefer::StarInfo> stars MEMBER stars CONSTANT)

public:
    QString id;
    int number = 0;
    QString name;
    QString caption; ///< Chapter and number together.
    QString terms; ///< Limits and reward.
    QUrl backdrop;
    int gold = 0;
    bool open = false;
    bool current = false;
    bool hasBoss = false;
    FigureLook boss;
    QString hint; ///< Only until it is won.
    QList<StarInfo> stars; ///< None in an endless level.
};

/// A row of the battle report: a pawn, or all others of one type.
struct DeedsInfo {
    Q_GADGET
    QML_VALUE_TYPE(deedsInfo)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(sefer::FigureLook look MEMBER look CONSTANT)
    Q_PROPERTY(bool fallen MEMBER fallen CONSTANT)
    Q_PROPERTY(QList<double> amounts MEMBER amounts CONSTANT)
    Q_PROPERTY(QList<double> shares MEMBER shares CONSTANT)

public:
    QString name;
    FigureLook look;
    bool fallen = true;
    QList<double> amounts{0, 0, 0}; ///< Dealt, taken and healed.
    QList<double> shares; ///< Of the largest amount on its side.
};

struct ProfileInfo {
    Q_GADGET
    QML_VALUE_TYPE(profileInfo)
    Q_PROPERTY(QString folder MEMBER folder CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString summary MEMBER summary CONSTANT)
    Q_PROPERTY(bool readable MEMBER readable CONSTANT)
    Q_PROPERTY(bool wasReset MEMBER wasReset CONSTANT)

public:
    QString folder;
    QString name;
    QString summary;
    bool readable = false;
    bool wasReset = false;
};

struct ReplayInfo {
    Q_GADGET
    QML_VALUE_TYPE(replayInfo)
    Q_PROPERTY(QString file MEMBER file CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString time MEMBER time CONSTANT)

public:
    QString file;
    QString name;
    QString time;
};

struct CampaignInfo {
    Q_GADGET
    QML_VALUE_TYPE(campaignInfo)
    Q_PROPERTY(QString folder MEMBER folder CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString place MEMBER place CONSTANT)
    Q_PROPERTY(bool current MEMBER current CONSTANT)

public:
    QString folder;
    QString name;
    QString place;
    bool current = false;
};

} // namespace sefer
