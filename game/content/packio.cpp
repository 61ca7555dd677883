#include "game/content/packio.h"

#include "game/content/schemacheck.h"
#include "game/content/translations.h"
#include "game/content/validation.h"
#include "game/storage/migration.h"

#include <QDir>
#include <QDirIterator>
#include <QJsonDocument>
#include <QUuid>

namespace sefer {
namespace {

// Each step takes {"file": the path in the pack, "json": its content}.
const MigrationChain &packMigrations()
{
    static const MigrationChain chain;
    return chain;
}

Result<QJsonObject> parseObject(const QByteArray &bytes)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        const QString before = QString::fromUtf8(bytes.left(error.offset));
        return failure(PackText::tr("Not valid JSON in UTF-8, at line %1, column %2: %3.")
                           .arg(before.count('\n') + 1)
                           .arg(std::max<qsizetype>(before.size() - before.lastIndexOf('\n') - 1, 1))
                           .arg(error.errorString()));
    }
    if (!document.isObject())
        return failure(PackText::tr("Must be an object, in { }."));
    return document.object();
}

class PackReader {
public:
    explicit PackReader(const QString &folder) { m_pack.folder = folder; }

    LoadedPack read() &&
    {
        if (!readManifest())
            return {std::move(m_pack), std::move(m_problems)};
        if (QFileInfo::exists(m_pack.folder + '/' + Pack::rulesFile))
            m_pack.rules = readRecord<Rules>(Pack::rulesFile).value_or(Rules());
        forEachTable(m_pack, [this](auto &table) { readTable(table); });
        addValidation();
        checkTranslations(m_pack, m_problems);
        return {std::move(m_pack), std::move(m_problems)};
    }

private:
    std::optional<QJsonObject> readJson(const QString &file)
    {
        const auto json = readFile(m_pack.folder + '/' + file, maxPackFileBytes).and_then(parseObject);
        if (json)
            return *json;
        m_problems.push_back({file, {}, json.error()});
        m_pack.unreadableFiles.insert(file);
        return {};
    }

    template<class T>
    T toRecord(const QString &file, const QJsonObject &stored)
    {
        const QJsonObject json =
            packMigrations().upgrade({{"file", file}, {"json", stored}}, m_format)["json"].toObject();
        checkShape(schemaOf<T>(), json, file, m_problems);
        return fromJson<T>(json);
    }

    template<class T>
    std::optional<T> readRecord(const QString &file)
    {
        const auto json = readJson(file);
        return json ? std::optional(toRecord<T>(file, *json)) : std::nullopt;
    }

    // False where the other files cannot be understood, so that reading on would only give false errors.
    bool readManifest()
    {
        if (!QFileInfo::exists(m_pack.folder + '/' + Pack::manifestFile)) {
            m_problems.push_back({Pack::manifestFile,
                                  {},
                                  PackText::tr("There is no such file, so %1 is not a pack.").arg(m_pack.folder)});
            return false;
        }
        const auto json = readJson(Pack::manifestFile);
        if (!json)
            return true;
        const int current = packMigrations().currentVersion();
        const int stored = json->value("format").toInt();
        if (stored > current) {
            m_problems.push_back(
                {Pack::manifestFile, "format",
                 PackText::tr("The pack was made by a newer Sefer, in format %1; this one reads up to format %2.")
                     .arg(stored)
                     .arg(current)});
            return false;
        }
        m_format = stored >= 1 ? stored : current;
        m_pack.manifest = toRecord<Manifest>(Pack::manifestFile, *json);
        if (stored >= 1)
            m_pack.manifest.format = current;
        return true;
    }

    template<class AnyTable>
    void readTable(AnyTable &table)
    {
        const QString kind = keyOf(AnyTable::kind);
        for (const QString &name : QDir(m_pack.folder + '/' + kind).entryList({"*.json"}, QDir::Files, QDir::Name)) {
            const QString file = kind + '/' + name;
            if (auto record = readRecord<typename AnyTable::Type>(file)) {
                record->file = file;
                table.add(std::move(*record));
            }
        }
    }

    // A value that could not be read has been replaced by its default, about which there is no more to say.
    void addValidation()
    {
        QSet<std::pair<QString, QString>> reported;
        for (const Problem &problem : m_problems)
            reported.insert({problem.file, problem.field});
        for (Problem &problem : validate(m_pack)) {
            const QString parent = problem.field.section('.', 0, -2);
            if (!reported.contains({problem.file, {}}) && !reported.contains({problem.file, problem.field})
                && !reported.contains({problem.file, parent}))
                m_problems.push_back(std::move(problem));
        }
    }

    Pack m_pack;
    Problems m_problems;
    int m_format = packMigrations().currentVersion();
};

Result<> copyFolder(const QDir &from, const QDir &to, const QString &name)
{
    constexpr qint64 maxAssetBytes = 64 << 20;
    QDirIterator files(from.filePath(name), QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QString file = from.relativeFilePath(files.next());
        const auto copied = readFile(from.filePath(file), maxAssetBytes).and_then([&](const QByteArray &bytes) {
            return writeFile(to.filePath(file), bytes);
        });
        if (!copied)
            return failure(file + ": " + copied.error());
    }
    return {};
}

} // namespace

LoadedPack loadPack(const QString &folder)
{
    return PackReader(folder).read();
}

Pack emptyPack(const QString &title)
{
    return copyOf({.manifest = {.format = packMigrations().currentVersion()}}, title);
}

Pack copyOf(Pack pack, const QString &title)
{
    pack.manifest.id = QUuid::createUuid().toString(QUuid::WithoutBraces);
    pack.manifest.title = title;
    return pack;
}

Result<> createPack(const Pack &pack, const QString &folder)
{
    const QDir target(folder);
    // Hidden entries may stay, so that a fresh git repository can take a pack.
    if (QFileInfo(folder).isFile() || (target.exists() && !target.isEmpty()))
        return failure(PackText::tr("It is not an empty folder, and a new pack replaces nothing."));

    Result<> written;
    if (!pack.folder.isEmpty()) {
        written = copyFolder(pack.folder, target, "art").and_then([&] {
            return copyFolder(pack.folder, target, "translations");
        });
    }
    // The manifest comes last, so that a folder left half-written is not taken for a pack.
    forEachDocument(pack, [&](const Document &document) {
        if (written)
            written = writeFile(target.filePath(document.file), QJsonDocument(document.json).toJson());
    });
    return written;
}

} // namespace sefer
