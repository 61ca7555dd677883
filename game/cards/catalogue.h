#pragma once

#include "game/content/pack.h"
#include "game/turns/ruleset.h"

namespace sefer::cards {

struct DuelText {
    Q_DECLARE_TR_FUNCTIONS(DuelText)
};

/// As a card: one that lies face down. As a piece's id or a tribe: none.
constexpr int unknown = 0;

/// A set of keywords or of triggers.
template<class E>
constexpr int bitOf(E value)
{
    return 1 << int(value);
}

/// An effect, with what it refers to as indexes.
struct Step : CardEffect {
    Affected side = Affected::Allies;
    int namedCard = unknown;
    int tribe = unknown;
};

/// The effects that go off together.
struct Power {
    Trigger trigger = Trigger::Play;
    Affected watches = Affected::Allies;
    int watchedTribe = unknown;
    std::vector<Step> steps;
};

/// A card or a champion, as the rules read it.
struct Design {
    /// Whether an effect that picks among cards takes this one.
    bool suits(const Step &step) const
    {
        return (step.tribe == unknown || step.tribe == tribe) && step.ofType.value_or(type) == type;
    }

    CardType type = CardType::Spell;
    int cost = 0;
    int attack = 0;
    int health = 0;
    int tribe = unknown;
    int keywords = 0;
    int triggers = 0;
    int spellPower = 0;
    std::vector<Power> powers;
    std::optional<Step> aim; ///< The first effect for which its player picks a target.
    std::vector<int> choices;
    std::vector<int> pool; ///< A champion's: all that its decks may hold.
    QString key; ///< In views and events: a card's id, or "champions/" and a champion's.
    const Card *card = nullptr;
    const Champion *champion = nullptr;
};

/// All the cards and champions of a valid pack. It knows no deck, so it tells nothing of what a seat holds.
class Catalogue : public turns::Constants {
public:
    explicit Catalogue(Pack pack);

    const Pack &pack() const { return m_pack; }
    const DuelRules &rules() const { return m_pack.rules.duel; }
    const Design &operator[](int index) const { return m_designs[index]; }
    int size() const { return int(m_designs.size()); }
    /// Unknown if there is none.
    int indexOf(const QString &key) const { return m_indexes.value(key); }
    int indexOf(const Champion &champion) const;

private:
    Design designOf(const Card &card, const QHash<QString, int> &tribes) const;
    Design designOf(const Champion &champion) const;

    Pack m_pack;
    std::vector<Design> m_designs;
    QHash<QString, int> m_indexes;
};

} // namespace sefer::cards
