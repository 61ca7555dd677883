#pragma once

#include "game/sheets/layout.h"

// What a sheet held before it was edited, which is the third side of the merge.
namespace sefer::sheets {

/// By table.
using Snapshot = QHash<QString, Records>;

/// The pack as it was exported. It travels with the export.
struct Baseline {
    static constexpr QLatin1String file{"baseline.sefer"};
    static constexpr QLatin1String tab{"sefer-baseline"};

    static QByteArray encode(const LivePack &live);
    static QString stampOf(const QByteArray &encoded);
    /// Nothing if it is damaged, or from a newer Sefer.
    static std::optional<Baseline> decode(const QByteArray &encoded);

    QString stamp;
    QString packId;
    Snapshot tables;
};

/// The cells of one sheet as they were last imported, where they differed from its export. It is a file of the pack, so
/// that undoing an import, or not saving it, forgets it too.
struct LastImport {
    static constexpr QLatin1String linkFile{"sheets/link.json"};
    /// Stands for a record that the import removed.
    static QJsonObject removed() { return {{"removed", true}}; }

    /// Of that export, imported from that path.
    static QString fileFor(const QString &stamp, const QString &source);
    /// Empty if the pack has no such file.
    static LastImport read(const PackFiles &files, const QString &file);
    /// Of the other copies of that export.
    static std::vector<LastImport> ofCopies(const PackFiles &files, const QString &stamp, const QString &ownFile);

    /// Also forgets the oldest, past a limit.
    FileChanges store(const PackFiles &files, const QString &file) const;

    QString link;
    QString stamp;
    Snapshot tables;
};

} // namespace sefer::sheets
