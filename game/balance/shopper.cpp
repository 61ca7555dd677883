#include "game/balance/shopper.h"

#include "game/campaign/camp.h"
#include "game/campaign/lineup.h"
#include "game/campaign/loot.h"
#include "game/campaign/perks.h"
#include "game/campaign/progress.h"
#include "game/campaign/stash.h"

#include <algorithm>
#include <functional>

namespace sefer {
namespace {

constexpr double hopeFromBoxes = 0.05;
constexpr double leastGain = 1e-4;

double powerOf(const Pack &pack, const Loadout &loadout)
{
    return Power::of(statsOf(pack, loadout)).value();
}

QString bestAddition(const Pack &pack, const Loadout &pawn, QStringList Loadout::*list, const QStringList &choices)
{
    return std::ranges::max(choices, {}, [&](const QString &id) {
        Loadout trial = pawn;
        (trial.*list).append(id);
        return powerOf(pack, trial);
    });
}

qsizetype countOf(const Profile &profile, const QString &unitId)
{
    return std::ranges::count(profile.pawns, unitId, &Pawn::unit);
}

bool hasRoomFor(const Pack &pack, const Profile &profile, AttackKind kind)
{
    return std::ranges::count(profile.pawns, kind, [&](const Pawn &pawn) { return attackKindOf(pack, pawn); })
           < limitFor(pack.levels.at(profile.level), kind);
}

} // namespace

Shopper::Shopper(const Pack &pack, Profile &profile)
    : m_pack(pack)
    , m_profile(profile)
{
}

int Shopper::shop()
{
    // Far more than a player would make at one visit; it bounds the hunt for a very rare item.
    constexpr int mostPurchases = 100;
    const Level *level = m_pack.levels.find(m_profile.cleared.value(m_profile.cleared.size() - 1));
    if (level && !level->perks.isEmpty())
        std::ignore =
            choosePerk(m_pack, m_profile, bestAddition(m_pack, m_profile.pawns[0], &Loadout::perks, level->perks));
    if (const size_t items = lootPool(m_pack, m_profile).size(); std::exchange(m_itemsOnOffer, items) != items)
        m_gainFromBoxes = std::max(m_gainFromBoxes, hopeFromBoxes);
    const std::vector<const Unit *> forHire = pawnsForHire(m_pack, m_profile);
    const int boxPrice = lootBoxPrice(m_pack, m_profile);

    int purchases = 0;
    for (; purchases < mostPurchases && (tryNewType(forHire) || buyBest(forHire, boxPrice)); ++purchases)
        tidyUp();
    return purchases;
}

// A full company makes room for a type that it lacks by letting a double go.
bool Shopper::tryNewType(const std::vector<const Unit *> &forHire)
{
    if (std::ssize(m_profile.pawns) < m_pack.rules.campaign.maxPawns)
        return false;
    for (const Unit *unit : forHire) {
        if (countOf(m_profile, unit->id) > 0)
            continue;
        const auto surplus = [&](const Pawn &pawn) {
            return std::pair(attackKindOf(m_pack, pawn) == unit->kind ? countOf(m_profile, pawn.unit) : 0, -pawn.rank);
        };
        const Pawn &leaver = *std::ranges::max_element(m_profile.pawns, {}, surplus);
        if (surplus(leaver).first < 2)
            continue;
        // On a copy, since the recruit's price depends on who is left.
        if (Profile after = m_profile; dismissPawn(m_pack, after, leaver.id) && hirePawn(m_pack, after, unit->id)) {
            m_profile = after;
            return true;
        }
    }
    return false;
}

bool Shopper::buyBest(const std::vector<const Unit *> &forHire, int boxPrice)
{
    const Outfitter company(m_pack, m_profile);
    std::function<bool()> best;
    double bestValue = 0;
    const auto consider = [&](double gain, int price, const std::function<bool()> &buy) {
        if (const double value = gain / std::max(price, 1); gain > leastGain && value > bestValue) {
            bestValue = value;
            best = buy;
        }
    };

    for (const Unit *unit : forHire) {
        if (std::ssize(m_profile.pawns) >= m_pack.rules.campaign.maxPawns || !hasRoomFor(m_pack, m_profile, unit->kind))
            continue;
        // Power does not see what a mixed company is good for, so each double counts for less.
        const Loadout recruit = recruitOf(m_pack, m_profile, unit->id);
        consider(company.gainFromAdding(recruit) / (1 + 0.5 * double(countOf(m_profile, unit->id))),
                 priceOf(m_pack, m_profile, recruit),
                 [this, unit] { return hirePawn(m_pack, m_profile, unit->id).has_value(); });
    }
    for (const Pawn &pawn : m_profile.pawns) {
        Loadout promoted = pawn;
        ++promoted.rank;
        if (canRise(m_pack, pawn)) {
            consider(company.gainFromChanging(pawn, promoted), promotionPrice(m_pack, pawn),
                     [this, id = pawn.id] { return promotePawn(m_pack, m_profile, id).has_value(); });
        }
    }
    consider(m_gainFromBoxes, boxPrice, [this] { return openBox(); });
    return best && best();
}

bool Shopper::openBox()
{
    if (!openLootBox(m_pack, m_profile))
        return false;
    const Outfitter company(m_pack, m_profile);
    const auto gainFrom = [&](const QString &id) {
        double gain = company.bestFitFor({id}).gain;
        const Slot slot = m_pack.equipment.at(id).slot;
        for (const Pawn &pawn : m_profile.pawns) {
            if (const int tier = pawn.wornIn(slot).tier; pawn.wornIn(slot).id == id) {
                Loadout merged = pawn;
                ++merged.wornIn(slot).tier;
                gain = std::max(gain, company.gainFromChanging(pawn, merged) / (1 << (tier - 1)));
            }
        }
        return gain;
    };
    std::pair<double, QString> best{-1, {}};
    for (const QString &id : std::as_const(m_profile.offer))
        best = std::max(best, {gainFrom(id), id});
    m_gainFromBoxes = std::lerp(m_gainFromBoxes, best.first, 0.2);
    return keepLoot(m_profile, best.second).has_value();
}

void Shopper::tidyUp()
{
    for (const Pawn &pawn : m_profile.pawns) {
        Loadout schooled = pawn;
        learnBest(m_pack, schooled);
        for (const QString &id : schooled.learned.sliced(pawn.learned.size()))
            std::ignore = learnAbility(m_pack, m_profile, pawn.id, id);
    }
    if (m_profile.stash.isEmpty())
        return;
    std::ignore = autoEquip(m_pack, m_profile);
    if (mergeAll(m_pack, m_profile))
        std::ignore = autoEquip(m_pack, m_profile);
    std::ignore = sellItems(m_pack, m_profile, spareItems(m_pack, m_profile));
}

void learnBest(const Pack &pack, Loadout &pawn)
{
    for (QStringList pair; !(pair = abilitiesOnOffer(pack, pawn)).isEmpty();)
        pawn.learned.append(bestAddition(pack, pawn, &Loadout::learned, pair));
}

void deploy(const Pack &pack, Profile &profile, int attempt)
{
    const Level &level = pack.levels.at(profile.level);
    double rows = 0;
    int count = 0;
    for (const Arrival &arrival : arrivalsOf(pack, pack.formations.at(level.formation))) {
        if (arrival.wave == 0) {
            rows += arrival.cell.row;
            ++count;
        }
    }
    const double middle =
        attempt == 0 ? rows / count : (boardSize - 1) * double(Random{profile.fortune.state}.fraction());
    std::array<int, boardSize> nearestRows{0, 1, 2, 3, 4, 5, 6, 7};
    std::ranges::sort(nearestRows, {}, [&](int row) { return std::pair(std::abs(row - middle), row); });

    std::vector<std::pair<double, int>> strongestFirst;
    strongestFirst.reserve(profile.pawns.size());
    for (const Pawn &pawn : profile.pawns)
        strongestFirst.emplace_back(-powerOf(pack, pawn), pawn.id);
    std::ranges::sort(strongestFirst);
    for (const int id : std::vector(profile.lineUp))
        std::ignore = benchPawn(pack, profile, id);
    std::array<int, 2> placed{};
    for (const auto &[power, id] : strongestFirst) {
        const AttackKind kind = attackKindOf(pack, *profile.pawn(id));
        const int column = kind == AttackKind::Melee ? deploymentColumns - 1 - attempt % 2 : 0;
        if (int &taken = placed.at(size_t(kind)); taken < limitFor(level, kind))
            std::ignore = placePawn(pack, profile, id, {column, nearestRows.at(taken++)});
    }
}

} // namespace sefer
