#include "game/balance/run.h"

#include "game/campaign/camp.h"
#include "game/campaign/lineup.h"
#include "game/campaign/progress.h"

namespace sefer {

Run::Run(const Pack &pack, Player player, std::uint64_t seed)
    : m_pack(pack)
    , m_profile(newProfile(pack, {}, seed))
{
    if (player == Player::Shopper)
        m_shopper.emplace(pack, m_profile);
}

const Army &Run::arrive()
{
    if (m_shopper) {
        m_shopper->shop();
        deploy(m_pack, m_profile, 0);
    }
    m_visit = {.army = fieldedArmy(m_pack, m_profile), .goldUnspent = m_profile.gold};
    Power power;
    for (const Deployment &pawn : m_visit.army)
        power += Power::of(statsOf(m_pack, pawn.loadout));
    m_visit.armyPower = power.value();
    return m_visit.army;
}

Visit Run::fight()
{
    for (; !m_visit.won && m_visit.tries < mostTries; ++m_visit.tries) {
        if (m_shopper && m_visit.tries > 0) {
            // A first loss may be bad luck, but each further one calls for more.
            constexpr int mostPurchases = 16;
            earnGold(std::min(m_visit.tries * (m_visit.tries - 1) / 2, mostPurchases));
            deploy(m_pack, m_profile, m_visit.tries);
        }
        const Fight result = fightOnce();
        if (m_visit.tries == 0)
            m_visit.first = result;
        m_visit.timeouts += int(result.outcome == Outcome::Timeout);
        m_visit.won = isWin(result.outcome);
    }
    return m_visit;
}

Fight Run::fightOnce()
{
    Battle battle(std::make_shared<const BattleSetup>(campaignSetup(m_pack, m_profile)), m_profile.fortune.state);
    battle.finish();
    settleBattle(m_pack, m_profile, starsEarned(m_pack.levels.at(m_profile.level), battle));
    return resultOf(battle);
}

// Replays until it has bought that much, going further back after each loss.
void Run::earnGold(int purchases)
{
    constexpr int replaysForEach = 4;
    const QString stuckAt = m_profile.level;
    qsizetype place = m_profile.opened.lastIndexOf(stuckAt) - 1;
    for (int replay = 0, most = replaysForEach * purchases; purchases > 0 && replay < most && place >= 0; ++replay) {
        std::ignore = chooseLevel(m_profile, m_profile.opened.at(place));
        deploy(m_pack, m_profile, 0);
        if (!isWin(fightOnce().outcome))
            place = std::max<qsizetype>(0, place - 1 - replay);
        std::ignore = chooseLevel(m_profile, stuckAt);
        purchases -= m_shopper->shop();
    }
}

} // namespace sefer
