#pragma once

#include "app/play/battleview.h"
#include "app/play/session.h"
#include "game/campaign/progress.h"

namespace sefer {

/// A level from its preparation, through the fight, to its result.
class BattleFlow : public sefer::BattleView {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game opens it")
    /// The level on the board, which in the result is no longer the profile's next.
    Q_PROPERTY(sefer::LevelInfo level READ level NOTIFY changed)
    /// The company as it took the field.
    Q_PROPERTY(QList<sefer::PawnInfo> pawns READ pawns NOTIFY changed)
    Q_PROPERTY(QList<sefer::StatLine> terms READ terms NOTIFY changed)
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
    /// The player has looked into the result, so the next level waits.
    Q_PROPERTY(bool lingering MEMBER m_lingering NOTIFY changed)
    Q_PROPERTY(double nextLevelDelay READ nextLevelDelay CONSTANT)
    /// Each of the player's fighters' share of its full health.
    Q_PROPERTY(QList<double> healthShares READ healthShares NOTIFY progressed)

public:
    explicit BattleFlow(Session &session);

    LevelInfo level() const;
    QList<PawnInfo> pawns() const;
    QList<StatLine> terms() const;
    bool hasNextLevel() const
    {
        return m_session.profile().level != m_stage.level->id
               || m_session.profile().endlessLevel != engagement().endlessLevel;
    }
    bool mayRetry() const { return phase() == Phase::Decided && (engagement().endlessLevel == 0 || !won()); }
    int reward() const { return m_reward.gold; }
    QList<bool> newStars() const
    {
        return {m_reward.newStars.won, m_reward.newStars.flawless, m_reward.newStars.handicapped};
    }
    bool keepsHandicap() const { return sefer::keepsHandicap(*m_stage.level, battle().setup()); }
    QStringList lineUps() const;
    double nextLevelDelay() const { return pack().rules.campaign.nextLevelDelay; }
    QList<double> healthShares() const;

    /// -1 for a pawn that sits out.
    Q_INVOKABLE int fighterOf(int pawnId) const;
    /// With id 0 if that fighter is no pawn.
    Q_INVOKABLE sefer::PawnInfo pawnAt(int fighter) const;

    /// Sets up the profile's next level.
    Q_INVOKABLE void prepare();
    /// Sets up the level just fought, with the pawns where they stood.
    Q_INVOKABLE void retry();
    Q_INVOKABLE bool place(int pawnId, int column, int row);
    Q_INVOKABLE bool bench(int pawnId);
    Q_INVOKABLE bool saveLineUp(int place);
    Q_INVOKABLE bool restoreLineUp(int place);
    Q_INVOKABLE void start();
    /// Pauses, one tick further on.
    void step();
    /// More units than the level has, by side, from the next preparation on.
    void setCrowd(std::array<int, 2> crowd) { m_crowd = crowd; }

private:
    void followSession();
    void settle() override;

    Session &m_session;
    Stage m_stage{};
    Reward m_reward;
    bool m_lingering = false;
    std::array<int, 2> m_crowd{};
};

} // namespace sefer
