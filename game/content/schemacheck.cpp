#include "game/content/schemacheck.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <cmath>

namespace sefer {
namespace {

using enum Field::Type;

bool isAbsent(const QJsonValue &value)
{
    return value.isUndefined() || value.isNull();
}

// As a file would spell it, whatever the language.
QString spelled(double number)
{
    return QString::number(number, 'g', 12);
}

QString typeFault(const Field &field, const QJsonValue &value)
{
    switch (field.type) {
    case Flag:
        return value.isBool() ? QString() : PackText::tr("Must be true or false, without quotes.");
    case Integer:
        return value.isDouble() && value.toDouble() == std::trunc(value.toDouble())
                   ? QString()
                   : PackText::tr("Must be a whole number, without quotes.");
    case Number:
        return value.isDouble() ? QString() : PackText::tr("Must be a number, such as 1.5, without quotes.");
    case Choice:
        return field.choices.contains(value.toString())
                   ? QString()
                   : PackText::tr("Must be one of: %1.").arg(field.choices.join(", "));
    case Group:
        return value.isObject() ? QString() : PackText::tr("Must be an object, in { }.");
    default:
        return value.isString() ? QString() : PackText::tr("Must be text, in quotes.");
    }
}

QString rangeFault(double number, Range range)
{
    if (number >= range.min && number <= range.max)
        return {};
    return PackText::tr("%1 is out of range: it must be from %2 to %3.")
        .arg(spelled(number), spelled(range.min), spelled(range.max));
}

QString valueFault(const Field &field, const QJsonValue &value)
{
    static const QRegularExpression colour(QRegularExpression::anchoredPattern("#[0-9A-Fa-f]{6}"));
    if (value.isDouble())
        return rangeFault(value.toDouble(), field.range);
    if (isAbsent(value) || value == QString())
        return field.isRequired || field.isList ? PackText::tr("A value is required.") : QString();
    const QString text = value.toString();
    if (text.size() > maxTextLength)
        return PackText::tr("The text is over the limit of %1 characters.").arg(maxTextLength);
    if ((field.type == Id || field.type == Art) && !isValidId(text))
        return PackText::tr("“%1” must be made of a–z, 0–9, - and _, and at most 64 of them.").arg(text);
    if (field.type == Colour && !colour.match(text).hasMatch())
        return PackText::tr("“%1” is not a colour such as #FFD84E.").arg(text);
    return {};
}

struct Checker {
    void report(const QString &path, const QString &fault) const
    {
        if (!fault.isEmpty())
            problems.push_back({file, path, fault});
    }

    // Calls `check` for the record itself and for each object inside it.
    void forEachObject(const Schema &schema, const QJsonObject &json,
                       void (Checker::*check)(const Schema &, const QJsonObject &, const QString &) const) const
    {
        (this->*check)(schema, json, {});
        forEachValue(schema, json, [&](const Field &field, const QString &path, const QJsonValue &value) {
            if (field.members && value.isObject())
                (this->*check)(*field.members, value.toObject(), path + '.');
        });
    }

    void keys(const Schema &schema, const QJsonObject &json, const QString &prefix) const
    {
        for (auto entry = json.begin(); entry != json.end(); ++entry) {
            const auto field = std::ranges::find(schema, entry.key(), &Field::key);
            if (field == schema.end()) {
                QStringList known;
                std::ranges::transform(schema, std::back_inserter(known), &Field::key);
                report(prefix + entry.key(), PackText::tr("Unknown field. The fields are: %1.").arg(known.join(", ")));
            } else if (field->isList && !entry->isArray() && !entry->isNull()) {
                report(prefix + entry.key(), PackText::tr("Must be a list, in [ ]."));
            }
        }
    }

    void lists(const Schema &schema, const QJsonObject &json, const QString &prefix) const
    {
        for (const Field &field : schema) {
            if (!field.isList)
                continue;
            const QJsonArray list = json[field.key].toArray();
            if (field.isRequired && list.isEmpty())
                report(prefix + field.key, PackText::tr("The list must not be empty."));
            if (list.size() > maxListLength)
                report(prefix + field.key,
                       PackText::tr("The list is over the limit of %1 entries.").arg(maxListLength));
            if (field.isCurve)
                curve(field, list, prefix + field.key);
        }
    }

    void curve(const Field &field, const QJsonArray &curveKeys, const QString &path) const
    {
        for (qsizetype i = 0; i < curveKeys.size(); ++i) {
            const QString keyPath = QString("%1[%2].").arg(path).arg(i);
            report(keyPath + "value", rangeFault(curveKeys[i]["value"].toDouble(), field.range));
            if (i > 0 && curveKeys[i]["at"].toDouble() <= curveKeys[i - 1]["at"].toDouble())
                report(keyPath + "at", PackText::tr("Each key must stand after the one before it."));
        }
    }

    const QString &file;
    Problems &problems;
};

} // namespace

bool isValidId(const QString &id)
{
    const auto allowed = [](QChar c) {
        return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-' || c == '_';
    };
    return !id.isEmpty() && id.size() <= 64 && std::ranges::all_of(id, allowed);
}

void checkShape(const Schema &schema, const QJsonObject &json, const QString &file, Problems &problems)
{
    const Checker checker{file, problems};
    checker.forEachObject(schema, json, &Checker::keys);
    forEachValue(schema, json, [&](const Field &field, const QString &path, const QJsonValue &value) {
        if (field.isList || !isAbsent(value))
            checker.report(path, typeFault(field, value));
    });
}

void checkValues(const Schema &schema, const QJsonObject &json, const QString &file, Problems &problems)
{
    const Checker checker{file, problems};
    checker.forEachObject(schema, json, &Checker::lists);
    forEachValue(schema, json, [&](const Field &field, const QString &path, const QJsonValue &value) {
        checker.report(path, valueFault(field, value));
    });
}

} // namespace sefer
