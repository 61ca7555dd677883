#pragma once

#include "app/play/stashdesk.h"

namespace sefer {

/// The camp as QML sees it: what is on offer, and the transactions that take it up.
class CampDesk : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game opens it")
    Q_PROPERTY(sefer::StashDesk *stash READ stash CONSTANT)
    Q_PROPERTY(QList<sefer::UnitInfo> forHire READ forHire NOTIFY changed)
    /// Of the level to be fought next.
    Q_PROPERTY(QList<sefer::UnitInfo> enemies READ enemies NOTIFY changed)
    Q_PROPERTY(int maxPawns READ maxPawns CONSTANT)
    Q_PROPERTY(int pawnRefund READ pawnRefund CONSTANT)
    Q_PROPERTY(int lootBoxPrice READ lootBoxPrice NOTIFY changed)
    Q_PROPERTY(sefer::Tip lootOdds READ lootOdds NOTIFY changed)
    /// What the open box holds.
    Q_PROPERTY(QList<sefer::Offer> loot READ loot NOTIFY changed)
    Q_PROPERTY(QList<sefer::Offer> perks READ perks NOTIFY changed)
    Q_PROPERTY(QList<sefer::Offer> perksOnOffer READ perksOnOffer NOTIFY changed)

public:
    explicit CampDesk(Session &session);

    StashDesk *stash() { return &m_stash; }
    QList<UnitInfo> forHire() const { return m_forHire; }
    QList<UnitInfo> enemies() const { return m_enemies; }
    int maxPawns() const { return pack().rules.campaign.maxPawns; }
    int pawnRefund() const { return pack().rules.campaign.pawnRefund; }
    int lootBoxPrice() const;
    Tip lootOdds() const;
    QList<Offer> loot() const;
    QList<Offer> perks() const;
    QList<Offer> perksOnOffer() const;

    Q_INVOKABLE sefer::Tip promotionTip(int pawnId) const;

    Q_INVOKABLE bool hire(const QString &unitId);
    Q_INVOKABLE bool dismiss(int pawnId);
    Q_INVOKABLE bool promote(int pawnId);
    Q_INVOKABLE bool learn(int pawnId, const QString &abilityId);
    Q_INVOKABLE bool rename(int pawnId, const QString &name);
    Q_INVOKABLE bool openLootBox();
    Q_INVOKABLE bool keepLoot(const QString &itemId);
    Q_INVOKABLE bool choosePerk(const QString &perkId);

signals:
    void changed();

private:
    const Pack &pack() const { return m_session.pack(); }
    void refresh();

    Session &m_session;
    StashDesk m_stash;
    QList<UnitInfo> m_forHire;
    QList<UnitInfo> m_enemies;
};

} // namespace sefer
