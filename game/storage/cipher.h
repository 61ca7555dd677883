#pragma once

#include "game/storage/files.h"

#include <optional>

namespace sefer {

/// An AES-256 key. Its id is a hash of its bytes, so a damaged copy cannot pass for it or be stored in its place.
struct Key {
    static constexpr int size = 32;
    static constexpr int idLength = 32;

    static Key generate();
    /// The key that `hex` spells, if that is the key called `id`.
    static std::optional<Key> fromHex(const QByteArray &hex, const QString &id);

    QString id() const;

    QByteArray bytes;
};

/// AES-256-GCM, as nonce + ciphertext + tag. The tag also covers `header`, which is not included.
Result<QByteArray> encrypt(const Key &key, const QByteArray &header, const QByteArray &plain);

/// Nothing if the key is wrong or any byte of the header or the message has changed.
std::optional<QByteArray> decrypt(const Key &key, const QByteArray &header, const QByteArray &sealed);

} // namespace sefer
