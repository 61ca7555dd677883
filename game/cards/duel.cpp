#include "game/cards/duel.h"

namespace sefer::cards {
namespace {

template<class Numbers>
std::uint64_t folded(std::uint64_t hash, const Numbers &numbers)
{
    constexpr size_t bytes = sizeof(Numbers);
    for (const int number : std::bit_cast<std::array<int, bytes / sizeof(int)>>(numbers))
        hash = (std::rotl(hash, 23) ^ std::uint32_t(number)) * 0x9E3779B97F4A7C15;
    return hash;
}

} // namespace

int Side::strengthOf(const Piece &piece) const
{
    const Pieces &weapon = (*this)[Zone::Weapon];
    return piece.strength() + (&piece == &champion() && !weapon.empty() ? weapon.front().strength() : 0);
}

int Side::keywordsOf(const Piece &piece) const
{
    const Pieces &weapon = (*this)[Zone::Weapon];
    const Piece &bearer = &piece == &champion() && !weapon.empty() ? weapon.front() : piece;
    return bearer.keywords | bearer.auraKeywords;
}

Duel Duel::deal(const Catalogue &catalogue, const std::array<Deck, duelSeats> &decks, std::uint64_t seed)
{
    Duel duel{.catalogue = &catalogue, .random = {seed}};
    duel.seat = int(duel.random.below(duelSeats));
    for (int seat = 0; seat < duelSeats; ++seat) {
        Side &side = duel.sides[seat];
        const Champion &champion = catalogue.pack().champions.at(decks[seat].champion);
        side[Zone::Champion].append(duel.make(catalogue.indexOf(champion)));
        side.armour = champion.armour;
        if (!champion.skill.isEmpty())
            side[Zone::Skill].append(duel.make(catalogue.indexOf(champion.skill)));
        for (const DeckEntry &entry : decks[seat].cards)
            side.deck.insert(side.deck.end(), entry.copies, std::uint16_t(catalogue.indexOf(entry.card)));
        duel.shuffle(seat);
        const int dealt = seat == duel.seat ? catalogue.rules().firstHand : catalogue.rules().secondHand;
        for (; side[Zone::Hand].size() < dealt && !side.deck.empty(); side.deck.pop_back())
            side[Zone::Hand].append(duel.make(side.deck.back()));
    }
    return duel;
}

Duel Duel::seenBy(int viewer) const
{
    Duel seen = *this;
    seen.random = {};
    for (int owner = 0; Side &side : seen.sides) {
        std::ranges::fill(side.deck, unknown);
        if (owner++ == viewer)
            continue;
        for (const Zone zone : allZones) {
            if (isPrivate(zone))
                std::ranges::for_each(side[zone], [](Piece &piece) { piece = {.id = piece.id}; });
        }
    }
    return seen;
}

std::uint64_t Duel::hash() const
{
    std::uint64_t hash = folded(random.state, std::array{turn, seat, actions, lastId, chooser});
    for (const Side &side : sides) {
        hash = folded<Tallies>(hash, side);
        for (const Pieces &pieces : side.zones)
            hash = std::accumulate(pieces.begin(), pieces.end(), folded(hash, int(pieces.size())), folded<Piece>);
        hash = std::accumulate(side.deck.begin(), side.deck.end(), hash, folded<int>);
    }
    return mixed(hash, 0);
}

Whereabouts Duel::find(int id) const
{
    for (const Zone zone : allZones) {
        for (int owner = 0; owner < duelSeats; ++owner) {
            for (int index = 0; const Piece &piece : sides[owner][zone]) {
                if (piece.id == id)
                    return {owner, zone, index};
                ++index;
            }
        }
    }
    return {};
}

std::optional<turns::Outcome> Duel::outcome() const
{
    if (!isOver())
        return {};
    turns::Seats standing;
    for (int owner = 0; owner < duelSeats; ++owner)
        standing.set(owner, sides[owner].champion().health > 0);
    if (standing.count() == duelSeats)
        return turns::Outcome{{}, "turn_limit"};
    return turns::Outcome{standing, standing.any() ? "champion" : "both"};
}

turns::Seats Duel::toAct() const
{
    return isMulligan() ? turns::Seats().set(0, sides[0].mulligan != 0).set(1, sides[1].mulligan != 0)
                        : turns::only(seat);
}

Piece Duel::printed(int card, int id) const
{
    const Design &design = (*catalogue)[card];
    return {id, card, design.attack, design.health, design.health, design.keywords};
}

int Duel::spellPowerOf(int owner) const
{
    int power = 0;
    for (const Zone where : {Zone::Weapon, Zone::Board}) {
        for (const Piece &piece : sides[owner][where])
            power += spellPowerOf(piece);
    }
    return power;
}

void Duel::shuffle(int owner)
{
    random.shuffle(sides[owner].deck);
}

} // namespace sefer::cards
