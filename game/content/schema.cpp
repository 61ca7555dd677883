#include "game/content/schema.h"

#include <QJsonArray>

namespace sefer {

Field &&Field::within(Range limits) &&
{
    range = limits;
    return std::move(*this);
}

Field &&Field::as(Type textType) &&
{
    type = textType;
    isCosmetic = isCosmetic || type == Type::Prose || type == Type::Colour || type == Type::Art;
    return std::move(*this);
}

Field &&Field::refersTo(Kind kind) &&
{
    target = kind;
    return std::move(*this).as(Type::Reference);
}

Field &&Field::shows(ArtKind kind) &&
{
    artKind = kind;
    return std::move(*this).as(Type::Art);
}

Field &&Field::among(const QStringList &keys) &&
{
    choices = keys;
    // The editor shows records that have errors, and its code meets only the values that it knows.
    set = [setAny = std::move(set), keys](void *owner, const QJsonValue &json) {
        if (!json.isString() || keys.contains(json.toString()))
            setAny(owner, json);
    };
    return std::move(*this);
}

Field &&Field::atMost(int entries) &&
{
    longest = entries;
    return std::move(*this);
}

Field &&Field::required() &&
{
    isRequired = true;
    return std::move(*this);
}

Field &&Field::cosmetic() &&
{
    isCosmetic = true;
    return std::move(*this);
}

Field &&Field::hidden() &&
{
    isHidden = true;
    return std::move(*this);
}

QString snakeCased(const char *name)
{
    QString key;
    for (const QChar letter : QString::fromLatin1(name)) {
        if (letter.isUpper() && !key.isEmpty())
            key += '_';
        key += letter.toLower();
    }
    return key;
}

QJsonObject toJson(const Schema &schema, const void *object)
{
    QJsonObject json;
    for (const Field &field : schema) {
        const QJsonValue value = field.get(object);
        const bool empty = value.isNull() || value == QString() || value == QJsonArray();
        if (!empty || value != field.defaultValue)
            json.insert(field.key, value);
    }
    return json;
}

QJsonObject withoutDefaults(const Schema &schema, QJsonObject json)
{
    for (const Field &field : schema) {
        if (json.value(field.key) == field.defaultValue)
            json.remove(field.key);
    }
    return json;
}

QJsonObject concise(const Schema &schema, QJsonObject json)
{
    for (const Field &field : schema) {
        if (!field.members || !json.value(field.key).isArray())
            continue;
        QJsonArray entries;
        for (const auto &entry : json.value(field.key).toArray())
            entries.append(withoutDefaults(*field.members, entry.toObject()));
        json[field.key] = entries;
    }
    return withoutDefaults(schema, json);
}

void assign(const Schema &schema, const QJsonObject &json, void *object)
{
    for (const Field &field : schema)
        field.set(object, json[field.key]);
}

const Field *fieldAt(const Schema &schema, const QString &path)
{
    const auto field = std::ranges::find(schema, path.section('.', 0, 0), &Field::key);
    if (field == schema.end())
        return nullptr;
    if (!path.contains('.'))
        return &*field;
    return field->members ? fieldAt(*field->members, path.section('.', 1)) : nullptr;
}

void forEachValue(const Schema &schema, const QJsonObject &json, const ValueVisitor &visit, const QString &prefix)
{
    for (const Field &field : schema) {
        const auto visitOne = [&](const QString &path, const QJsonValue &value) {
            visit(field, path, value);
            if (field.members && value.isObject())
                forEachValue(*field.members, value.toObject(), visit, path + '.');
        };
        const QJsonValue value = json[field.key];
        if (!field.isList) {
            visitOne(prefix + field.key, value);
            continue;
        }
        const QJsonArray elements = value.toArray();
        for (qsizetype i = 0; i < elements.size(); ++i)
            visitOne(QString("%1%2[%3]").arg(prefix, field.key).arg(i), elements[i]);
    }
}

} // namespace sefer
