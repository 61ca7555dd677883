#pragma once

#include "app/cards/duelhistory.h"
#include "app/cards/zonemodel.h"
#include "app/play/preferences.h"
#include "app/turns/matchtable.h"

namespace sefer {

/// The table's match, if it is a card duel. Its zones and sides follow the events as they are shown; all that tells
/// the player what to do is of the match as it stands. Nothing but isLaid() may be asked before the first is laid.
class DuelDesk : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(sefer::DuelHistory *history READ history CONSTANT)
    /// The side at the bottom, which is the viewer's, and the one at the top.
    Q_PROPERTY(sefer::DuelSideInfo near READ near NOTIFY shownChanged)
    Q_PROPERTY(sefer::DuelSideInfo far READ far NOTIFY shownChanged)
    /// The one being shown. It is set before the zones change.
    Q_PROPERTY(sefer::DuelEventInfo event READ shownEvent NOTIFY eventChanged)
    Q_PROPERTY(Phase phase READ phase NOTIFY changed)
    /// Whether the near side may pick something now.
    Q_PROPERTY(bool commanding READ isCommanding NOTIFY changed)
    /// Whether a side has yet to choose its first hand.
    Q_PROPERTY(bool dealing READ isDealing NOTIFY changed)
    /// Whether it has nothing left to do but end its turn.
    Q_PROPERTY(bool spent READ isSpent NOTIFY changed)
    /// The places in the hand of the cards that the computer would swap.
    Q_PROPERTY(QList<int> advice READ advice NOTIFY changed)

public:
    enum class Phase { HandOver, Mulligan, Choice, OwnTurn, Waiting, Replay, Over };
    Q_ENUM(Phase)
    /// As in cards::Zone.
    enum class Zone { Champion, Weapon, Board, Secrets, Quests, Skill, Hand, Offer };
    Q_ENUM(Zone)

    DuelDesk(MatchTable &table, const Preferences &preferences);

    bool isLaid() const { return m_laid; }
    /// A match carries no pictures, so it takes those of the open pack.
    void useArtOf(const Pack &pack) { m_art = pack.art; }
    void retranslate();

    DuelHistory *history() { return &m_history; }
    DuelSideInfo near() const { return sideOf(nearSeat()); }
    DuelSideInfo far() const { return sideOf(cards::opponentOf(nearSeat())); }
    DuelEventInfo shownEvent() const { return m_event; }
    Phase phase() const;
    bool isDealing() const { return m_current.isMulligan(); }
    bool isCommanding() const { return phase() == Phase::OwnTurn || phase() == Phase::Choice; }
    bool isSpent() const;
    QList<int> advice() const;

    Q_INVOKABLE sefer::ZoneModel *zone(bool far, Zone zone) { return &m_zones.at(size_t(far)).at(size_t(zone)); }
    /// The pick that deploys a unit behind so many of those shown, of which some may be gone by now.
    Q_INVOKABLE QString slotBehind(int shown) const;
    /// Swaps the cards at those places in the hand.
    Q_INVOKABLE void mulligan(const QList<int> &places);
    Q_INVOKABLE void endTurn();
    /// The next person has taken the screen.
    Q_INVOKABLE void takeOver();

signals:
    void shownChanged();
    void eventChanged();
    void changed();

private:
    int nearSeat() const { return m_viewer == turns::onlooker ? 0 : m_viewer; }
    DuelSideInfo sideOf(int seat) const;
    void lay();
    void followQueue();
    void showZones();
    void refresh();

    MatchTable &m_table;
    const Preferences &m_preferences;
    QHash<QString, QString> m_art;
    std::shared_ptr<const cards::Catalogue> m_catalogue;
    std::unique_ptr<CardStudio> m_studio;
    cards::Duel m_shown;
    cards::Duel m_current;
    DuelEventInfo m_event;
    DuelHistory m_history;
    std::array<std::array<ZoneModel, cards::allZones.size()>, cards::duelSeats> m_zones;
    int m_viewer = turns::onlooker; ///< Of what is shown.
    bool m_laid = false;
    bool m_isShared = false; ///< Between two people.
    bool m_handingOver = false;
};

} // namespace sefer
