#include "game/content/excerpt.h"

#include "game/content/livepack.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace sefer {

Excerpt::Excerpt(const Pack &pack)
    : m_pack(pack)
{
    Rules rules = pack.rules;
    rules.plan = {}; // it names every unit
    m_files = {{Pack::manifestFile, toJson(pack.manifest)}, {Pack::rulesFile, toJson(rules)}};
}

void Excerpt::add(Kind kind, const QStringList &ids)
{
    for (const QString &id : ids) {
        const QString file = fileOf(kind, id);
        if (id.isEmpty() || m_files.contains(file))
            continue;
        QJsonObject json;
        withTable(m_pack, kind, [&](const auto &table) { json = toJson(table.at(id)); });
        for (const Field &field : schemaOf(kind)) {
            if (field.type == Field::Type::Reference && field.target == Kind::Levels)
                json.remove(field.key);
        }
        m_files[file] = json;
        forEachValue(schemaOf(kind), json, [this](const Field &field, const QString &, const QJsonValue &value) {
            if (field.type == Field::Type::Reference)
                add(field.target, {value.toString()});
        });
        for (Chapter chapter : m_pack.chapters) {
            if (kind == Kind::Levels && std::exchange(chapter.levels, {id}).contains(id))
                m_files[fileOf(Kind::Chapters, chapter.id)] = toJson(chapter);
        }
    }
}

Result<Pack> packOfExcerpt(const QJsonObject &json)
{
    StoredPack stored;
    for (auto file = json.begin(); file != json.end(); ++file) {
        if (schemaOfFile(file.key()))
            stored.files[file.key()] = QJsonDocument(file->toObject()).toJson(QJsonDocument::Compact);
    }
    if (const auto refusal = whyNotAPack(stored, "pack"))
        return failure(refusal->toString());
    const LivePack live(stored);
    const Problems problems = live.problems();
    if (const auto error = std::ranges::find_if(problems, &Problem::isError); error != problems.end())
        return failure(error->toString());
    return live.pack();
}

} // namespace sefer
