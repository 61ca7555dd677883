#pragma once

#include "game/cards/cardwords.h"
#include "game/cards/duel.h"
#include "game/figures/look.h"

#include <QColor>

namespace sefer {

/// All that is drawn of a card or a champion. It needs no pack afterwards. By default it lies face down.
struct CardFace {
    struct Stat {
        bool operator==(const Stat &) const = default;

        int value = 0;
        int trend = 0; ///< Above 0 if it is better than printed, and below if worse.
    };

    /// The pack need not be valid, and `words` is of the same pack.
    static CardFace of(const Pack &pack, const cards::CardWords &words, const Card &card);
    static CardFace of(const Pack &pack, const cards::CardWords &words, const Champion &champion);

    bool operator==(const CardFace &) const = default;
    bool has(Keyword keyword) const { return (keywords & cards::bitOf(keyword)) != 0; }
    /// Takes on what has become of it in a duel.
    void become(const cards::Duel &duel, cards::Whereabouts place);

    std::optional<CardType> type;
    QString name;
    QString kind; ///< Its tribe, or else its type.
    cards::Passages rules;
    QString flavour;
    QColor colour;
    std::optional<Rarity> rarity; ///< None if no deck may hold it.
    std::optional<Stat> cost;
    std::optional<Stat> attack;
    std::optional<Stat> health;
    int armour = 0;
    int keywords = 0;
    QString counter; ///< A quest's progress.
    bool isUsed = false;
    Look look; ///< Its figure, if it has one, and its missile.
    QString emblem; ///< In place of a figure.
    QString backdrop;
};

} // namespace sefer
