#include "game/campaign/stash.h"

#include "game/campaign/progress.h"

#include <algorithm>

namespace sefer {
namespace {

using enum Refusal::Reason;

// Null if nobody wears one like it.
const Pawn *wearerOf(const Profile &profile, const Item &item)
{
    const auto pawn =
        std::ranges::find_if(profile.pawns, [&](const Pawn &one) { return std::ranges::contains(one.gear, item); });
    return pawn == profile.pawns.end() ? nullptr : &*pawn;
}

} // namespace

void stow(Profile &profile, Item &worn)
{
    if (!worn.isNone())
        profile.stash.append(std::exchange(worn, {}));
}

Verdict<> equip(const Pack &pack, Profile &profile, int pawnId, const Item &item, std::optional<Slot> slot)
{
    Pawn *pawn = profile.pawn(pawnId);
    const Equipment *record = pack.equipment.find(item.id);
    const qsizetype place = profile.stash.indexOf(item);
    if (!pawn)
        return refuse(NoSuchPawn);
    if (record && slot && slot != record->slot)
        return refuse(WrongSlot);
    if (!record || place < 0)
        return refuse(NoSuchItem);
    Item former = std::exchange(pawn->wornIn(record->slot), profile.stash.takeAt(place));
    stow(profile, former);
    return {};
}

Verdict<> unequip(Profile &profile, int pawnId, Slot slot)
{
    Pawn *pawn = profile.pawn(pawnId);
    if (!pawn)
        return refuse(NoSuchPawn);
    if (pawn->wornIn(slot).isNone())
        return refuse(EmptySlot);
    stow(profile, pawn->wornIn(slot));
    return {};
}

Verdict<> handOver(const Pack &pack, Profile &profile, int giverId, Slot from, int receiverId, std::optional<Slot> slot)
{
    Profile after = profile;
    return unequip(after, giverId, from)
        .and_then([&] { return equip(pack, after, receiverId, after.stash.constLast(), slot); })
        .transform([&] { profile = after; });
}

// A tier takes two of the one below it, so merging never adds to the price.
int sellPriceOf(const Pack &pack, const QList<Item> &items)
{
    double gold = 0;
    for (const Item &item : items)
        gold += pack.equipment.at(item.id).sellPrice * item.tier;
    return asGold(gold);
}

Verdict<> sellItems(const Pack &pack, Profile &profile, const QList<Item> &items)
{
    QList<Item> left = profile.stash;
    for (const Item &item : items) {
        if (!pack.equipment.find(item.id) || !left.removeOne(item))
            return refuse(NoSuchItem);
    }
    if (items.isEmpty())
        return refuse(NothingToSell);
    addGold(profile, sellPriceOf(pack, items));
    profile.stash = left;
    return {};
}

Verdict<> sellWorn(const Pack &pack, Profile &profile, int pawnId, Slot slot)
{
    return unequip(profile, pawnId, slot).and_then([&] {
        return sellItems(pack, profile, {profile.stash.constLast()});
    });
}

bool canMerge(const Pack &pack, const Profile &profile, const Item &item)
{
    const qsizetype stashed = profile.stash.count(item);
    return item.tier < pack.rules.campaign.maxTier && (stashed > 1 || (stashed == 1 && wearerOf(profile, item)));
}

Verdict<> mergeItem(const Pack &pack, Profile &profile, const Item &item)
{
    if (!canMerge(pack, profile, item))
        return refuse(NothingToMerge);
    const Item spent = profile.stash.takeAt(profile.stash.indexOf(item));
    if (const Pawn *wearer = wearerOf(profile, spent))
        ++std::ranges::find(profile.pawn(wearer->id)->gear, spent)->tier;
    else
        ++profile.stash[profile.stash.indexOf(spent)].tier;
    return {};
}

Verdict<> mergeAll(const Pack &pack, Profile &profile)
{
    int merges = 0;
    for (int tier = 1; tier < pack.rules.campaign.maxTier; ++tier) {
        for (const Item &item : QList<Item>(profile.stash))
            merges += int(item.tier == tier && mergeItem(pack, profile, item).has_value());
    }
    if (merges == 0)
        return refuse(NothingToMerge);
    return {};
}

} // namespace sefer
