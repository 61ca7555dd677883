#include "game/sheets/layout.h"

#include "game/sheets/grid.h"
#include "game/sheets/numbers.h"

#include <QJsonArray>

#include <span>

namespace sefer::sheets {
namespace {

Schema placeFields()
{
    return {Field{.key = "number",
                  .label = QT_TRANSLATE_NOOP("Field", "Place in the campaign"),
                  .type = Field::Type::Integer,
                  .isOptional = true}
                .within({1, maxRows}),
            chapterField()};
}

void findLists(Layout &layout)
{
    for (const Field &field : layout.fields) {
        if (field.members) {
            layout.lists.push_back(&field);
            layout.members = field.members;
        }
    }
}

void describeRecords(Layout &layout, Kind kind)
{
    layout = {keyOf(kind), kind, kind == Kind::Levels ? placeFields() : Schema()};
    const Schema &schema = schemaOf(kind);
    std::copy_if(schema.begin() + 1, schema.end(), std::back_inserter(layout.fields), [kind](const Field &field) {
        return !field.isHidden && (kind != Kind::Chapters || field.key != "levels");
    });
    // Seldom wanted, so last.
    std::ranges::stable_partition(layout.fields, [](const Field &field) { return field.key != "former_ids"; });
    findLists(layout);

    layout.columns = {&schema.front()};
    for (const Field &field : layout.fields) {
        if (!field.members) {
            layout.columns.push_back(&field);
        } else if (&field == layout.lists.front()) {
            if (layout.lists.size() > 1)
                layout.columns.push_back(&Layout::listColumn());
            for (const Field &member : *field.members)
                layout.columns.push_back(&member);
        }
    }
}

void describeRules(Layout &layout)
{
    layout.name = Layout::rulesId;
    for (const Field &group : schemaOf<Rules>()) {
        for (const Field &field : *group.members)
            layout.fields.emplace_back(field).key = group.key + '.' + field.key;
    }
    findLists(layout);
    layout.columns = {&schemaOf<Unit>().front()};
    for (const char *key : {"value", "at", "in", "out"})
        layout.columns.push_back(fieldAt(*layout.members, key));
}

QJsonObject flatRules(const LivePack &live)
{
    const QJsonObject rules = live.json(Pack::rulesFile).value_or(QJsonObject());
    QJsonObject flat;
    for (auto group = rules.begin(); group != rules.end(); ++group) {
        const QJsonObject values = group->toObject();
        for (auto value = values.begin(); value != values.end(); ++value)
            flat.insert(group.key() + '.' + value.key(), *value);
    }
    return flat;
}

bool isSameElement(const Field &field, const QJsonValue &a, const QJsonValue &b)
{
    if (a.isDouble() && b.isDouble())
        return isSameNumber(a.toDouble(), b.toDouble());
    if (a.isString() && b.isString())
        return a == b || a.toString().trimmed().remove('\r') == b.toString().trimmed().remove('\r');
    if (!field.members)
        return a == b;
    return std::ranges::all_of(*field.members, [one = a.toObject(), other = b.toObject()](const Field &member) {
        return isSameValue(member, valueIn(one, member), valueIn(other, member));
    });
}

} // namespace

const Field &Layout::listColumn()
{
    static const Field column = [] {
        Field field{.key = "curve", .label = QT_TRANSLATE_NOOP("Field", "Curve"), .type = Field::Type::Choice};
        for (const Field &curve : schemaOf<Progression>()) {
            if (curve.isCurve)
                field.choices.append(curve.key);
        }
        return field;
    }();
    return column;
}

const Field *Layout::field(const QString &key) const
{
    const auto found = std::ranges::find(fields, key, &Field::key);
    return found == fields.end() ? nullptr : &*found;
}

const std::vector<Layout> &layouts()
{
    static const std::vector<Layout> all = [] {
        static_assert(allKinds.back() == Kind::Maps);
        std::vector<Layout> list(allKinds.size());
        for (const Kind kind : std::span(allKinds).first(allKinds.size() - 1))
            describeRecords(list[size_t(kind)], kind);
        describeRules(list.back());
        return list;
    }();
    return all;
}

const Layout &layoutOf(Kind kind)
{
    static const std::unique_ptr<Layout> maps = [] {
        auto layout = std::make_unique<Layout>();
        describeRecords(*layout, Kind::Maps);
        return layout;
    }();
    return kind == Kind::Maps ? *maps : layouts()[size_t(kind)];
}

const Layout *layoutNamed(const QString &name)
{
    const auto found = std::ranges::find(layouts(), nameKey(name), &Layout::name);
    return found == layouts().end() ? nullptr : &*found;
}

Records recordsIn(const LivePack &live, const Layout &layout)
{
    if (layout.isRules())
        return {{Layout::rulesId, flatRules(live)}};
    Records records;
    for (const Record *record : recordsOf(live.pack(), *layout.kind)) {
        if (!record->id.isEmpty() && !records.contains(record->id))
            records.insert(record->id, live.json(record->file).value_or(QJsonObject()));
    }
    for (const Stage &stage : layout.kind == Kind::Levels ? stagesOf(live.pack()) : std::vector<Stage>()) {
        if (QJsonObject &level = records[stage.level->id]; !level.contains("number")) {
            level["number"] = stage.number;
            level["chapter"] = stage.chapter->id;
        }
    }
    return records;
}

QStringList idsInOrder(const Pack &pack, const Layout &layout)
{
    if (layout.isRules())
        return {Layout::rulesId};
    QStringList ids;
    std::ranges::transform(recordsInOrder(pack, *layout.kind), std::back_inserter(ids), &Record::id);
    ids.removeAll(QString());
    ids.removeDuplicates();
    return ids;
}

QJsonValue valueIn(const QJsonObject &record, const Field &field)
{
    const QJsonValue value = record.value(field.key);
    return value.isNull() || value.isUndefined() ? field.defaultValue : value;
}

bool isSameValue(const Field &field, const QJsonValue &a, const QJsonValue &b)
{
    if (!a.isArray() || !b.isArray())
        return isSameElement(field, a, b);
    return std::ranges::equal(a.toArray(), b.toArray(), [&](const QJsonValue &one, const QJsonValue &other) {
        return isSameElement(field, one, other);
    });
}

} // namespace sefer::sheets
