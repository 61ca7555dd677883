#include "game/campaign/refusal.h"

namespace sefer {

QString Refusal::text() const
{
    switch (reason) {
    case Reason::NotEnoughGold:
        //: %L1 is the amount of gold that is lacking.
        return tr("You need %L1 more gold.").arg(amount);
    case Reason::CompanyFull:
        //: The company is the player's army, and %n the most pawns that it can have.
        return tr("The company is full: it holds %n pawn(s).", nullptr, amount);
    case Reason::NotForHire:
        return tr("This pawn is not for hire yet.");
    case Reason::LastPawn:
        return tr("You cannot dismiss your last pawn.");
    case Reason::HighestRank:
        return tr("This pawn already holds the highest rank.");
    case Reason::NoSuchPawn:
        return tr("That pawn is not in the company.");
    case Reason::NoSuchItem:
        return tr("That item is not in the stash.");
    case Reason::WrongSlot:
        return tr("That item does not go in this slot.");
    case Reason::EmptySlot:
        //: “There” is one of a pawn's equipment slots.
        return tr("Nothing is worn there.");
    case Reason::StashFull:
        return tr("The stash is full. Sell something first.");
    case Reason::NoLoot:
        return tr("Loot boxes hold nothing yet.");
    case Reason::BadName:
        //: %1 is the greatest length of a name.
        return tr("A name has from 1 to %1 characters.").arg(amount);
    case Reason::LevelLocked:
        return tr("Win the levels before this one first.");
    case Reason::OutsideDeployment:
        return tr("Pawns start in the first three columns.");
    case Reason::NoMeleeAllowed:
        return tr("This level allows no melee pawns.");
    case Reason::NoRangedAllowed:
        return tr("This level allows no ranged pawns.");
    case Reason::NobodyFielded:
        return tr("Put at least one pawn on the board.");
    case Reason::LootWaiting:
        return tr("Keep one item of the open box first.");
    case Reason::NotOnOffer:
        return tr("That is not on offer.");
    case Reason::NothingToSell:
        return tr("There is nothing to sell.");
    case Reason::NothingToMerge:
        return tr("A merge takes two items that are alike, and below the highest tier.");
    case Reason::NothingBetter:
        return tr("Nothing in the stash is better than what is worn.");
    case Reason::NoSuchLineUp:
        //: A line-up is a saved placing of pawns on the board, and “there” the slot that was chosen.
        return tr("No line-up with pawns of this company is saved there.");
    }
    return {};
}

} // namespace sefer
