#pragma once

#include "app/input/longpress.h"
#include "app/input/navigator.h"
#include "app/platform/gamepads.h"

namespace sefer {

/// What a key or a button does now.
struct Hint {
    Q_GADGET
    QML_VALUE_TYPE(hintInfo)
    Q_PROPERTY(QString cap MEMBER cap CONSTANT)
    Q_PROPERTY(QString glyph MEMBER glyph CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)

public:
    bool operator==(const Hint &) const = default;

    QString cap;
    QString glyph; ///< A picture in art/ui, in place of the cap's text.
    QString text;
};

/// Turns the keyboard, the gamepads, the mouse's right button and long presses into the Play tab's actions.
class Controls : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window owns it")
    Q_PROPERTY(sefer::Bindings *bindings READ bindings CONSTANT)
    Q_PROPERTY(sefer::Navigator *navigator READ navigator CONSTANT)
    /// The one last used.
    Q_PROPERTY(Device device MEMBER m_device NOTIFY changed)
    Q_PROPERTY(QList<sefer::Hint> hints MEMBER m_hints NOTIFY hintsChanged)
    /// The right stick's cursor, in the window's coordinates.
    Q_PROPERTY(bool cursorShown MEMBER m_cursorShown NOTIFY changed)
    Q_PROPERTY(QPointF cursor READ cursor NOTIFY cursorChanged)
    /// A finger hovers only in a long press.
    Q_PROPERTY(bool hovers READ hovers NOTIFY changed)
    /// Nothing has been touched for some seconds.
    Q_PROPERTY(bool idle MEMBER m_idle NOTIFY changed)
    /// The place among the bindings' names that the next key or button goes to, or -1.
    Q_PROPERTY(int rebinding MEMBER m_rebinding NOTIFY changed)

public:
    enum class Device { Mouse, Touch, Keyboard, Gamepad };
    Q_ENUM(Device)

    Controls(QQuickWindow &window, const QString &settingsFile);

    Bindings *bindings() { return &m_bindings; }
    Navigator *navigator() { return &m_navigator; }
    QPointF cursor() const { return m_pointer.position(); }
    bool hovers() const { return m_device != Device::Touch || m_longPress.isHovering(); }

    /// Whether the gamepads are meant for the Play tab.
    void setListening(bool listening);
    /// Figures may move again, as after input.
    Q_INVOKABLE void wake();

signals:
    void changed();
    void hintsChanged();
    void cursorChanged();
    void told(const QString &text);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    using Action = Bindings::Action;

    void use(Device device, bool showsCursor = false);
    bool takeKey(const QKeyEvent &event);
    bool takeMouse(const QMouseEvent &event);
    void takeButton(int button, bool pressed);
    void takeSticks(QPointF left, QPointF right, double seconds);
    void performByPad(Action action);
    void hold(std::optional<Action> step);
    void finishRebinding(std::optional<int> key, std::optional<int> button);
    void updateHints();

    QQuickWindow &m_window;
    Bindings m_bindings;
    Pointer m_pointer;
    Navigator m_navigator;
    LongPress m_longPress;
    Gamepads m_gamepads;
    Device m_device = Device::Mouse;
    QList<Hint> m_hints;
    QPointF m_mouse; ///< The real one.
    std::optional<Action> m_held; ///< A step that repeats.
    std::optional<Action> m_leaning;
    QTimer m_repeating;
    QTimer m_idling;
    int m_rebinding = -1;
    bool m_cursorShown = false;
    bool m_idle = false;
};

} // namespace sefer
