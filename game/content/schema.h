#pragma once

#include "game/content/enums.h"

#include <QJsonObject>
#include <QJsonValue>
#include <QMetaEnum>

#include <functional>
#include <vector>

namespace sefer {

struct Field;

/// The fields of one struct. Files, validation and every table or form are derived from it, through JSON values.
using Schema = std::vector<Field>;

/// Specialised for each stored struct.
template<class T>
const Schema &schemaOf();

constexpr int maxListLength = 100'000;
/// Each unit in a battle has its own copy of its curve of movement.
constexpr int maxCurveKeys = 250;

struct Range {
    double min = 0;
    double max = 0;
};

struct Field {
    enum class Type { Flag, Integer, Number, Choice, Text, Prose, Id, Colour, Reference, Art, Group };

    Field &&within(Range limits) &&;
    Field &&as(Type textType) &&;
    Field &&refersTo(Kind kind) &&;
    Field &&shows(ArtKind kind) &&;
    /// Takes only some of its enumeration.
    Field &&among(const QStringList &keys) &&;
    Field &&required() &&;
    /// For a list whose cost grows faster than its length.
    Field &&atMost(int entries) &&;
    /// Changes how the game looks, never how it plays.
    Field &&cosmetic() &&;
    /// Has no place in the editor's forms and tables.
    Field &&hidden() &&;

    QString key;
    const char *label = nullptr; ///< Untranslated, in the context "Field".
    Type type = Type::Text; ///< Of each element, in a list. Prose is text that the pack translates.
    bool isList = false;
    bool isCurve = false;
    bool isRequired = false;
    bool isOptional = false; ///< It may have no value, which is not the same as any value.
    bool isCosmetic = false;
    bool isHidden = false;
    QJsonValue defaultValue;
    Range range; ///< Of a number, or of a curve's values.
    int longest = maxListLength; ///< Of a list.
    QStringList choices;
    Kind target = Kind::Units;
    ArtKind artKind = ArtKind::Figures;
    const Schema *members = nullptr;
    std::function<QJsonValue(const void *owner)> get;
    std::function<void(void *owner, const QJsonValue &)> set; ///< Leaves the member alone if the type is wrong.
};

QString snakeCased(const char *name);

/// An enumerator as files spell it.
template<class E>
QString keyOf(E value)
{
    return snakeCased(QMetaEnum::fromType<E>().valueToKey(int(value)));
}

template<class E>
QStringList keysOf(std::initializer_list<E> values)
{
    QStringList keys;
    std::ranges::transform(values, std::back_inserter(keys), keyOf<E>);
    return keys;
}

template<class E>
QStringList keysUpTo(E last)
{
    QStringList keys;
    for (int value = 0; value <= int(last); ++value)
        keys.append(keyOf(E(value)));
    return keys;
}

/// A hash or a seed as files spell it.
inline QString hexOf(std::uint64_t value)
{
    return QString::number(value, 16).rightJustified(16, '0');
}

/// Every field that has a value; empty text and empty lists are left out where they are also the default.
QJsonObject toJson(const Schema &schema, const void *object);
void assign(const Schema &schema, const QJsonObject &json, void *object);

/// Without the fields, at its top level, that only repeat their defaults.
QJsonObject withoutDefaults(const Schema &schema, QJsonObject json);

template<class T>
QJsonObject toJson(const T &object)
{
    return toJson(schemaOf<T>(), &object);
}

/// As a designer would write it: without what only repeats a default, in its lists' entries too.
QJsonObject concise(const Schema &schema, QJsonObject json);

template<class T>
QJsonObject conciseJson(const T &object)
{
    return concise(schemaOf<T>(), toJson(object));
}

/// Fields that are absent, null or of the wrong type keep their defaults; checkDocument() reports the last.
template<class T>
T fromJson(const QJsonObject &json)
{
    T object;
    assign(schemaOf<T>(), json, &object);
    return object;
}

/// The field at a path such as "battle.cell_size", or null.
const Field *fieldAt(const Schema &schema, const QString &path);

/// Calls `visit` for each value at any depth, and for each element of a list, with a path like "enemies[2].unit".
/// An absent field is visited too, as undefined.
using ValueVisitor = std::function<void(const Field &, const QString &path, const QJsonValue &)>;
void forEachValue(const Schema &schema, const QJsonObject &json, const ValueVisitor &visit, const QString &prefix = {});

} // namespace sefer
