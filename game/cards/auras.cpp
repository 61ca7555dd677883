#include "game/cards/resolver.h"

namespace sefer::cards {

// A unit that gains an aura's health is healed by it; one that loses it keeps what health it can.
void Resolver::renewAuras()
{
    constexpr int standing = bitOf(Trigger::Aura) | bitOf(Trigger::Wounded);
    QVarLengthArray<Waiting, 8> holding;
    for (int owner = 0; owner < duelSeats; ++owner) {
        for (const Zone where : {Zone::Weapon, Zone::Board}) {
            for (const Piece &piece : zone(owner, where)) {
                if ((m_duel.triggersOf(piece) & standing) == 0)
                    continue;
                for (const Power &power : m_duel.designOf(piece).powers) {
                    if (power.trigger == Trigger::Aura || (power.trigger == Trigger::Wounded && piece.isWounded()))
                        holding.append({sourceOf(owner, piece), &power});
                }
            }
        }
    }
    if (!std::exchange(m_duel.hasAuras, !holding.empty()) && holding.empty())
        return;

    const auto forEachPiece = [this](const auto &visit) {
        for (Side &side : m_duel.sides) {
            for (const Zone where : {Zone::Champion, Zone::Weapon, Zone::Board, Zone::Hand})
                std::ranges::for_each(side[where], visit);
        }
    };
    QVarLengthArray<int, 64> formerHealth;
    forEachPiece([&](Piece &piece) {
        formerHealth.append(piece.auraHealth);
        piece.auraAttack = piece.auraHealth = piece.auraKeywords = piece.auraDiscount = 0;
    });
    for (const Waiting &aura : holding) {
        for (const Step &step : aura.power->steps)
            spread(aura.source, step);
    }
    const int *former = formerHealth.cbegin();
    forEachPiece([&](Piece &piece) {
        const int gained = std::max(piece.auraHealth - *former++, 0);
        piece.health = std::min(piece.health + (piece.health > 0 ? gained : 0), piece.fullHealth());
    });
}

void Resolver::spread(const Source &source, const Step &step)
{
    if (step.kind == EffectKind::Cheapen) {
        for (int owner = 0; owner < duelSeats; ++owner) {
            for (Piece &piece : zone(owner, Zone::Hand)) {
                if (takesIn(step.side, source.seat, owner) && m_duel.designOf(piece).suits(step))
                    piece.auraDiscount += step.amount;
            }
        }
        return;
    }
    for (const int id : reachOf(source, step, unknown)) {
        const Whereabouts place = m_duel.find(id);
        Piece &piece = m_duel.at(place);
        if (step.kind == EffectKind::Grant) {
            piece.auraKeywords |= bitOf(step.keyword);
        } else {
            piece.auraAttack += step.amount;
            piece.auraHealth += place.zone == Zone::Board ? step.bonusHealth : 0;
        }
    }
}

} // namespace sefer::cards
