#include "game/sheets/cellvalues.h"

#include "game/content/folding.h"
#include "game/content/schemacheck.h"
#include "game/sheets/textguard.h"

#include <QJsonArray>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace sefer::sheets {
namespace {

using enum Field::Type;

QString plain(double number)
{
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

QString spelled(const Cell &cell)
{
    if (cell.type == Cell::Type::Flag)
        return cell.number != 0 ? "true" : "false";
    return cell.type == Cell::Type::Number ? plain(cell.number) : unguarded(cell.text.trimmed()).trimmed();
}

QString excerpt(const Cell &cell)
{
    constexpr int longest = 40;
    const QString text = spelled(cell);
    return text.size() > longest ? text.first(longest) + "…" : text;
}

// A formula's failure is only text in a CSV file.
bool isFailedFormula(const Cell &cell)
{
    static const QRegularExpression code(
        "^(?:#(?:REF|NAME|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR|BAŞV|AD|DEĞER|SAYI|SAYI/0|"
        "BÖL/0|BOŞ)[!?]|#N/A|#YOK|Err:\\d{3})$");
    return cell.type == Cell::Type::Error
           || ((cell.text.startsWith('#') || cell.text.startsWith(u"Err:")) && code.match(cell.text).hasMatch());
}

bool isWhole(double number)
{
    return isSameNumber(number, std::round(number));
}

Result<double> numberIn(const Cell &cell, const Field &field, std::optional<DecimalMark> mark)
{
    if (cell.type == Cell::Type::Number)
        return cell.number;
    const Readings readings = Readings::of(cell.text);
    if (!readings.point && !readings.comma) {
        static const QRegularExpression date(R"(^\d+[./ -](?:\p{L}{3}|\d+[./-]\d)|^\p{L}{3}[./ -]\d+$|^\d+[/-]\d+$)");
        if (!date.match(excerpt(cell)).hasMatch()) {
            //: %1 is what a cell holds.
            return failure(SheetText::tr("“%1” is not a number.").arg(excerpt(cell)));
        }
        //: %1 is what a cell holds.
        return failure(SheetText::tr("“%1” is not a number. If the spreadsheet has made a date of one, format the "
                                     "column as numbers and type it again.")
                           .arg(excerpt(cell)));
    }
    if (!readings.point || !readings.comma || *readings.point == *readings.comma)
        return readings.point ? *readings.point : *readings.comma;
    if (mark)
        return readings.with(*mark).value_or(0);
    const auto fits = [&](double number) {
        return number >= field.range.min && number <= field.range.max && (field.type == Number || isWhole(number));
    };
    if (fits(*readings.point) != fits(*readings.comma))
        return fits(*readings.point) ? *readings.point : *readings.comma;
    //: %1 is a number such as 1.250; %2 and %3 are the two things that it could mean.
    return failure(SheetText::tr("“%1” could be %2 or %3, and the table does not show which mark its decimals have. "
                                 "Write it one of those ways, or choose the decimal mark.")
                       .arg(excerpt(cell), unmistakable(*readings.point), unmistakable(*readings.comma)));
}

// A formula's result carries rounding in its last digits, which the spreadsheet does not show either.
Result<QJsonValue> numberValue(double number, const Field &field)
{
    constexpr int shownDigits = 15;
    if (isWhole(number))
        return std::round(number);
    if (field.type == Integer) {
        //: %1 is a number.
        return failure(SheetText::tr("%1 is not a whole number.").arg(plain(number)));
    }
    constexpr double commonDecimals = 1e6;
    if (const double rounded = std::round(number * commonDecimals) / commonDecimals; rounded == number)
        return number;
    return QString::number(number, 'g', shownDigits).toDouble();
}

Result<QJsonValue> flagValue(const Cell &cell)
{
    static const QStringList yes{"true", "1", "yes", "y", "x", "✓", "dogru", "evet", "wahr", "vrai", "verdadero"};
    static const QStringList no{"false", "0", "no", "n", "yanlis", "hayir", "falsch", "faux", "falso"};
    if (const QString word = folded(spelled(cell)); yes.contains(word) || no.contains(word))
        return yes.contains(word);
    //: %1 is what a cell holds. "true" and "false" are typed so in every language.
    return failure(SheetText::tr("“%1” is neither true nor false.").arg(excerpt(cell)));
}

Result<QJsonValue> choiceValue(const Cell &cell, const Field &field)
{
    if (field.choices.contains(cell.text))
        return cell.text;
    if (const auto found = std::ranges::find(field.choices, nameKey(spelled(cell)), nameKey);
        found != field.choices.end())
        return *found;
    //: %1 is what a cell holds, and %2 a list of words.
    return failure(SheetText::tr("“%1” is not one of: %2.").arg(excerpt(cell), field.choices.join(", ")));
}

// Not split at spaces, since "Double strike" is one.
Result<QJsonValue> choicesValue(const Cell &cell, const Field &field)
{
    static const QRegularExpression between("[,;\\n]");
    QJsonArray list;
    for (const QString &entry : spelled(cell).split(between)) {
        if (entry.trimmed().isEmpty())
            continue;
        Result<QJsonValue> choice = choiceValue({entry.trimmed()}, field);
        if (!choice)
            return choice;
        list.append(*choice);
    }
    return list;
}

// Ids have no capitals, so those that a spreadsheet adds mean nothing.
QString textValue(QString text, const Field &field)
{
    if (field.type != Id && field.type != Reference && field.type != Art)
        return text.remove('\r');
    return isValidId(text) ? text : text.replace(u'İ', u'i').toLower();
}

QJsonArray listValue(const QString &text, const Field &field)
{
    static const QRegularExpression betweenIds(R"([,;\s]+)", QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression betweenNames(R"((?<!\\),|\n)");
    QJsonArray list;
    for (QString entry : text.split(field.type == Text ? betweenNames : betweenIds)) {
        if (entry = entry.replace("\\,", ",").trimmed(); !entry.isEmpty())
            list.append(textValue(entry, field));
    }
    return list;
}

} // namespace

Cell cellFor(const QJsonValue &value)
{
    if (value.isBool())
        return {{}, double(value.toBool()), Cell::Type::Flag};
    if (value.isDouble())
        return {{}, value.toDouble(), Cell::Type::Number};
    if (value.isArray())
        return {value.toVariant().toStringList().replaceInStrings(",", "\\,").join(", ")};
    return {value.toString()};
}

bool isNumeric(const Field &field)
{
    return field.type == Number || field.type == Integer;
}

Result<QJsonValue> valueOf(const Cell &cell, const Field &field, std::optional<DecimalMark> mark)
{
    if (cell.isBlank())
        return QJsonValue();
    if (cell.type == Cell::Type::Date) {
        return failure(SheetText::tr(
            "The spreadsheet holds a date or a time here. Format the cell as a number or as text, and type it again."));
    }
    if (cell.type == Cell::Type::Uncomputed)
        return failure(SheetText::tr("Its formula has no result yet. Open the file in a spreadsheet, and save it."));
    if (isFailedFormula(cell)) {
        //: %1 is a spreadsheet's error code, such as #REF!
        return failure(SheetText::tr("Its formula has failed, with %1").arg(excerpt(cell)));
    }
    if (!field.isList && QStringView(cell.text).trimmed().size() > maxTextLength + 1)
        return failure(PackText::tr("The text is over the limit of %L1 characters.").arg(maxTextLength));
    if (isNumeric(field))
        return numberIn(cell, field, mark).and_then([&](double number) { return numberValue(number, field); });
    if (field.type == Flag)
        return flagValue(cell);
    if (field.type == Choice)
        return field.isList ? choicesValue(cell, field) : choiceValue(cell, field);
    return field.isList ? QJsonValue(listValue(spelled(cell), field)) : textValue(spelled(cell), field);
}

} // namespace sefer::sheets
