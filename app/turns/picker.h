#pragma once

#include <QObject>
#include <QStringList>
#include <QtQml/qqmlregistration.h>

namespace sefer {

/// Builds a command from what the player picks, by clicks or by a drag. It knows only the legal commands, so it serves
/// every game. The keyboard and the gamepad come here as clicks.
class Picker : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The table owns it")
    /// The last thing picked, where the targeting line starts; empty if there is none.
    Q_PROPERTY(QString anchor READ anchor NOTIFY changed)
    /// What can be picked next.
    Q_PROPERTY(QStringList choices READ choices NOTIFY changed)
    Q_PROPERTY(bool dragging READ isDragging NOTIFY changed)
    Q_PROPERTY(bool cancellable READ isCancellable NOTIFY changed)

public:
    QString anchor() const { return m_picked.isEmpty() ? QString() : m_picked.constLast(); }
    QStringList choices() const;
    bool isDragging() const { return m_dragging; }
    bool isCancellable() const { return m_dragging || m_picked != m_implied; }

    /// If all begin with one pick, it is picked already.
    void offer(const QStringList &legal);

    // With what is under the pointer, or nothing.
    Q_INVOKABLE void press(const QString &pick);
    Q_INVOKABLE void release(const QString &pick);
    /// The pressed pointer has moved too far for a click.
    Q_INVOKABLE void drag();
    Q_INVOKABLE void cancel();

signals:
    void changed();
    /// Legal or not, since only the rules can say why not.
    void chosen(const QString &command);

private:
    /// Whether a legal command begins with these and has more.
    bool leadsOn(const QStringList &picks) const;

    QList<QStringList> m_legal;
    QStringList m_implied;
    QStringList m_picked;
    QString m_pressed;
    bool m_pickedByPress = false;
    bool m_dragging = false;
};

} // namespace sefer
