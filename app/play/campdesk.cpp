#include "app/play/campdesk.h"

#include "app/play/descriptions.h"
#include "game/campaign/camp.h"

#include <QMap>

namespace sefer {
namespace {

std::optional<Slot> slotOrAny(int number)
{
    return number < 0 ? std::nullopt : std::optional(allSlots.at(number));
}

QList<ItemInfo> describeStash(const Pack &pack, const Profile &profile)
{
    QMap<QString, int> counts;
    for (const QString &id : profile.stash)
        ++counts[id];
    QList<ItemInfo> items;
    for (const auto [id, count] : counts.asKeyValueRange())
        items.append(describeItem(pack, pack.equipment.at(id), count));
    std::ranges::stable_sort(items, {}, [](const ItemInfo &item) { return std::pair(item.slot, -item.sellPrice); });
    return items;
}

QList<UnitInfo> describeEnemies(const Pack &pack, const Level &level)
{
    QList<UnitInfo> types;
    for (const Combatant &enemy : enemiesOf(pack, level)) {
        if (const auto known = std::ranges::find(types, enemy.loadout.unit, &UnitInfo::id); known != types.end())
            ++known->count;
        else
            types.append(describeType(pack, enemy.loadout, enemy.stats, 1));
    }
    return types;
}

} // namespace

CampDesk::CampDesk(Session &session)
    : m_session(session)
{
    connect(&session, &Session::changed, this, &CampDesk::refresh);
    refresh();
}

void CampDesk::refresh()
{
    const Profile &profile = m_session.profile();
    m_stash = describeStash(pack(), profile);
    m_enemies = describeEnemies(pack(), pack().levels.at(profile.level));
    m_forHire.clear();
    for (const Unit *unit : pawnsForHire(pack(), profile)) {
        const Loadout recruit{.unit = unit->id};
        m_forHire.append(describeType(pack(), recruit, statsOf(pack(), recruit), 1));
    }
    emit changed();
}

Tip CampDesk::itemTip(const QString &itemId, int pawnId) const
{
    const Equipment *item = pack().equipment.find(itemId);
    const Pawn *pawn = m_session.profile().pawn(pawnId);
    if (!item)
        return {};
    return pawn ? compareItem(pack(), *item, *pawn) : describeBonuses(pack(), *item);
}

Tip CampDesk::promotionTip(int pawnId) const
{
    const Pawn *pawn = m_session.profile().pawn(pawnId);
    return pawn ? comparePromotion(pack(), *pawn) : Tip();
}

bool CampDesk::hire(const QString &unitId)
{
    return m_session.transact([&](Profile &profile) { return hirePawn(pack(), profile, unitId).map([](int) {}); });
}

bool CampDesk::dismiss(int pawnId)
{
    return m_session.transact([&](Profile &profile) { return dismissPawn(pack(), profile, pawnId); });
}

bool CampDesk::promote(int pawnId)
{
    return m_session.transact([&](Profile &profile) { return promotePawn(pack(), profile, pawnId); });
}

bool CampDesk::rename(int pawnId, const QString &name)
{
    return m_session.transact([&](Profile &profile) { return renamePawn(profile, pawnId, name); });
}

bool CampDesk::openLootBox()
{
    QString found;
    const bool opened = m_session.transact([&](Profile &profile) {
        return sefer::openLootBox(pack(), profile).map([&](const QString &id) { found = id; });
    });
    if (opened)
        emit looted(describeItem(pack(), pack().equipment.at(found)));
    return opened;
}

bool CampDesk::sell(const QString &itemId)
{
    return m_session.transact([&](Profile &profile) { return sellItem(pack(), profile, itemId); });
}

bool CampDesk::sellWorn(int pawnId, int slot)
{
    return m_session.transact(
        [&](Profile &profile) { return sefer::sellWorn(pack(), profile, pawnId, allSlots.at(slot)); });
}

bool CampDesk::equip(int pawnId, const QString &itemId, int slot)
{
    return m_session.transact(
        [&](Profile &profile) { return sefer::equip(pack(), profile, pawnId, itemId, slotOrAny(slot)); });
}

bool CampDesk::unequip(int pawnId, int slot)
{
    return m_session.transact([&](Profile &profile) { return sefer::unequip(profile, pawnId, allSlots.at(slot)); });
}

bool CampDesk::handOver(int giverId, int from, int receiverId, int slot)
{
    return m_session.transact([&](Profile &profile) {
        return sefer::handOver(pack(), profile, giverId, allSlots.at(from), receiverId, slotOrAny(slot));
    });
}

} // namespace sefer
