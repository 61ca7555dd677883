#include "game/content/jsonedits.h"

#include <QJsonArray>

namespace sefer {
namespace {

// Undefined if the value is to go.
QJsonValue relinkedElement(const Field &field, const QJsonValue &value, const Relink &relink)
{
    if (field.type == Field::Type::Reference && !value.toString().isEmpty()) {
        const QString name = relink(field, value.toString());
        return name.isEmpty() ? QJsonValue::Undefined : QJsonValue(name);
    }
    if (!field.members || !value.isObject())
        return value;
    const QJsonObject after = relinked(*field.members, value.toObject(), relink);
    const bool lostItsPoint = std::ranges::any_of(*field.members, [&](const Field &member) {
        return member.isRequired && value.toObject().contains(member.key) && !after.contains(member.key);
    });
    return lostItsPoint ? QJsonValue::Undefined : QJsonValue(after);
}

} // namespace

size_t indexIn(const QString &path)
{
    return path.section('[', 1).section(']', 0, 0).toUInt();
}

QJsonObject withValue(QJsonObject json, const QString &path, const QJsonValue &value)
{
    const QString key = path.section('.', 0, 0);
    // The last test is for an unknown key that has a dot in it.
    if (path.contains('.') && !json.contains(path))
        json[key] = withValue(json[key].toObject(), path.section('.', 1), value);
    else if (value.isNull())
        json.remove(path);
    else
        json[path] = value;
    return json;
}

QJsonValue relinked(const Field &field, const QJsonValue &value, const Relink &relink)
{
    if (!value.isArray())
        return relinkedElement(field, value, relink);
    QJsonArray kept;
    for (const auto &element : value.toArray()) {
        if (const QJsonValue after = relinkedElement(field, element, relink); !after.isUndefined())
            kept.append(after);
    }
    return kept;
}

QJsonObject relinked(const Schema &schema, QJsonObject json, const Relink &relink)
{
    for (const Field &field : schema)
        json.insert(field.key, relinked(field, json.value(field.key), relink)); // undefined removes the key
    return json;
}

} // namespace sefer
