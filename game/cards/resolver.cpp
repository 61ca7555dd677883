#include "game/cards/resolver.h"

namespace sefer::cards {

Resolver::Resolver(Duel &duel, const Witness &witness)
    : m_duel(duel)
    , m_witness(witness)
{
}

bool Resolver::perform(int seat, const Action &action)
{
    const Random before = m_duel.random;
    const bool metSecrets = !zone(opponentOf(seat), Zone::Secrets).empty();
    ++m_duel.actions;
    switch (action.type) {
    case Action::Type::End:
        endTurn();
        break;
    case Action::Type::Mulligan:
        mulligan(seat, action.source);
        break;
    case Action::Type::Play:
    case Action::Type::Deploy:
        play(action);
        break;
    case Action::Type::Attack:
        attack(action);
        break;
    case Action::Type::Choose:
        choose(action);
        break;
    }
    settle();
    tell({Deed::Settled, seat});
    return metSecrets || m_drew || m_duel.random != before;
}

// The new cards are drawn before the old go back, so that none returns at once.
void Resolver::mulligan(int seat, int swapped)
{
    Side &side = m_duel.sides[seat];
    Ids returned;
    for (int place = 0; Piece &piece : side[Zone::Hand]) {
        if ((swapped >> place++ & 1) == 0 || side.deck.empty())
            continue;
        returned.append(std::exchange(piece, m_duel.make(side.deck.back())).card);
        side.deck.pop_back();
    }
    std::ranges::copy(returned, std::back_inserter(side.deck));
    m_duel.shuffle(seat);
    side.mulligan = 0;
    tell({.deed = Deed::Mulliganed, .seat = seat, .amount = int(returned.size())});
    if (m_duel.toAct().any())
        return;
    const int second = opponentOf(m_duel.seat);
    const QString &extra = m_duel.designOf(m_duel.sides[second].champion()).champion->secondCard;
    if (!extra.isEmpty())
        receive(second, m_duel.make(m_duel.catalogue->indexOf(extra)), Deed::Received);
    beginTurn();
}

void Resolver::endTurn()
{
    raise(Trigger::TurnEnd, m_duel.seat);
    settle();
    if (m_duel.isOver())
        return;
    for (int owner = 0; owner < duelSeats; ++owner) {
        for (const Zone where : {Zone::Champion, Zone::Weapon, Zone::Board, Zone::Skill}) {
            for (Piece &piece : zone(owner, where)) {
                piece.fleetingAttack = 0;
                // A stun ends once it has cost an attack.
                if (owner == m_duel.seat && piece.count == 0 && !piece.isTooNewToAttack())
                    piece.keywords &= ~bitOf(Keyword::Stunned);
                piece.keywords &= ~bitOf(Keyword::Exhausted);
                piece.count = 0;
            }
        }
    }
    m_duel.seat = opponentOf(m_duel.seat);
    beginTurn();
}

void Resolver::beginTurn()
{
    Side &side = m_duel.sides[m_duel.seat];
    ++m_duel.turn;
    m_duel.actions = 0;
    if (m_duel.isAtLimit())
        return;
    side.crystals = std::min(side.crystals + 1, m_duel.catalogue->rules().mostMana);
    side.locked = std::min(std::exchange(side.owed, 0), side.crystals);
    side.mana = side.crystals - side.locked;
    tell({.deed = Deed::Began, .seat = m_duel.seat, .amount = m_duel.turn});
    raise(Trigger::TurnStart, m_duel.seat);
    settle();
    if (!m_duel.isOver())
        draw(m_duel.seat);
}

void Resolver::play(const Action &action)
{
    const int seat = m_duel.seat;
    Side &side = m_duel.sides[seat];
    const Whereabouts place = m_duel.find(action.source);
    const Design &design = m_duel.designOf(m_duel.at(place));
    side.mana -= m_duel.costOf(m_duel.at(place));
    side.owed += design.card->locks;
    Piece piece = design.type == CardType::Skill ? m_duel.at(place) : take(place);
    piece.discount = piece.auraDiscount = 0;
    if (design.type == CardType::Skill)
        ++m_duel.at(place).count;
    else if (design.type == CardType::Secret || design.type == CardType::Quest)
        zone(seat, design.type == CardType::Secret ? Zone::Secrets : Zone::Quests).append(piece);
    tellAimed({.deed = Deed::Played,
               .seat = seat,
               .piece = piece.id,
               .card = piece.card,
               .isPrivate = design.type == CardType::Secret},
              action.target);

    const Source source = sourceOf(seat, piece);
    if (design.type == CardType::Unit || design.type == CardType::Weapon) {
        summon(seat, piece, action.slot);
        renewAuras();
    } else if (design.type == CardType::Spell) {
        raise(Trigger::Cast, seat);
        settle();
        if (m_countered)
            tell(Deed::Countered, seat, piece);
        if (m_countered || m_duel.isOver())
            return;
    }
    runPlayPowers(source, design, action.target);
    if (!design.choices.empty())
        offer(seat, design.choices, piece.id);
}

void Resolver::choose(const Action &action)
{
    const int seat = m_duel.seat;
    const Piece option = m_duel.at(m_duel.find(action.source));
    const int chooser = std::exchange(m_duel.chooser, unknown);
    zone(seat, Zone::Offer).clear();
    tellAimed(
        {.deed = Deed::Chose, .seat = seat, .piece = option.id, .card = option.card, .isPrivate = chooser == unknown},
        action.target);
    if (chooser == unknown) {
        receive(seat, option, Deed::Received);
        return;
    }
    // The option acts for the piece that has opened the choice, and as a spell if that is gone.
    Source source = sourceOf(seat, option);
    if (const Whereabouts owner = m_duel.find(chooser); owner && owner.zone != Zone::Hand) {
        source.id = chooser;
        source.isSpell = false;
    }
    runPlayPowers(source, m_duel.designOf(option), action.target);
}

void Resolver::attack(const Action &action)
{
    const int seat = m_duel.seat;
    Piece &declared = m_duel.at(m_duel.find(action.source));
    ++declared.count;
    declared.keywords &= ~bitOf(Keyword::Hidden);
    raise(Trigger::Assault, seat, declared);
    const Happening lunge{.deed = Deed::Attacked, .seat = seat, .piece = declared.id, .card = declared.card};
    if (m_next < m_queue.size())
        settle();

    const Whereabouts from = m_duel.find(action.source);
    const Whereabouts to = m_duel.find(action.target);
    const auto standsFor = [](Whereabouts place, int owner) {
        return place && place.seat == owner && (place.zone == Zone::Board || place.zone == Zone::Champion);
    };
    if (m_duel.isOver() || !standsFor(from, seat) || !standsFor(to, opponentOf(seat))
        || m_duel.at(from).has(Keyword::Stunned))
        return;
    tellAimed(lunge, action.target);
    const Piece &attacker = m_duel.at(from);
    const Piece &defender = m_duel.at(to);
    const Source answer = sourceOf(to.seat, defender);
    const int answered = to.zone == Zone::Board ? defender.strength() : 0;
    Source blow = sourceOf(seat, attacker);
    blow.keywords = m_duel.sides[seat].keywordsOf(attacker);
    strike(blow, to, m_duel.sides[seat].strengthOf(attacker));
    strike(answer, from, answered);

    Pieces &weapon = zone(seat, Zone::Weapon);
    const bool isArmed = from.zone == Zone::Champion && !weapon.empty();
    if (isArmed)
        --weapon.front().health;
    const Piece &striker = isArmed ? weapon.front() : attacker;
    raiseOwn(Trigger::Blow, seat, striker, defender.id);
    if (defender.health <= 0 && to.zone == Zone::Board)
        raiseOwn(Trigger::Kill, seat, striker);
    if (attacker.health <= 0 && from.zone == Zone::Board)
        raiseOwn(Trigger::Kill, to.seat, defender);
}

void Resolver::runPlayPowers(const Source &source, const Design &design, int target)
{
    for (const Power &power : design.powers) {
        if (power.trigger == Trigger::Play)
            run(source, power, target);
    }
}

void Resolver::raiseOwn(Trigger trigger, int seat, const Piece &piece, int target, int slot)
{
    if ((m_duel.triggersOf(piece) & bitOf(trigger)) == 0)
        return;
    Source source = sourceOf(seat, piece);
    source.slot = slot;
    for (const Power &power : m_duel.designOf(piece).powers) {
        if (power.trigger == trigger && m_queue.size() < maxPowersInACommand)
            m_queue.append({source, &power, target});
    }
}

// For those that watch. `seat` is the one whose turn, unit or spell it is.
void Resolver::raise(Trigger trigger, int seat, const Piece &cause)
{
    const auto hear = [&](int owner, Zone where, Piece &piece) {
        const Design &design = m_duel.designOf(piece);
        for (const Power &power : design.powers) {
            if (power.trigger != trigger || !takesIn(power.watches, owner, seat)
                || (power.watchedTribe != unknown && power.watchedTribe != m_duel.designOf(cause).tribe)
                || (where == Zone::Secrets && owner == m_duel.seat) || m_queue.size() >= maxPowersInACommand)
                continue;
            const int goal = where == Zone::Quests ? design.card->goal : 1;
            piece.count += int(where == Zone::Secrets || where == Zone::Quests);
            if ((where != Zone::Secrets && where != Zone::Quests) || piece.count == goal)
                m_queue.append({sourceOf(owner, piece), &power, cause.id});
        }
    };
    for (const int owner : {m_duel.seat, opponentOf(m_duel.seat)}) {
        for (const Zone where : zonesInPlay) {
            for (Piece &piece : zone(owner, where)) {
                if ((m_duel.triggersOf(piece) & bitOf(trigger)) != 0 && piece.id != cause.id)
                    hear(owner, where, piece);
            }
        }
    }
}

void Resolver::settle()
{
    for (reap(); m_next < m_queue.size() && !m_duel.isOver(); reap()) {
        const Waiting waiting = m_queue[m_next++];
        if (announce(waiting))
            run(waiting.source, *waiting.power, waiting.target);
    }
}

// False if it has come to nothing while it waited: a secret that has lost its target stays, unseen.
bool Resolver::announce(const Waiting &waiting)
{
    const Source &source = waiting.source;
    const CardType type = (*m_duel.catalogue)[source.card].type;
    Deed deed = waiting.power->trigger == Trigger::Death ? Deed::Aftermath : Deed::Triggered;
    if (type == CardType::Secret || type == CardType::Quest) {
        const Whereabouts place = m_duel.find(source.id);
        const Whereabouts target = m_duel.find(waiting.target);
        const Step &first = waiting.power->steps.front();
        const bool misses =
            !target || target.zone == Zone::Hand || (target.zone == Zone::Champion && !canReachChampions(first.kind));
        if (type == CardType::Secret && first.hasTarget() && misses) {
            m_duel.at(place).count = 0;
            return false;
        }
        take(place);
        deed = Deed::Revealed;
    }
    tell({deed, source.seat, source.id, source.card});
    return true;
}

// All who have no health left leave together, so that none of them hears of another's fall.
void Resolver::reap()
{
    struct Fallen {
        int seat;
        Zone zone;
        int slot;
        Piece piece;
    };
    QVarLengthArray<Fallen, 8> fallen;
    for (const int owner : {m_duel.seat, opponentOf(m_duel.seat)}) {
        for (const Zone where : {Zone::Weapon, Zone::Board}) {
            for (int index = 0; index < zone(owner, where).size();) {
                if (zone(owner, where)[index].health > 0) {
                    ++index;
                    continue;
                }
                fallen.append({owner, where, where == Zone::Board ? index : -1, take({owner, where, index})});
                tell(Deed::Died, owner, fallen.back().piece);
            }
        }
    }
    for (const Fallen &one : fallen) {
        raiseOwn(Trigger::Death, one.seat, one.piece, unknown, one.slot);
        if (one.zone == Zone::Board)
            raise(Trigger::Fall, one.seat, one.piece);
    }
    renewAuras();
}

Resolver::Source Resolver::sourceOf(int seat, const Piece &piece) const
{
    const CardType type = m_duel.designOf(piece).type;
    return {seat,       piece.id,
            piece.card, piece.keywords | piece.auraKeywords,
            -1,         type == CardType::Spell || type == CardType::Secret};
}

Piece Resolver::take(Whereabouts place)
{
    const Piece piece = m_duel.at(place);
    zone(place.seat, place.zone).remove(place.index);
    return piece;
}

void Resolver::tellAimed(Happening happening, int target) const
{
    if (m_witness && target != unknown) {
        happening.target = target;
        happening.targetCard = m_duel.at(m_duel.find(target)).card;
    }
    tell(happening);
}

} // namespace sefer::cards
