#pragma once

#include "app/play/session.h"
#include "app/render/playback.h"
#include "game/campaign/progress.h"

#include <QSize>

namespace sefer {

/// A level from its preparation, through the fight, to its result. A side is 0 for the player and 1 for the enemy.
class BattleFlow : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game opens it")
    Q_PROPERTY(sefer::Playback *playback READ playback CONSTANT)
    Q_PROPERTY(Phase phase READ phase NOTIFY changed)
    /// The level on the board, which in the result is no longer the profile's next.
    Q_PROPERTY(sefer::LevelInfo level READ level NOTIFY changed)
    /// The company as it took the field.
    Q_PROPERTY(QList<sefer::PawnInfo> pawns READ pawns NOTIFY changed)
    Q_PROPERTY(QList<sefer::StatLine> terms READ terms NOTIFY changed)
    /// The board's columns and rows.
    Q_PROPERTY(QSizeF cells READ cells NOTIFY changed)
    Q_PROPERTY(bool won READ won NOTIFY changed)
    Q_PROPERTY(bool timedOut READ timedOut NOTIFY changed)
    Q_PROPERTY(bool hasNextLevel READ hasNextLevel NOTIFY changed)
    /// An endless level that is won cannot be fought again.
    Q_PROPERTY(bool mayRetry READ mayRetry NOTIFY changed)
    Q_PROPERTY(int reward READ reward NOTIFY changed)
    /// Which of the level's stars this battle has added.
    Q_PROPERTY(QList<bool> newStars READ newStars NOTIFY changed)
    /// Whether the line-up allows the third star.
    Q_PROPERTY(bool keepsHandicap READ keepsHandicap NOTIFY changed)
    /// For each saved line-up, its pawns' names; empty if there is none.
    Q_PROPERTY(QStringList lineUps READ lineUps NOTIFY changed)
    Q_PROPERTY(double nextLevelDelay READ nextLevelDelay CONSTANT)
    Q_PROPERTY(double speed READ speed WRITE setSpeed NOTIFY paceChanged)
    Q_PROPERTY(bool paused READ isPaused WRITE setPaused NOTIFY paceChanged)
    /// By side, with the waves still to come.
    Q_PROPERTY(QList<int> health READ health NOTIFY progressed)
    Q_PROPERTY(QList<int> fullHealth READ fullHealth NOTIFY progressed)
    /// By side, in percent.
    Q_PROPERTY(QList<int> morale READ morale NOTIFY changed)
    /// Each of the player's fighters' share of its full health.
    Q_PROPERTY(QList<double> healthShares READ healthShares NOTIFY progressed)
    Q_PROPERTY(double escalation READ escalation NOTIFY progressed)
    Q_PROPERTY(int secondsLeft READ secondsLeft NOTIFY progressed)

public:
    enum class Phase { Preparing, Fighting, Decided };
    Q_ENUM(Phase)

    explicit BattleFlow(Session &session);

    Playback *playback() { return &m_playback; }
    Phase phase() const { return m_phase; }
    LevelInfo level() const;
    QList<PawnInfo> pawns() const;
    QList<StatLine> terms() const;
    QSizeF cells() const { return QSize(battle().setup().columns, battle().setup().rows); }
    bool won() const { return isWin(battle().outcome()); }
    bool timedOut() const { return battle().outcome() == Outcome::Timeout; }
    bool hasNextLevel() const
    {
        return m_session.profile().level != m_stage.level->id || m_session.profile().endlessLevel != m_endlessLevel;
    }
    bool mayRetry() const { return m_phase == Phase::Decided && (m_endlessLevel == 0 || !won()); }
    int reward() const { return m_reward.gold; }
    QList<bool> newStars() const
    {
        return {m_reward.newStars.won, m_reward.newStars.flawless, m_reward.newStars.handicapped};
    }
    bool keepsHandicap() const { return sefer::keepsHandicap(*m_stage.level, battle().setup()); }
    QStringList lineUps() const;
    double nextLevelDelay() const { return pack().rules.campaign.nextLevelDelay; }
    double speed() const { return m_speed; }
    void setSpeed(double speed);
    bool isPaused() const { return m_paused; }
    void setPaused(bool paused);
    QList<int> health() const;
    QList<int> fullHealth() const;
    QList<int> morale() const;
    QList<double> healthShares() const;
    double escalation() const { return battle().escalation(); }
    int secondsLeft() const;

    /// -1 for a pawn that sits out.
    Q_INVOKABLE int fighterOf(int pawnId) const;
    /// With id 0 if that fighter is no pawn.
    Q_INVOKABLE sefer::PawnInfo pawnAt(int fighter) const;
    Q_INVOKABLE sefer::Tip fighterTip(int fighter) const;
    /// Those who dealt most come first.
    Q_INVOKABLE QList<sefer::DeedsInfo> deedsOf(int side) const;

    /// Sets up the profile's next level.
    Q_INVOKABLE void prepare();
    /// Sets up the level just fought, with the pawns where they stood.
    Q_INVOKABLE void retry();
    Q_INVOKABLE bool place(int pawnId, int column, int row);
    Q_INVOKABLE bool bench(int pawnId);
    Q_INVOKABLE bool saveLineUp(int place);
    Q_INVOKABLE bool restoreLineUp(int place);
    Q_INVOKABLE void start();
    /// Lets real seconds pass.
    Q_INVOKABLE void advance(double seconds);
    Q_INVOKABLE void skip();
    /// Pauses, one tick further on.
    void step();
    /// More units than the level has, by side, from the next preparation on.
    void setCrowd(std::array<int, 2> crowd) { m_crowd = crowd; }

signals:
    void changed();
    void paceChanged();
    void progressed();

private:
    const Pack &pack() const { return m_session.pack(); }
    const Battle &battle() const { return *m_playback.battle(); }
    Casting castingOf(const Combatant &combatant) const;
    void followSession();
    void play(double seconds);
    void followBattle();

    Session &m_session;
    Playback m_playback;
    Stage m_stage{};
    int m_endlessLevel = 0;
    std::vector<int> m_fielded; ///< Pawn ids, by fighter.
    Phase m_phase = Phase::Preparing;
    Reward m_reward;
    std::array<int, 2> m_crowd{};
    double m_speed = 1;
    bool m_paused = false;
};

} // namespace sefer
