#include "app/input/controls.h"

#include <QGuiApplication>
#include <QQuickWindow>

using namespace std::chrono_literals;

namespace sefer {
namespace {

using Action = Bindings::Action;
using Column = Bindings::Column;

constexpr auto firstRepeat = 380ms;
constexpr auto laterRepeats = 90ms;
constexpr auto idleAfter = 10s;

int plainKey(int key)
{
    if (key == Qt::Key_Enter)
        return Qt::Key_Return;
    return key == Qt::Key_Backtab ? Qt::Key_Tab : key;
}

bool leavesText(int key)
{
    return key == Qt::Key_Escape || key == Qt::Key_Tab || key == Qt::Key_Up || key == Qt::Key_Down;
}

// A step begins at a firm lean and ends at a slight one, so that a trembling thumb makes only one.
std::optional<Action> stepOf(QPointF lean, bool isHeld)
{
    if (std::hypot(lean.x(), lean.y()) < (isHeld ? 0.25 : 0.5))
        return {};
    if (std::abs(lean.x()) > std::abs(lean.y()))
        return lean.x() < 0 ? Action::Left : Action::Right;
    return lean.y() < 0 ? Action::Up : Action::Down;
}

// A file dialog knows no gamepad, so it gets keys.
void sendAsKey(QWindow &dialog, Action action)
{
    constexpr std::array keys{Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Left,   Qt::Key_Right,
                              Qt::Key_Return, Qt::Key_Escape, Qt::Key_Return, Qt::Key_Tab};
    if (size_t(action) >= keys.size())
        return;
    QKeyEvent press(QEvent::KeyPress, keys.at(size_t(action)), Qt::NoModifier);
    QCoreApplication::sendEvent(&dialog, &press);
}

} // namespace

Controls::Controls(QQuickWindow &window, const QString &settingsFile)
    : m_window(window)
    , m_bindings(settingsFile)
    , m_pointer(window)
    , m_navigator(window, m_pointer)
    , m_longPress(window, m_pointer)
{
    window.installEventFilter(this);
    m_idling.setSingleShot(true);
    m_idling.start(idleAfter);
    connect(&m_idling, &QTimer::timeout, this, [this] { setProperty("idle", true); });
    connect(&m_repeating, &QTimer::timeout, this, [this] {
        m_repeating.setInterval(laterRepeats);
        performByPad(*m_held);
    });
    connect(&m_navigator, &Navigator::refreshed, this, &Controls::updateHints);
    connect(&m_longPress, &LongPress::hoveringChanged, this, &Controls::changed);
    connect(&m_gamepads, &Gamepads::buttonChanged, this, &Controls::takeButton);
    connect(&m_gamepads, &Gamepads::sticksHeld, this, &Controls::takeSticks);
    connect(&m_gamepads, &Gamepads::plugged, this, [this](const QString &name, bool in) {
        emit told((in ? /*: %1 is a gamepad's name. */ tr("%1 is connected.")
                      : /*: %1 is a gamepad's name. */ tr("%1 is disconnected."))
                      .arg(name));
    });
}

void Controls::setListening(bool listening)
{
    m_gamepads.setListening(listening);
    if (listening)
        return;
    hold({});
    finishRebinding({}, {});
}

void Controls::wake()
{
    m_idling.start();
    if (std::exchange(m_idle, false))
        emit changed();
}

void Controls::use(Device device, bool showsCursor)
{
    wake();
    if (showsCursor || device == Device::Mouse || device == Device::Touch)
        m_navigator.stopStepping();
    if (m_device == device && m_cursorShown == showsCursor)
        return;
    m_device = device;
    m_cursorShown = showsCursor;
    // The desktop's own file dialogs cannot be sent keys.
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs, device == Device::Gamepad);
    emit changed();
    updateHints();
}

bool Controls::eventFilter(QObject *, QEvent *event)
{
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return takeKey(*static_cast<QKeyEvent *>(event));
    case QEvent::MouseMove:
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
        return !m_pointer.isSending() && takeMouse(*static_cast<QMouseEvent *>(event));
    case QEvent::Wheel:
        use(Device::Mouse);
        return false;
    case QEvent::TouchBegin:
        finishRebinding({}, {});
        use(Device::Touch);
        [[fallthrough]];
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
    case QEvent::TouchCancel:
        return m_longPress.take(*static_cast<QTouchEvent *>(event));
    default:
        return false;
    }
}

bool Controls::takeKey(const QKeyEvent &event)
{
    const int key = plainKey(event.key());
    const bool isPress = event.type() == QEvent::KeyPress;
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) || key == Qt::Key_Shift)
        return false;
    if (m_rebinding >= 0) {
        if (isPress && !event.isAutoRepeat())
            finishRebinding(key, {});
        return true;
    }
    const auto action = m_bindings.actionOfKey(key);
    if (!action || (m_navigator.isTyping() && !leavesText(key)))
        return false;
    if (isPress && (!event.isAutoRepeat() || *action <= Action::Right)) {
        use(Device::Keyboard);
        m_navigator.perform(*action, event.modifiers().testFlag(Qt::ShiftModifier));
    }
    return true;
}

