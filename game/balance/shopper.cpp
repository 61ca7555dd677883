#include "game/balance/shopper.h"

#include "game/balance/power.h"
#include "game/campaign/camp.h"
#include "game/campaign/lineup.h"
#include "game/campaign/progress.h"

#include <algorithm>
#include <functional>

namespace sefer {
namespace {

// The pawns that the current level admits, strongest first.
class Squad {
public:
    struct Member {
        const Pawn *pawn;
        Stats stats;
    };

    Squad(const Pack &pack, const Profile &profile)
        : m_pack(pack)
        , m_level(pack.levels.at(profile.level))
    {
        std::vector<Member> all(profile.pawns.size());
        std::ranges::transform(profile.pawns, all.begin(),
                               [&](const Pawn &pawn) { return Member{&pawn, statsOf(pack, pawn)}; });
        std::ranges::sort(all, {},
                          [](const Member &member) { return std::pair(-powerOf(member.stats), member.pawn->id); });
        for (const Member &member : all) {
            if (hasRoomFor(member.stats.kind)) {
                members.push_back(member);
                m_power += member.stats;
            }
        }
    }

    double gainFromAdding(const Stats &recruit) const
    {
        return hasRoomFor(recruit.kind) ? (Power(m_power) += recruit).value() - m_power.value() : 0;
    }

    double gainFromChanging(const Member &member, const Loadout &loadout) const
    {
        const Stats after = statsOf(m_pack, loadout);
        if (after.kind != member.stats.kind && !hasRoomFor(after.kind))
            return 0;
        return ((Power(m_power) -= member.stats) += after).value() - m_power.value();
    }

    /// The gain, and the pawn's id; 0 and 0 if nobody gains.
    std::pair<double, int> bestWearerOf(const Equipment &item) const
    {
        std::pair<double, int> best;
        for (const Member &member : members) {
            Loadout trial = *member.pawn;
            if (std::exchange(trial.wornIn(item.slot), item.id) == item.id)
                continue;
            if (const double gain = gainFromChanging(member, trial);
                gain > std::max(best.first, 1e-6 * m_power.value()))
                best = {gain, member.pawn->id};
        }
        return best;
    }

    std::vector<Member> members;

private:
    bool hasRoomFor(AttackKind kind) const
    {
        return std::ranges::count(members, kind, [](const Member &member) { return member.stats.kind; })
               < limitFor(m_level, kind);
    }

    const Pack &m_pack;
    const Level &m_level;
    Power m_power;
};

// Each change of gear raises the squad's power, so this ends.
void emptyStash(const Pack &pack, Profile &profile)
{
    while (!profile.stash.isEmpty()) {
        const Equipment &item = pack.equipment.at(profile.stash.constLast());
        const int wearer = Squad(pack, profile).bestWearerOf(item).second;
        std::ignore = wearer != 0 ? equip(pack, profile, wearer, item.id) : sellItem(pack, profile, item.id);
    }
}

// Null if nothing would add anything.
std::function<bool()> bestPurchase(const Pack &pack, Profile &profile, const std::vector<const Unit *> &forHire,
                                   const std::vector<const Equipment *> &loot)
{
    const CampaignRules &rules = pack.rules.campaign;
    const Squad squad(pack, profile);
    std::function<bool()> best;
    double bestValue = 0;
    const auto consider = [&](double gain, int price, const std::function<bool()> &buy) {
        if (const double value = gain / std::max(price, 1); value > bestValue) {
            bestValue = value;
            best = buy;
        }
    };

    for (const Unit *unit : std::ssize(profile.pawns) < rules.maxPawns ? forHire : std::vector<const Unit *>()) {
        consider(squad.gainFromAdding(statsOf(pack, {unit->id})), rules.pawnPrice,
                 [&pack, &profile, unit] { return hirePawn(pack, profile, unit->id).has_value(); });
    }
    for (const Squad::Member &member : squad.members) {
        Loadout promoted = *member.pawn;
        ++promoted.rank;
        if (canRise(pack, *member.pawn)) {
            consider(squad.gainFromChanging(member, promoted), promotionPrice(pack, *member.pawn),
                     [&pack, &profile, id = member.pawn->id] { return promotePawn(pack, profile, id).has_value(); });
        }
    }
    double weights = 0;
    double gains = 0;
    for (const Equipment *item : loot) {
        weights += item->lootWeight;
        gains += item->lootWeight * squad.bestWearerOf(*item).first;
    }
    if (weights > 0)
        consider(gains / weights, rules.lootBoxPrice,
                 [&pack, &profile] { return openLootBox(pack, profile).has_value(); });
    return best;
}

} // namespace

bool shop(const Pack &pack, Profile &profile)
{
    // Far more than a player would make at one visit; it bounds the hunt for a very rare item.
    constexpr int mostPurchases = 200;
    const std::vector<const Unit *> forHire = pawnsForHire(pack, profile);
    const std::vector<const Equipment *> loot = lootPool(pack, profile);
    int purchases = 0;
    for (; purchases < mostPurchases; ++purchases) {
        emptyStash(pack, profile);
        if (const auto buy = bestPurchase(pack, profile, forHire, loot); !buy || !buy())
            break;
    }
    return purchases > 0;
}

void deploy(const Pack &pack, Profile &profile, int attempt)
{
    double rows = 0;
    int count = 0;
    for (const Arrival &arrival : arrivalsOf(pack, pack.formations.at(pack.levels.at(profile.level).formation))) {
        if (arrival.wave == 0) {
            rows += arrival.cell.row;
            ++count;
        }
    }
    const double middle =
        attempt == 0 ? rows / count : (boardSize - 1) * double(Random{profile.fortune.state}.fraction());
    std::array<int, boardSize> nearestRows{0, 1, 2, 3, 4, 5, 6, 7};
    std::ranges::sort(nearestRows, {}, [&](int row) { return std::pair(std::abs(row - middle), row); });

    const Squad squad(pack, profile);
    for (const int id : std::vector(profile.lineUp))
        std::ignore = benchPawn(pack, profile, id);
    std::array<size_t, 2> placed{};
    for (const Squad::Member &member : squad.members) {
        const int front = deploymentColumns - 1 - attempt % 2;
        const Cell cell{member.stats.kind == AttackKind::Melee ? front : 0,
                        nearestRows.at(placed.at(size_t(member.stats.kind))++)};
        std::ignore = placePawn(pack, profile, member.pawn->id, cell);
    }
}

} // namespace sefer
