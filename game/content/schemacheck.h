#pragma once

#include "game/content/problem.h"
#include "game/content/schema.h"

namespace sefer {

constexpr int maxListLength = 10000;
constexpr int maxTextLength = 1000;

/// Lower-case ASCII letters, digits, "-" and "_", so that it is safe as a file name everywhere.
bool isValidId(const QString &id);

/// What fromJson() would drop: unknown keys and values of the wrong type.
void checkShape(const Schema &schema, const QJsonObject &json, const QString &file, Problems &problems);

/// Ranges, required fields, ids, colours and the order of curves' keys. References need a pack: see validate().
void checkValues(const Schema &schema, const QJsonObject &json, const QString &file, Problems &problems);

} // namespace sefer
