#pragma once

#include "game/turns/match.h"

#include <QObject>

#include <chrono>

namespace sefer::turns {

/// A match that is being played, here or on a server. What one kind has no use for does nothing.
class LiveMatch : public QObject {
    Q_OBJECT

public:
    virtual const Match &match() const = 0;
    /// For a person's seat.
    virtual Result<> play(int seat, const QString &command) = 0;
    /// Nothing without a clock. Only people are timed, and each turn starts with the whole time.
    virtual std::optional<std::chrono::milliseconds> timeLeft() const = 0;
    /// Stops for good.
    virtual void dismiss() = 0;

    /// One that is has neither undo nor hints, and waits for no screen.
    virtual bool isOnline() const { return false; }
    /// The name that the person in that seat goes by, if any.
    virtual QString occupantOf(int /*seat*/) const { return {}; }

    /// While it is not, the clock stands and the computer waits.
    virtual void setRunning(bool /*running*/) { }
    virtual void undo() { }
    virtual void redo() { }
    /// For the person who is to act. A change to the match cancels it.
    virtual void askForHint() { }
    /// Why the last save failed; empty while all is well. It is tried again every few seconds.
    virtual QString saveFault() const { return {}; }
    virtual bool save() { return true; }

signals:
    /// The match's last played command is new. Those of one answer all come before changed().
    void played();
    /// The match has gone back.
    void rewound();
    void changed();
    void hinted(const QString &command);
    void saveFaultChanged();
};

} // namespace sefer::turns
