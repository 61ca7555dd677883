#pragma once

#include "game/content/records.h"

// What a pack holds for the card duel alone. cardschemas.cpp gives each field its key, range and label.
namespace sefer {

struct Tribe : Record {
    QString name;
};

/// Whether it is done to units or champions. The other kinds are done to a side.
constexpr bool isDoneToPieces(EffectKind kind)
{
    using enum EffectKind;
    return kind == Damage || kind == Heal || kind == Might || kind == Stun || kind == Knockback
           || (kind >= Destroy && kind <= Seize);
}

constexpr bool canReachChampions(EffectKind kind)
{
    using enum EffectKind;
    return kind == Damage || kind == Heal || kind == Might || kind == Stun;
}

constexpr bool isHarmful(EffectKind kind)
{
    return isDoneToPieces(kind) && kind != EffectKind::Heal && kind != EffectKind::Might && kind != EffectKind::Grant;
}

constexpr bool namesCard(EffectKind kind)
{
    return kind == EffectKind::Summon || kind == EffectKind::Transform || kind == EffectKind::Give;
}

constexpr bool hasAmount(EffectKind kind)
{
    using enum EffectKind;
    return isDoneToPieces(kind) ? kind == Damage || kind == Heal || kind == Might : kind != Discover && kind != Counter;
}

/// Whether it waits for something that another card, or a turn, does.
constexpr bool isWatching(Trigger trigger)
{
    return trigger >= Trigger::TurnStart;
}

/// Whether its effects last just as long as it holds.
constexpr bool isStanding(Trigger trigger)
{
    return trigger == Trigger::Aura || trigger == Trigger::Wounded;
}

/// Whether a unit sets it off, so that it can ask for a tribe.
constexpr bool watchesUnits(Trigger trigger)
{
    return trigger == Trigger::Entry || trigger == Trigger::Fall || trigger == Trigger::Assault;
}

struct CardEffect {
    Affected whom() const { return affects.value_or(isHarmful(kind) ? Affected::Enemies : Affected::Allies); }
    bool hasTarget() const { return isDoneToPieces(kind) && (shape == Shape::Target || shape == Shape::Blast); }
    /// Effects in a row that go off together are one power.
    bool goesOffWith(const CardEffect &other) const
    {
        return trigger == other.trigger && (!isWatching(trigger) || watches == other.watches)
               && (!watchesUnits(trigger) || watchedTribe == other.watchedTribe);
    }

    Trigger trigger = Trigger::Play;
    Affected watches = Affected::Allies;
    QString watchedTribe;
    EffectKind kind = EffectKind::Damage;
    int amount = 1; ///< What it measures depends on the kind: see docs/cards-design.md.
    int bonusHealth = 0;
    Keyword keyword = Keyword::Guard;
    QString card;
    Shape shape = Shape::Target;
    std::optional<Affected> affects; ///< Without it, enemies for what harms and else allies.
    bool champions = false; ///< Whether its shape takes them in beside the units.
    QString ofTribe;
    std::optional<CardType> ofType;
    int times = 1;
    bool fleeting = false; ///< Attack that lasts to the end of the turn.
};

struct Card : Record {
    QString name;
    QString description;
    CardType type = CardType::Unit;
    QString champion; ///< The only one whose decks may hold it.
    Rarity rarity = Rarity::Common;
    bool collectible = true;
    int cost = 1;
    int locks = 0; ///< So much mana of the next turn.
    int attack = 1;
    int health = 1; ///< A weapon's is its number of blows.
    QString tribe;
    std::vector<Keyword> keywords;
    int spellPower = 0;
    int goal = 1; ///< How often a quest's trigger must go off.
    QStringList choices; ///< Spells, of which the player picks one as it is played.
    std::vector<CardEffect> effects;
    QString art;
    std::optional<Motion> motion;
    QString item; ///< Worn by its figure, or shown alone.
    QString icon;
    QString background;
    QString shotArt;
};

struct Champion : Record {
    QString name;
    QString description;
    int health = 30;
    int armour = 0;
    QString skill;
    QString secondCard; ///< It makes up for going second.
    QString colour = "#8E2436";
    QString art;
    std::optional<Motion> motion;
    QString background;
};

struct DeckEntry {
    bool operator==(const DeckEntry &) const = default;

    QString card;
    int copies = 1;
};

struct Deck : Record {
    QString name;
    QString champion;
    std::vector<DeckEntry> cards;
};

} // namespace sefer
