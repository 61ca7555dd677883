#include "game/campaign/profile.h"

#include "game/content/schemabuilder.h"
#include "game/content/schemacheck.h"

namespace sefer {

// As hexadecimal text, because JSON's numbers do not hold 64 bits.
template<>
struct Codec<Random> {
    static void describe(Field &field) { field.type = Field::Type::Text; }
    static QJsonValue write(Random value) { return QString::number(value.state, 16); }
    static void read(const QJsonValue &json, Random &value) { value.state = json.toString().toULongLong(nullptr, 16); }
};

template<>
const Schema &schemaOf<Cell>()
{
    const FieldOf<Cell> field;
    static const Schema schema{field("column", &Cell::column).within({0, deploymentColumns - 1}),
                               field("row", &Cell::row).within({0, boardSize - 1})};
    return schema;
}

template<>
const Schema &schemaOf<Gear>()
{
    static const Schema schema = [] {
        Schema fields;
        for (const Slot slot : allSlots) {
            const auto index = size_t(slot);
            fields.push_back(
                {.key = keyOf(slot),
                 .defaultValue = QString(),
                 .get = [index](const void *gear) { return static_cast<const Gear *>(gear)->at(index); },
                 .set = [index](void *gear,
                                const QJsonValue &id) { static_cast<Gear *>(gear)->at(index) = id.toString(); }});
        }
        return fields;
    }();
    return schema;
}

template<>
const Schema &schemaOf<Pawn>()
{
    const FieldOf<Pawn> field;
    static const Schema schema{
        field("id", &Pawn::id).within({1, maxGold}),
        field("name", &Pawn::name),
        field("unit", &Pawn::unit).required(),
        field("rank", &Pawn::rank).within(limits::rank),
        field("gear", &Pawn::gear),
        field("cell", &Pawn::cell),
    };
    return schema;
}

template<>
const Schema &schemaOf<Profile>()
{
    const FieldOf<Profile> field;
    static const Schema schema{
        field("name", &Profile::name),
        field("pack_id", &Profile::packId).required(),
        field("gold", &Profile::gold).within({0, maxGold}),
        field("pawns", &Profile::pawns).required(),
        field("pawns_hired", &Profile::pawnsHired).within({0, maxGold}),
        field("line_up", &Profile::lineUp).within({1, maxGold}),
        field("stash", &Profile::stash),
        field("cleared", &Profile::cleared),
        field("opened", &Profile::opened),
        field("level_count", &Profile::levelCount).within({0, maxGold}),
        field("level", &Profile::level),
        field("loot", &Profile::loot),
        field("fortune", &Profile::fortune),
        field("absent_pawns", &Profile::absentPawns),
        field("absent_items", &Profile::absentItems),
    };
    return schema;
}

const Pawn *Profile::pawn(int id) const
{
    const auto found = std::ranges::find(pawns, id, &Pawn::id);
    return found == pawns.end() ? nullptr : &*found;
}

Pawn *Profile::pawn(int id)
{
    return const_cast<Pawn *>(std::as_const(*this).pawn(id));
}

QJsonObject toSaveContent(const Profile &profile)
{
    return toJson(profile);
}

Profile fromSaveContent(const QJsonObject &content)
{
    return fromJson<Profile>(content);
}

SaveFormat profileFormat()
{
    const auto check = [](const QJsonObject &content) -> Result<> {
        const Problems problems = checkDocument(schemaOf<Profile>(), content, "content").problems;
        if (!problems.empty())
            return failure(problems.front().toString());
        return {};
    };
    // A change to the schemas above needs a step here, once the format has been released.
    return {.migrations = {}, .check = check};
}

} // namespace sefer
