#include "app/platform/pseudolanguage.h"

#include <QRegularExpression>

namespace sefer {
namespace {

constexpr int percentLonger = 40;

QChar accented(QChar letter)
{
    constexpr QStringView lower = u"áḃçďéḟğĥíĵķĺṁñóṗɋŕšţúṽŵẋýž";
    constexpr QStringView upper = u"ÁḂÇĎÉḞĞĤÍĴĶĹṀÑÓṖɊŔŠŢÚṼŴẊÝŽ";
    return letter.isUpper() ? upper[letter.unicode() - 'A'] : lower[letter.unicode() - 'a'];
}

} // namespace

QString pseudoTranslated(const QString &text)
{
    static const QRegularExpression piece(R"(%L?(?:\d\d?|n|p\b)|</?\w+>|\(\*[^)]*\)|([A-Za-z])|.)",
                                          QRegularExpression::DotMatchesEverythingOption);
    QString result;
    qsizetype owed = 99; // in hundredths of a character, so that it rounds up
    qsizetype lastLetter = -1;
    for (const QRegularExpressionMatch &match : piece.globalMatch(text)) {
        owed += percentLonger * match.capturedLength();
        if (!match.hasCaptured(1)) {
            result += match.captured();
            continue;
        }
        const QChar letter = match.captured()[0];
        result += accented(letter);
        for (; owed >= 100 && QStringView(u"aeiouy").contains(letter.toLower()); owed -= 100)
            result += accented(letter.toLower());
        lastLetter = result.size();
    }
    return lastLetter < 0 ? result : result.insert(lastLetter, QString(owed / 100, u'é'));
}

} // namespace sefer
