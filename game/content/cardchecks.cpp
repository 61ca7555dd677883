#include "game/content/cardchecks.h"

namespace sefer {
namespace {

QString notOfType(const QString &id, CardType type)
{
    //: %1 is a card's id, and %2 a word of the file, such as "spell".
    return PackText::tr("The type of “%1” must be %2.").arg(id, keyOf(type));
}

bool canBeHeld(const Card &card)
{
    return card.type != CardType::Skill;
}

QString notHeld(const QString &id)
{
    //: %1 is a card's id.
    return PackText::tr("“%1” is a skill, which no hand can hold.").arg(id);
}

bool goesOffFor(CardType type, Trigger trigger)
{
    switch (type) {
    case CardType::Unit:
        return true;
    case CardType::Weapon:
        return trigger != Trigger::Wounded && trigger != Trigger::Struck;
    case CardType::Secret:
    case CardType::Quest:
        return isWatching(trigger);
    default:
        return trigger == Trigger::Play;
    }
}

bool hasCause(Trigger trigger)
{
    using enum Trigger;
    return trigger == Play || trigger == Blow || trigger == Struck || trigger == Entry || trigger == Assault;
}

class CardChecks {
public:
    CardChecks(const Pack &pack, const Card &card)
        : m_pack(pack)
        , m_card(card)
    {
    }

    Problems run() &&
    {
        if (m_card.effects.size() > limits::effects)
            error("effects", PackText::tr("The list is over the limit of %L1 entries.").arg(limits::effects));
        if (m_card.type != CardType::Unit && m_card.type != CardType::Weapon && m_card.effects.empty()
            && m_card.choices.isEmpty())
            error("effects", PackText::tr("The list must not be empty."));
        checkChoices();
        warnIf(!m_card.keywords.empty() && m_card.type != CardType::Unit && m_card.type != CardType::Weapon,
               "keywords");
        for (int i = 0; const CardEffect &effect : m_card.effects) {
            m_path = QString("effects[%1].").arg(i++);
            checkTrigger(effect);
            checkReach(effect);
            checkValues(effect);
            checkSense(effect);
        }
        return std::move(m_problems);
    }

private:
    void error(const QString &field, const QString &message)
    {
        m_problems.push_back({m_card.file, m_path + field, message});
    }

    void warnIf(bool isIdle, const QString &field)
    {
        if (isIdle)
            m_problems.push_back(
                {m_card.file, m_path + field, PackText::tr("This does nothing here."), Problem::Severity::Warning});
    }

    void checkSense(const CardEffect &effect)
    {
        warnIf(effect.kind == EffectKind::Seize && effect.whom() == Affected::Allies, "affects");
        warnIf(effect.times > 1 && !isDoneToPieces(effect.kind), "times");
        warnIf(effect.kind == EffectKind::Might && effect.amount == 0 && effect.bonusHealth == 0, "amount");
        warnIf(!isDoneToPieces(effect.kind) && !effect.ofTribe.isEmpty()
                   && effect.ofType.value_or(CardType::Unit) != CardType::Unit,
               "of_type");
        if (effect.trigger != Trigger::Play || !effect.hasTarget())
            return;
        // The first effect with a target decides whom the player may pick.
        m_aim = m_aim.value_or(effect.whom());
        warnIf(effect.affects && effect.affects != m_aim, "affects");
    }

    void checkChoices()
    {
        if (m_card.choices.size() == 1 || m_card.choices.size() > limits::offers)
            //: %1 is a number.
            error("choices", PackText::tr("A choice is among 2 to %1 cards.").arg(limits::offers));
        if (!m_card.choices.isEmpty() && (m_card.type == CardType::Secret || m_card.type == CardType::Quest))
            error("choices", PackText::tr("A secret or a quest cannot open a choice."));
        for (int i = 0; const QString &id : m_card.choices) {
            const QString path = QString("choices[%1]").arg(i++);
            if (const Card *option = m_pack.cards.find(id); option && option->type != CardType::Spell)
                error(path, notOfType(id, CardType::Spell));
            else if (option && !option->choices.isEmpty())
                //: %1 is a card's id.
                error(path, PackText::tr("“%1” opens a choice of its own.").arg(id));
        }
    }

    void checkTrigger(const CardEffect &effect)
    {
        const bool waits = m_card.type == CardType::Secret || m_card.type == CardType::Quest;
        if (!goesOffFor(m_card.type, effect.trigger))
            error("trigger", PackText::tr("This trigger never goes off on a card of this type."));
        else if (waits && !effect.goesOffWith(m_card.effects.front()))
            error("trigger", PackText::tr("All the effects of a secret or a quest wait for the same thing."));
        else if (m_card.type == CardType::Secret && effect.watches == Affected::Allies
                 && effect.trigger != Trigger::Fall && effect.trigger != Trigger::Entry)
            error("watches", PackText::tr("A secret goes off only in the opponent’s turn."));

        const bool breaks = effect.keyword >= Keyword::Dodge && effect.keyword <= Keyword::Hidden;
        const bool canStand = effect.kind == EffectKind::Might || effect.kind == EffectKind::Cheapen
                              || (effect.kind == EffectKind::Grant && !breaks);
        if (isStanding(effect.trigger) && !canStand)
            error(
                "kind",
                PackText::tr(
                    "While a trigger holds, it can only give might, change costs, or grant a keyword that is never used up."));
        if (effect.trigger == Trigger::Wounded && effect.kind == EffectKind::Might && effect.bonusHealth > 0)
            error("bonus_health", PackText::tr("A wound cannot give health."));
        if (effect.kind == EffectKind::Counter
            && (effect.trigger != Trigger::Cast || effect.watches != Affected::Enemies))
            error("kind", PackText::tr("Only an effect that watches the enemy’s spells can counter one."));
        if (effect.kind == EffectKind::Discover
            && (effect.trigger != Trigger::Play || !m_card.choices.isEmpty() || std::exchange(m_discovers, true)))
            error("kind", PackText::tr("A card opens one choice at most, and only as it is played."));
    }

