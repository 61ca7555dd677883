#include "app/turns/eventqueue.h"

namespace sefer {

EventQueue::EventQueue()
{
    m_animation.setEndValue(1.0);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, [this](const QVariant &value) {
        if (const double now = std::max(value.toDouble(), 0.0); std::exchange(m_progress, now) != now)
            emit progressChanged();
    });
    connect(&m_animation, &QVariantAnimation::finished, this, &EventQueue::endEvent);
}

void EventQueue::add(const turns::Events &events, const QJsonObject &view)
{
    Command &command = m_waiting.emplace_back(QVariantList(), view.toVariantMap());
    for (const turns::Event &event : events)
        command.events.append(event.toJson().toVariantMap());
    // A command that shows nothing still takes its place in the line.
    if (events.empty())
        command.events.append(QVariantMap());
    if (!isBusy())
        beginCommand(0);
}

void EventQueue::show(const QJsonObject &view)
{
    m_animation.stop();
    m_waiting.clear();
    m_pending.clear();
    m_view = view.toVariantMap();
    emit pendingChanged();
    emit viewChanged();
}

void EventQueue::skip()
{
    if (!isBusy())
        return;
    show(QJsonObject::fromVariantMap(m_waiting.empty() ? m_view : m_waiting.back().view));
    emit drained();
}

void EventQueue::beginCommand(int delay)
{
    m_view = std::move(m_waiting.front().view);
    m_pending = std::move(m_waiting.front().events);
    m_waiting.pop_front();
    beginEvent(delay);
    emit viewChanged();
}

// The delay is the part of the animation that lies below 0.
void EventQueue::beginEvent(int delay)
{
    const int duration = std::max(durations.value(m_pending.constFirst().toMap().value("type").toString()).toInt(), 1);
    m_animation.setStartValue(-double(delay) / duration);
    m_animation.setDuration(std::max((delay + duration) / std::max(speed, 1), 1));
    m_animation.start();
    emit pendingChanged();
}

void EventQueue::endEvent()
{
    emit shown(m_pending.takeFirst().toMap().value("type").toString());
    if (isBusy()) {
        beginEvent(0);
    } else if (!m_waiting.empty()) {
        beginCommand(rest);
    } else {
        emit pendingChanged();
        emit drained();
    }
}

} // namespace sefer
