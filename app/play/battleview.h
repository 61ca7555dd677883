#pragma once

#include "app/play/infos.h"
#include "app/render/playback.h"
#include "game/replay/replay.h"

#include <QSize>
#include <QTimer>

namespace sefer {

/// A battle that is watched: its pace, its gauges and its report. A side is 0 for the company and 1 for the horde.
class BattleView : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game opens it")
    Q_PROPERTY(sefer::Playback *playback READ playback CONSTANT)
    Q_PROPERTY(Phase phase READ phase NOTIFY changed)
    /// The board's columns and rows.
    Q_PROPERTY(QSizeF cells READ cells NOTIFY changed)
    Q_PROPERTY(bool won READ won NOTIFY changed)
    Q_PROPERTY(bool timedOut READ timedOut NOTIFY changed)
    /// By side, in percent.
    Q_PROPERTY(QList<int> morale READ morale NOTIFY changed)
    Q_PROPERTY(double speed READ speed WRITE setSpeed NOTIFY paceChanged)
    Q_PROPERTY(bool paused READ isPaused WRITE setPaused NOTIFY paceChanged)
    /// By side, with the waves still to come.
    Q_PROPERTY(QList<int> health READ health NOTIFY progressed)
    Q_PROPERTY(QList<int> fullHealth READ fullHealth NOTIFY progressed)
    Q_PROPERTY(double escalation READ escalation NOTIFY progressed)
    /// During a seek, where it is going.
    Q_PROPERTY(double seconds READ seconds NOTIFY progressed)
    Q_PROPERTY(int secondsLeft READ secondsLeft NOTIFY progressed)

public:
    enum class Phase { Preparing, Fighting, Decided };
    Q_ENUM(Phase)

    BattleView();

    Playback *playback() { return &m_playback; }
    Phase phase() const { return m_phase; }
    QSizeF cells() const { return QSize(battle().setup().columns, battle().setup().rows); }
    bool won() const { return isWin(battle().outcome()); }
    bool timedOut() const { return battle().outcome() == Outcome::Timeout; }
    QList<int> morale() const;
    double speed() const { return m_speed; }
    void setSpeed(double speed);
    bool isPaused() const { return m_paused; }
    void setPaused(bool paused);
    QList<int> health() const;
    QList<int> fullHealth() const;
    double escalation() const { return battle().escalation(); }
    double seconds() const;
    int secondsLeft() const;
    /// Once it is decided.
    virtual Replay replay() const { return {m_pack, m_engagement, Ending::of(battle())}; }

    Q_INVOKABLE sefer::Tip fighterTip(int fighter) const;
    /// Those who dealt most come first.
    Q_INVOKABLE QList<sefer::DeedsInfo> deedsOf(int side) const;

    /// Lets real seconds pass.
    Q_INVOKABLE void advance(double seconds);
    Q_INVOKABLE void skip();
    /// Ends a skip or a seek where it has got to.
    void halt() { m_running.stop(); }

signals:
    void changed();
    void paceChanged();
    void progressed();

protected:
    const Pack &pack() const { return m_pack; }
    const Engagement &engagement() const { return m_engagement; }
    const Battle &battle() const { return *m_playback.battle(); }

    /// Sets a battle up, in the phase of preparation. `crowd` is more units for each side.
    void stage(const Pack &pack, Engagement engagement, std::array<int, 2> crowd = {});
    void setPhase(Phase phase);
    void play(double seconds);
    /// Unseen, and in slices, so that the window answers while a great battle is run.
    void runTo(int tick);
    /// The battle has just been decided; the phase is announced afterwards.
    virtual void settle() = 0;

private:
    Casting castingOf(const Combatant &combatant) const;
    QString pawnName(int fighter) const;
    void runSlice();
    void followBattle();

    Pack m_pack;
    Engagement m_engagement;
    Playback m_playback;
    Phase m_phase = Phase::Preparing;
    double m_speed = 1;
    bool m_paused = false;
    QTimer m_running;
    int m_wantedTick = 0;
};

} // namespace sefer