    void checkReach(const CardEffect &effect)
    {
        if (!isDoneToPieces(effect.kind))
            return;
        const bool isFixed = effect.shape == Shape::Self || effect.shape == Shape::Circle || effect.shape == Shape::All
                             || effect.shape == Shape::Champion;
        if (isStanding(effect.trigger) ? !isFixed : effect.hasTarget() && !hasCause(effect.trigger))
            error("shape", PackText::tr("This trigger has no target. Choose another shape."));
        if (effect.shape == Shape::Champion && !canReachChampions(effect.kind))
            error("shape", PackText::tr("This cannot be done to a champion."));
        // An option's own unit is the one whose choice it is.
        const bool isOption = m_card.type == CardType::Spell && !m_card.collectible;
        const bool hasBody = m_card.type == CardType::Unit || isOption
                             || (m_card.type == CardType::Weapon && effect.shape == Shape::Self
                                 && (effect.kind == EffectKind::Might || effect.kind == EffectKind::Grant));
        if ((effect.shape == Shape::Self || effect.shape == Shape::Circle) && !hasBody)
            error("shape", PackText::tr("This card is no unit. Choose another shape."));
    }

    void checkValues(const CardEffect &effect)
    {
        const bool isSigned = effect.kind == EffectKind::Might || effect.kind == EffectKind::Cheapen;
        if (hasAmount(effect.kind) && !isSigned && effect.amount < 1)
            error("amount", PackText::tr("It must be at least 1."));
        if (effect.kind == EffectKind::Might && effect.fleeting && effect.bonusHealth > 0)
            error("fleeting", PackText::tr("Only attack can be given for one turn."));
        if (!namesCard(effect.kind))
            return;
        const Card *named = m_pack.cards.find(effect.card);
        if (effect.card.isEmpty())
            error("card", PackText::tr("A value is required."));
        else if (named && effect.kind == EffectKind::Give && !canBeHeld(*named))
            error("card", notHeld(effect.card));
        else if (named && effect.kind != EffectKind::Give && named->type != CardType::Unit
                 && (effect.kind == EffectKind::Transform || named->type != CardType::Weapon))
            error("card", notOfType(effect.card, CardType::Unit));
    }

    const Pack &m_pack;
    const Card &m_card;
    QString m_path;
    std::optional<Affected> m_aim;
    bool m_discovers = false;
    Problems m_problems;
};

} // namespace

Problems checkCard(const Pack &pack, const Card &card)
{
    return CardChecks(pack, card).run();
}

Problems checkChampion(const Pack &pack, const Champion &champion)
{
    Problems problems;
    if (const Card *skill = pack.cards.find(champion.skill); skill && skill->type != CardType::Skill)
        problems.push_back({champion.file, "skill", notOfType(skill->id, CardType::Skill)});
    if (const Card *second = pack.cards.find(champion.secondCard); second && !canBeHeld(*second))
        problems.push_back({champion.file, "second_card", notHeld(second->id)});
    return problems;
}

int copiesAllowed(const Pack &pack, const Card &card, const QString &championId)
{
    if (!card.collectible || !canBeHeld(card) || (!card.champion.isEmpty() && card.champion != championId))
        return 0;
    return card.rarity == Rarity::Legendary ? pack.rules.duel.legendaryCopies : pack.rules.duel.copies;
}

Problems checkDeck(const Pack &pack, const Deck &deck)
{
    Problems problems;
    const auto warn = [&](const QString &field, const QString &message) {
        problems.push_back({deck.file, field, message, Problem::Severity::Warning});
    };
    if (!pack.champions.find(deck.champion))
        warn("champion", PackText::tr("The deck has no champion."));
    QHash<QString, qint64> held;
    qint64 size = 0;
    for (int i = 0; const DeckEntry &entry : deck.cards) {
        const QString path = QString("cards[%1]").arg(i++);
        const Card *card = pack.cards.find(entry.card);
        const int allowed = card ? copiesAllowed(pack, *card, deck.champion) : 0;
        size += entry.copies;
        held[entry.card] += entry.copies;
        if (allowed == 0)
            //: %1 is a card's id.
            warn(path, PackText::tr("This deck cannot hold “%1”.").arg(entry.card.left(80)));
        else if (entry.copies < 1 || held[entry.card] > allowed)
            //: %1 is a card's id, and %2 a number.
            warn(path, PackText::tr("A deck holds at most %2 of “%1”.").arg(entry.card).arg(allowed));
    }
    if (size != pack.rules.duel.deckSize)
        //: %1 is how many cards it should have.
        warn("cards", PackText::tr("The deck has %n card(s), and needs %1.", nullptr,
                                   int(std::clamp<qint64>(size, 0, 1'000'000)))
                          .arg(pack.rules.duel.deckSize));
    return problems;
}

} // namespace sefer
