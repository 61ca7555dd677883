#include "app/input/bindings.h"

#include "app/platform/gamepads.h"

#include <QKeySequence>
#include <QMetaEnum>

namespace sefer {
namespace {

using Column = Bindings::Column;

constexpr int none = -1;

// clang-format off
constexpr std::array<int, size_t(Bindings::actionCount) * Bindings::columnCount> defaults{
    Qt::Key_W,      Qt::Key_Up,    Gamepads::PadUp,
    Qt::Key_S,      Qt::Key_Down,  Gamepads::PadDown,
    Qt::Key_A,      Qt::Key_Left,  Gamepads::PadLeft,
    Qt::Key_D,      Qt::Key_Right, Gamepads::PadRight,
    Qt::Key_Space,  none,          Gamepads::A,
    Qt::Key_Escape, none,          Gamepads::B,
    Qt::Key_Return, none,          Gamepads::Start,
    Qt::Key_Tab,    none,          Gamepads::RB,
    Qt::Key_P,      none,          Gamepads::X,
    Qt::Key_M,      none,          Gamepads::Back,
    Qt::Key_E,      Qt::Key_Plus,  Gamepads::Y,
    Qt::Key_Q,      Qt::Key_Minus, Gamepads::LB};
// clang-format on

size_t placeFor(Bindings::Action action, Column column)
{
    return size_t(action) * Bindings::columnCount + size_t(column);
}

Column columnAt(size_t place)
{
    return Column(place % Bindings::columnCount);
}

QString settingAt(size_t place)
{
    const char *action = QMetaEnum::fromType<Bindings::Action>().valueToKey(int(place / Bindings::columnCount));
    return QString("controls/%1%2").arg(action, std::array{"Key", "OtherKey", "Button"}.at(size_t(columnAt(place))));
}

QString buttonName(int button)
{
    // As they are printed on the pad, in any language.
    static const QStringList names{"A",  "B",  "X",  "Y", "Back", "Guide", "Start", "LS",
                                   "RS", "LB", "RB", "↑", "↓",    "←",     "→"};
    return names.value(button, QString::number(button));
}

QString keyName(int key)
{
    if (key >= Qt::Key_Left && key <= Qt::Key_Down)
        return QString("←↑→↓").at(key - Qt::Key_Left);
    // As keyboards print them, which Qt's translations are not.
    if (key == Qt::Key_Space)
        //: The space bar's name; keep it short.
        return Bindings::tr("Space");
    return QKeySequence(key == Qt::Key_Return ? Qt::Key_Enter : key).toString(QKeySequence::PortableText);
}

} // namespace

Bindings::Bindings(const QString &settingsFile)
    : m_settings(settingsFile, QSettings::IniFormat)
    , m_codes(defaults)
{
    for (size_t place = 0; place < m_codes.size(); ++place)
        m_codes.at(place) = m_settings.value(settingAt(place), defaults.at(place)).toInt();
}

QStringList Bindings::labels()
{
    //: A direction to move in.
    return {tr("Up"),
            //: A direction to move in.
            tr("Down"),
            //: A direction to move in.
            tr("Left"),
            //: A direction to move in.
            tr("Right"), tr("Confirm"), tr("Cancel"),
            //: The action that presses the button of this name, which starts the fight.
            tr("WAR!"),
            //: The action that changes the battle's speed.
            tr("Speed"),
            //: The action that pauses the battle.
            tr("Pause"), tr("Settings"), tr("Zoom in"), tr("Zoom out")};
}

QStringList Bindings::names() const
{
    QStringList all;
    for (size_t place = 0; place < m_codes.size(); ++place)
        all.append(nameOf(Action(place / columnCount), columnAt(place)));
    return all;
}

QString Bindings::nameOf(Action action, Column column) const
{
    const int code = m_codes.at(placeFor(action, column));
    if (code == none)
        return {};
    return column == Column::Button ? buttonName(code) : keyName(code);
}

std::optional<size_t> Bindings::placeOf(int code, bool isButton) const
{
    for (size_t place = 0; place < m_codes.size(); ++place) {
        if (m_codes.at(place) == code && (columnAt(place) == Column::Button) == isButton)
            return place;
    }
    return {};
}

std::optional<Bindings::Action> Bindings::actionOf(int code, bool isButton) const
{
    const auto place = placeOf(code, isButton);
    return place ? std::optional(Action(*place / columnCount)) : std::nullopt;
}

bool Bindings::bind(Action action, Column column, int code)
{
    const size_t place = placeFor(action, column);
    if (const auto rival = placeOf(code, column == Column::Button)) {
        if (m_codes.at(place) == none && columnAt(*rival) == Column::Key)
            return false;
        m_codes.at(*rival) = m_codes.at(place);
        m_settings.setValue(settingAt(*rival), m_codes.at(place));
    }
    m_codes.at(place) = code;
    m_settings.setValue(settingAt(place), code);
    emit changed();
    return true;
}

void Bindings::reset()
{
    m_codes = defaults;
    m_settings.remove("controls");
    emit changed();
}

} // namespace sefer
