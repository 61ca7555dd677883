#include "game/cards/resolver.h"

namespace sefer::cards {
namespace {

constexpr int discoveries = 3;

int capped(int value)
{
    return std::clamp(value, -highestStat, highestStat);
}

} // namespace

void Resolver::run(const Source &source, const Power &power, int target)
{
    const int spellPower = source.isSpell ? m_duel.spellPowerOf(source.seat) : 0;
    for (const Step &step : power.steps) {
        if (!isDoneToPieces(step.kind)) {
            for (const int owner : {source.seat, opponentOf(source.seat)}) {
                if (takesIn(step.side, source.seat, owner))
                    affectSide(source, step, owner);
            }
            continue;
        }
        const int bonus = step.kind == EffectKind::Damage ? spellPower : 0;
        for (int time = 0; time < (step.times > 1 ? step.times + bonus : 1); ++time) {
            for (const int id : reachOf(source, step, target))
                affect(source, step, m_duel.find(id), step.times > 1 ? 0 : bonus);
        }
    }
}

Resolver::Ids Resolver::reachOf(const Source &source, const Step &step, int target)
{
    Ids ids;
    const auto add = [&](const Piece &piece) {
        if (piece.health > 0)
            ids.append(piece.id);
    };
    if (step.hasTarget() || step.shape == Shape::Self || step.shape == Shape::Circle) {
        const Whereabouts centre = m_duel.find(step.hasTarget() ? target : source.id);
        const bool fits = centre.zone == Zone::Board || (centre.zone == Zone::Weapon && step.shape == Shape::Self)
                          || (centre.zone == Zone::Champion && canReachChampions(step.kind));
        if (centre && fits && step.shape != Shape::Circle)
            add(m_duel.at(centre));
        // The neighbours of one that has fallen have closed up.
        const bool stands = centre && centre.zone == Zone::Board;
        const bool spreads =
            step.shape == Shape::Circle ? stands || source.slot >= 0 : stands && step.shape == Shape::Blast;
        const Pieces &board = zone(stands ? centre.seat : source.seat, Zone::Board);
        for (const int index : {(stands ? centre.index : source.slot) - 1, stands ? centre.index + 1 : source.slot}) {
            if (spreads && index >= 0 && index < board.size())
                add(board[index]);
        }
        return ids;
    }
    for (const int owner : {source.seat, opponentOf(source.seat)}) {
        const Piece &champion = m_duel.sides[owner].champion();
        if (step.shape == Shape::Champion ? takesIn(step.side, source.seat, owner)
                                          : isReached(m_duel, step, source.seat, owner, champion))
            add(champion);
        for (const Piece &unit : zone(owner, Zone::Board)) {
            if (step.shape != Shape::Champion && unit.id != source.id
                && isReached(m_duel, step, source.seat, owner, unit))
                add(unit);
        }
    }
    if (step.shape == Shape::AtRandom && ids.size() > 1)
        return {ids[qsizetype(m_duel.random.below(ids.size()))]};
    if (step.shape == Shape::Weakest && ids.size() > 1)
        return {std::ranges::min(ids, {}, [this](int id) { return m_duel.at(m_duel.find(id)).health; })};
    return ids;
}

void Resolver::affect(const Source &source, const Step &step, Whereabouts place, int bonus)
{
    Piece &piece = m_duel.at(place);
    const Design &design = m_duel.designOf(piece);
    if (isHarmful(step.kind) && step.shape != Shape::All && piece.id != source.id)
        tell({Deed::Fired, source.seat, source.id, source.card, piece.id, piece.card});
    switch (step.kind) {
    case EffectKind::Damage:
        strike(source, place, step.amount + bonus);
        return;
    case EffectKind::Heal:
        heal(place, step.amount);
        return;
    case EffectKind::Destroy:
        piece.health = 0;
        return;
    case EffectKind::Knockback: {
        const Piece taken = take(place);
        receive(place.seat, m_duel.printed(taken.card, taken.id), Deed::Returned);
        return;
    }
    case EffectKind::Might: {
        int &attack = step.fleeting || place.zone == Zone::Champion ? piece.fleetingAttack : piece.attack;
        const int added = place.zone == Zone::Champion ? 0 : std::min(step.bonusHealth, highestStat - piece.maxHealth);
        attack = capped(attack + std::max(step.amount, -piece.strength()));
        piece.maxHealth += added;
        piece.health += added;
        break;
    }
    case EffectKind::Stun:
        piece.keywords |= bitOf(Keyword::Stunned);
        break;
    case EffectKind::Grant:
        piece.keywords |= bitOf(step.keyword);
        break;
    case EffectKind::Silence:
        piece.keywords = (piece.keywords & bitOf(Keyword::Exhausted)) | bitOf(Keyword::Silenced);
        piece.attack = design.attack;
        piece.fleetingAttack = 0;
        piece.maxHealth = design.health;
        piece.health = std::min(piece.health, piece.fullHealth());
        break;
    case EffectKind::Transform:
        piece = m_duel.printed(step.namedCard, piece.id);
        piece.keywords |= bitOf(Keyword::Exhausted);
        break;
    default: // seized; with no room for it, it falls
        if (place.seat == source.seat)
            return;
        if (zone(source.seat, Zone::Board).size() >= m_duel.catalogue->rules().boardSize) {
            piece.health = 0;
            return;
        }
        piece.keywords |= bitOf(Keyword::Exhausted);
        piece.count = 0;
        zone(source.seat, Zone::Board).append(take(place));
        tell(Deed::Changed, source.seat, zone(source.seat, Zone::Board).back());
        return;
    }
    tell(Deed::Changed, place.seat, piece);
}

void Resolver::affectSide(const Source &source, const Step &step, int seat)
{
    Side &side = m_duel.sides[seat];
    const int mostMana = m_duel.catalogue->rules().mostMana;
    switch (step.kind) {
    case EffectKind::Shield:
        side.armour = capped(side.armour + step.amount);
        tell(Deed::Armoured, seat, side.champion(), step.amount);
        return;
    case EffectKind::Mana:
        side.mana = std::min(side.mana + step.amount, mostMana);
        return;
    case EffectKind::Grow:
        side.crystals = std::min(side.crystals + step.amount, mostMana);
        return;
    case EffectKind::Cheapen:
        for (Piece &piece : side[Zone::Hand])
            piece.discount = capped(piece.discount + (m_duel.designOf(piece).suits(step) ? step.amount : 0));
        return;
    case EffectKind::Counter:
        m_countered = true;
        return;
    case EffectKind::Discover:
        discover(source.seat, step);
        return;
    default:
        break;
    }
    for (int done = 0; done < step.amount; ++done) {
        if (step.kind == EffectKind::Draw) {
            draw(seat);
        } else if (step.kind == EffectKind::Give) {
            receive(seat, m_duel.make(step.namedCard), Deed::Received);
        } else if (step.kind == EffectKind::Summon) {
            const Whereabouts beside = m_duel.find(source.id);
            const int slot = beside && beside.zone == Zone::Board ? beside.index + 1 : source.slot;
            summon(seat, m_duel.make(step.namedCard), seat == source.seat && slot >= 0 ? slot : limits::board);
        } else if (!side[Zone::Hand].empty()) {
            tell(Deed::Discarded, seat, take({seat, Zone::Hand, int(m_duel.random.below(side[Zone::Hand].size()))}));
        }
    }
}

void Resolver::strike(const Source &source, Whereabouts place, int damage)
{
    if (damage <= 0)
        return;
    Piece &piece = m_duel.at(place);
    for (const Keyword ward : {Keyword::Dodge, Keyword::Deflect}) {
        if (!piece.has(ward))
            continue;
        piece.keywords &= ~bitOf(ward);
        tell(ward == Keyword::Dodge ? Deed::Dodged : Deed::Deflected, place.seat, piece);
        if (ward == Keyword::Deflect)
            strike(source, {place.seat, Zone::Champion, 0}, damage);
        return;
    }
    int &armour = m_duel.sides[place.seat].armour;
    const int absorbed = place.zone == Zone::Champion ? std::min(armour, damage) : 0;
    armour -= absorbed;
    piece.health = capped(piece.health - (damage - absorbed));
    tell(Deed::Damaged, place.seat, piece, damage);
    if ((source.keywords & bitOf(Keyword::Toxic)) != 0 && place.zone == Zone::Board)
        piece.health = std::min(piece.health, 0);
    raiseOwn(Trigger::Struck, place.seat, piece, source.id);
    if ((source.keywords & bitOf(Keyword::Lifedrain)) != 0)
        heal({source.seat, Zone::Champion, 0}, damage);
}

void Resolver::heal(Whereabouts place, int amount)
{
    Piece &piece = m_duel.at(place);
    const int healed = piece.health > 0 ? std::min(amount, piece.fullHealth() - piece.health) : 0;
    piece.health += healed;
    if (healed > 0)
        tell(Deed::Healed, place.seat, piece, healed);
}

// A unit or a weapon. A new weapon breaks the old.
void Resolver::summon(int seat, const Piece &piece, int slot)
{
    if (m_duel.designOf(piece).type == CardType::Weapon) {
        if (!zone(seat, Zone::Weapon).empty()) {
            const Piece old = take({seat, Zone::Weapon, 0});
            tell(Deed::Died, seat, old);
            raiseOwn(Trigger::Death, seat, old);
        }
        zone(seat, Zone::Weapon).append(piece);
        tell(Deed::Summoned, seat, piece);
        return;
    }
    Pieces &board = zone(seat, Zone::Board);
    if (board.size() >= m_duel.catalogue->rules().boardSize)
        return;
    board.insert(board.begin() + std::min<qsizetype>(slot, board.size()), piece)->keywords |= bitOf(Keyword::Exhausted);
    tell(Deed::Summoned, seat, piece);
    raise(Trigger::Entry, seat, piece);
}

void Resolver::draw(int seat)
{
    Side &side = m_duel.sides[seat];
    m_drew = true;
    if (side.deck.empty()) {
        side.fatigue = capped(side.fatigue + 1);
        tell({.deed = Deed::Fatigued, .seat = seat, .amount = side.fatigue});
        strike({seat}, {seat, Zone::Champion, 0}, side.fatigue);
        return;
    }
    const int card = side.deck.back();
    side.deck.pop_back();
    receive(seat, m_duel.make(card), Deed::Drew);
}

// What a full hand has no room for is lost, in view of all.
void Resolver::receive(int seat, const Piece &piece, Deed deed)
{
    Pieces &hand = zone(seat, Zone::Hand);
    if (hand.size() >= m_duel.catalogue->rules().handSize) {
        tell(Deed::Discarded, seat, piece);
        return;
    }
    hand.append(piece);
    tell({.deed = deed, .seat = seat, .piece = piece.id, .card = piece.card, .isPrivate = deed != Deed::Returned});
}

void Resolver::discover(int seat, const Step &step)
{
    QVarLengthArray<int, 128> pool;
    std::ranges::copy_if(m_duel.designOf(m_duel.sides[seat].champion()).pool, std::back_inserter(pool),
                         [&](int card) { return (*m_duel.catalogue)[card].suits(step); });
    const qsizetype count = std::min<qsizetype>(pool.size(), discoveries);
    for (qsizetype place = 0; place < count; ++place)
        std::swap(pool[place], pool[place + qsizetype(m_duel.random.below(pool.size() - place))]);
    if (count > 0)
        offer(seat, std::span(pool.data(), count), unknown);
}

void Resolver::offer(int seat, std::span<const int> cards, int chooser)
{
    zone(seat, Zone::Offer).clear();
    for (const int card : cards)
        zone(seat, Zone::Offer).append(m_duel.make(card));
    m_duel.chooser = chooser;
    tell({Deed::Offered, seat});
}

} // namespace sefer::cards
