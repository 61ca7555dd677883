#pragma once

#include "game/content/schema.h"
#include "game/sheets/grid.h"
#include "game/sheets/numbers.h"

// From a field's value to its cell, and back. A list of ids or names lies in one cell, with commas.
namespace sefer::sheets {

Cell cellFor(const QJsonValue &value);

bool isNumeric(const Field &field);

/// Null for a blank cell. Ranges and references are left to the pack's own checks.
/// `mark` settles "1.250"; without it that is an error, unless the field allows only one reading.
Result<QJsonValue> valueOf(const Cell &cell, const Field &field, std::optional<DecimalMark> mark);

} // namespace sefer::sheets
