#pragma once

#include "game/battle/power.h"
#include "game/campaign/profile.h"
#include "game/campaign/refusal.h"

// Who is best served by which item, going by the company's power. No pawn's kind of attack is ever changed.
namespace sefer {

/// The company's power as it stands, to weigh changes against. The profile must not change meanwhile.
class Outfitter {
public:
    struct Fit {
        double gain = 0; ///< As a share of the company's power.
        int pawnId = 0; ///< 0 if nobody gains.
    };

    Outfitter(const Pack &pack, const Profile &profile);

    double power() const { return m_total.value(); }
    double gainFromAdding(const Loadout &recruit) const;
    /// `pawn` is one of the profile's own.
    double gainFromChanging(const Pawn &pawn, const Loadout &changed) const;
    Fit bestFitFor(const Item &item) const;

private:
    double gainFrom(Power change) const;

    const Pack &m_pack;
    const Profile &m_profile;
    std::vector<Power> m_powers;
    Power m_total;
};

/// Hands out the stash, the greatest gain first, until nobody gains.
Verdict<> autoEquip(const Pack &pack, Profile &profile);

/// Those of the stash that nobody gains from, and that lead to no merge with a twin or with what is worn.
QList<Item> spareItems(const Pack &pack, const Profile &profile);

} // namespace sefer
