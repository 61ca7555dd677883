#pragma once

#include "app/play/session.h"

namespace sefer {

/// The camp as QML sees it: what is on offer, and its transactions. A slot is a Slot's number, or -1 for any.
class CampDesk : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game opens it")
    /// One entry for each kind of item, by slot and then by worth.
    Q_PROPERTY(QList<sefer::ItemInfo> stash READ stash NOTIFY changed)
    Q_PROPERTY(QList<sefer::UnitInfo> forHire READ forHire NOTIFY changed)
    /// Of the level to be fought next.
    Q_PROPERTY(QList<sefer::UnitInfo> enemies READ enemies NOTIFY changed)
    Q_PROPERTY(int maxPawns READ maxPawns CONSTANT)
    Q_PROPERTY(int pawnPrice READ pawnPrice CONSTANT)
    Q_PROPERTY(int pawnRefund READ pawnRefund CONSTANT)
    Q_PROPERTY(int lootBoxPrice READ lootBoxPrice CONSTANT)

public:
    explicit CampDesk(Session &session);

    QList<ItemInfo> stash() const { return m_stash; }
    QList<UnitInfo> forHire() const { return m_forHire; }
    QList<UnitInfo> enemies() const { return m_enemies; }
    int maxPawns() const { return pack().rules.campaign.maxPawns; }
    int pawnPrice() const { return pack().rules.campaign.pawnPrice; }
    int pawnRefund() const { return pack().rules.campaign.pawnRefund; }
    int lootBoxPrice() const { return pack().rules.campaign.lootBoxPrice; }

    /// Compared with what that pawn wears; on its own if there is no such pawn.
    Q_INVOKABLE sefer::Tip itemTip(const QString &itemId, int pawnId) const;
    Q_INVOKABLE sefer::Tip promotionTip(int pawnId) const;

    Q_INVOKABLE bool hire(const QString &unitId);
    Q_INVOKABLE bool dismiss(int pawnId);
    Q_INVOKABLE bool promote(int pawnId);
    Q_INVOKABLE bool rename(int pawnId, const QString &name);
    Q_INVOKABLE bool openLootBox();
    Q_INVOKABLE bool sell(const QString &itemId);
    Q_INVOKABLE bool sellWorn(int pawnId, int slot);
    Q_INVOKABLE bool equip(int pawnId, const QString &itemId, int slot);
    Q_INVOKABLE bool unequip(int pawnId, int slot);
    Q_INVOKABLE bool handOver(int giverId, int from, int receiverId, int slot);

signals:
    void changed();
    void looted(const sefer::ItemInfo &item);

private:
    const Pack &pack() const { return m_session.pack(); }
    void refresh();

    Session &m_session;
    QList<ItemInfo> m_stash;
    QList<UnitInfo> m_forHire;
    QList<UnitInfo> m_enemies;
};

} // namespace sefer
