#include "game/campaign/profileschemas.h"
#include "game/content/schemacheck.h"

namespace sefer {

constexpr int longestList = 1000;

template<>
struct Codec<Random> : Codec<std::uint64_t> {
    static QJsonValue write(Random value) { return Codec<std::uint64_t>::write(value.state); }
    static void read(const QJsonValue &json, Random &value) { Codec<std::uint64_t>::read(json, value.state); }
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
const Schema &schemaOf<Item>()
{
    const FieldOf<Item> field;
    static const Schema schema{field("id", &Item::id), field("tier", &Item::tier).within(limits::tier)};
    return schema;
}

template<>
const Schema &schemaOf<Gear>()
{
    static const Schema schema = [] {
        Schema fields;
        for (const Slot slot : allSlots) {
            const auto index = size_t(slot);
            Field &field = fields.emplace_back(Field{.key = keyOf(slot)});
            Codec<Item>::describe(field);
            field.get = [index](const void *gear) {
                const Item &worn = static_cast<const Gear *>(gear)->at(index);
                return worn.isNone() ? QJsonValue() : Codec<Item>::write(worn);
            };
            field.set = [index](void *gear, const QJsonValue &json) {
                Codec<Item>::read(json, static_cast<Gear *>(gear)->at(index));
            };
        }
        return fields;
    }();
    return schema;
}

template<>
const Schema &schemaOf<FieldedPawn>()
{
    const FieldOf<FieldedPawn> field;
    static const Schema schema{field("id", &FieldedPawn::id).within({1, maxGold}), field("cell", &FieldedPawn::cell)};
    return schema;
}

template<>
const Schema &schemaOf<LineUp>()
{
    static const Schema schema{FieldOf<LineUp>()("pawns", &LineUp::pawns).atMost(longestList)};
    return schema;
}

template<>
const Schema &schemaOf<ChosenPerk>()
{
    const FieldOf<ChosenPerk> field;
    static const Schema schema{field("level", &ChosenPerk::level), field("perk", &ChosenPerk::perk)};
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
        field("learned", &Pawn::learned).atMost(longestList),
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
        field("pack_id", &Profile::packId).as(Field::Type::Id).required(),
        field("gold", &Profile::gold).within({0, maxGold}),
        field("pawns", &Profile::pawns).required().atMost(longestList),
        field("pawns_hired", &Profile::pawnsHired).within({0, maxGold}),
        field("line_up", &Profile::lineUp).within({1, maxGold}).atMost(longestList),
        field("saved_line_ups", &Profile::savedLineUps).atMost(longestList),
        field("stash", &Profile::stash),
        field("offer", &Profile::offer),
        field("unlucky_boxes", &Profile::unluckyBoxes).within({0, maxGold}),
        field("perks", &Profile::perks).atMost(maxPerks),
        field("cleared", &Profile::cleared),
        field("flawless", &Profile::flawless),
        field("handicapped", &Profile::handicapped),
        field("opened", &Profile::opened),
        field("furthest_chapter", &Profile::furthestChapter).within({1, maxGold}),
        field("pawn_types", &Profile::pawnTypes),
        field("level_count", &Profile::levelCount).within({0, maxGold}),
        field("level", &Profile::level),
        field("endless_level", &Profile::endlessLevel).within({0, lastEndlessLevel}),
        field("endless_wins", &Profile::endlessWins).within({0, lastEndlessLevel}),
        field("loot", &Profile::loot),
        field("fortune", &Profile::fortune),
        field("absent_pawns", &Profile::absentPawns).atMost(longestList),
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

void Profile::sharePerks()
{
    QStringList ids;
    std::ranges::transform(perks, std::back_inserter(ids), &ChosenPerk::perk);
    for (Pawn &pawn : pawns)
        pawn.perks = ids;
}

QJsonObject toSaveContent(const Profile &profile)
{
    return toJson(profile);
}

Profile fromSaveContent(const QJsonObject &content)
{
    auto profile = fromJson<Profile>(content);
    profile.sharePerks();
    return profile;
}

SaveFormat profileFormat()
{
    const auto check = [](const QJsonObject &content) { return checkWhole(schemaOf<Profile>(), content, "content"); };
    // A change to the schemas above needs a step here, once the format has been released.
    return {.migrations = {}, .check = check};
}

} // namespace sefer
