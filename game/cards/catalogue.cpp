#include "game/cards/catalogue.h"

#include "game/content/cardchecks.h"

namespace sefer::cards {
namespace {

QString keyOfChampion(const Champion &champion)
{
    return keyOf(Kind::Champions) + '/' + champion.id;
}

} // namespace

Catalogue::Catalogue(Pack pack)
    : m_pack(std::move(pack))
    , m_designs(1)
{
    QHash<QString, int> tribes;
    for (const Tribe &tribe : m_pack.tribes)
        tribes.insert(tribe.id, int(tribes.size()) + 1);
    for (const Card &card : m_pack.cards)
        m_indexes.insert(card.id, int(m_indexes.size()) + 1);
    for (const Card &card : m_pack.cards)
        m_designs.push_back(designOf(card, tribes));
    for (const Champion &champion : m_pack.champions) {
        m_indexes.insert(keyOfChampion(champion), size());
        m_designs.push_back(designOf(champion));
    }
}

int Catalogue::indexOf(const Champion &champion) const
{
    return indexOf(keyOfChampion(champion));
}

Design Catalogue::designOf(const Card &card, const QHash<QString, int> &tribes) const
{
    const bool isUnit = card.type == CardType::Unit;
    const bool fights = isUnit || card.type == CardType::Weapon;
    Design design{.type = card.type,
                  .cost = card.cost,
                  .attack = fights ? card.attack : 0,
                  .health = fights ? card.health : 0,
                  .tribe = isUnit ? tribes.value(card.tribe) : unknown,
                  .spellPower = fights ? card.spellPower : 0,
                  .key = card.id,
                  .card = &card};
    for (const Keyword keyword : card.keywords)
        design.keywords |= bitOf(keyword);
    for (const QString &choice : card.choices)
        design.choices.push_back(indexOf(choice));
    for (const CardEffect &effect : card.effects) {
        if (design.powers.empty() || !effect.goesOffWith(design.powers.back().steps.back())) {
            design.powers.push_back({effect.trigger, effect.watches,
                                     watchesUnits(effect.trigger) ? tribes.value(effect.watchedTribe) : unknown});
        }
        Step step{effect, effect.whom(), indexOf(effect.card), tribes.value(effect.ofTribe)};
        step.champions = step.champions && canReachChampions(step.kind) && step.tribe == unknown;
        if (step.trigger == Trigger::Play && step.hasTarget() && !design.aim)
            design.aim = step;
        design.triggers |= bitOf(step.trigger);
        design.powers.back().steps.push_back(std::move(step));
    }
    return design;
}

Design Catalogue::designOf(const Champion &champion) const
{
    Design design{
        .type = CardType::Champion, .health = champion.health, .key = keyOfChampion(champion), .champion = &champion};
    for (const Card &card : m_pack.cards) {
        if (copiesAllowed(m_pack, card, champion.id) > 0)
            design.pool.push_back(indexOf(card.id));
    }
    return design;
}

} // namespace sefer::cards
