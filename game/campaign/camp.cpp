#include "game/campaign/camp.h"

#include "game/campaign/progress.h"

#include <algorithm>

namespace sefer {
namespace {

using enum Refusal::Reason;

// The last check of a purchase, since passing it takes the gold.
Verdict<> pay(Profile &profile, int price)
{
    if (profile.gold < price)
        return refuse(NotEnoughGold, price - profile.gold);
    profile.gold -= price;
    return {};
}

QString freshName(const Pack &pack, const Profile &profile)
{
    const QStringList &names = pack.rules.campaign.pawnNames;
    const auto nameAt = [&](qsizetype skip) { return names[(profile.pawnsHired + skip) % names.size()]; };
    for (qsizetype skip = 0; skip < names.size(); ++skip) {
        if (std::ranges::count(profile.pawns, nameAt(skip), &Pawn::name) == 0)
            return nameAt(skip);
    }
    return nameAt(0);
}

void stow(Profile &profile, QString &worn)
{
    if (!worn.isEmpty())
        profile.stash.append(std::exchange(worn, {}));
}

} // namespace

Profile newProfile(const Pack &pack, const QString &name, std::uint64_t seed)
{
    Random seeds{seed};
    Profile profile{.name = name,
                    .packId = pack.manifest.id,
                    .gold = pack.rules.campaign.startingGold,
                    .level = stagesOf(pack).at(0).level->id,
                    .loot = {seeds.next()},
                    .fortune = {seeds.next()}};
    enlistVolunteer(pack, profile);
    noteOpenLevels(pack, profile);
    return profile;
}

int enlist(const Pack &pack, Profile &profile, const QString &unitId)
{
    Pawn pawn;
    pawn.unit = unitId;
    pawn.name = freshName(pack, profile);
    pawn.id = ++profile.pawnsHired;
    profile.pawns.push_back(pawn);
    profile.lineUp.push_back(pawn.id);
    return pawn.id;
}

void enlistVolunteer(const Pack &pack, Profile &profile)
{
    enlist(pack, profile, basicArmy(*stagesOf(pack).at(0).level).at(0).loadout.unit);
}

Verdict<QString> checkedName(const QString &name)
{
    const QString tidy = name.simplified();
    if (tidy.isEmpty() || tidy.size() > maxNameLength)
        return refuse(BadName, maxNameLength);
    return tidy;
}

std::vector<const Unit *> pawnsForHire(const Pack &pack, const Profile &profile)
{
    return pawnTypesIn(pack, reachedStages(pack, profile));
}

Verdict<int> hirePawn(const Pack &pack, Profile &profile, const QString &unitId)
{
    const CampaignRules &rules = pack.rules.campaign;
    if (std::ranges::count(pawnsForHire(pack, profile), unitId, &Unit::id) == 0)
        return refuse(NotForHire);
    if (std::ssize(profile.pawns) >= rules.maxPawns)
        return refuse(CompanyFull, rules.maxPawns);
    return pay(profile, rules.pawnPrice).map([&] { return enlist(pack, profile, unitId); });
}

Verdict<> dismissPawn(const Pack &pack, Profile &profile, int pawnId)
{
    Pawn *pawn = profile.pawn(pawnId);
    if (!pawn)
        return refuse(NoSuchPawn);
    if (profile.pawns.size() == 1)
        return refuse(LastPawn);
    for (QString &worn : pawn->gear)
        stow(profile, worn);
    std::erase_if(profile.pawns, [&](const Pawn &other) { return other.id == pawnId; });
    std::erase(profile.lineUp, pawnId);
    addGold(profile, pack.rules.campaign.pawnRefund);
    return {};
}

Verdict<> renamePawn(Profile &profile, int pawnId, const QString &name)
{
    Pawn *pawn = profile.pawn(pawnId);
    if (!pawn)
        return refuse(NoSuchPawn);
    return checkedName(name).map([&](const QString &tidy) { pawn->name = tidy; });
}

bool canRise(const Pack &pack, const Pawn &pawn)
{
    return pawn.rank < pack.rules.campaign.maxRank && !pack.units.at(pawn.unit).progression.isEmpty();
}

int promotionPrice(const Pack &pack, const Pawn &pawn)
{
    return pack.rules.campaign.rankPrice * pawn.rank;
}

Verdict<> promotePawn(const Pack &pack, Profile &profile, int pawnId)
{
    Pawn *pawn = profile.pawn(pawnId);
    if (!pawn)
        return refuse(NoSuchPawn);
    if (!canRise(pack, *pawn))
        return refuse(HighestRank);
    return pay(profile, promotionPrice(pack, *pawn)).map([&] { ++pawn->rank; });
}

std::vector<const Equipment *> lootPool(const Pack &pack, const Profile &profile)
{
    QSet<QString> reached{QString()};
    for (const Stage &stage : reachedStages(pack, profile))
        reached.insert(stage.level->id);
    std::vector<const Equipment *> pool;
    for (const Equipment &item : pack.equipment) {
        if (item.lootWeight > 0 && reached.contains(item.dropsFrom))
            pool.push_back(&item);
    }
    return pool;
}

Verdict<QString> openLootBox(const Pack &pack, Profile &profile)
{
    const std::vector<const Equipment *> pool = lootPool(pack, profile);
    std::vector<std::uint64_t> thresholds;
    thresholds.reserve(pool.size());
    for (std::uint64_t total = 0; const Equipment *item : pool)
        thresholds.push_back(total += item->lootWeight);
    if (pool.empty())
        return refuse(NoLoot);
    if (profile.stash.size() >= maxStashSize)
        return refuse(StashFull, maxStashSize);
    return pay(profile, pack.rules.campaign.lootBoxPrice).map([&] {
        const auto drawn = std::ranges::upper_bound(thresholds, profile.loot.below(thresholds.back()));
        return profile.stash.emplace_back(pool[drawn - thresholds.begin()]->id);
    });
}

Verdict<> sellItem(const Pack &pack, Profile &profile, const QString &itemId)
{
    const Equipment *item = pack.equipment.find(itemId);
    if (!item || !profile.stash.removeOne(item->id))
        return refuse(NoSuchItem);
    addGold(profile, item->sellPrice);
    return {};
}

Verdict<> sellWorn(const Pack &pack, Profile &profile, int pawnId, Slot slot)
{
    return unequip(profile, pawnId, slot).and_then([&] { return sellItem(pack, profile, profile.stash.constLast()); });
}

Verdict<> equip(const Pack &pack, Profile &profile, int pawnId, const QString &itemId, std::optional<Slot> slot)
{
    Pawn *pawn = profile.pawn(pawnId);
    const Equipment *item = pack.equipment.find(itemId);
    if (!pawn)
        return refuse(NoSuchPawn);
    if (item && slot && slot != item->slot)
        return refuse(WrongSlot);
    if (!item || !profile.stash.removeOne(item->id))
        return refuse(NoSuchItem);
    stow(profile, pawn->wornIn(item->slot));
    pawn->wornIn(item->slot) = item->id;
    return {};
}

Verdict<> unequip(Profile &profile, int pawnId, Slot slot)
{
    Pawn *pawn = profile.pawn(pawnId);
    if (!pawn)
        return refuse(NoSuchPawn);
    if (pawn->wornIn(slot).isEmpty())
        return refuse(EmptySlot);
    stow(profile, pawn->wornIn(slot));
    return {};
}

Verdict<> handOver(const Pack &pack, Profile &profile, int giverId, Slot from, int receiverId, std::optional<Slot> slot)
{
    Profile after = profile;
    return unequip(after, giverId, from)
        .and_then([&] { return equip(pack, after, receiverId, after.stash.constLast(), slot); })
        .map([&] { profile = after; });
}

} // namespace sefer
