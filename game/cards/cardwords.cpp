#include "game/cards/cardwords.h"

#include "game/cards/catalogue.h"

#include <QTranslator>

namespace sefer::cards {
namespace {

// For enemies, for allies or for both.
QString bySide(Affected side, const std::array<QString, 3> &texts)
{
    return texts.at(size_t(side));
}

} // namespace

CardWords::CardWords(const Pack &pack, PackTranslator ofPack, const QTranslator *translator)
    : m_pack(pack)
    , m_ofPack(std::move(ofPack))
    , m_translator(translator)
{
}

QString CardWords::translate(const char *context, const char *source, const char *disambiguation, int n) const
{
    if (!m_translator)
        return QCoreApplication::translate(context, source, disambiguation, n);
    const QString text = m_translator->translate(context, source, disambiguation, n);
    return QString(text.isEmpty() ? source : text).replace("%n", QString::number(n));
}

QString CardWords::leadOf(const Card &card, const CardEffect &effect) const
{
    const QString noun = nounOf(effect.watches, effect.trigger == Trigger::Assault, effect.watchedTribe);
    switch (effect.trigger) {
    case Trigger::Play:
        return card.type == CardType::Unit || card.type == CardType::Weapon ? translate("CardWords", "On play:")
                                                                            : QString();
    case Trigger::Death:
        return entryOf(Keyword::Aftermath).lead + ':';
    case Trigger::Wounded:
        return entryOf(Keyword::Wounded).lead + ':';
    case Trigger::Blow:
        return translate("CardWords", "After it attacks:");
    case Trigger::Struck:
        return translate("CardWords", "When it takes damage:");
    case Trigger::Kill:
        return translate("CardWords", "When it fells a unit:");
    case Trigger::TurnStart:
        return bySide(effect.watches,
                      {translate("CardWords", "As the enemy’s turn starts:"),
                       translate("CardWords", "As your turn starts:"), translate("CardWords", "As each turn starts:")});
    case Trigger::TurnEnd:
        return bySide(effect.watches,
                      {translate("CardWords", "As the enemy’s turn ends:"),
                       translate("CardWords", "As your turn ends:"), translate("CardWords", "As each turn ends:")});
    case Trigger::Cast:
        return bySide(effect.watches, {translate("CardWords", "When the enemy plays a spell:"),
                                       translate("CardWords", "When you play a spell:"),
                                       translate("CardWords", "When anyone plays a spell:")});
    case Trigger::Entry:
        //: %1 is a noun such as "enemy unit".
        return translate("CardWords", "When any %1 enters:").arg(noun);
    case Trigger::Fall:
        //: %1 is a noun such as "enemy unit".
        return translate("CardWords", "When any %1 falls:").arg(noun);
    case Trigger::Assault:
        //: %1 is a noun such as "enemy unit".
        return translate("CardWords", "When any %1 attacks:").arg(noun);
    default:
        return {};
    }
}

QString CardWords::nounOf(Affected side, bool champions, const QString &tribe) const
{
    if (champions && tribe.isEmpty())
        //: These three nouns take in units and champions.
        return bySide(side, {translate("CardWords", "enemy"), translate("CardWords", "ally"),
                             translate("CardWords", "character")});
    const QString noun = tribe.isEmpty() ? translate("CardWords", "unit") : nameOf(m_pack.tribes, tribe);
    //: %1 is "unit" or a tribe's name.
    const QString hostile = translate("CardWords", "enemy %1");
    //: %1 is "unit" or a tribe's name.
    return bySide(side, {hostile, translate("CardWords", "friendly %1"), "%1"}).arg(noun);
}

QString CardWords::cardNounOf(const CardEffect &effect) const
{
    if (!effect.ofTribe.isEmpty())
        return nameOf(m_pack.tribes, effect.ofTribe);
    const std::array nouns{translate("CardWords", "unit"), translate("CardWords", "spell"),
                           translate("CardWords", "weapon"), translate("CardWords", "secret"),
                           translate("CardWords", "quest")};
    return effect.ofType ? nouns.at(size_t(*effect.ofType)) : translate("CardWords", "card");
}

QString CardWords::subjectOf(const Card &card, const CardEffect &effect, bool isNamed) const
{
    const QString noun = nounOf(effect.whom(), effect.champions && canReachChampions(effect.kind), effect.ofTribe);
    const bool isOneOfThem = card.type == CardType::Unit && effect.whom() != Affected::Enemies;
    QString subject;
    switch (effect.shape) {
    case Shape::Self:
        return card.type == CardType::Weapon ? translate("CardWords", "This weapon")
                                             : translate("CardWords", "This unit");
    case Shape::Circle:
        return translate("CardWords", "Each unit beside this one");
    case Shape::Champion:
        return bySide(effect.whom(),
                      {translate("CardWords", "The enemy champion"), translate("CardWords", "Your champion"),
                       translate("CardWords", "Each champion")});
    case Shape::All:
        //: %1 is a noun such as "friendly unit".
        subject = translate("CardWords", "Each other %1");
        //: %1 is a noun such as "enemy unit".
        return (isOneOfThem ? subject : translate("CardWords", "Each %1")).arg(noun);
    case Shape::AtRandom:
        //: %1 is a noun such as "enemy unit".
        subject = translate("CardWords", "Another random %1");
        //: %1 is a noun such as "enemy unit".
        return (isOneOfThem ? subject : translate("CardWords", "A random %1")).arg(noun);
    case Shape::Weakest:
        //: %1 is a noun such as "enemy unit".
        subject = translate("CardWords", "The weakest other %1");
        //: %1 is a noun such as "enemy unit".
        return (isOneOfThem ? subject : translate("CardWords", "The weakest %1")).arg(noun);
    default:
        break;
    }
    if (isNamed || effect.trigger == Trigger::Entry)
        //: On a card: the one that has just been spoken of.
        subject = translate("CardWords", "It");
    else if (effect.trigger == Trigger::Play)
        //: %1 is a noun such as "enemy unit".
        subject = translate("CardWords", "A chosen %1").arg(noun);
    else
        subject = effect.trigger == Trigger::Blow ? translate("CardWords", "The defender")
                                                  : translate("CardWords", "The attacker");
    //: %1 is such as "A chosen enemy unit". A verb follows.
    return effect.shape == Shape::Blast ? translate("CardWords", "%1, with its neighbours,").arg(subject) : subject;
}

QString CardWords::mightOf(const CardEffect &effect, const QString &subject) const
{
    const QString attack = (effect.amount < 0 ? "−" : "+") + QString::number(std::abs(effect.amount));
    //: %1 is a number with its sign.
    QString gain = translate("CardWords", "%1 attack").arg(attack);
    if (effect.bonusHealth > 0)
        gain = QString("%1/+%2").arg(attack).arg(effect.bonusHealth);
    if (isStanding(effect.trigger))
        //: %1 is whom a card affects, and %2 such as "+1/+1" or a keyword.
        return translate("CardWords", "%1 has %2.").arg(subject, gain);
    if (effect.fleeting || effect.shape == Shape::Champion)
        //: %1 is whom a card affects, and %2 such as "+2 attack".
        return translate("CardWords", "%1 gets %2 this turn.").arg(subject, gain);
    //: %1 is whom a card affects, and %2 such as "+1/+1" or a keyword.
    return translate("CardWords", "%1 gets %2.").arg(subject, gain);
}

QString CardWords::deedOf(const CardEffect &effect, const QString &subject) const
{
    switch (effect.kind) {
    case EffectKind::Damage:
        //: %1 is whom a card affects.
        return translate("CardWords", "%1 takes %n damage.", nullptr, effect.amount).arg(subject);
    case EffectKind::Heal:
        //: %1 is whom a card affects.
        return translate("CardWords", "%1 regains %n health.", nullptr, effect.amount).arg(subject);
    case EffectKind::Might:
        return mightOf(effect, subject);
    case EffectKind::Grant:
        return (isStanding(effect.trigger) ? translate("CardWords", "%1 has %2.")
                                           : translate("CardWords", "%1 gets %2."))
            .arg(subject, entryOf(effect.keyword).lead);
    case EffectKind::Stun:
        //: %1 is whom a card affects.
        return translate("CardWords", "%1 is stunned.").arg(subject);
    case EffectKind::Silence:
        //: %1 is whom a card affects.
        return translate("CardWords", "%1 is silenced.").arg(subject);
    case EffectKind::Knockback:
        //: %1 is whom a card affects.
        return translate("CardWords", "%1 goes back to the hand.").arg(subject);
    case EffectKind::Destroy:
        //: %1 is whom a card affects.
        return translate("CardWords", "%1 is destroyed.").arg(subject);
    case EffectKind::Transform:
        //: %1 is whom a card affects, and %2 a card's name.
        return translate("CardWords", "%1 becomes %2.").arg(subject, mention(effect.card, 1));
    default:
        //: %1 is whom a card affects.
        return translate("CardWords", "%1 joins your side.").arg(subject);
    }
}

QString CardWords::deedOfSide(const CardEffect &effect) const
{
    const int count = effect.amount;
    const bool isOwn = effect.whom() == Affected::Allies;
    const QString named = mention(effect.card, count);
    const QString player = effect.whom() == Affected::Enemies ? translate("CardWords", "The enemy")
                                                              : translate("CardWords", "Each player");
    switch (effect.kind) {
    case EffectKind::Shield:
        if (isOwn)
            return translate("CardWords", "Gain %n armour.", nullptr, count);
        //: %1 is "The enemy" or "Each player".
        return translate("CardWords", "%1 gains %n armour.", nullptr, count).arg(player);
    case EffectKind::Draw:
        if (isOwn)
            return translate("CardWords", "Draw %n card(s).", nullptr, count);
        //: %1 is "The enemy" or "Each player".
        return translate("CardWords", "%1 draws %n card(s).", nullptr, count).arg(player);
    case EffectKind::Discard:
        if (isOwn)
            return translate("CardWords", "Discard %n random card(s).", nullptr, count);
        //: %1 is "The enemy" or "Each player".
        return translate("CardWords", "%1 discards %n random card(s).", nullptr, count).arg(player);
    case EffectKind::Mana:
        if (isOwn)
            return translate("CardWords", "Gain %n mana this turn.", nullptr, count);
        //: %1 is "The enemy" or "Each player".
        return translate("CardWords", "%1 gains %n mana this turn.", nullptr, count).arg(player);
    case EffectKind::Grow:
        if (isOwn)
            return translate("CardWords", "Gain %n more mana in every turn from the next.", nullptr, count);
        //: %1 is "The enemy" or "Each player".
        return translate("CardWords", "%1 gains %n more mana in every turn from the next.", nullptr, count).arg(player);
    case EffectKind::Summon:
        if (isOwn)
            //: %1 is a card's name, perhaps with a number.
            return translate("CardWords", "Summon %1.").arg(named);
        //: %1 is "The enemy" or "Each player", and %2 a card's name, perhaps with a number.
        return translate("CardWords", "%1 summons %2.").arg(player, named);
    case EffectKind::Give:
        if (isOwn)
            //: %1 is a card's name, perhaps with a number.
            return translate("CardWords", "Add %1 to your hand.").arg(named);
        //: %1 is "The enemy" or "Each player", and %2 a card's name, perhaps with a number.
        return translate("CardWords", "%1 adds %2 to their hand.").arg(player, named);
    case EffectKind::Discover:
        //: %1 is a noun such as "spell", or a tribe's name.
        return translate("CardWords", "Discover 1 %1.").arg(cardNounOf(effect));
    case EffectKind::Cheapen:
        return priceOf(effect);
    default:
        return translate("CardWords", "The spell is countered.");
    }
}

QString CardWords::priceOf(const CardEffect &effect) const
{
    const QString subject = bySide(effect.whom(),
                                   {//: %1 is a noun such as "spell", or a tribe's name.
                                    translate("CardWords", "Each %1 in the enemy’s hand"),
                                    //: %1 is a noun such as "spell", or a tribe's name.
                                    translate("CardWords", "Each %1 in your hand"),
                                    //: %1 is a noun such as "spell", or a tribe's name.
                                    translate("CardWords", "Each %1 in both hands")})
                                .arg(cardNounOf(effect));
    if (effect.amount < 0)
        //: %1 is such as "Each spell in your hand".
        return translate("CardWords", "%1 costs %n more.", nullptr, -effect.amount).arg(subject);
    //: %1 is such as "Each spell in your hand".
    return translate("CardWords", "%1 costs %n less.", nullptr, effect.amount).arg(subject);
}

QString CardWords::mention(const QString &cardId, int count) const
{
    QString text = nameOf(m_pack.cards, cardId);
    if (const Card *card = m_pack.cards.find(cardId);
        card && (card->type == CardType::Unit || card->type == CardType::Weapon)) {
        QStringList traits{QString("%1/%2").arg(card->attack).arg(card->health)};
        for (const Keyword keyword : card->keywords)
            traits.append(entryOf(keyword).lead);
        text += " (" + traits.join(", ") + ')';
    }
    return count > 1 ? QString::number(count) + "\u00A0×\u00A0" + text : text;
}

Passages CardWords::powersOf(const Card &card) const
{
    Passages passages;
    const CardEffect *previous = nullptr;
    bool isNamed = false;
    for (const CardEffect &effect : card.effects) {
        if (!previous || !effect.goesOffWith(*previous)) {
            passages.append({leadOf(card, effect), {}});
            isNamed = false;
        }
        QString sentence = deedOfSide(effect);
        if (isDoneToPieces(effect.kind)) {
            sentence = deedOf(effect, subjectOf(card, effect, isNamed));
            isNamed = isNamed || effect.hasTarget();
            if (effect.times > 1)
                sentence += ' ' + translate("CardWords", "This happens %n time(s).", nullptr, effect.times);
        }
        passages.back().body += (passages.back().body.isEmpty() ? "" : " ") + sentence;
        previous = &effect;
    }
    return passages;
}

Passages CardWords::rulesOf(const Card &card) const
{
    QStringList words;
    for (const Keyword keyword : card.keywords)
        words.append(entryOf(keyword).lead + '.');
    if (card.spellPower > 0)
        words.append(QString("%1 +%2.").arg(entryOf(Keyword::SpellPower).lead).arg(card.spellPower));
    if (card.type == CardType::Secret)
        words.append(labelOf(card.type) + '.');
    words.removeDuplicates();

    Passages passages = powersOf(card);
    if (card.type == CardType::Quest && !passages.isEmpty()) {
        QString task = std::exchange(passages[0].lead, translate("CardWords", "Reward:"));
        passages.prepend({translate("CardWords", "Quest, %n time(s):", nullptr, card.goal), task.replace(':', '.')});
    }
    if (!words.isEmpty())
        passages.prepend({words.join(' '), {}});
    for (bool isFirst = true; const QString &id : card.choices) {
        const Card *option = m_pack.cards.find(id);
        passages.append(
            {std::exchange(isFirst, false) ? translate("CardWords", "Choose one:") : translate("CardWords", "Or:"),
             option ? powersOf(*option).value(0).body : id});
    }
    if (card.locks > 0)
        passages.append({translate("CardWords", "Locks %n mana.", nullptr, card.locks), {}});
    return passages;
}

Passages CardWords::glossaryOf(const Card *card, int keywords) const
{
    Passages others;
    static const Card blank;
    const Card &read = card ? *card : blank;
    for (const Keyword keyword : read.keywords)
        keywords |= bitOf(keyword);
    keywords |= read.spellPower > 0 ? bitOf(Keyword::SpellPower) : 0;
    std::vector<CardEffect> effects = read.effects;
    for (const QString &id : read.choices) {
        if (const Card *option = m_pack.cards.find(id))
            std::ranges::copy(option->effects, std::back_inserter(effects));
    }
    for (const CardEffect &effect : effects) {
        const Card *named = namesCard(effect.kind) ? m_pack.cards.find(effect.card) : nullptr;
        for (const Keyword keyword : (named ? *named : blank).keywords)
            keywords |= bitOf(keyword);
        keywords |= effect.kind == EffectKind::Grant ? bitOf(effect.keyword) : 0;
        keywords |= effect.kind == EffectKind::Stun ? bitOf(Keyword::Stunned) : 0;
        keywords |= effect.kind == EffectKind::Silence ? bitOf(Keyword::Silenced) : 0;
        keywords |= effect.trigger == Trigger::Death ? bitOf(Keyword::Aftermath) : 0;
        keywords |= effect.trigger == Trigger::Wounded ? bitOf(Keyword::Wounded) : 0;
        if (effect.kind == EffectKind::Discover)
            others.append({translate("CardWords", "Discover"),
                           translate("CardWords", "Pick one of three random cards for your hand.")});
    }
    if (read.type == CardType::Secret)
        others.append({labelOf(read.type),
                       translate("CardWords", "Lies face down until it goes off, once, in the enemy’s turn.")});
    if (read.type == CardType::Quest)
        others.append({labelOf(read.type),
                       translate("CardWords", "Counts how often it is set off, and pays out once, at its goal.")});
    if (read.type == CardType::Weapon)
        others.append({labelOf(read.type),
                       translate("CardWords", "Lets your champion attack, as many times as its second number.")});
    if (read.type == CardType::Skill)
        others.append({labelOf(read.type), translate("CardWords", "Can be used once in each of your turns.")});
    if (read.locks > 0)
        others.append(
            {translate("CardWords", "Locks"), translate("CardWords", "You have so much less mana in your next turn.")});
    Passages entries;
    for (int bit = 0; keywords >> bit != 0; ++bit) {
        if ((keywords >> bit & 1) != 0)
            entries.append(entryOf(Keyword(bit)));
    }
    return entries + others;
}

QString CardWords::labelOf(CardType type) const
{
    const std::array labels{translate("CardWords", "Unit"),    translate("CardWords", "Spell"),
                            translate("CardWords", "Weapon"),  translate("CardWords", "Secret"),
                            translate("CardWords", "Quest"),   translate("CardWords", "Skill"),
                            translate("CardWords", "Champion")};
    return labels.at(size_t(type));
}

Passage CardWords::entryOf(Keyword keyword) const
{
    const auto entries = std::to_array<Passage>({
        {translate("CardWords", "Guard"), translate("CardWords", "Enemies must attack it first.")},
        {translate("CardWords", "Dodge"), translate("CardWords", "It escapes the first damage that it would take.")},
        {translate("CardWords", "Deflect"),
         translate("CardWords", "The first damage that it would take goes to its champion.")},
        {translate("CardWords", "Hidden"),
         translate("CardWords", "The enemy cannot pick it as a target until it attacks.")},
        {translate("CardWords", "Dash"), translate("CardWords", "It can attack units at once.")},
        {translate("CardWords", "Blitz"), translate("CardWords", "It can attack anyone at once.")},
        {translate("CardWords", "Double strike"), translate("CardWords", "It can attack twice in a turn.")},
        {translate("CardWords", "Toxic"), translate("CardWords", "Any unit that it damages is destroyed.")},
        {translate("CardWords", "Lifedrain"), translate("CardWords", "The damage that it deals heals its champion.")},
        {translate("CardWords", "Aftermath"), translate("CardWords", "This happens when it falls.")},
        {translate("CardWords", "Trigger"), translate("CardWords", "It does something each time that its text says.")},
        {translate("CardWords", "Spell power"),
         translate("CardWords", "Your spells deal so much more damage, or strike so many more times.")},
        {translate("CardWords", "Wounded"), translate("CardWords", "This holds while it lacks health.")},
        {translate("CardWords", "Exhausted"),
         translate("CardWords", "It has only just arrived, and cannot attack in this turn.")},
        {translate("CardWords", "Stunned"), translate("CardWords", "It misses its next attack.")},
        {translate("CardWords", "Silenced"),
         translate("CardWords", "It has lost its text, and all that it was given.")},
    });
    return entries.at(size_t(keyword));
}

} // namespace sefer::cards
