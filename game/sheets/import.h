#pragma once

#include "game/sheets/baseline.h"
#include "game/sheets/tablereader.h"
#include "game/sheets/workbook.h"

namespace sefer::sheets {

/// One thing that an import would do: add or remove a record, or change one value.
struct Difference {
    enum class Action { Add, Change, Remove };

    Action action = Action::Change;
    /// Taking it overrules the pack: that has changed too, or there is no baseline to say which side did.
    bool isConflict = false;
    bool isTaken = false; ///< At first, all but the conflicts and the removals.
    const SheetTable *table = nullptr;
    const SheetRecord *record = nullptr; ///< Null for a removal.
    const Given *given = nullptr; ///< Of a change.
    QString id; ///< In the pack, which may have renamed the record.
    QJsonValue inPack; ///< Of a change; or for an addition, what the record was before the pack deleted it.
    QJsonValue inSheet; ///< Of a change.
};

/// What a merge has seen in a sheet, to be its baseline next time.
struct Seen {
    const SheetTable *table;
    const SheetRecord *record;
    const Given *given; ///< Null for the record itself.
    qsizetype unlessDeclined = -1; ///< A difference; if that is not taken, it is to be offered again.
};

/// A three-way merge of a sheet into a pack, cell by cell. It changes nothing itself.
class Import {
public:
    struct Options {
        std::optional<DecimalMark> decimalMark;
        bool trustsAnyBaseline = false; ///< Also one that another pack exported.
    };

    struct Merged {
        FileChanges changes;
        Problems warnings; ///< That the pack would gain.
    };

    static Outcome<Import> plan(const LivePack &live, const Workbook &book, const Options &options);

    /// With the differences that are taken. It fails if the pack would gain an error, and names the cell.
    Outcome<Merged> merge() const;

    std::vector<Difference> differences;
    Problems notes; ///< What is left alone, and why a table has no baseline.

private:
    explicit Import(const LivePack &live)
        : m_live(live)
    {
    }

    void compare(const Workbook &book, const Options &options);
    FileChanges remembered() const;
    Problem placed(const Problem &problem, const QHash<QString, const Difference *> &causes) const;

    LivePack m_live;
    std::shared_ptr<const std::vector<SheetTable>> m_tables;
    std::vector<Seen> m_seen;
    LastImport m_last;
    QString m_lastFile; ///< Empty if nothing is to be remembered.
};

} // namespace sefer::sheets
