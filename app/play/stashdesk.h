#pragma once

#include "app/play/session.h"

namespace sefer {

/// The stash as QML sees it, and all that is done with items. A slot is a Slot's number, or -1 for any.
class StashDesk : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The camp owns it")
    /// One entry for each kind and tier of item that the filter admits.
    Q_PROPERTY(QList<sefer::ItemInfo> items READ items NOTIFY changed)
    Q_PROPERTY(bool empty READ isEmpty NOTIFY changed)
    Q_PROPERTY(bool merging READ isMerging CONSTANT)
    Q_PROPERTY(int slotShown MEMBER m_slotShown NOTIFY viewChanged)
    Q_PROPERTY(Order order MEMBER m_order NOTIFY viewChanged)

public:
    enum class Order { BySlot, ByRarity, ByName };
    Q_ENUM(Order)

    /// What can be sold at once: items that are of no use, or all that the filter admits.
    enum class Lot { Spare, Shown };
    Q_ENUM(Lot)

    explicit StashDesk(Session &session);

    QList<ItemInfo> items() const { return m_items; }
    bool isEmpty() const { return m_session.profile().stash.isEmpty(); }
    bool isMerging() const { return pack().rules.campaign.maxTier > 1; }

    /// Compared with what that pawn wears; on its own if there is no such pawn.
    Q_INVOKABLE sefer::Tip tipOf(const sefer::ItemInfo &item, int pawnId) const;
    /// With the sets that it completes there.
    Q_INVOKABLE sefer::Tip wornTip(int pawnId, int slot) const;
    Q_INVOKABLE int countOf(sefer::StashDesk::Lot lot) const;
    Q_INVOKABLE int priceOf(sefer::StashDesk::Lot lot) const;

    Q_INVOKABLE bool equip(int pawnId, const sefer::ItemInfo &item, int slot);
    Q_INVOKABLE bool unequip(int pawnId, int slot);
    Q_INVOKABLE bool handOver(int giverId, int from, int receiverId, int slot);
    Q_INVOKABLE bool autoEquip();
    Q_INVOKABLE bool sell(const sefer::ItemInfo &item);
    Q_INVOKABLE bool sellWorn(int pawnId, int slot);
    Q_INVOKABLE bool sellLot(sefer::StashDesk::Lot lot);
    Q_INVOKABLE bool merge(const sefer::ItemInfo &item);
    Q_INVOKABLE bool mergeAll();

signals:
    void changed();
    void viewChanged();

private:
    const Pack &pack() const { return m_session.pack(); }
    QList<Item> itemsIn(Lot lot) const;
    void refresh();

    Session &m_session;
    QList<ItemInfo> m_items;
    int m_slotShown = -1;
    Order m_order = Order::BySlot;
};

} // namespace sefer
