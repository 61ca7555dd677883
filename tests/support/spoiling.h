#pragma once

#include "game/content/random.h"

#include <QJsonValue>

// For fuzzing: sound input with something wrong in it.
namespace sefer::testing {

/// 10, unless SEFER_FUZZ_ROUNDS asks for more.
int fuzzRounds();

/// With one value, at any depth, replaced, repeated or removed.
QJsonValue spoilt(const QJsonValue &value, Random &random);
QByteArray spoiltBytes(QByteArray bytes, Random &random);
/// Mostly in a value, and sometimes in its bytes.
QByteArray spoiltJson(const QByteArray &bytes, Random &random);

} // namespace sefer::testing