bool Controls::takeMouse(const QMouseEvent &event)
{
    if (event.deviceType() == QInputDevice::DeviceType::TouchScreen)
        return m_longPress.isHovering();
    // A nudge of the desk must not take the pointer from the keyboard or the stick.
    constexpr int nudge = 4;
    if (event.type() == QEvent::MouseMove && m_device != Device::Mouse
        && (event.position() - m_mouse).manhattanLength() < nudge)
        return true;
    m_pointer.follow(m_mouse = event.position());
    use(Device::Mouse);
    const bool isPress = event.type() == QEvent::MouseButtonPress;
    if (isPress && m_rebinding >= 0)
        finishRebinding({}, {});
    else if (isPress && event.button() == Qt::RightButton)
        m_navigator.trigger(Action::Cancel);
    return event.button() == Qt::RightButton;
}

void Controls::takeButton(int button, bool pressed)
{
    const auto action = m_bindings.actionOfButton(button);
    if (pressed && m_rebinding >= 0) {
        finishRebinding({}, button);
    } else if (action && *action <= Action::Right) {
        if (pressed || m_held == action)
            hold(pressed ? action : std::nullopt);
    } else if (action == Action::Confirm
               && (m_pointer.isPressed() || (m_cursorShown && !QGuiApplication::modalWindow()))) {
        wake();
        m_pointer.setPressed(pressed);
    } else if (action == Action::Cancel && pressed && m_cursorShown && !QGuiApplication::modalWindow()) {
        m_navigator.trigger(*action);
    } else if (action && pressed) {
        performByPad(*action);
    }
}

void Controls::takeSticks(QPointF left, QPointF right, double seconds)
{
    if (const auto step = stepOf(left, m_leaning.has_value()); std::exchange(m_leaning, step) != step)
        hold(step);
    if (right.isNull() || m_rebinding >= 0)
        return;
    // Slow near the middle, for aiming; at full lean it crosses the window's height in a second.
    const QPointF moved = cursor() + right * std::hypot(right.x(), right.y()) * m_window.height() * seconds;
    use(Device::Gamepad, true);
    m_pointer.moveTo({qBound(0.0, moved.x(), m_window.width() - 1.0), qBound(0.0, moved.y(), m_window.height() - 1.0)});
    emit cursorChanged();
}

void Controls::hold(std::optional<Action> step)
{
    m_held = step;
    m_repeating.stop();
    if (step && m_rebinding < 0) {
        m_repeating.start(firstRepeat);
        performByPad(*step);
    }
}

void Controls::performByPad(Action action)
{
    if (QWindow *dialog = QGuiApplication::modalWindow()) {
        sendAsKey(*dialog, action);
        return;
    }
    use(Device::Gamepad);
    m_navigator.perform(action);
}

// The wrong kind of input, or Esc for anything but Cancel, leaves all as it was.
void Controls::finishRebinding(std::optional<int> key, std::optional<int> button)
{
    if (m_rebinding < 0)
        return;
    const auto action = Action(m_rebinding / Bindings::columnCount);
    const auto column = Column(m_rebinding % Bindings::columnCount);
    setProperty("rebinding", -1);
    const std::optional<int> code = column == Column::Button ? button : key;
    if (code && (key != Qt::Key_Escape || action == Action::Cancel) && !m_bindings.bind(action, column, *code))
        //: Each action has a first and a second key, and cannot be left without its first.
        emit told(tr("That key is another action’s first. Change that one first."));
}

void Controls::updateHints()
{
    const bool byPad = m_device == Device::Gamepad;
    const auto capOf = [&](Action action) { return m_bindings.nameOf(action, byPad ? Column::Button : Column::Key); };
    const auto &verbs = m_navigator.reach().verbs;
    QList<Hint> hints;
    if (byPad || m_device == Device::Keyboard) {
        const QStringList steps{capOf(Action::Up), capOf(Action::Left), capOf(Action::Down), capOf(Action::Right)};
        //: Verb, in the direction keys' hint: move the selection.
        hints.append({steps.join(' '), byPad ? "dpad" : "", tr("Move")});
        if (!verbs.at(size_t(Action::Confirm)))
            hints.append({capOf(Action::Confirm), {}, /*: Verb, in a key's hint. */ tr("Choose")});
        for (const Verb *verb : verbs) {
            if (verb && !verb->text.isEmpty())
                hints.append({capOf(Action(verb->action)), {}, verb->text});
        }
    } else if (const Verb *cancel = verbs.at(size_t(Action::Cancel)); cancel && m_device == Device::Mouse) {
        hints.append({{}, "mouse-right", cancel->text});
    } else if (m_device == Device::Touch) {
        //: Verb, in a touch screen's hint: keep a finger down.
        hints.append({tr("Hold"), {}, /*: Follows "Hold": a long press shows a tooltip. */ tr("Details")});
    }
    if (std::exchange(m_hints, hints) != hints)
        emit hintsChanged();
}

} // namespace sefer
