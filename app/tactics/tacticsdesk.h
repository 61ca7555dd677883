#pragma once

#include "app/tactics/prospect.h"
#include "app/tactics/tacticsinfos.h"
#include "app/turns/matchtable.h"

namespace sefer {

/// The table's match, if it is one of tactics: the position that is being shown, and what the player has in hand.
/// Nothing but isLaid() may be asked before the first is laid; after that it keeps the last.
class TacticsDesk : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString briefing READ briefing NOTIFY changed)
    Q_PROPERTY(int round READ round NOTIFY changed)
    Q_PROPERTY(int roundLimit READ roundLimit NOTIFY changed)
    Q_PROPERTY(int seat READ seat NOTIFY changed)
    Q_PROPERTY(QList<sefer::SideInfo> sides READ sides NOTIFY changed)
    /// Whether the turn that is shown is that of a person here. Until it is, clicks do nothing.
    Q_PROPERTY(bool commanding READ isCommanding NOTIFY changed)
    /// Whether nobody is left with anything to do in it.
    Q_PROPERTY(bool spent READ isSpent NOTIFY changed)
    Q_PROPERTY(bool threatShown READ isThreatShown WRITE setThreatShown NOTIFY changed)
    Q_PROPERTY(bool holding READ isHolding NOTIFY graspChanged)
    Q_PROPERTY(QList<sefer::OrderInfo> orders READ orders NOTIFY graspChanged)
    /// Of the hovered soldier, or else the one in hand; without a title if there is neither.
    Q_PROPERTY(sefer::Tip card READ card NOTIFY prospectChanged)
    Q_PROPERTY(sefer::FigureLook cardLook READ cardLook NOTIFY cardLookChanged)
    Q_PROPERTY(QString ground READ ground NOTIFY prospectChanged)
    Q_PROPERTY(QString forecast READ forecast NOTIFY prospectChanged)
    /// What the tutorial would have the player do next; empty on other maps.
    Q_PROPERTY(QString lesson READ lesson NOTIFY prospectChanged)

public:
    explicit TacticsDesk(MatchTable &table);

    /// A match carries no pictures, so it takes those of the open pack.
    void useArtOf(const Pack &pack);
    void retranslate();

    bool isLaid() const { return m_laid; }
    MatchTable &table() const { return m_table; }
    const Pack &pack() const { return m_pack; }
    /// After the command that is being shown, of which `pending` is still to come.
    const tactics::Position &position() const { return m_position.value(); }
    const tactics::Happenings &pending() const { return m_pending; }
    const Look &lookOf(int id) const { return m_looks[position().soldiers[id].troop]; }
    const Grasp &grasp() const { return m_grasp; }
    const Prospect &prospect() const { return m_prospect; }
    /// The cells that the hovered enemy could attack, or all the enemies if that is asked for.
    const QSet<int> &threat() const { return m_threat; }

    /// Scores by cell, for a designer. Empty for none.
    void setHeat(const QHash<int, double> &scores, int chosenCell);
    const QHash<int, double> &heat() const { return m_heat; }
    int heatChoice() const { return m_heatChoice; }

    QString title() const;
    QString briefing() const;
    int round() const { return position().round; }
    int roundLimit() const { return position().scenario->map.roundLimit; }
    int seat() const { return position().seat; }
    QList<SideInfo> sides() const;
    bool isCommanding() const;
    bool isSpent() const { return isCommanding() && nextReadyAfter(tactics::none) == tactics::none; }
    bool isThreatShown() const { return m_threatShown; }
    void setThreatShown(bool shown);
    bool isHolding() const { return m_grasp.soldier != tactics::none; }
    QList<OrderInfo> orders() const;
    Tip card() const;
    FigureLook cardLook() const { return {m_cardLook}; }
    QString ground() const;
    QString forecast() const;
    QString lesson() const;

    Q_INVOKABLE void hover(int cell);
    Q_INVOKABLE void click(int cell);
    /// An order that is not aimed is given when it is chosen for the second time.
    Q_INVOKABLE void chooseOrder(int order);
    /// Lets go of the order, or else of the soldier.
    Q_INVOKABLE void cancel();
    Q_INVOKABLE void selectNext();
    Q_INVOKABLE void endTurn();
    Q_INVOKABLE QList<sefer::RecapLine> recap() const;
    /// For screen readers.
    Q_INVOKABLE QString nameOfCell(int cell) const;

signals:
    void laid();
    void changed();
    void graspChanged();
    void prospectChanged();
    void cardLookChanged();
    /// As its showing begins.
    void happens(const sefer::tactics::Happening &happening);
    void attentionWanted(int cell);
    /// The turn has passed from one person at this screen to another.
    void handedOver();

private:
    void lay();
    void followView();
    void followEvents();
    void takeHint();
    void refresh();
    void regrasp(int soldier, int order = tactics::none);
    void foresee();
    void submitProspect();
    int nextReadyAfter(int id) const;
    int cardSoldier() const;

    MatchTable &m_table;
    QHash<QString, QString> m_art;
    bool m_laid = false;
    Pack m_pack;
    std::vector<Look> m_looks; ///< By troop.
    std::optional<tactics::Position> m_position;
    tactics::Happenings m_pending;
    Grasp m_grasp;
    Prospect m_prospect;
    Look m_cardLook;
    QSet<int> m_threat;
    QSet<int> m_wholeThreat;
    bool m_threatShown = false;
    QHash<int, double> m_heat;
    int m_heatChoice = nowhere;
    int m_greetedTurn = 0;
    int m_lastPerson = tactics::none;
};

} // namespace sefer
