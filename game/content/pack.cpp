#include "game/content/pack.h"

#include "game/content/packpaths.h"
#include "game/content/schemacheck.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>

#include <QSet>

namespace sefer {
namespace {

const QSet<QString> &builtInArt()
{
    static const QSet<QString> files = [] {
        QSet<QString> found;
        for (QDirIterator art(":/art", QDir::Files, QDirIterator::Subdirectories); art.hasNext();)
            found.insert(art.next().sliced(2));
        return found;
    }();
    return files;
}

template<class R, Kind K>
std::vector<const R *> inOrder(const Table<R, K> &table)
{
    std::vector<const R *> records;
    for (const R &record : table)
        records.push_back(&record);
    std::ranges::sort(records, {}, [](const R *record) { return std::tie(record->order, record->id); });
    return records;
}

} // namespace

const Record *findRecord(const Pack &pack, Kind kind, const QString &id)
{
    const Record *record = nullptr;
    withTable(pack, kind, [&](const auto &table) { record = table.find(id); });
    return record;
}

std::vector<const Record *> recordsOf(const Pack &pack, Kind kind)
{
    std::vector<const Record *> records;
    withTable(pack, kind, [&](const auto &table) {
        for (const Record &record : table)
            records.push_back(&record);
    });
    return records;
}

const Schema &schemaOf(Kind kind)
{
    static const Pack tables;
    const Schema *schema = nullptr;
    withTable(tables, kind, [&]<class AnyTable>(const AnyTable &) { schema = &schemaOf<typename AnyTable::Type>(); });
    return *schema;
}

void forEachDocument(const Pack &pack, const std::function<void(const PackDocument &)> &visit)
{
    const auto visitOne = [&]<class T>(const QString &file, const T &object) {
        visit({file, &schemaOf<T>(), toJson(object)});
    };
    forEachTable(pack, [&](const auto &table) {
        for (const auto &record : table)
            visitOne(record.file, record);
    });
    visitOne(Pack::rulesFile, pack.rules);
    visitOne(Pack::manifestFile, pack.manifest);
}

std::vector<const Chapter *> chaptersOf(const Pack &pack)
{
    return inOrder(pack.chapters);
}

std::vector<const Map *> mapsOf(const Pack &pack)
{
    return inOrder(pack.maps);
}

std::vector<Stage> stagesOf(const Pack &pack)
{
    std::vector<Stage> stages;
    int chapterNumber = 0;
    for (const Chapter *chapter : chaptersOf(pack)) {
        ++chapterNumber;
        for (const QString &id : chapter->levels) {
            if (const Level *level = pack.levels.find(id))
                stages.push_back({level, chapter, int(stages.size()) + 1, chapterNumber});
        }
    }
    return stages;
}

std::vector<const Record *> recordsInOrder(const Pack &pack, Kind kind)
{
    std::vector<const Record *> records;
    QSet<const Record *> listed;
    const auto add = [&](const Record *record) {
        if (!listed.contains(record))
            records.push_back(*listed.insert(record));
    };
    if (kind == Kind::Levels)
        std::ranges::for_each(stagesOf(pack), add, &Stage::level);
    else if (kind == Kind::Chapters)
        std::ranges::for_each(chaptersOf(pack), add);
    else if (kind == Kind::Maps)
        std::ranges::for_each(mapsOf(pack), add);
    std::ranges::for_each(recordsOf(pack, kind), add);
    return records;
}

const Field &chapterField()
{
    static const Field field =
        Field{.key = "chapter", .label = QT_TRANSLATE_NOOP("Field", "Chapter"), .defaultValue = QString()}.refersTo(
            Kind::Chapters);
    return field;
}

const Unit *bossOf(const Pack &pack, const Level &level)
{
    for (const Placement &enemy : pack.formations.at(level.formation).enemies) {
        if (const Unit &unit = pack.units.at(enemy.unit); unit.boss)
            return &unit;
    }
    return nullptr;
}

std::optional<Range> curveRangeAt(const Pack &pack, const QString &file, const QString &path)
{
    static const QHash<QString, Curve Progression::*> curves{{"health", &Progression::health},
                                                             {"damage", &Progression::damage},
                                                             {"move_speed", &Progression::speed},
                                                             {"attack_cooldown", &Progression::cooldown},
                                                             {"attack_range", &Progression::range}};
    const Unit *unit = pack.units.inFile(file);
    const Progression *progression = unit ? pack.progressions.find(unit->progression) : nullptr;
    if (!progression || !curves.contains(path) || (progression->*curves[path]).empty())
        return {};
    const Curve &curve = progression->*curves[path];
    return Range{evaluate(curve, 0), evaluate(curve, pack.rules.campaign.maxRank > 1 ? 1 : 0)};
}

QString ruleHash(const Pack &pack)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    forEachDocument(pack, [&](const PackDocument &document) {
        if (document.file == Pack::manifestFile)
            return;
        QJsonArray ruleData;
        QString cosmeticGroup = ".";
        forEachValue(
            *document.schema, document.json, [&](const Field &field, const QString &path, const QJsonValue &value) {
                if (field.isCosmetic && field.members)
                    cosmeticGroup = path + '.';
                if (!field.isCosmetic && !field.members && !value.isUndefined() && !path.startsWith(cosmeticGroup))
                    ruleData << path << value;
            });
        hash.addData(QJsonDocument(ruleData).toJson(QJsonDocument::Compact));
    });
    return QString::fromLatin1(hash.result().toHex().first(16));
}

QString findArt(const Pack &pack, ArtKind kind, const QString &name)
{
    const QString stem = artFolderOf(kind) + name;
    for (const QString &file : {stem + ".svg", stem + ".png"}) {
        if (const QString own = pack.art.value(file); !own.isEmpty())
            return own;
    }
    return builtInArt().contains(stem + ".svg") ? ":/" + stem + ".svg" : QString();
}

QStringList artNames(const Pack &pack, ArtKind kind)
{
    QStringList names;
    for (const QString &file : builtInArt().values() + pack.art.keys()) {
        if (file.startsWith(artFolderOf(kind)) && isValidId(QFileInfo(file).completeBaseName()))
            names.append(QFileInfo(file).completeBaseName());
    }
    names.sort();
    names.removeDuplicates();
    return names;
}

} // namespace sefer
