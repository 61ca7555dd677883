#include "app/play/campdesk.h"

#include "app/play/descriptions.h"
#include "game/battle/phrases.h"
#include "game/campaign/camp.h"
#include "game/campaign/loot.h"
#include "game/campaign/perks.h"
#include "game/campaign/progress.h"
#include "game/campaign/stash.h"

namespace sefer {

CampDesk::CampDesk(Session &session)
    : m_session(session)
    , m_stash(session)
{
    connect(&session, &Session::changed, this, &CampDesk::refresh);
    refresh();
}

void CampDesk::refresh()
{
    const Profile &profile = m_session.profile();
    m_enemies = describeEnemies(pack(), levelToFight(pack(), profile.level, profile.endlessLevel));
    m_forHire.clear();
    for (const Unit *unit : pawnsForHire(pack(), profile)) {
        const Loadout recruit = recruitOf(pack(), profile, unit->id);
        m_forHire.emplace_back(describeType(pack(), recruit, statsOf(pack(), recruit))).price =
            priceOf(pack(), profile, recruit);
    }
    emit changed();
}

int CampDesk::lootBoxPrice() const
{
    return sefer::lootBoxPrice(pack(), m_session.profile());
}

Tip CampDesk::lootOdds() const
{
    const LootPool pool = lootPool(pack(), m_session.profile());
    //: A tooltip's title: a loot box's chance of each rarity.
    Tip tip{.title = tr("The odds"),
            //: Under "The odds": %1 is the number of items in a loot box, which is 3.
            .subtitle = tr("For each of a box’s %1 items").arg(itemsInBox)};
    const auto byRarity = sefer::lootOdds(pool);
    for (const Rarity rarity : allRarities) {
        if (const double odds = byRarity.at(size_t(rarity)); odds > 0)
            tip.lines.append({"rarity-" + keyOf(rarity), labelOf(rarity), percentText(odds)});
    }
    if (tip.lines.size() > 1)
        //: %1 is a rarity, such as "Legendary"; the boxes are loot boxes.
        tip.note = tr("%1: at least one within %n box(es).", nullptr, boxesToLuck(pack(), m_session.profile()))
                       .arg(labelOf(bestRarityIn(pool)));
    return tip;
}

QList<Offer> CampDesk::loot() const
{
    QList<Offer> offers;
    for (const QString &id : m_session.profile().offer) {
        const ItemInfo item = describeItem(pack(), {id});
        Offer &offer = offers.emplace_back(Offer{id, item.picture, describeBonuses(pack(), {id}), item.rarity});
        Profile keeper = m_session.profile();
        keeper.stash.append({id});
        if (canMerge(pack(), keeper, {id}))
            //: Of an item: two that are alike can be merged into a better one.
            offer.tip.note = tr("It merges with one that you have.");
    }
    return offers;
}

QList<Offer> CampDesk::perks() const
{
    QList<Offer> held;
    for (const ChosenPerk &chosen : m_session.profile().perks) {
        if (const Perk *perk = pack().perks.find(chosen.perk))
            held.append(describePerk(pack(), *perk));
    }
    return held;
}

QList<Offer> CampDesk::perksOnOffer() const
{
    QList<Offer> offers;
    if (const Level *level = levelOfferingPerks(pack(), m_session.profile())) {
        for (const QString &id : level->perks)
            offers.append(describePerk(pack(), pack().perks.at(id)));
    }
    return offers;
}

Tip CampDesk::promotionTip(int pawnId) const
{
    const Pawn *pawn = m_session.profile().pawn(pawnId);
    return pawn ? comparePromotion(pack(), *pawn) : Tip();
}

bool CampDesk::hire(const QString &unitId)
{
    return m_session.transact(
        [&](Profile &profile) { return hirePawn(pack(), profile, unitId).transform([](int) { }); });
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

bool CampDesk::learn(int pawnId, const QString &abilityId)
{
    return m_session.transact([&](Profile &profile) { return learnAbility(pack(), profile, pawnId, abilityId); });
}

bool CampDesk::openLootBox()
{
    return m_session.transact([&](Profile &profile) { return sefer::openLootBox(pack(), profile); });
}

bool CampDesk::keepLoot(const QString &itemId)
{
    return m_session.transact([&](Profile &profile) { return sefer::keepLoot(profile, itemId); });
}

bool CampDesk::choosePerk(const QString &perkId)
{
    return m_session.transact([&](Profile &profile) { return sefer::choosePerk(pack(), profile, perkId); });
}

} // namespace sefer
