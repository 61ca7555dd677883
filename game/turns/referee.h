#pragma once

#include "game/turns/computer.h"
#include "game/turns/livematch.h"
#include "game/turns/matchslot.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace sefer::turns {

/// Runs a live match: takes people's commands from wherever they come, asks the computer for its own, keeps the turn
/// clock, and saves after every change. It stands still until setRunning().
class Referee : public LiveMatch {
    Q_OBJECT

public:
    Referee(Match match, std::optional<MatchSlot> slot);

    const Match &match() const override { return m_match; }
    Result<> play(int seat, const QString &command) override;
    std::optional<std::chrono::milliseconds> timeLeft() const override;
    /// It also lets go of the slot.
    void dismiss() override;
    void setRunning(bool running) override;
    void undo() override;
    void redo() override;
    void askForHint() override;
    QString saveFault() const override { return m_saveFault; }
    bool save() override;

    void forgetEvents(int first) { m_match.forgetEvents(first); }

private:
    void proceed();
    void resume();
    void endTime();

    Match m_match;
    std::optional<MatchSlot> m_slot;
    QString m_saveFault;
    QTimer m_saveRetry;
    /// While the clock runs. The alarm may ring before it, since setting a timer is slow among thousands.
    std::optional<QDeadlineTimer> m_deadline;
    QTimer m_alarm;
    std::chrono::milliseconds m_timeLeft{}; ///< While the clock stands.
    int m_timedTurn = 0;
    bool m_running = false;
    bool m_dismissed = false;
    Thinker m_computer;
    Thinker m_adviser;
};

} // namespace sefer::turns
