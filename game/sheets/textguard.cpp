#include "game/sheets/textguard.h"

#include <QRegularExpression>

namespace sefer::sheets {
namespace {

// Text that already has apostrophes before such a start gets one more, so that taking one off is always right.
bool needsGuard(const QString &text)
{
    static const QRegularExpression mistakable(
        R"(^'*\s*(?:[=+\-@]|#[A-Z]|Err:\d|(?![1-9]\d{0,9}$)\d[\d\s.,:/%eE+-]*$|(?i:true|false)$))");
    const bool isPlainWord = !text.isEmpty() && text[0].isLetter() && !QStringView(u"EtTfF").contains(text[0]);
    return !text.isEmpty() && !isPlainWord && mistakable.match(text).hasMatch();
}

} // namespace

QString guarded(const QString &text)
{
    return needsGuard(text) ? '\'' + text : text;
}

QString unguarded(const QString &text)
{
    return text.startsWith('\'') && needsGuard(text) ? text.sliced(1) : text;
}

} // namespace sefer::sheets
