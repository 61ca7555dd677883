#include "app/platform/gamepads.h"

#include <SDL.h>

#include <algorithm>
#include <cmath>

using namespace std::chrono_literals;

namespace sefer {
namespace {

static_assert(int(Gamepads::PadRight) == int(SDL_CONTROLLER_BUTTON_DPAD_RIGHT));

constexpr auto lookingPeriod = 500ms;
constexpr auto playingPeriod = 16ms;

QPointF stickOf(SDL_GameController *pad, SDL_GameControllerAxis x, SDL_GameControllerAxis y)
{
    constexpr double deadZone = 0.22;
    const QPointF lean = QPointF(SDL_GameControllerGetAxis(pad, x), SDL_GameControllerGetAxis(pad, y)) / SDL_MAX_SINT16;
    const double length = std::hypot(lean.x(), lean.y());
    return length < deadZone ? QPointF() : lean / length * std::min((length - deadZone) / (1 - deadZone), 1.0);
}

} // namespace

Gamepads::Gamepads()
{
    m_polling.setInterval(lookingPeriod);
    m_sincePoll.start();
    connect(&m_polling, &QTimer::timeout, this, &Gamepads::poll);
}

Gamepads::~Gamepads()
{
    if (m_started)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::setListening(bool listening)
{
    if (!listening) {
        m_polling.stop();
    } else if (!m_polling.isActive()) {
        m_polling.start();
        if (m_started) {
            SDL_PumpEvents();
            SDL_FlushEvent(SDL_CONTROLLERBUTTONDOWN); // pressed for another window
        }
    }
}

// SDL starts at the first poll, so that it does not hold up the title screen.
void Gamepads::poll()
{
    if (!m_started) {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        m_started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    }
    for (SDL_Event event; m_started && SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_CONTROLLERDEVICEADDED) {
            if (SDL_GameController *pad = SDL_GameControllerOpen(event.cdevice.which)) {
                const QString name = QString::fromUtf8(SDL_GameControllerName(pad));
                m_open.insert(SDL_JoystickGetDeviceInstanceID(event.cdevice.which), name);
                emit plugged(name, true);
            }
        } else if (event.type == SDL_CONTROLLERDEVICEREMOVED && m_open.contains(event.cdevice.which)) {
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
            emit plugged(m_open.take(event.cdevice.which), false);
        } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
            emit buttonChanged(event.cbutton.button, event.cbutton.state == SDL_PRESSED);
        }
    }
    readSticks();
    m_polling.setInterval(m_open.isEmpty() ? lookingPeriod : playingPeriod);
}

void Gamepads::readSticks()
{
    constexpr double longestStep = 0.1;
    QPointF left;
    QPointF right;
    for (const int id : m_open.keys()) {
        SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
        left += stickOf(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY);
        right += stickOf(pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY);
    }
    const double seconds = std::min(double(m_sincePoll.restart()) / 1000, longestStep);
    const bool leaning = !left.isNull() || !right.isNull();
    if (std::exchange(m_leaning, leaning) || leaning)
        emit sticksHeld(left, right, seconds);
}

} // namespace sefer
