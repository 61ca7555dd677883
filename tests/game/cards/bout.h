#pragma once

#include "game/cards/resolver.h"
#include "game/content/cardchecks.h"
#include "game/content/schemabuilder.h"
#include "tests/support/duels.h"
#include "tests/support/packs.h"

#include <QTest>

// Inside the rules' namespace, for their short names.
namespace sefer::cards {

using testing::add, testing::brokenInvariant;

inline Pack packWith(const QByteArray &cards)
{
    Pack pack;
    add(pack.tribes, R"([{"id": "wolf"}])");
    add(pack.champions, R"([{"id": "hero", "skill": "poke", "second_card": "penny"}])");
    add(pack.cards, R"([
        {"id": "poke", "type": "skill", "cost": 2, "effects": [{"kind": "damage", "affects": "everyone", "champions": true}]},
        {"id": "penny", "type": "spell", "cost": 0, "collectible": false, "effects": [{"kind": "mana"}]},
        {"id": "bolt", "type": "spell", "effects": [{"kind": "damage", "amount": 2, "affects": "everyone", "champions": true}]},
        {"id": "rat", "attack": 1, "health": 1},
        {"id": "cub", "attack": 1, "health": 2, "tribe": "wolf"},
        {"id": "ox", "cost": 5, "attack": 3, "health": 5}])");
    add(pack.cards, '[' + cards + ']');
    return pack;
}

// Seat 0's first turn, with full mana, empty hands and decks of rats. The card under test is "it".
struct Bout {
    explicit Bout(const QByteArray &cards = {})
        : catalogue(packWith(cards))
        , duel(dealt())
    {
        for (const Card &card : catalogue.pack().cards)
            QVERIFY2(checkCard(catalogue.pack(), card).empty(), qPrintable(card.id));
        duel.turn = 1;
        duel.seat = 0;
        for (cards::Side &side : duel.sides) {
            side[Zone::Hand].clear();
            side.mulligan = 0;
            side.mana = side.crystals = 10;
        }
    }

    Duel dealt(std::uint64_t seed = 1) const
    {
        const Deck rats{.champion = "hero", .cards = {{"rat", 30}}};
        return Duel::deal(catalogue, {rats, rats}, seed);
    }

    int put(int seat, Zone zone, const QString &card)
    {
        duel.sides[seat][zone].append(duel.make(catalogue.indexOf(card)));
        return duel.lastId;
    }
    int own(const QString &card) { return put(0, Zone::Board, card); }
    int foe(const QString &card) { return put(1, Zone::Board, card); }
    int champion(int seat) const { return duel.sides[seat].champion().id; }

    // Empty if it is carried out, and else why not.
    QString attempt(const QString &command)
    {
        const Result<Action> action = actionOf(duel, duel.seat, command);
        if (!action)
            return action.error();
        deeds.clear();
        Resolver(duel, [this](const Happening &happening) {
            if (happening.deed != Deed::Settled)
                deeds.append(Codec<Deed>::keys().at(int(happening.deed)));
        }).perform(duel.seat, *action);
        return brokenInvariant(duel);
    }
    QString aim(int source, int target) { return attempt(QString("%1-%2").arg(source).arg(target)); }
    void hit(int source, int target) { QCOMPARE(aim(source, target), ""); }
    void end() { QCOMPARE(attempt("end"), ""); }

    // From the hand of the seat whose turn it is. A unit goes to the right end.
    int play(const QString &card, int target = unknown)
    {
        const int id = put(duel.seat, Zone::Hand, card);
        const bool isUnit = catalogue[catalogue.indexOf(card)].type == CardType::Unit;
        const int slot = int(duel.sides[duel.seat][Zone::Board].size());
        [&] {
            QCOMPARE(attempt(commandOf({isUnit ? Action::Type::Deploy : Action::Type::Play, id, target, slot})), "");
        }();
        return id;
    }

    const Piece &operator[](int id) const { return duel.at(duel.find(id)); }
    // As "attack/health" for each unit.
    QString row(int seat) const
    {
        QStringList units;
        for (const Piece &unit : duel.sides[seat][Zone::Board])
            units.append(QString("%1/%2").arg(unit.strength()).arg(unit.health));
        return units.join(' ');
    }
    int life(int seat) const { return duel.sides[seat].champion().health; }
    int count(int seat, Zone zone) const { return int(duel.sides[seat][zone].size()); }

    Catalogue catalogue;
    Duel duel;
    QStringList deeds;
};

inline QByteArray unitWith(const QByteArray &keyword)
{
    return R"({"id": "it", "attack": 2, "health": 4, "keywords": [")" + keyword + "\"]}";
}

inline QByteArray cardWith(const QByteArray &type, const QByteArray &effects)
{
    return R"({"id": "it", "attack": 2, "health": 4, "type": ")" + type + R"(", "effects": [)" + effects + "]}";
}

} // namespace sefer::cards
