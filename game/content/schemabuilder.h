#pragma once

#include "game/content/curve.h"
#include "game/content/schema.h"

#include <QJsonArray>

#include <algorithm>
#include <limits>
#include <optional>

// For the files that declare schemas: derives a field's type and its JSON form from the member's C++ type.
namespace sefer {

/// A struct with a schema of its own. The specialisations cover the other member types.
template<class T>
struct Codec {
    static void describe(Field &field)
    {
        field.type = Field::Type::Group;
        field.members = &schemaOf<T>();
    }
    static QJsonValue write(const T &value) { return toJson(value); }
    static void read(const QJsonValue &json, T &value) { assign(schemaOf<T>(), json.toObject(), &value); }
};

template<>
struct Codec<bool> {
    static void describe(Field &field) { field.type = Field::Type::Flag; }
    static QJsonValue write(bool value) { return value; }
    static void read(const QJsonValue &json, bool &value) { value = json.toBool(value); }
};

template<>
struct Codec<int> {
    static void describe(Field &field) { field.type = Field::Type::Integer; }
    static QJsonValue write(int value) { return value; }
    static void read(const QJsonValue &json, int &value)
    {
        using Limits = std::numeric_limits<int>;
        value = int(std::clamp<double>(json.toDouble(value), Limits::min(), Limits::max()));
    }
};

template<>
struct Codec<double> {
    static void describe(Field &field) { field.type = Field::Type::Number; }
    static QJsonValue write(double value) { return value; }
    static void read(const QJsonValue &json, double &value) { value = json.toDouble(value); }
};

template<>
struct Codec<QString> {
    static void describe(Field &field) { field.type = Field::Type::Text; }
    static QJsonValue write(const QString &value) { return value; }
    static void read(const QJsonValue &json, QString &value) { value = json.toString(value); }
};

template<class E>
    requires std::is_enum_v<E>
struct Codec<E> {
    static const QStringList &keys()
    {
        static const QStringList all = [] {
            QStringList list;
            for (int i = 0; i < QMetaEnum::fromType<E>().keyCount(); ++i)
                list.append(keyOf(E(i)));
            return list;
        }();
        return all;
    }
    static void describe(Field &field)
    {
        field.type = Field::Type::Choice;
        field.choices = keys();
    }
    static QJsonValue write(E value) { return keys().at(int(value)); }
    static void read(const QJsonValue &json, E &value)
    {
        if (const qsizetype index = keys().indexOf(json.toString()); index >= 0)
            value = E(index);
    }
};

template<class T>
struct Codec<std::optional<T>> {
    static void describe(Field &field)
    {
        Codec<T>::describe(field);
        field.isOptional = true;
    }
    static QJsonValue write(const std::optional<T> &value) { return value ? Codec<T>::write(*value) : QJsonValue(); }
    static void read(const QJsonValue &json, std::optional<T> &value)
    {
        if (json.isNull() || json.isUndefined())
            value.reset();
        else
            Codec<T>::read(json, value.emplace());
    }
};

template<class List>
    requires std::same_as<List, QList<typename List::value_type>>
             || std::same_as<List, std::vector<typename List::value_type>>
struct Codec<List> {
    using Element = List::value_type;

    static void describe(Field &field)
    {
        Codec<Element>::describe(field);
        field.isList = true;
        field.isCurve = std::same_as<List, Curve>;
        field.longest = field.isCurve ? maxCurveKeys : maxListLength;
    }
    static QJsonValue write(const List &list)
    {
        QJsonArray json;
        for (const Element &element : list)
            json.append(Codec<Element>::write(element));
        return json;
    }
    static void read(const QJsonValue &json, List &list)
    {
        if (!json.isArray())
            return;
        list.clear();
        for (const auto &element : json.toArray())
            Codec<Element>::read(element, list.emplace_back());
    }
};

/// `const FieldOf<Unit> field;` then `field("health", &Unit::health, label).within({1, 100})`.
template<class Owner>
struct FieldOf {
    template<class T, class Base>
    Field operator()(const char *key, T Base::*member, const char *label = nullptr) const
    {
        Field field{.key = QString::fromLatin1(key), .label = label};
        Codec<T>::describe(field);
        field.defaultValue = Codec<T>::write(Owner().*member);
        field.get = [member](const void *owner) { return Codec<T>::write(static_cast<const Owner *>(owner)->*member); };
        field.set = [member](void *owner, const QJsonValue &json) {
            Codec<T>::read(json, static_cast<Owner *>(owner)->*member);
        };
        return field;
    }
};

} // namespace sefer
