#pragma once

#include "game/campaign/outfitter.h"

// An automatic player's time in the camp. It uses only a player's actions, at a player's prices.
namespace sefer {

/// For one profile, whose luck with loot boxes it remembers.
class Shopper {
public:
    /// Both must outlive it.
    Shopper(const Pack &pack, Profile &profile);

    /// Makes its choices and sorts out the stash; then buys whatever adds most power for its price, for as long as it
    /// can afford that. Gives the number of purchases.
    int shop();

private:
    bool tryNewType(const std::vector<const Unit *> &forHire);
    bool buyBest(const std::vector<const Unit *> &forHire, int boxPrice);
    bool openBox();
    void tidyUp();

    const Pack &m_pack;
    Profile &m_profile;
    size_t m_itemsOnOffer = 0;
    double m_gainFromBoxes = 0; ///< A running mean, which new items on offer set back to hope.
};

/// Takes, from each pair that the pawn is offered, the ability that adds most to its power.
void learnBest(const Pack &pack, Loadout &pawn);

/// Fields the strongest, melee in front and ranged behind, facing the enemy's middle. Each later attempt is elsewhere.
void deploy(const Pack &pack, Profile &profile, int attempt);

} // namespace sefer
