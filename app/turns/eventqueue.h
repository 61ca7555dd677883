#pragma once

#include "game/turns/ruleset.h"

#include <QVariantAnimation>
#include <QtQml/qqmlregistration.h>

#include <deque>

namespace sefer {

/// Shows a match's events one after another, each for its duration. The match does not wait for it.
///
/// A screen draws `view`, which is that after the command being shown, less what the `pending` events have yet to do.
class EventQueue : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The table owns it")
    Q_PROPERTY(QVariantMap view READ view NOTIFY viewChanged)
    /// The first is being shown. Each has its `type` and its details.
    Q_PROPERTY(QVariantList pending READ pending NOTIFY pendingChanged)
    /// Of the first pending event, from 0 to 1.
    Q_PROPERTY(double progress READ progress NOTIFY progressChanged)
    Q_PROPERTY(bool busy READ isBusy NOTIFY pendingChanged)
    /// Milliseconds by type of event, which the screen sets. Any other takes no time.
    Q_PROPERTY(QVariantMap durations MEMBER durations NOTIFY paceChanged)
    /// Milliseconds between two commands that come in a row.
    Q_PROPERTY(int rest MEMBER rest NOTIFY paceChanged)
    Q_PROPERTY(int speed MEMBER speed NOTIFY paceChanged)

public:
    EventQueue();

    QVariantMap view() const { return m_view; }
    QVariantList pending() const { return m_pending; }
    double progress() const { return m_progress; }
    bool isBusy() const { return !m_pending.isEmpty(); }

    /// One command's events, and the view after it.
    void add(const turns::Events &events, const QJsonObject &view);
    /// At once, in place of all that waits.
    void show(const QJsonObject &view);
    Q_INVOKABLE void skip();

    QVariantMap durations;
    int rest = 0;
    int speed = 1;

signals:
    void viewChanged();
    void pendingChanged();
    void progressChanged();
    void paceChanged();
    /// An event has run its course. A skipped one has not.
    void shown(const QString &type);
    /// The last that was added is shown or skipped.
    void drained();

private:
    struct Command {
        QVariantList events;
        QVariantMap view;
    };

    void beginCommand(int delay);
    void beginEvent(int delay);
    void endEvent();

    std::deque<Command> m_waiting;
    QVariantMap m_view;
    QVariantList m_pending;
    double m_progress = 0;
    QVariantAnimation m_animation;
};

} // namespace sefer
