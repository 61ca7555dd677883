#pragma once

#include <QCoreApplication>

#include <expected>

namespace sefer {

/// Why a player's action was not carried out. A refused action has changed nothing.
struct Refusal {
    Q_DECLARE_TR_FUNCTIONS(Refusal)

public:
    enum class Reason {
        NotEnoughGold,
        CompanyFull,
        NotForHire,
        LastPawn,
        HighestRank,
        NoSuchPawn,
        NoSuchItem,
        WrongSlot,
        EmptySlot,
        StashFull,
        NoLoot,
        BadName,
        LevelLocked,
        OutsideDeployment,
        NoMeleeAllowed,
        NoRangedAllowed,
        NobodyFielded,
        LootWaiting,
        NotOnOffer,
        NothingToSell,
        NothingToMerge,
        NothingBetter,
        NoSuchLineUp,
    };

    /// A sentence for the player.
    QString text() const;

    Reason reason = Reason::NoSuchPawn;
    int amount = 0; ///< The gold that is lacking, or the limit that was met.
};

template<class T = void>
using Verdict = std::expected<T, Refusal>;

inline std::unexpected<Refusal> refuse(Refusal::Reason reason, int amount = 0)
{
    return std::unexpected(Refusal{reason, amount});
}

} // namespace sefer
