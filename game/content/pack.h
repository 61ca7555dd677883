#pragma once

#include "game/content/recordschemas.h"
#include "game/content/table.h"

#include <QSet>

namespace sefer {

/// A pack's finished translations into one language, by context and source text.
/// The context is the kind of record ("units"), or "pack" for the title.
using Translations = QHash<std::pair<QString, QString>, QString>;

/// A campaign's whole content; cheap to copy. The rules take only packs that have no error.
struct Pack {
    static constexpr QLatin1String manifestFile{"pack.json"};
    static constexpr QLatin1String rulesFile{"rules.json"};
    static constexpr QLatin1String builtInFolder{":/pack"};

    QString folder;
    Manifest manifest;
    Rules rules;
    Table<Unit, Kind::Units> units;
    Table<Equipment, Kind::Equipment> equipment;
    Table<Progression, Kind::Progressions> progressions;
    Table<Formation, Kind::Formations> formations;
    Table<Level, Kind::Levels> levels;
    Table<Chapter, Kind::Chapters> chapters;
    Table<Ability, Kind::Abilities> abilities;
    Table<Perk, Kind::Perks> perks;
    Table<GearSet, Kind::Sets> sets;
    Table<Terrain, Kind::Terrains> terrains;
    Table<Behaviour, Kind::Behaviours> behaviours;
    Table<Card, Kind::Cards> cards;
    Table<Champion, Kind::Champions> champions;
    Table<Tribe, Kind::Tribes> tribes;
    Table<Deck, Kind::Decks> decks;
    Table<Map, Kind::Maps> maps;
    QHash<QString, QString> art; ///< From a sound picture's file in the pack to where it can be read.
    QHash<QString, Translations> translations; ///< By language code.
};

template<class AnyPack, class Visitor>
void forEachTable(AnyPack &pack, const Visitor &visit)
{
    visit(pack.units);
    visit(pack.equipment);
    visit(pack.progressions);
    visit(pack.formations);
    visit(pack.levels);
    visit(pack.chapters);
    visit(pack.abilities);
    visit(pack.perks);
    visit(pack.sets);
    visit(pack.terrains);
    visit(pack.behaviours);
    visit(pack.cards);
    visit(pack.champions);
    visit(pack.tribes);
    visit(pack.decks);
    visit(pack.maps);
}

template<Kind K>
auto &tableOf(Pack &pack)
{
    return std::get<size_t(K)>(std::tie(pack.units, pack.equipment, pack.progressions, pack.formations, pack.levels,
                                        pack.chapters, pack.abilities, pack.perks, pack.sets, pack.terrains,
                                        pack.behaviours, pack.cards, pack.champions, pack.tribes, pack.decks,
                                        pack.maps));
}

template<class AnyPack, class Visitor>
void withTable(AnyPack &pack, Kind kind, const Visitor &visit)
{
    forEachTable(pack, [&](auto &table) {
        if (table.kind == kind)
            visit(table);
    });
}

/// Null if there is none.
const Record *findRecord(const Pack &pack, Kind kind, const QString &id);
/// In the order of their files.
std::vector<const Record *> recordsOf(const Pack &pack, Kind kind);
const Schema &schemaOf(Kind kind);

/// One file's worth of a pack, for code that treats all kinds alike.
struct PackDocument {
    QString file;
    const Schema *schema;
    QJsonObject json;
};

/// Every record, then the rules, then the manifest.
void forEachDocument(const Pack &pack, const std::function<void(const PackDocument &)> &visit);

/// A level in its place in the campaign. The numbers count from 1.
struct Stage {
    const Level *level;
    const Chapter *chapter;
    int number;
    int chapterNumber;
};

/// These two go by their order and then their id.
std::vector<const Chapter *> chaptersOf(const Pack &pack);
std::vector<const Map *> mapsOf(const Pack &pack);
/// The levels as they are played: each chapter's in turn.
std::vector<Stage> stagesOf(const Pack &pack);
/// Each once: levels, chapters and maps as they are played, and then those that are not.
std::vector<const Record *> recordsInOrder(const Pack &pack, Kind kind);
/// A level's chapter, which tables show as if the level stored it.
const Field &chapterField();

/// The first boss among a level's enemies, or null. For a valid pack.
const Unit *bossOf(const Pack &pack, const Level &level);

/// If a unit's progression replaces this field, the value at its first and its highest rank.
std::optional<Range> curveRangeAt(const Pack &pack, const QString &file, const QString &path);

/// Equal for packs that play alike: it covers no text and no art.
QString ruleHash(const Pack &pack);

/// Where the picture of that name can be read, the pack's own or else the built-in one; empty if there is neither.
QString findArt(const Pack &pack, ArtKind kind, const QString &name);
/// Of both, sorted.
QStringList artNames(const Pack &pack, ArtKind kind);

} // namespace sefer
