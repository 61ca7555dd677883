#include "game/sheets/summary.h"

#include "game/sheets/cellvalues.h"

#include <QJsonArray>
#include <QLocale>

namespace sefer::sheets {
namespace {

QString valueText(const Field &field, const QJsonValue &value)
{
    if (value.isDouble())
        return QLocale().toString(value.toDouble(), 'f', QLocale::FloatingPointShortest);
    if (value.isBool())
        return value.toBool() ? "✓" : "✗";
    if (!field.members)
        return cellFor(value).text.simplified();
    constexpr int mostEntries = 100;
    QStringList entries;
    for (const auto &entry : value.toArray()) {
        QStringList parts;
        for (const Field &member : *field.members)
            parts.append(valueText(member, valueIn(entry.toObject(), member)));
        entries.append(entries.size() == mostEntries ? "…" : parts.join(' ').simplified());
        if (entries.size() > mostEntries)
            break;
    }
    return entries.join(" | ");
}

} // namespace

QString titleOf(DifferenceColumn column)
{
    const std::array titles{
        //: Heads the column that says "Add", "Change", "Remove" or "Conflict".
        SheetText::tr("What"),   SheetText::tr("Table"),       SheetText::tr("Id"),
        SheetText::tr("Column"), SheetText::tr("In the pack"), SheetText::tr("In the sheet"),
    };
    return titles.at(column);
}

QString describe(const Difference &difference, DifferenceColumn column)
{
    using enum Difference::Action;
    const Field *field = difference.given ? difference.given->field : nullptr;
    switch (column) {
    case What:
        if (difference.isConflict)
            return SheetText::tr("Conflict");
        return std::array{SheetText::tr("Addition"), SheetText::tr("Change"), SheetText::tr("Removal")}.at(
            size_t(difference.action));
    case Table:
        return difference.table->layout->name;
    case Id:
        return difference.table->layout->kind ? difference.id : QString();
    case Column:
        return field ? field->key : QString();
    case InPack:
        if (!field && difference.isConflict) {
            //: Of a record.
            return difference.action == Add ? SheetText::tr("Deleted") : /*: Of a record. */ SheetText::tr("Edited");
        }
        return field ? valueText(*field, difference.inPack) : QString();
    default:
        if (!field && difference.isConflict)
            return difference.action == Add ? SheetText::tr("Edited") : SheetText::tr("Deleted");
        return field ? valueText(*field, difference.inSheet) : QString();
    }
}

} // namespace sefer::sheets
