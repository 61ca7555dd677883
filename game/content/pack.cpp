#include "game/content/pack.h"

#include "game/content/schemacheck.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace sefer {

void forEachDocument(const Pack &pack, const std::function<void(const Document &)> &visit)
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

std::vector<Stage> stagesOf(const Pack &pack)
{
    std::vector<const Chapter *> chapters;
    for (const Chapter &chapter : pack.chapters)
        chapters.push_back(&chapter);
    std::ranges::sort(chapters, {}, [](const Chapter *chapter) { return std::tie(chapter->order, chapter->id); });

    std::vector<Stage> stages;
    int chapterNumber = 0;
    for (const Chapter *chapter : chapters) {
        ++chapterNumber;
        for (const QString &id : chapter->levels) {
            if (const Level *level = pack.levels.find(id))
                stages.push_back({level, chapter, int(stages.size()) + 1, chapterNumber});
        }
    }
    return stages;
}

QString ruleHash(const Pack &pack)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    forEachDocument(pack, [&](const Document &document) {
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

QString findArt(const QString &packFolder, ArtKind kind, const QString &name)
{
    if (!isValidId(name))
        return {};
    const QString path = "/art/" + keyOf(kind) + '/' + name + ".svg";
    if (!packFolder.isEmpty() && QFileInfo(packFolder + path).isFile())
        return packFolder + path;
    return QFileInfo::exists(':' + path) ? ':' + path : QString();
}

} // namespace sefer
