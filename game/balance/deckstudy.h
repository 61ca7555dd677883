#pragma once

#include "game/balance/batch.h"
#include "game/cards/duel.h"

namespace sefer {

struct Score {
    bool operator==(const Score &) const = default;
    Score &operator+=(const Score &other);
    /// A draw is half a win.
    double winRate() const { return duels > 0 ? halves / (2.0 * duels) : 0; }

    int duels = 0;
    int halves = 0;
};

/// How the computer fares with each finished deck of a pack against each other. The same for any number of threads.
struct DeckStudy {
    bool operator==(const DeckStudy &) const = default;
    Score overall(qsizetype deck) const;

    struct CardScores {
        bool operator==(const CardScores &) const = default;

        Score inDeck;
        Score drawn;
        Score played;
    };

    QStringList decks;
    std::vector<std::vector<Score>> against; ///< For the deck of the row. A lone deck meets itself.
    QMap<QString, CardScores> cards; ///< Of the duels in which a side's deck held it, it reached the hand, and so on.
    Score goingFirst;
    std::int64_t turns = 0; ///< Summed.
};

/// How many duels `runs` for each pair of decks come to.
int duelsInStudy(const Pack &pack, int runs);
/// For a valid pack. The batch's runs are those of each pair.
DeckStudy studyDecks(const Pack &pack, turns::Player player, const Batch &batch);

} // namespace sefer
