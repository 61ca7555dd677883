#pragma once

#include "game/storage/folderlock.h"
#include "game/turns/matchfile.h"

namespace sefer::turns {

/// The one match of a game that waits to be played on, in a folder that is held for as long as this lives.
class MatchSlot {
public:
    /// What went wrong as a match was resumed.
    struct Damage {
        QString cause;
        QString keptAs; ///< The file as it was found.
    };
    struct Resumed {
        std::optional<Match> match; ///< Nothing if not even its terms can be read.
        std::optional<Damage> damage;
    };

    static bool holdsMatch(const QString &folder);
    /// The file of the match that ended last, which need not exist.
    static QString lastFinishedIn(const QString &folder) { return folder + "/last.jsonl"; }
    static Result<MatchSlot> open(const QString &folder);

    /// A file that is not whole is first copied aside. Fails, changing nothing, if it cannot be, or is a newer Sefer's.
    Result<Resumed> resume(const RuleSet &rules);
    /// Always of the same match. On the disk when it returns. A match that is over becomes the last finished one.
    Result<> save(const Match &match);

private:
    struct Saved {
        size_t commands;
        int rewinds;
    };

    MatchSlot(QString folder, FolderLock lock);

    Result<QString> keepCopy() const;

    QString m_folder;
    FolderLock m_lock;
    std::optional<Saved> m_saved; ///< What the file is known to hold.
};

} // namespace sefer::turns
