#pragma once

#include "game/cards/catalogue.h"
#include "game/content/random.h"

#include <QVarLengthArray>

namespace sefer::cards {

constexpr int duelSeats = 2;
/// No attack, health or armour grows past it.
constexpr int highestStat = 999;

constexpr int opponentOf(int seat)
{
    return 1 - seat;
}

/// Whether a card of `seat` that speaks of that side means `owner`.
constexpr bool takesIn(Affected side, int seat, int owner)
{
    return side != (owner == seat ? Affected::Enemies : Affected::Allies);
}

/// A card that has left its deck, or a champion. Ids count up as pieces appear, so an id tells nothing of its card.
struct Piece {
    bool operator==(const Piece &) const = default;
    bool has(Keyword keyword) const { return ((keywords | auraKeywords) & bitOf(keyword)) != 0; }
    int strength() const { return std::max(attack + fleetingAttack + auraAttack, 0); }
    int fullHealth() const { return maxHealth + auraHealth; }
    bool isTooNewToAttack() const { return has(Keyword::Exhausted) && !has(Keyword::Dash) && !has(Keyword::Blitz); }
    bool isWounded() const { return health < fullHealth(); }

    int id = unknown;
    int card = unknown;
    int attack = 0;
    int health = 0;
    int maxHealth = 0;
    int keywords = 0;
    int discount = 0;
    int count = 0; ///< Its attacks or uses in this turn; a quest's progress; 1 for a secret that is going off.
    int fleetingAttack = 0;
    // What auras give. They are worked out anew after every change.
    int auraAttack = 0;
    int auraHealth = 0;
    int auraKeywords = 0;
    int auraDiscount = 0;
};

Q_NAMESPACE

/// Those from Champion to Quests are in play, and their triggers go off in this order.
enum class Zone { Champion, Weapon, Board, Secrets, Quests, Skill, Hand, Offer };
Q_ENUM_NS(Zone)

inline constexpr std::array zonesInPlay{Zone::Champion, Zone::Weapon, Zone::Board, Zone::Secrets, Zone::Quests};
inline constexpr std::array allZones{Zone::Champion, Zone::Weapon, Zone::Board, Zone::Secrets,
                                     Zone::Quests,   Zone::Skill,  Zone::Hand,  Zone::Offer};

constexpr bool holds(Zone zone, CardType type)
{
    constexpr std::array types{CardType::Champion, CardType::Weapon, CardType::Unit,
                               CardType::Secret,   CardType::Quest,  CardType::Skill};
    return zone < Zone::Hand ? type == types.at(size_t(zone)) : type < CardType::Skill;
}

/// Whether only its owner sees the faces of its cards.
constexpr bool isPrivate(Zone zone)
{
    return zone == Zone::Hand || zone == Zone::Secrets || zone == Zone::Offer;
}

using Pieces = QVarLengthArray<Piece, limits::hand>;

struct Tallies {
    bool operator==(const Tallies &) const = default;

    int armour = 0;
    int mana = 0; ///< What is left to spend.
    int crystals = 0; ///< What each turn begins with.
    int locked = 0; ///< Of this turn's.
    int owed = 0; ///< Locked in the next.
    int fatigue = 0;
    int mulligan = 1; ///< 1 until the opening hand is settled.
};

struct Side : Tallies {
    Pieces &operator[](Zone zone) { return zones[size_t(zone)]; }
    const Pieces &operator[](Zone zone) const { return zones[size_t(zone)]; }
    Piece &champion() { return (*this)[Zone::Champion].front(); }
    const Piece &champion() const { return (*this)[Zone::Champion].front(); }
    /// A champion's counts its weapon's.
    int strengthOf(const Piece &piece) const;
    int keywordsOf(const Piece &piece) const;

    std::array<Pieces, allZones.size()> zones;
    QVarLengthArray<std::uint16_t, int(limits::deckSize.max)> deck; ///< The last is drawn next.
};

struct Whereabouts {
    explicit operator bool() const { return index >= 0; }

    int seat = 0;
    Zone zone = Zone::Champion;
    int index = -1;
};

/// The whole of a duel, as a value. Its catalogue must outlive it.
struct Duel {
    /// Shuffled and dealt, before the mulligan. checkDeck() must have found nothing in either deck.
    static Duel deal(const Catalogue &catalogue, const std::array<Deck, duelSeats> &decks, std::uint64_t seed);

    /// Without all that the seat, or an onlooker, may not know. Views, events and the computer get nothing else.
    Duel seenBy(int viewer) const;
    std::uint64_t hash() const;

    const Design &designOf(const Piece &piece) const { return (*catalogue)[piece.card]; }
    /// Those of its card, unless it is silenced.
    int triggersOf(const Piece &piece) const { return piece.has(Keyword::Silenced) ? 0 : designOf(piece).triggers; }
    int spellPowerOf(const Piece &piece) const { return piece.has(Keyword::Silenced) ? 0 : designOf(piece).spellPower; }
    /// What the seat's spells add to their damage.
    int spellPowerOf(int owner) const;
    int costOf(const Piece &piece) const
    {
        return std::max(designOf(piece).cost - piece.discount - piece.auraDiscount, 0);
    }
    Whereabouts find(int id) const;
    Piece &at(Whereabouts place) { return sides[place.seat][place.zone][place.index]; }
    const Piece &at(Whereabouts place) const { return sides[place.seat][place.zone][place.index]; }
    bool isMulligan() const { return turn == 0; }
    bool isOver() const { return sides[0].champion().health <= 0 || sides[1].champion().health <= 0 || isAtLimit(); }
    bool isAtLimit() const { return turn > catalogue->rules().turnLimit; }
    std::optional<turns::Outcome> outcome() const;
    turns::Seats toAct() const;

    /// As its card is printed.
    Piece printed(int card, int id) const;
    Piece make(int card) { return printed(card, ++lastId); }
    void shuffle(int owner);

    const Catalogue *catalogue = nullptr;
    std::array<Side, duelSeats> sides;
    int turn = 0; ///< 0 during the mulligan.
    int seat = 0; ///< Whose turn it is, or will be first.
    int actions = 0; ///< In this turn.
    int lastId = 0;
    int chooser = unknown; ///< The piece whose choice is open. Unknown for a discovery.
    bool hasAuras = true; ///< Whether a piece may have anything from one.
    Random random;
};

} // namespace sefer::cards
