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
        //: “true” and “false” are typed as they are, so do not translate them.
        return value.isBool() ? QString() : PackText::tr("Must be true or false, without quotes.");
    case Integer:
        return value.isDouble() && value.toDouble() == std::trunc(value.toDouble())
                   ? QString()
                   : PackText::tr("Must be a whole number, without quotes.");
    case Number:
        //: Keep the point in 1.5, since files spell numbers so in every language.
        return value.isDouble() ? QString() : PackText::tr("Must be a number, such as 1.5, without quotes.");
    case Choice:
        return field.choices.contains(value.toString())
                   ? QString()
                   //: %1 is a list of the allowed words, as files spell them.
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
    //: %1 is the number in the file, %2 the least allowed and %3 the greatest.
    return PackText::tr("%1 is out of range: it must be from %2 to %3.")
        .arg(spelled(number), spelled(range.min), spelled(range.max));
}

QString valueFault(const Field &field, const QJsonValue &value)
{
    static const QRegularExpression colour(QRegularExpression::anchoredPattern("#[0-9A-Fa-f]{6}"));
    if (value.isDouble())
        return rangeFault(value.toDouble(), field.range);
    if (value.isBool() || value.isObject())
        return {};
    if (value.toString().isEmpty())
        return field.isRequired || field.isList ? PackText::tr("A value is required.") : QString();
    const QString text = value.toString();
    if (text.size() > maxTextLength)
        //: %1 is the greatest length allowed.
        return PackText::tr("The text is over the limit of %L1 characters.").arg(maxTextLength);
    if ((field.type == Id || field.type == Art) && !isValidId(text))
        //: %1 is an id or a picture's name.
        return PackText::tr("“%1” must be made of a–z, 0–9, - and _, and at most 64 of them.").arg(text);
    if (field.type == Colour && !colour.match(text).hasMatch())
        //: %1 is the text in the file.
        return PackText::tr("“%1” is not a colour such as #FFD84E.").arg(text);
    return {};
}

// One pass over a file. A path is only put into words where there is something to report.
class Checker {
public:
    explicit Checker(const QString &file)
        : m_file(file)
    {
    }

    void object(const Schema &schema, const QJsonObject &json)
    {
        qsizetype known = 0;
        for (const Field &field : schema) {
            const QJsonValue value = json.value(field.key);
            known += int(!value.isUndefined());
            m_path.push_back({&field.key});
            if (isAbsent(value))
                absent(field);
            else if (field.isList)
                list(field, value);
            else
                single(field, value);
            m_path.pop_back();
        }
        if (known != json.size())
            unknownKeys(schema, json);
    }

    Checked result;

private:
    struct Step {
        const QString *key;
        qsizetype index = -1;
    };

    bool report(const QString &fault, const QString &lastStep = {})
    {
        if (fault.isEmpty())
            return false;
        if (result.problems.size() > maxProblems)
            return true;
        QStringList steps;
        for (const Step &step : m_path)
            steps.append(step.index < 0 ? *step.key : QString("%1[%2]").arg(*step.key).arg(step.index));
        if (!lastStep.isEmpty())
            steps.append(lastStep);
        result.problems.push_back({m_file, steps.join('.'), fault});
        return true;
    }

    void absent(const Field &field)
    {
        if (field.isRequired && field.isList)
            list(field, field.defaultValue);
        else if (field.isRequired)
            report(valueFault(field, field.defaultValue));
    }

    void single(const Field &field, const QJsonValue &value)
    {
        if (report(typeFault(field, value)) || report(valueFault(field, value)))
            return;
        if (field.members)
            object(*field.members, value.toObject());
        else if ((field.type == Reference || field.type == Art) && !value.toString().isEmpty())
            result.links.push_back({&field, value.toString()});
    }

    void list(const Field &field, const QJsonValue &value)
    {
        const QJsonArray elements = value.toArray();
        if (!value.isArray())
            report(PackText::tr("Must be a list, in [ ]."));
        else if (field.isRequired && elements.isEmpty())
            report(PackText::tr("The list must not be empty."));
        if (elements.size() > field.longest) {
            //: %1 is the greatest number of entries allowed.
            report(PackText::tr("The list is over the limit of %L1 entries.").arg(field.longest));
            return;
        }
        for (qsizetype i = 0; i < elements.size(); ++i) {
            m_path.back().index = i;
            const size_t before = result.problems.size();
            single(field, elements[i]);
            if (!field.isCurve || result.problems.size() != before)
                continue;
            report(rangeFault(elements[i]["value"].toDouble(), field.range), "value");
            if (i > 0 && elements[i]["at"].toDouble() <= elements[i - 1]["at"].toDouble())
                //: A key is a point on a curve.
                report(PackText::tr("Each key must stand after the one before it."), "at");
        }
    }

    void unknownKeys(const Schema &schema, const QJsonObject &json)
    {
        QStringList known;
        std::ranges::transform(schema, std::back_inserter(known), &Field::key);
        //: %1 is a list of fields, as files spell them.
        const QString fault = PackText::tr("Unknown field. The fields are: %1.").arg(known.join(", "));
        for (auto member = json.begin(); member != json.end(); ++member) {
            if (!known.contains(member.key()))
                report(fault, member.key());
        }
    }

    const QString &m_file;
    std::vector<Step> m_path;
};

} // namespace

bool isValidId(const QString &id)
{
    const auto allowed = [](QChar c) {
        return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-' || c == '_';
    };
    return !id.isEmpty() && id.size() <= 64 && std::ranges::all_of(id, allowed);
}

Checked checkDocument(const Schema &schema, const QJsonObject &json, const QString &file)
{
    Checker checker(file);
    checker.object(schema, json);
    return std::move(checker.result);
}

Result<> checkWhole(const Schema &schema, const QJsonValue &json, const QString &place)
{
    if (!json.isObject())
        return failure(place + ": " + typeFault({.type = Group}, json));
    if (const Problems problems = checkDocument(schema, json.toObject(), place).problems; !problems.empty())
        return failure(problems.front().toString());
    return {};
}

} // namespace sefer
