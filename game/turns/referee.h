#pragma once

#include "game/turns/computer.h"
#include "game/turns/matchslot.h"

#include <QTimer>

namespace sefer::turns {

/// Runs a live match: takes people's commands from wherever they come, asks the computer for its own, keeps the turn
/// clock, and saves after every change. It stands still until setRunning().
class Referee : public QObject {
    Q_OBJECT

public:
    Referee(Match match, std::optional<MatchSlot> slot);

    const Match &match() const { return m_match; }
    /// While it is not, the clock stands and the computer waits.
    void setRunning(bool running);
    /// Stops for good, and lets go of the slot.
    void dismiss();

    /// For a person's seat.
    Result<> play(int seat, const QString &command);
    void undo();
    void redo();
    /// For the person who is to act. A change to the match cancels it.
    void askForHint();

    /// Nothing without a clock. Only people are timed, and each turn starts with the whole time.
    std::optional<std::chrono::milliseconds> timeLeft() const;

    /// Why the last save failed; empty while all is well. It is tried again every few seconds.
    QString saveFault() const { return m_saveFault; }
    bool save();

signals:
    /// The match's last played command is new. Those of one answer all come before changed().
    void played();
    /// The match has gone back.
    void rewound();
    void changed();
    void hinted(const QString &command);
    void saveFaultChanged();

private:
    void proceed();
    void resume();
    void endTime();

    Match m_match;
    std::optional<MatchSlot> m_slot;
    QString m_saveFault;
    QTimer m_saveRetry;
    QTimer m_clock;
    std::chrono::milliseconds m_timeLeft{}; ///< While the clock stands.
    int m_timedTurn = 0;
    bool m_running = false;
    bool m_dismissed = false;
    Thinker m_computer;
    Thinker m_adviser;
};

} // namespace sefer::turns
