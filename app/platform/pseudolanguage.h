#pragma once

#include <QString>

namespace sefer {

/// English with every letter accented and 40% longer, which shows at a glance what is untranslated or cut short.
inline constexpr QLatin1String pseudoLanguage("pseudo");

/// Placeholders, markup, mnemonics' marks and file patterns stay as they are.
QString pseudoTranslated(const QString &text);

} // namespace sefer
