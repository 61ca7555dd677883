#pragma once

#include "game/balance/survey.h"

// What each unit and each item is worth, by battles.
namespace sefer {

struct BestArmy {
    int chapterNumber = 0;
    std::vector<const Unit *> forHire; ///< By the chapter's end.
    std::vector<const Unit *> pawns;
};

/// It points into the pack that it is of.
struct Study {
    /// How much better that pawn type does against that opponent than the two's other match-ups would suggest.
    double counterOf(size_t pawn, size_t opponent) const;

    std::vector<const Unit *> pawnTypes;
    std::vector<const Unit *> opponents;
    /// By pawn type and opponent: the strength at which four of the other, or one boss, are a match for four pawns.
    std::vector<std::vector<double>> matchUps;
    /// By id: how much stronger an enemy the expected armies can beat if all wear it, than with that slot empty.
    QHash<QString, double> itemGains;
    std::vector<BestArmy> bestArmies;
};

/// Of the progress that studyCampaign() reports.
constexpr int studySteps = 100;

/// For a valid pack, with a survey of it. Nothing if it was stopped.
std::optional<Study> studyCampaign(const Pack &pack, const Survey &survey, int threads,
                                   const Progress &onProgress = {});

} // namespace sefer
