#pragma once

#include "game/storage/cipher.h"

#include <QMap>

namespace sefer {

/// The keys that saves are encrypted with, and their owner-only recovery copies in one folder.
class Keyring {
public:
    /// Reads the recovery copies; a damaged one is passed over.
    explicit Keyring(QString folder);

    std::optional<Key> find(const QString &id) const;
    QList<Key> keys() const { return m_keys.values(); }

    /// The key for new saves, made at first need.
    Key current();
    void add(const Key &key);

    /// Makes sure that the key's recovery copy is on the disk.
    Result<> secure(const Key &key) const;

private:
    QString pathOf(const QString &id) const;
    std::optional<Key> readCopy(const QString &id) const;

    QString m_folder;
    QMap<QString, Key> m_keys;
};

} // namespace sefer
