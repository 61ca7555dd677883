#include "game/sheets/baseline.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace sefer::sheets {
namespace {

constexpr int format = 1;
constexpr int stampLength = 10;

QJsonObject jsonOf(const Snapshot &tables)
{
    QJsonObject json;
    for (const auto [name, records] : tables.asKeyValueRange()) {
        QStringList ids = records.keys();
        ids.sort();
        QJsonArray pairs;
        for (const QString &id : std::as_const(ids))
            pairs << id << records[id];
        json[name] = pairs;
    }
    return json;
}

Snapshot snapshotOf(const QJsonObject &json)
{
    Snapshot tables;
    for (auto table = json.begin(); table != json.end(); ++table) {
        Records &records = tables[table.key()];
        const QJsonArray pairs = table->toArray();
        for (qsizetype i = 0; i + 1 < pairs.size(); i += 2)
            records.insert(pairs[i].toString(), pairs[i + 1].toObject());
    }
    return tables;
}

QJsonObject parsed(const QByteArray &bytes)
{
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    return json["format"] == format ? json : QJsonObject();
}

QStringList sheetFiles(const PackFiles &files)
{
    QStringList found;
    for (auto file = files.lowerBound(sheetsFolder); file != files.end() && file.key().startsWith(sheetsFolder); ++file)
        found.append(file.key());
    return found;
}

} // namespace

QByteArray Baseline::encode(const LivePack &live)
{
    Snapshot tables;
    for (const Layout &layout : layouts())
        tables.insert(layout.name, recordsIn(live, layout));
    // So that an export gets a stamp that no earlier import knows, even of a pack that is as it was then.
    QByteArray imports;
    for (const QString &import : sheetFiles(live.files()))
        imports += live.files()[import];
    return QJsonDocument({{"format", format},
                          {"pack", live.pack().manifest.id},
                          {"after", stampOf(imports)},
                          {"tables", jsonOf(tables)}})
        .toJson(QJsonDocument::Compact);
}

QString Baseline::stampOf(const QByteArray &encoded)
{
    return QString::fromLatin1(Bundle::hashOf(encoded).toHex().first(stampLength));
}

std::optional<Baseline> Baseline::decode(const QByteArray &encoded)
{
    const QJsonObject json = parsed(encoded);
    if (json.isEmpty())
        return {};
    return Baseline{stampOf(encoded.trimmed()), json["pack"].toString(), snapshotOf(json["tables"].toObject())};
}

QString LastImport::fileFor(const QString &stamp, const QString &source)
{
    return sheetsFolder + stamp + '-' + Baseline::stampOf(source.toUtf8()) + ".json";
}

LastImport LastImport::read(const PackFiles &files, const QString &file)
{
    const QJsonObject json = parsed(files.value(file));
    return {json["link"].toString(), json["export"].toString(), snapshotOf(json["tables"].toObject())};
}

std::vector<LastImport> LastImport::ofCopies(const PackFiles &files, const QString &stamp, const QString &ownFile)
{
    std::vector<LastImport> copies;
    for (const QString &file : sheetFiles(files)) {
        if (file == ownFile || (file != linkFile && !file.startsWith(sheetsFolder + stamp)))
            continue;
        if (LastImport copy = read(files, file); copy.stamp == stamp)
            copies.push_back(std::move(copy));
    }
    return copies;
}

FileChanges LastImport::store(const PackFiles &files, const QString &file) const
{
    constexpr int mostKept = 16;
    QMultiMap<qint64, QString> others; // by age
    for (const QString &other : sheetFiles(files)) {
        if (other != file && other != linkFile && file != linkFile)
            others.insert(parsed(files[other])["serial"].toInteger(), other);
    }
    QJsonObject json{{"format", format}, {"export", stamp}, {"tables", jsonOf(tables)}};
    if (file == linkFile)
        json["link"] = link;
    else
        json["serial"] = others.isEmpty() ? 1 : others.lastKey() + 1;
    FileChanges changes{{file, QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n'}};
    for (const QString &old : others.values().first(std::max<qsizetype>(others.size() + 1 - mostKept, 0)))
        changes.insert(old, std::nullopt);
    return changes;
}

} // namespace sefer::sheets
