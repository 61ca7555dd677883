#pragma once

#include <QString>

// A CSV file has no types, so an apostrophe goes before text that a spreadsheet would take for a formula, a number or
// a date.
namespace sefer::sheets {

QString guarded(const QString &text);
QString unguarded(const QString &text);

} // namespace sefer::sheets
