#include "game/cards/actions.h"

namespace sefer::cards {
namespace {

using enum Action::Type;

enum class Hindrance { None, Mana, Used, BoardFull, SecretsFull, Twice, Harmless, Stunned, Exhausted, Attacked };

bool isGuarding(const Piece &unit)
{
    return unit.has(Keyword::Guard) && !unit.has(Keyword::Hidden);
}

Hindrance hindranceToPlay(const Duel &duel, const Side &side, const Piece &piece)
{
    const CardType type = duel.designOf(piece).type;
    if (type == CardType::Skill && piece.count > 0)
        return Hindrance::Used;
    if (duel.costOf(piece) > side.mana)
        return Hindrance::Mana;
    if (type == CardType::Unit && side[Zone::Board].size() >= duel.catalogue->rules().boardSize)
        return Hindrance::BoardFull;
    if (type != CardType::Secret && type != CardType::Quest)
        return Hindrance::None;
    const Pieces &waiting = side[type == CardType::Secret ? Zone::Secrets : Zone::Quests];
    if (std::ranges::contains(waiting, piece.card, &Piece::card))
        return Hindrance::Twice;
    return waiting.size() >= (type == CardType::Secret ? limits::secrets : limits::quests) ? Hindrance::SecretsFull
                                                                                           : Hindrance::None;
}

Hindrance hindranceToAttack(const Side &side, const Piece &piece)
{
    if (side.strengthOf(piece) == 0)
        return Hindrance::Harmless;
    if (piece.has(Keyword::Stunned))
        return Hindrance::Stunned;
    if (piece.isTooNewToAttack())
        return Hindrance::Exhausted;
    const int allowed = (side.keywordsOf(piece) & bitOf(Keyword::DoubleStrike)) != 0 ? 2 : 1;
    return piece.count >= allowed ? Hindrance::Attacked : Hindrance::None;
}

bool mayReachChampion(const Piece &attacker)
{
    return !attacker.has(Keyword::Exhausted) || attacker.has(Keyword::Blitz);
}

// One for each target. With none in reach, a spell or a skill cannot be played, and anything else goes without.
void listAimed(const Duel &duel, int seat, const Piece &piece, Action::Type type, Actions &actions)
{
    const Design &design = duel.designOf(piece);
    const qsizetype before = actions.size();
    for (int owner = 0; design.aim && owner < duelSeats; ++owner) {
        for (const Zone zone : {Zone::Champion, Zone::Board}) {
            for (const Piece &target : duel.sides[owner][zone]) {
                if (isReached(duel, *design.aim, seat, owner, target)
                    && (owner == seat || !target.has(Keyword::Hidden)))
                    actions.append({type, piece.id, target.id});
            }
        }
    }
    const bool needsTarget = design.aim && type == Play && design.type != CardType::Weapon;
    if (actions.size() == before && !needsTarget)
        actions.append({type, piece.id});
}

void listAttacks(const Duel &duel, int seat, Actions &actions)
{
    const Side &side = duel.sides[seat];
    const Side &enemy = duel.sides[opponentOf(seat)];
    const bool guarded = std::ranges::any_of(enemy[Zone::Board], isGuarding);
    for (const Zone zone : {Zone::Champion, Zone::Board}) {
        for (const Piece &attacker : side[zone]) {
            if (hindranceToAttack(side, attacker) != Hindrance::None)
                continue;
            if (!guarded && mayReachChampion(attacker))
                actions.append({Attack, attacker.id, enemy.champion().id});
            for (const Piece &defender : enemy[Zone::Board]) {
                if (guarded ? isGuarding(defender) : !defender.has(Keyword::Hidden))
                    actions.append({Attack, attacker.id, defender.id});
            }
        }
    }
}

Actions withEverySlot(const Duel &duel, int seat)
{
    Actions actions;
    listActions(duel, seat, actions);
    for (Action action : Actions(actions)) {
        for (action.slot = 1; action.type == Deploy && action.slot <= duel.sides[seat][Zone::Board].size();
             ++action.slot)
            actions.append(action);
    }
    return actions;
}

QString explain(Hindrance hindrance)
{
    const std::array reasons{QString(),
                             DuelText::tr("Not enough mana."),
                             DuelText::tr("The skill has been used in this turn."),
                             DuelText::tr("There is no room for another unit."),
                             DuelText::tr("There is no room for another card of this type."),
                             DuelText::tr("That card is in play already."),
                             DuelText::tr("It has no attack."),
                             DuelText::tr("It is stunned."),
                             DuelText::tr("It has only just arrived."),
                             DuelText::tr("It has already attacked.")};
    return reasons.at(size_t(hindrance));
}

// It tells nothing that the seat may not know.
QString whyRefused(const Duel &duel, int seat, const QStringList &picks, const Actions &legal)
{
    const Side &side = duel.sides[seat];
    const Whereabouts source = duel.find(picks.constFirst().toInt());
    if (duel.isMulligan())
        return DuelText::tr("Settle your opening hand first.");
    if (!side[Zone::Offer].empty() && (!source || source.zone != Zone::Offer))
        return DuelText::tr("Choose one of the cards first.");
    if (duel.actions >= maxActionsInATurn)
        return DuelText::tr("A turn has at most %n action(s).", nullptr, maxActionsInATurn);
    const bool fights = source.zone == Zone::Champion || source.zone == Zone::Board;
    if (!source || source.seat != seat || (!fights && source.zone < Zone::Skill))
        return DuelText::tr("Pick a card from your hand, your skill, or one of your units.");
    const Piece &piece = duel.at(source);
    const Hindrance hindrance = fights ? hindranceToAttack(side, piece) : hindranceToPlay(duel, side, piece);
    if (hindrance != Hindrance::None && source.zone != Zone::Offer)
        return explain(hindrance);
    if (!std::ranges::contains(legal, piece.id, &Action::source))
        return DuelText::tr("It has no target.");
    const Whereabouts target = duel.find(picks.constLast().toInt());
    if (target && target.seat != seat && target.zone == Zone::Board && duel.at(target).has(Keyword::Hidden))
        return DuelText::tr("A hidden unit cannot be a target.");
    if (fights && target && target.seat != seat
        && std::ranges::any_of(duel.sides[target.seat][Zone::Board], isGuarding))
        return DuelText::tr("A guard is in the way.");
    if (fights && target && target.seat != seat && target.zone == Zone::Champion)
        return DuelText::tr("In its first turn it can only attack units.");
    return DuelText::tr("That is not a target for it.");
}

} // namespace

bool isReached(const Duel &duel, const Step &step, int seat, int owner, const Piece &piece)
{
    const Design &design = duel.designOf(piece);
    return takesIn(step.side, seat, owner) && piece.health > 0
           && (design.type == CardType::Champion ? step.champions
                                                 : step.tribe == unknown || step.tribe == design.tribe);
}

void listActions(const Duel &duel, int seat, Actions &actions)
{
    const Side &side = duel.sides[seat];
    actions.clear();
    if (duel.isMulligan()) {
        for (int swapped = 0; swapped < 1 << side[Zone::Hand].size(); ++swapped)
            actions.append({Mulligan, swapped});
        return;
    }
    for (const Piece &option : side[Zone::Offer]) {
        if (duel.chooser == unknown)
            actions.append({Choose, option.id});
        else
            listAimed(duel, seat, option, Choose, actions);
    }
    if (!actions.empty())
        return;
    actions.append({End});
    if (duel.actions >= maxActionsInATurn)
        return;
    for (const Zone zone : {Zone::Hand, Zone::Skill}) {
        for (const Piece &piece : side[zone]) {
            if (piece.card != unknown && hindranceToPlay(duel, side, piece) == Hindrance::None)
                listAimed(duel, seat, piece, duel.designOf(piece).type == CardType::Unit ? Deploy : Play, actions);
        }
    }
    listAttacks(duel, seat, actions);
}

QString commandOf(const Action &action)
{
    QStringList picks;
    if (action.type == End)
        return endPick;
    if (action.type == Mulligan) {
        for (int place = 0; action.source >> place != 0; ++place) {
            if ((action.source >> place & 1) != 0)
                picks.append(QString::number(place + 1));
        }
        return picks.isEmpty() ? "keep" : "swap:" + picks.join(',');
    }
    picks.append(QString::number(action.source));
    if (action.type == Deploy)
        picks.append(slotPrefix + QString::number(action.slot));
    if (action.target != unknown)
        picks.append(QString::number(action.target));
    else if (action.type == Play)
        picks.append(playPick);
    return picks.join(turns::pickSeparator);
}

QStringList legalCommands(const Duel &duel, int seat)
{
    QStringList commands;
    std::ranges::transform(withEverySlot(duel, seat), std::back_inserter(commands), commandOf);
    return commands;
}

Result<Action> actionOf(const Duel &duel, int seat, const QString &command)
{
    const QStringList picks = command.left(80).split(turns::pickSeparator);
    const int source = picks.constFirst().toInt();
    const Actions legal = withEverySlot(duel, seat);
    for (const Action &action : legal) {
        if ((action.source == source || action.type == Mulligan) && commandOf(action) == command)
            return action;
    }
    return failure(whyRefused(duel, seat, picks, legal));
}

} // namespace sefer::cards
