#include "game/content/packdiff.h"

#include "game/content/jsonfile.h"

namespace sefer {
namespace {

QJsonObject patched(const Schema &schema, QJsonObject json, const QJsonObject &before, const QJsonObject &after)
{
    for (const Field &field : schema) {
        const QJsonValue value = after[field.key];
        if (value == before[field.key])
            continue;
        const bool isGroup = field.members && !field.isList;
        json.insert(field.key, isGroup ? patched(*field.members, json[field.key].toObject(),
                                                 before[field.key].toObject(), value.toObject())
                                       : value);
    }
    return json;
}

} // namespace

FileChanges changesFor(const LivePack &live, const Pack &after)
{
    FileChanges changes;
    const auto compare = [&]<class T>(const QString &file, const T &former, const T &present) {
        const QJsonObject json = live.json(file).value_or(QJsonObject());
        if (const QJsonObject changed = patched(schemaOf<T>(), json, toJson(former), toJson(present)); changed != json)
            changes.insert(file, formatJson(changed));
    };
    Pack before = live.pack();
    forEachTable(after, [&]<class R, Kind K>(const Table<R, K> &table) {
        for (const R &record : tableOf<K>(before)) {
            if (!table.inFile(record.file))
                changes.insert(record.file, std::nullopt);
        }
        for (const R &record : table) {
            if (const R *former = tableOf<K>(before).inFile(record.file); former != &record)
                compare(record.file, former ? *former : R(), record);
        }
    });
    compare(Pack::rulesFile, before.rules, after.rules);
    return changes;
}

} // namespace sefer
