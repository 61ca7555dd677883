#pragma once

#include "game/storage/files.h"

#include <QJsonObject>

namespace sefer {

/// A failure names the line. A key that stands twice is one, since the parser would silently take the last.
Result<QJsonObject> parseJsonObject(const QByteArray &bytes);

/// Indented, with the keys in order.
QByteArray formatJson(const QJsonObject &json);

} // namespace sefer
