#pragma once

#include "game/boards/search.h"
#include "game/turns/ruleset.h"

namespace sefer::boards {

/// A board game's rule set, with what the command line asks of its positions.
///
/// Its setup may have a `map`: a position to start from, or for Tron's Tour a size, such as "8x8" or "8x8-classic".
class BoardGame : public turns::RuleSet {
public:
    struct Advice {
        QString move;
        Finding finding;
    };

    virtual Result<std::uint64_t> countMoves(const QString &position, int depth) const = 0;
    /// Fails for a position that is finished, too.
    virtual Result<Advice> advise(const QString &position, const Budget &budget) const = 0;

    QString describe(const turns::Events &events) const override;
    QString explain(const QString &reason) const override;
};

const BoardGame &fitchneil();
const BoardGame &tron();

} // namespace sefer::boards
