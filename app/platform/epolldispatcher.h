#pragma once

#include <QAbstractEventDispatcher>

#include <array>
#include <atomic>
#include <chrono>
#include <set>
#include <unordered_map>

namespace sefer {

/// An event loop without a window, whose every turn costs only what has happened. Qt's own and GLib's go through all
/// sockets on each turn, which with thousands of them is most of a server's work.
class EpollDispatcher : public QAbstractEventDispatcher {
public:
    EpollDispatcher();
    ~EpollDispatcher() override;
    Q_DISABLE_COPY_MOVE(EpollDispatcher)

    bool processEvents(QEventLoop::ProcessEventsFlags flags) override;
    void wakeUp() override;
    void interrupt() override;

    void registerSocketNotifier(QSocketNotifier *notifier) override;
    void unregisterSocketNotifier(QSocketNotifier *notifier) override;

    void registerTimer(int id, qint64 interval, Qt::TimerType type, QObject *object) override;
    bool unregisterTimer(int id) override;
    bool unregisterTimers(QObject *object) override;
    QList<TimerInfo> registeredTimers(QObject *object) const override;
    int remainingTime(int id) override;

private:
    using Clock = std::chrono::steady_clock;

    struct Socket {
        std::array<QSocketNotifier *, 3> notifiers{}; ///< By their type.
        std::uint32_t watched = 0; ///< What the kernel has been asked for.
    };
    struct Timer {
        TimerInfo info;
        QObject *object;
        Clock::time_point due;
        bool isFiring = false;
    };

    void tellKernel(qintptr descriptor);
    bool serveSockets(int milliseconds);
    bool fireTimers();

    int m_epoll;
    int m_bell;
    std::atomic<bool> m_isRung = false;
    std::atomic<bool> m_isInterrupted = false;
    std::unordered_map<qintptr, Socket> m_sockets;
    /// Each write turns a notifier on and off again, so the kernel hears only of what stands when the loop turns.
    std::vector<qintptr> m_changed;
    std::unordered_map<int, Timer> m_timers;
    std::set<std::pair<Clock::time_point, int>> m_schedule;
};

} // namespace sefer
