#include "game/sheets/numbers.h"

#include <QLocale>
#include <QRegularExpression>

#include <charconv>
#include <cmath>

namespace sefer::sheets {
namespace {

bool isDigit(QChar c)
{
    return c >= '0' && c <= '9';
}

bool marksThousands(QChar c, QChar decimalMark)
{
    return c != decimalMark && (c == '.' || c == ',' || c.isSpace() || c == '\'' || c == u'’');
}

// Appends the digits before the decimal mark, and gives how many characters they take; nothing if they are grouped as
// no thousands are.
std::optional<qsizetype> readWholePart(QStringView text, QChar decimalMark, std::string &plain)
{
    constexpr int group = 3;
    QChar mark;
    int digits = 0;
    qsizetype at = 0;
    for (; at < text.size() && (isDigit(text[at]) || marksThousands(text[at], decimalMark)); ++at) {
        if (isDigit(text[at])) {
            plain += text[at].toLatin1();
            ++digits;
            continue;
        }
        const bool fits =
            mark.isNull() ? digits >= 1 && digits <= group && text[0] != '0' : digits == group && text[at] == mark;
        if (!fits)
            return {};
        mark = text[at];
        digits = 0;
    }
    return mark.isNull() || digits == group ? std::optional(at) : std::nullopt;
}

std::optional<double> readUnsigned(QStringView text, QChar decimalMark, bool isPercent)
{
    std::string plain;
    const auto whole = readWholePart(text, decimalMark, plain);
    if (!whole)
        return {};
    for (const QChar c : text.sliced(*whole)) {
        if (!isDigit(c) && c != decimalMark && !QStringView(u"eE+-").contains(c))
            return {};
        plain += c == decimalMark ? '.' : c.toLatin1();
    }
    if (isPercent)
        plain += "e-2"; // dividing would make 0.07 of 7% only nearly
    double number = 0;
    const auto [end, error] = std::from_chars(plain.data(), plain.data() + plain.size(), number);
    return error == std::errc() && end == plain.data() + plain.size() && plain[0] != '-' ? std::optional(number)
                                                                                         : std::nullopt;
}

bool take(QStringView &text, QStringView anyOf)
{
    const bool found = !text.isEmpty() && anyOf.contains(text[0]);
    text = text.sliced(int(found)).trimmed();
    return found;
}

} // namespace

Readings Readings::of(QStringView text)
{
    text = text.trimmed();
    take(text, u"'");
    bool isPercent = take(text, u"%");
    const double sign = !take(text, u"+") && take(text, u"-−–") ? -1 : 1;
    isPercent = isPercent || take(text, u"%");
    if (!isPercent && text.endsWith('%')) {
        isPercent = true;
        text = text.chopped(1).trimmed();
    }
    const auto read = [&](QChar mark) {
        const auto size = readUnsigned(text, mark, isPercent);
        return size ? std::optional(sign * *size) : std::nullopt;
    };
    return {read('.'), read(',')};
}

void MarkInUse::note(QStringView text)
{
    const Readings readings = text.contains('.') || text.contains(',') ? Readings::of(text) : Readings();
    m_points = m_points || (readings.point && !readings.comma);
    m_commas = m_commas || (readings.comma && !readings.point);
}

std::optional<DecimalMark> MarkInUse::result() const
{
    if (m_points == m_commas)
        return {};
    return m_points ? DecimalMark::Point : DecimalMark::Comma;
}

QString unmistakable(double number)
{
    // Thousands, even after a nought; or a day and a month.
    static const QRegularExpression mistakable(R"(^-?\d{1,3}\.\d{3}$|^(?:[1-9]|[12]\d|3[01])\.(?:0?[1-9]|1[0-2])$)");
    QString text = QString::number(number, 'f', QLocale::FloatingPointShortest);
    while (text.contains('.') && mistakable.match(text).hasMatch())
        text += '0';
    return text;
}

bool isSameNumber(double a, double b)
{
    constexpr double precision = 1e-14;
    return std::abs(a - b) <= precision * std::max(std::abs(a), std::abs(b));
}

} // namespace sefer::sheets
