#pragma once

#include "game/content/pack.h"
#include "game/storage/files.h"

namespace sefer::cards {

/// A player's own decks for one pack: a file each, whose name is the deck's id.
class DeckFolder {
public:
    explicit DeckFolder(QString path)
        : m_path(std::move(path))
    {
    }

    /// By id, with renamed cards and champions followed. A file that cannot be read is left alone, and adds a fault.
    QMap<QString, Deck> read(const Pack &pack, QStringList &faults) const;
    Result<> write(const Deck &deck) const;
    Result<> remove(const QString &id) const { return removeFile(fileOf(id)); }

private:
    QString fileOf(const QString &id) const { return m_path + '/' + id + ".json"; }

    QString m_path;
};

} // namespace sefer::cards
