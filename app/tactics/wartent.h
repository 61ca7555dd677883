#pragma once

#include "app/play/preferences.h"
#include "app/tactics/tacticsinfos.h"
#include "app/turns/matchshelf.h"
#include "game/tactics/skirmish.h"

namespace sefer {

/// Where a match of tactics is set up: on one of the open pack's maps, or as a skirmish.
class WarTent : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(QList<sefer::ScenarioInfo> scenarios READ scenarios NOTIFY scenariosChanged)
    /// A scenario's key; empty for the skirmish.
    Q_PROPERTY(QString chosen READ chosen WRITE choose NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    /// The story and the ways to win; or why there can be no match.
    Q_PROPERTY(QString briefing READ briefing NOTIFY changed)
    Q_PROPERTY(QList<sefer::SideInfo> sides READ sides NOTIFY changed)
    // Of the skirmish.
    Q_PROPERTY(bool hexagonal MEMBER m_hexagonal NOTIFY skirmishChanged)
    Q_PROPERTY(int side MEMBER m_side NOTIFY skirmishChanged)
    Q_PROPERTY(int players MEMBER m_playerCount NOTIFY skirmishChanged)
    Q_PROPERTY(int soldiers MEMBER m_soldiers NOTIFY skirmishChanged)

public:
    WarTent(MatchShelf &shelf, Preferences &preferences);

    /// With people and the computer seated as the map has them.
    static turns::Terms termsOf(const Pack &pack, const QString &mapId, turns::Player computer);

    void usePack(const Pack &pack);
    void retranslate();
    void noteVictory(const turns::Match &match);

    /// With the skirmish's map, while that is chosen.
    const Pack &pack() const { return m_laidOut; }
    /// Null if there can be no match.
    const Map *map() const;
    QList<ScenarioInfo> scenarios() const;
    QString chosen() const { return m_chosen; }
    void choose(const QString &key);
    QString title() const;
    QString briefing() const;
    QList<SideInfo> sides() const;

    /// Each goes on to the next, and round.
    Q_INVOKABLE void changePlayer(int seat);
    Q_INVOKABLE void changeTeam(int seat);
    Q_INVOKABLE void changeArmy(int seat);
    Q_INVOKABLE void shuffle();
    Q_INVOKABLE void begin(int turnSeconds);

signals:
    void scenariosChanged();
    void skirmishChanged();
    void changed();
    void refused(const QString &reason);

private:
    void layOut();
    QStringList victories() const;

    MatchShelf &m_shelf;
    Preferences &m_preferences;
    Pack m_pack;
    Pack m_laidOut;
    QString m_fault;
    QString m_chosen;
    std::array<turns::Player, maxPlayers> m_players{};
    std::array<tactics::SkirmishSide, maxPlayers> m_sides;
    bool m_hexagonal = false;
    int m_side = tactics::Skirmish().side;
    int m_playerCount = 2;
    int m_soldiers = tactics::Skirmish().soldiers;
    std::uint64_t m_seed = 1;
};

} // namespace sefer
