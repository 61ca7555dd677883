#include "game/cards/duelview.h"

#include "game/content/schemabuilder.h"

namespace sefer::cards {
namespace {

using namespace Qt::StringLiterals;

template<class Owner>
using Member = std::pair<QLatin1String, int Owner::*>;

constexpr auto duelNumbers = std::to_array<Member<Duel>>({{"turn"_L1, &Duel::turn},
                                                          {"seat"_L1, &Duel::seat},
                                                          {"actions"_L1, &Duel::actions},
                                                          {"last_id"_L1, &Duel::lastId},
                                                          {"chooser"_L1, &Duel::chooser}});
constexpr auto sideNumbers = std::to_array<Member<Side>>({{"armour"_L1, &Side::armour},
                                                          {"mana"_L1, &Side::mana},
                                                          {"crystals"_L1, &Side::crystals},
                                                          {"locked"_L1, &Side::locked},
                                                          {"owed"_L1, &Side::owed},
                                                          {"fatigue"_L1, &Side::fatigue},
                                                          {"mulligan"_L1, &Side::mulligan}});
constexpr auto pieceNumbers = std::to_array<Member<Piece>>({{"id"_L1, &Piece::id},
                                                            {"attack"_L1, &Piece::attack},
                                                            {"health"_L1, &Piece::health},
                                                            {"max_health"_L1, &Piece::maxHealth},
                                                            {"discount"_L1, &Piece::discount},
                                                            {"count"_L1, &Piece::count},
                                                            {"fleeting_attack"_L1, &Piece::fleetingAttack},
                                                            {"aura_attack"_L1, &Piece::auraAttack},
                                                            {"aura_health"_L1, &Piece::auraHealth},
                                                            {"aura_discount"_L1, &Piece::auraDiscount}});
constexpr auto pieceKeywords =
    std::to_array<Member<Piece>>({{"keywords"_L1, &Piece::keywords}, {"aura_keywords"_L1, &Piece::auraKeywords}});

template<class Owner, size_t Count>
QJsonObject numbersOf(const Owner &owner, const Owner *before, const std::array<Member<Owner>, Count> &members)
{
    QJsonObject json;
    for (const auto &[key, member] : members) {
        if (!before || owner.*member != before->*member)
            json.insert(key, owner.*member);
    }
    return json;
}

template<class Owner, size_t Count>
void readNumbers(Owner &owner, const QJsonObject &json, const std::array<Member<Owner>, Count> &members,
                 int most = 1 << 24)
{
    for (const auto &[key, member] : members)
        owner.*member = std::clamp(json[key].toInt(owner.*member), -most, most);
}

QJsonObject jsonOf(const Duel &duel, const Piece &piece)
{
    static constexpr Piece blank;
    QJsonObject json = numbersOf(piece, &blank, pieceNumbers);
    if (piece.card != unknown)
        json.insert("card"_L1, duel.designOf(piece).key);
    for (const auto &[key, member] : pieceKeywords) {
        QJsonArray names;
        for (int bit = 0; piece.*member >> bit != 0; ++bit) {
            if ((piece.*member >> bit & 1) != 0)
                names.append(Codec<Keyword>::keys().at(bit));
        }
        if (!names.isEmpty())
            json.insert(key, names);
    }
    return json;
}

QJsonArray jsonOf(const Duel &duel, const Pieces &pieces, WrittenZones *written)
{
    for (qsizetype i = 0; written && i < written->size(); ++i) {
        if (*written->at(i).first == pieces)
            return written->at(i).second;
    }
    QJsonArray list;
    for (const Piece &piece : pieces)
        list.append(jsonOf(duel, piece));
    if (written)
        written->append({&pieces, list});
    return list;
}

Piece pieceOf(const Catalogue &catalogue, const QJsonObject &json)
{
    Piece piece{.card = catalogue.indexOf(json["card"_L1].toString())};
    readNumbers(piece, json, pieceNumbers);
    for (const auto &[key, member] : pieceKeywords) {
        for (const auto &name : json[key].toArray()) {
            if (const qsizetype bit = Codec<Keyword>::keys().indexOf(name.toString()); bit >= 0)
                piece.*member |= 1 << bit;
        }
    }
    return piece;
}

// Without those that could not be there.
Pieces piecesOf(const Catalogue &catalogue, Zone zone, const QJsonArray &list)
{
    Pieces pieces;
    for (const auto &json : list) {
        const Piece piece = pieceOf(catalogue, json.toObject());
        const bool fits = piece.card == unknown ? isPrivate(zone) : holds(zone, catalogue[piece.card].type);
        if (fits && pieces.size() < limits::hand && !std::ranges::contains(pieces, piece.id, &Piece::id))
            pieces.append(piece);
    }
    return pieces;
}

} // namespace

QJsonObject viewOf(const Duel &duel, const Duel *before, WrittenZones *written)
{
    QJsonArray sides;
    for (int seat = 0; seat < duelSeats; ++seat) {
        const Side &side = duel.sides[seat];
        const Side *former = before ? &before->sides[seat] : nullptr;
        QJsonObject json = numbersOf(side, former, sideNumbers);
        if (!former || former->deck.size() != side.deck.size())
            json.insert("deck"_L1, side.deck.size());
        for (const Zone zone : allZones) {
            if (former && (*former)[zone] == side[zone])
                continue;
            json.insert(Codec<Zone>::keys().at(int(zone)), jsonOf(duel, side[zone], written));
        }
        sides.append(json);
    }
    QJsonObject view = numbersOf(duel, before, duelNumbers);
    view.insert("sides"_L1, sides);
    return view;
}

void read(Duel &duel, const QJsonObject &view)
{
    readNumbers(duel, view, duelNumbers);
    duel.seat &= 1;
    for (int seat = 0; seat < duelSeats; ++seat) {
        Side &side = duel.sides[seat];
        const QJsonObject json = view["sides"_L1][seat].toObject();
        readNumbers(side, json, sideNumbers, highestStat);
        for (int *mana : {&side.mana, &side.crystals})
            *mana = std::clamp(*mana, 0, int(limits::mana.max));
        side.deck.resize(std::clamp(json["deck"_L1].toInt(int(side.deck.size())), 0, int(limits::deckSize.max)),
                         unknown);
        for (const Zone zone : allZones) {
            const QJsonValue pieces = json[Codec<Zone>::keys().at(int(zone))];
            if (pieces.isArray())
                side[zone] = piecesOf(*duel.catalogue, zone, pieces.toArray());
        }
        side[Zone::Champion].resize(1);
    }
}

} // namespace sefer::cards
