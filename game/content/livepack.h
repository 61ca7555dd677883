#pragma once

#include "game/content/packfiles.h"
#include "game/content/schemacheck.h"
#include "game/content/validation.h"
#include "game/storage/migration.h"

namespace sefer {

/// Each step takes {"file": the path in the pack, "json": its content}.
const MigrationChain &packMigrations();

/// A reason why nothing in it can be understood: it has no manifest, or is of a newer format.
std::optional<Problem> whyNotAPack(const StoredPack &stored, const QString &path);

/// Null for a file that is not JSON.
const Schema *schemaOfFile(const QString &file);

/// A pack's files, with the typed pack and its problems kept current as they change.
/// An edit costs what its own files cost, unless it changes something that other files depend on.
class LivePack {
public:
    /// Says where a picture can be read. By default that is in the pack's folder.
    using ArtLocator = std::function<QString(const QString &file, const QByteArray &bytes)>;

    struct Use {
        QString file;
        QString field;
    };

    explicit LivePack(const StoredPack &stored, ArtLocator locateArt = {});

    /// True if records or pictures came, went or changed in a way that others depend on.
    bool apply(const FileChanges &changes);

    const Pack &pack() const { return m_pack; }
    const PackFacts &facts() const { return m_facts; }
    const PackFiles &files() const { return m_files; }
    /// As written, with anything that is wrong in it; nothing if the file is absent or could not be parsed.
    std::optional<QJsonObject> json(const QString &file) const;
    /// Whether there is a file of that name, read or not.
    bool isTaken(const QString &file) const { return m_entries.contains(file); }

    /// In the order of their files.
    Problems problems() const;
    Problems problemsIn(const QString &file) const { return m_problems.value(file); }

    std::vector<Use> usesOf(Kind kind, const QSet<QString> &ids) const;
    std::vector<Link> linksIn(const QString &file) const { return m_entries.value(file).checked.links; }

private:
    struct Entry {
        std::optional<QJsonObject> json;
        Checked checked;
        QString influence; ///< See influenceOf().
        std::function<void(Pack &)> store;
    };

    Entry parse(const QString &file, const QByteArray &bytes) const;
    void forget(const QString &file);
    void judge(const QString &file, const Entry &entry);
    void judgeAll();
    bool isBroken(const Link &link) const;

    ArtLocator m_locateArt;
    PackFiles m_files;
    Pack m_pack;
    QHash<QString, Entry> m_entries;
    PackFacts m_facts;
    QMap<QString, Problems> m_problems; ///< Only of files that have any.
};

} // namespace sefer
