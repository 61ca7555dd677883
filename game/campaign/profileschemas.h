#pragma once

#include "game/campaign/profile.h"
#include "game/content/schemabuilder.h"

// The parts of a profile's stored form that other formats share.
namespace sefer {

constexpr int maxPerks = 10'000;

/// As hexadecimal text, because JSON's numbers do not hold 64 bits.
template<>
struct Codec<std::uint64_t> {
    static void describe(Field &field) { field.type = Field::Type::Text; }
    static QJsonValue write(std::uint64_t value) { return hexOf(value); }
    static void read(const QJsonValue &json, std::uint64_t &value) { value = json.toString().toULongLong(nullptr, 16); }
};

template<>
const Schema &schemaOf<Pawn>();

} // namespace sefer
