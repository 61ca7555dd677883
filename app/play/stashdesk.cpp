#include "app/play/stashdesk.h"

#include "app/play/descriptions.h"
#include "game/campaign/outfitter.h"
#include "game/campaign/progress.h"
#include "game/campaign/stash.h"

#include <QCollator>

namespace sefer {
namespace {

std::optional<Slot> slotOrAny(int number)
{
    return number < 0 ? std::nullopt : std::optional(allSlots.at(number));
}

Item itemOf(const ItemInfo &info)
{
    return {info.id, info.tier};
}

} // namespace

StashDesk::StashDesk(Session &session)
    : m_session(session)
{
    connect(&session, &Session::changed, this, &StashDesk::refresh);
    connect(this, &StashDesk::viewChanged, this, &StashDesk::refresh);
    refresh();
}

QList<Item> StashDesk::itemsIn(Lot lot) const
{
    if (lot == Lot::Spare)
        return spareItems(pack(), m_session.profile());
    QList<Item> shown = m_session.profile().stash;
    shown.removeIf(
        [this](const Item &item) { return m_slotShown >= 0 && int(pack().equipment.at(item.id).slot) != m_slotShown; });
    return shown;
}

void StashDesk::refresh()
{
    QMap<std::pair<QString, int>, int> counts;
    for (const Item &item : itemsIn(Lot::Shown))
        ++counts[{item.id, -item.tier}];
    m_items.clear();
    for (const auto [key, count] : counts.asKeyValueRange()) {
        const Item item{key.first, -key.second};
        ItemInfo &info = m_items.emplace_back(describeItem(pack(), item));
        info.count = count;
        info.mergeable = canMerge(pack(), m_session.profile(), item);
    }
    if (m_order == Order::ByName) {
        std::ranges::stable_sort(m_items, QCollator(), &ItemInfo::name);
    } else {
        std::ranges::stable_sort(m_items, {}, [this](const ItemInfo &item) {
            return std::tuple(m_order == Order::BySlot ? item.slot : 0, -item.rarity, -item.sellPrice);
        });
    }
    emit changed();
}

Tip StashDesk::tipOf(const ItemInfo &item, int pawnId) const
{
    const Pawn *pawn = m_session.profile().pawn(pawnId);
    if (!pack().equipment.find(item.id))
        return {};
    return pawn ? compareItem(pack(), itemOf(item), *pawn) : describeBonuses(pack(), itemOf(item));
}

Tip StashDesk::wornTip(int pawnId, int slot) const
{
    const Pawn *pawn = m_session.profile().pawn(pawnId);
    return pawn && !pawn->gear.at(slot).isNone() ? describeBonuses(pack(), pawn->gear.at(slot), pawn) : Tip();
}

int StashDesk::countOf(Lot lot) const
{
    return int(itemsIn(lot).size());
}

int StashDesk::priceOf(Lot lot) const
{
    return sellPriceOf(pack(), itemsIn(lot));
}

bool StashDesk::equip(int pawnId, const ItemInfo &item, int slot)
{
    return m_session.transact(
        [&](Profile &profile) { return sefer::equip(pack(), profile, pawnId, itemOf(item), slotOrAny(slot)); });
}

bool StashDesk::unequip(int pawnId, int slot)
{
    return m_session.transact([&](Profile &profile) { return sefer::unequip(profile, pawnId, allSlots.at(slot)); });
}

bool StashDesk::handOver(int giverId, int from, int receiverId, int slot)
{
    return m_session.transact([&](Profile &profile) {
        return sefer::handOver(pack(), profile, giverId, allSlots.at(from), receiverId, slotOrAny(slot));
    });
}

bool StashDesk::autoEquip()
{
    return m_session.transact([&](Profile &profile) { return sefer::autoEquip(pack(), profile); });
}

bool StashDesk::sell(const ItemInfo &item)
{
    return m_session.transact([&](Profile &profile) { return sellItems(pack(), profile, {itemOf(item)}); });
}

bool StashDesk::sellWorn(int pawnId, int slot)
{
    return m_session.transact(
        [&](Profile &profile) { return sefer::sellWorn(pack(), profile, pawnId, allSlots.at(slot)); });
}

bool StashDesk::sellLot(Lot lot)
{
    return m_session.transact([&](Profile &profile) { return sellItems(pack(), profile, itemsIn(lot)); });
}

bool StashDesk::merge(const ItemInfo &item)
{
    return m_session.transact([&](Profile &profile) { return mergeItem(pack(), profile, itemOf(item)); });
}

bool StashDesk::mergeAll()
{
    return m_session.transact([&](Profile &profile) { return sefer::mergeAll(pack(), profile); });
}

} // namespace sefer
