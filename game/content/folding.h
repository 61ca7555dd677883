#pragma once

#include <QString>

namespace sefer {

/// For matching what is typed: without case or accents, and with I, İ, ı and i alike.
inline QString folded(const QString &text)
{
    QString plain = text.normalized(QString::NormalizationForm_D);
    plain.removeIf([](QChar c) { return c.isMark(); });
    return plain.replace(u'ı', u'i').toCaseFolded();
}

} // namespace sefer
