#include "game/content/recordfields.h"
#include "game/content/recordschemas.h"

namespace sefer {
namespace {

template<class R>
Field figureField()
{
    return FieldOf<R>()("art", &R::art, QT_TRANSLATE_NOOP("Field", "Figure")).shows(ArtKind::Figures);
}

template<class R>
Field motionField()
{
    return FieldOf<R>()("motion", &R::motion, QT_TRANSLATE_NOOP("Field", "Attack motion")).cosmetic();
}

template<class R>
Field backgroundField()
{
    return FieldOf<R>()("background", &R::background, QT_TRANSLATE_NOOP("Field", "Background"))
        .shows(ArtKind::Backdrops);
}

QStringList grantableKeywords()
{
    return keysUpTo(Keyword::Lifedrain);
}

} // namespace

template<>
const Schema &schemaOf<Tribe>()
{
    static const Schema schema{idField<Tribe>(), formerIdsField<Tribe>(), nameField<Tribe>()};
    return schema;
}

template<>
const Schema &schemaOf<CardEffect>()
{
    using enum Trigger;
    using enum EffectKind;
    const FieldOf<CardEffect> field;
    static const Schema schema{
        field("trigger", &CardEffect::trigger, QT_TRANSLATE_NOOP("Field", "Trigger"))
            .among(keysOf(
                {Play, Death, Aura, Wounded, Blow, Struck, Kill, TurnStart, TurnEnd, Entry, Fall, Assault, Cast})),
        //: A verb: labels whose turns, units or spells set a card's effect off.
        field("watches", &CardEffect::watches, QT_TRANSLATE_NOOP("Field", "Watches")),
        field("watched_tribe", &CardEffect::watchedTribe, QT_TRANSLATE_NOOP("Field", "Watched tribe"))
            .refersTo(Kind::Tribes),
        field("kind", &CardEffect::kind, QT_TRANSLATE_NOOP("Field", "Effect"))
            .among(keysOf({Damage, Heal,   Might, Grant,   Stun, Silence,  Knockback, Destroy, Transform, Seize,
                           Summon, Shield, Draw,  Discard, Give, Discover, Cheapen,   Mana,    Grow,      Counter})),
        field("amount", &CardEffect::amount, QT_TRANSLATE_NOOP("Field", "Amount")).within({-99, 99}),
        field("bonus_health", &CardEffect::bonusHealth, QT_TRANSLATE_NOOP("Field", "Health bonus")).within({0, 99}),
        //: A word on a card that stands for a rule, such as Guard.
        field("keyword", &CardEffect::keyword, QT_TRANSLATE_NOOP("Field", "Keyword")).among(grantableKeywords()),
        field("card", &CardEffect::card, QT_TRANSLATE_NOOP("Field", "Card")).refersTo(Kind::Cards),
        field("shape", &CardEffect::shape, QT_TRANSLATE_NOOP("Field", "Shape"))
            .among(keysOf({Shape::Target, Shape::Self, Shape::All, Shape::AtRandom, Shape::Weakest, Shape::Champion,
                           Shape::Circle, Shape::Blast})),
        field("affects", &CardEffect::affects, QT_TRANSLATE_NOOP("Field", "Affects")),
        field("champions", &CardEffect::champions, QT_TRANSLATE_NOOP("Field", "Champions too")),
        field("of_tribe", &CardEffect::ofTribe, QT_TRANSLATE_NOOP("Field", "Only of tribe")).refersTo(Kind::Tribes),
        field("of_type", &CardEffect::ofType, QT_TRANSLATE_NOOP("Field", "Only of type"))
            .among(keysUpTo(CardType::Quest)),
        //: How often a card's effect is repeated.
        field("times", &CardEffect::times, QT_TRANSLATE_NOOP("Field", "Times")).within({1, 20}),
        field("fleeting", &CardEffect::fleeting, QT_TRANSLATE_NOOP("Field", "This turn only")),
    };
    return schema;
}

template<>
const Schema &schemaOf<Card>()
{
    const FieldOf<Card> field;
    static const Schema schema{
        idField<Card>(),
        formerIdsField<Card>(),
        nameField<Card>(),
        //: A card's: a unit, a spell, a weapon and so on.
        field("type", &Card::type, QT_TRANSLATE_NOOP("Field", "Type")).among(keysUpTo(CardType::Skill)),
        //: The hero whom a player of the card duel plays as.
        field("champion", &Card::champion, QT_TRANSLATE_NOOP("Field", "Champion")).refersTo(Kind::Champions),
        field("cost", &Card::cost, QT_TRANSLATE_NOOP("Field", "Mana cost")).within(limits::mana),
        field("attack", &Card::attack, QT_TRANSLATE_NOOP("Field", "Attack")).within({0, 99}),
        field("health", &Card::health, QT_TRANSLATE_NOOP("Field", "Health")).within({1, 99}),
        field("rarity", &Card::rarity, QT_TRANSLATE_NOOP("Field", "Rarity")),
        //: A check box: decks may hold this card.
        field("collectible", &Card::collectible, QT_TRANSLATE_NOOP("Field", "Collectible")),
        //: A kind of creature or soldier, which cards can refer to.
        field("tribe", &Card::tribe, QT_TRANSLATE_NOOP("Field", "Tribe")).refersTo(Kind::Tribes),
        field("keywords", &Card::keywords, QT_TRANSLATE_NOOP("Field", "Keywords")).among(grantableKeywords()),
        field("spell_power", &Card::spellPower, QT_TRANSLATE_NOOP("Field", "Spell power")).within({0, 20}),
        field("locks", &Card::locks, QT_TRANSLATE_NOOP("Field", "Mana locked")).within(limits::mana),
        field("goal", &Card::goal, QT_TRANSLATE_NOOP("Field", "Quest’s goal")).within({1, 99}),
        field("choices", &Card::choices, QT_TRANSLATE_NOOP("Field", "Choose one of")).refersTo(Kind::Cards),
        field("effects", &Card::effects, QT_TRANSLATE_NOOP("Field", "Effects")),
        descriptionField<Card>(),
        figureField<Card>(),
        motionField<Card>(),
        field("item", &Card::item, QT_TRANSLATE_NOOP("Field", "Item in the picture"))
            .refersTo(Kind::Equipment)
            .cosmetic(),
        field("icon", &Card::icon, QT_TRANSLATE_NOOP("Field", "Icon")).shows(ArtKind::Icons),
        backgroundField<Card>(),
        field("shot_art", &Card::shotArt, QT_TRANSLATE_NOOP("Field", "Shot picture")).shows(ArtKind::Shots),
    };
    return schema;
}

template<>
const Schema &schemaOf<Champion>()
{
    const FieldOf<Champion> field;
    static const Schema schema{
        idField<Champion>(),
        formerIdsField<Champion>(),
        nameField<Champion>(),
        descriptionField<Champion>(),
        field("health", &Champion::health, QT_TRANSLATE_NOOP("Field", "Health")).within({1, 999}),
        field("armour", &Champion::armour, QT_TRANSLATE_NOOP("Field", "Armour")).within({0, 999}),
        //: What a champion can do once a turn.
        field("skill", &Champion::skill, QT_TRANSLATE_NOOP("Field", "Skill")).refersTo(Kind::Cards),
        field("second_card", &Champion::secondCard, QT_TRANSLATE_NOOP("Field", "Card for going second"))
            .refersTo(Kind::Cards),
        field("colour", &Champion::colour, QT_TRANSLATE_NOOP("Field", "Colour")).as(Field::Type::Colour).cosmetic(),
        figureField<Champion>(),
        motionField<Champion>(),
        backgroundField<Champion>(),
    };
    return schema;
}

template<>
const Schema &schemaOf<DeckEntry>()
{
    const FieldOf<DeckEntry> field;
    static const Schema schema{
        field("card", &DeckEntry::card, QT_TRANSLATE_NOOP("Field", "Card")).refersTo(Kind::Cards).required(),
        //: How many of one card a deck holds.
        field("copies", &DeckEntry::copies, QT_TRANSLATE_NOOP("Field", "Copies")).within(limits::deckSize),
    };
    return schema;
}

template<>
const Schema &schemaOf<Deck>()
{
    const FieldOf<Deck> field;
    static const Schema schema{
        idField<Deck>(),
        formerIdsField<Deck>(),
        nameField<Deck>(),
        field("champion", &Deck::champion, QT_TRANSLATE_NOOP("Field", "Champion")).refersTo(Kind::Champions),
        field("cards", &Deck::cards, QT_TRANSLATE_NOOP("Field", "Cards")),
    };
    return schema;
}

template<>
const Schema &schemaOf<DuelRules>()
{
    const FieldOf<DuelRules> field;
    static const Schema schema{
        field("deck_size", &DuelRules::deckSize, QT_TRANSLATE_NOOP("Field", "Cards in a deck"))
            .within(limits::deckSize),
        field("copies", &DuelRules::copies, QT_TRANSLATE_NOOP("Field", "Most copies of a card"))
            .within(limits::deckSize),
        field("legendary_copies", &DuelRules::legendaryCopies, QT_TRANSLATE_NOOP("Field", "Most copies of a legendary"))
            .within(limits::deckSize),
        field("first_hand", &DuelRules::firstHand, QT_TRANSLATE_NOOP("Field", "First player’s cards")).within({0, 6}),
        field("second_hand", &DuelRules::secondHand, QT_TRANSLATE_NOOP("Field", "Second player’s cards"))
            .within({0, 6}),
        field("hand_size", &DuelRules::handSize, QT_TRANSLATE_NOOP("Field", "Most cards in hand"))
            .within({7, limits::hand}),
        field("board_size", &DuelRules::boardSize, QT_TRANSLATE_NOOP("Field", "Most units a side"))
            .within({1, limits::board}),
        field("most_mana", &DuelRules::mostMana, QT_TRANSLATE_NOOP("Field", "Most mana")).within({1, limits::mana.max}),
        field("turn_limit", &DuelRules::turnLimit, QT_TRANSLATE_NOOP("Field", "Turn limit")).within({2, 500}),
    };
    return schema;
}

} // namespace sefer
