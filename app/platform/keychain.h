#pragma once

#include "game/storage/cipher.h"

#include <QObject>

#include <functional>

namespace sefer {

/// The system keychain. It may be missing, locked or never answer, so nothing waits for it: a callback comes
/// later or not at all, and never after `context` has gone.
namespace keychain {

void fetch(const QString &keyId, QObject *context, const std::function<void(std::optional<Key>)> &done);

/// Stores the key unless it is there, and reports whether it then reads back.
void keep(const Key &key, QObject *context, const std::function<void(bool kept)> &done);

} // namespace keychain

} // namespace sefer
