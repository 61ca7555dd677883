#pragma once

#include <QSettings>
#include <QtQml/qqmlregistration.h>

#include <array>
#include <optional>

namespace sefer {

/// Which keys and which gamepad button stand for each action. Each change is stored at once.
class Bindings : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The controls own it")
    /// By action.
    Q_PROPERTY(QStringList labels READ labels NOTIFY changed)
    /// What is bound, by action and then by column; empty where nothing is.
    Q_PROPERTY(QStringList names READ names NOTIFY changed)

public:
    enum class Action { Up, Down, Left, Right, Confirm, Cancel, War, Speed, Pause, Menu, ZoomIn, ZoomOut };
    Q_ENUM(Action)
    enum class Column { Key, OtherKey, Button };
    static constexpr int actionCount = int(Action::ZoomOut) + 1;
    static constexpr int columnCount = 3;

    explicit Bindings(const QString &settingsFile);

    static QStringList labels();
    QStringList names() const;
    QString nameOf(Action action, Column column) const;
    std::optional<Action> actionOfKey(int key) const { return actionOf(key, false); }
    std::optional<Action> actionOfButton(int button) const { return actionOf(button, true); }

    /// Whatever had the code gets this place's old one. False, with no change, if that would leave it no key.
    bool bind(Action action, Column column, int code);
    Q_INVOKABLE void reset();

signals:
    void changed();

private:
    using Codes = std::array<int, size_t(actionCount) * columnCount>;

    std::optional<Action> actionOf(int code, bool isButton) const;
    std::optional<size_t> placeOf(int code, bool isButton) const;

    QSettings m_settings;
    Codes m_codes;
};

} // namespace sefer
