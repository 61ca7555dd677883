#pragma once

#include "game/balance/estimate.h"
#include "game/balance/shopper.h"

namespace sefer {

/// The shopper buys, equips and places, and replays an earlier level for gold after a loss. Idle only fights.
enum class Player { Shopper, Idle };

/// One run at one level.
struct Visit {
    Army army; ///< Of the first try, as are the next three.
    double armyPower = 0;
    int goldUnspent = 0;
    Fight first;
    int tries = 0;
    int timeouts = 0;
    bool won = false;
};

/// An automatic player's way through a campaign, a level at a time, on the real rules and the real economy.
class Run {
public:
    /// It is stuck after this many losses at one level.
    static constexpr int mostTries = 30;

    /// The pack must outlive it. The level in hand may change between arrive() and fight().
    Run(const Pack &pack, Player player, std::uint64_t seed);
    Q_DISABLE_COPY_MOVE(Run)
    ~Run() = default;

    /// Gets ready for the next level.
    const Army &arrive();
    /// Until it wins or is stuck.
    Visit fight();

private:
    Fight fightOnce();
    void earnGold(int purchases);

    const Pack &m_pack;
    Profile m_profile;
    std::optional<Shopper> m_shopper;
    Visit m_visit;
};

} // namespace sefer
