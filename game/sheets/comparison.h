#pragma once

#include "game/sheets/import.h"

namespace sefer::sheets {

/// What is known of a table's past. Either may be null.
struct History {
    const Records *exported = nullptr;
    const Records *lastImported = nullptr;
    std::vector<const Records *> importedFromCopies;
    bool isOfAnotherPack = false;
    /// Else an older copy of the export may have been saved over the file that was last imported.
    bool isSurelyTheSameSheet = false;
};

/// Adds how one table differs from the pack.
void compareTable(const LivePack &live, const SheetTable &table, const History &history,
                  std::vector<Difference> &differences, std::vector<Seen> &seen);

/// Follows the pack's renames, so that a sheet may still use an old id.
class Renames {
public:
    explicit Renames(const Pack &pack);

    QString idOf(Kind kind, const QString &id) const { return m_ids[size_t(kind)].value(id, id); }
    QJsonValue followedIn(const Field &field, const QJsonValue &value) const;

private:
    std::array<QHash<QString, QString>, allKinds.size()> m_ids;
    bool m_isEmpty = true;
};

} // namespace sefer::sheets
