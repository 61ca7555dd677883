#include "app/platform/epolldispatcher.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#include <ranges>
#include <span>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>

namespace sefer {
namespace {

/// For each type of notifier.
constexpr std::array<std::uint32_t, 3> conditions{EPOLLIN, EPOLLOUT, EPOLLPRI};

} // namespace

EpollDispatcher::EpollDispatcher()
    : m_epoll(epoll_create1(EPOLL_CLOEXEC))
    , m_bell(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK))
{
    epoll_event ring{EPOLLIN, {.fd = m_bell}};
    if (epoll_ctl(m_epoll, EPOLL_CTL_ADD, m_bell, &ring) != 0)
        qFatal("The event loop cannot start: %s", qPrintable(qt_error_string()));
}

EpollDispatcher::~EpollDispatcher()
{
    close(m_bell);
    close(m_epoll);
}

bool EpollDispatcher::processEvents(QEventLoop::ProcessEventsFlags flags)
{
    m_isInterrupted = false;
    emit awake();
    QCoreApplication::sendPostedEvents();
    const bool waits = flags.testFlag(QEventLoop::WaitForMoreEvents) && !m_isInterrupted;
    if (waits)
        emit aboutToBlock();
    const int untilTimer = m_schedule.empty() ? -1 : remainingTime(m_schedule.begin()->second);
    const bool served = !flags.testFlag(QEventLoop::ExcludeSocketNotifiers) && serveSockets(waits ? untilTimer : 0);
    return fireTimers() || served;
}

void EpollDispatcher::wakeUp()
{
    if (!m_isRung.exchange(true))
        eventfd_write(m_bell, 1);
}

void EpollDispatcher::interrupt()
{
    m_isInterrupted = true;
    wakeUp();
}

void EpollDispatcher::registerSocketNotifier(QSocketNotifier *notifier)
{
    m_sockets[notifier->socket()].notifiers.at(notifier->type()) = notifier;
    m_changed.push_back(notifier->socket());
}

void EpollDispatcher::unregisterSocketNotifier(QSocketNotifier *notifier)
{
    auto &notifiers = m_sockets[notifier->socket()].notifiers;
    notifiers.at(notifier->type()) = nullptr;
    // With the last one gone it may be closed, and its number given to another.
    if (notifiers == Socket().notifiers)
        tellKernel(notifier->socket());
    else
        m_changed.push_back(notifier->socket());
}

void EpollDispatcher::tellKernel(qintptr descriptor)
{
    Socket &socket = m_sockets[descriptor];
    epoll_event wanted{0, {.fd = int(descriptor)}};
    for (const auto [notifier, condition] : std::views::zip(socket.notifiers, conditions))
        wanted.events |= notifier ? condition : 0;
    const std::uint32_t before = std::exchange(socket.watched, std::uint32_t(wanted.events));
    const int change = before == 0 ? EPOLL_CTL_ADD : EPOLL_CTL_MOD;
    if (socket.watched != before)
        epoll_ctl(m_epoll, socket.watched == 0 ? EPOLL_CTL_DEL : change, int(descriptor), &wanted);
}

bool EpollDispatcher::serveSockets(int milliseconds)
{
    for (const qintptr descriptor : m_changed)
        tellKernel(descriptor);
    m_changed.clear();
    // Few at a time, so that posted events do not wait long.
    std::array<epoll_event, 16> buffer{};
    const int count = std::max(epoll_wait(m_epoll, buffer.data(), int(buffer.size()), milliseconds), 0);
    for (const epoll_event &ready : std::span(buffer).first(count)) {
        if (ready.data.fd == m_bell) {
            eventfd_t rings = 0;
            eventfd_read(m_bell, &rings);
            m_isRung = false;
            continue;
        }
        for (size_t type = 0; type < conditions.size(); ++type) {
            // Looked up each time, since any notifier may delete any other.
            QSocketNotifier *notifier = m_sockets[int(ready.data.fd)].notifiers.at(type);
            QEvent activation(QEvent::SockAct);
            if (notifier && (ready.events & (conditions.at(type) | EPOLLERR | EPOLLHUP)) != 0)
                QCoreApplication::sendEvent(notifier, &activation);
        }
    }
    return count > 0;
}

bool EpollDispatcher::fireTimers()
{
    bool fired = false;
    for (const auto now = Clock::now(); !m_schedule.empty() && m_schedule.begin()->first < now; fired = true) {
        const int id = m_schedule.extract(m_schedule.begin()).value().second;
        Timer &timer = m_timers.at(id);
        // It keeps its beat, but does not make up for those that it has missed.
        const std::chrono::milliseconds interval(timer.info.interval);
        timer.due = (timer.due + interval < now ? now : timer.due) + interval;
        m_schedule.emplace(timer.due, id);
        // What it calls may run a loop of its own, or delete it.
        if (std::exchange(timer.isFiring, true))
            continue;
        QTimerEvent timeout(id);
        QCoreApplication::sendEvent(timer.object, &timeout);
        if (const auto kept = m_timers.find(id); kept != m_timers.end())
            kept->second.isFiring = false;
    }
    return fired;
}

void EpollDispatcher::registerTimer(int id, qint64 interval, Qt::TimerType type, QObject *object)
{
    const Clock::time_point due = Clock::now() + std::chrono::milliseconds(interval);
    m_timers.emplace(id, Timer{{id, int(interval), type}, object, due});
    m_schedule.emplace(due, id);
}

bool EpollDispatcher::unregisterTimer(int id)
{
    const auto timer = m_timers.extract(id);
    return timer && m_schedule.erase({timer.mapped().due, id}) > 0;
}

bool EpollDispatcher::unregisterTimers(QObject *object)
{
    const QList<TimerInfo> timers = registeredTimers(object);
    for (const TimerInfo &timer : timers)
        unregisterTimer(timer.timerId);
    return !timers.isEmpty();
}

QList<QAbstractEventDispatcher::TimerInfo> EpollDispatcher::registeredTimers(QObject *object) const
{
    QList<TimerInfo> infos;
    for (const Timer &timer : m_timers | std::views::values) {
        if (timer.object == object)
            infos.append(timer.info);
    }
    return infos;
}

int EpollDispatcher::remainingTime(int id)
{
    const auto found = m_timers.find(id);
    if (found == m_timers.end())
        return -1;
    return std::max(int(std::chrono::ceil<std::chrono::milliseconds>(found->second.due - Clock::now()).count()), 0);
}

} // namespace sefer
