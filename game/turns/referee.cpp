#include "game/turns/referee.h"

using namespace std::chrono_literals;

namespace sefer::turns {

Referee::Referee(Match match, std::optional<MatchSlot> slot)
    : m_match(std::move(match))
    , m_slot(std::move(slot))
{
    m_alarm.setSingleShot(true);
    m_alarm.setTimerType(Qt::PreciseTimer);
    connect(&m_alarm, &QTimer::timeout, this, &Referee::endTime);
    m_saveRetry.setInterval(3s);
    connect(&m_saveRetry, &QTimer::timeout, this, &Referee::save);
    proceed();
}

void Referee::setRunning(bool running)
{
    running = running && !m_dismissed;
    if (std::exchange(m_running, running) != running)
        resume();
}

void Referee::dismiss()
{
    m_dismissed = true;
    setRunning(false);
    m_adviser.cancel();
    m_slot.reset();
    save();
}

Result<> Referee::play(int seat, const QString &command)
{
    const bool isPersons = seat >= 0 && seat < m_match.seatCount() && m_match.terms().players[seat] == Player::Person;
    if (!isPersons)
        return failure(TurnText::tr("It is not that player’s turn."));
    return m_match.play(seat, command).transform([this] {
        emit played();
        proceed();
    });
}

void Referee::undo()
{
    if (const std::optional<int> position = m_match.positionToUndo(); position && !m_dismissed) {
        m_match.seek(*position);
        emit rewound();
        proceed();
    }
}

void Referee::redo()
{
    if (const std::optional<int> position = m_match.positionToRedo()) {
        while (m_match.position() < *position) {
            m_match.seek(m_match.position() + 1);
            emit played();
        }
        proceed();
    }
}

void Referee::askForHint()
{
    if (const std::optional<int> seat = m_match.nextToAct(true)) {
        m_adviser.ask(m_match.rules(), m_match.questionFor(*seat, Player::Master),
                      [this](const QStringList &answer) { emit hinted(answer.value(0)); });
    }
}

std::optional<std::chrono::milliseconds> Referee::timeLeft() const
{
    if (m_match.terms().turnSeconds == 0)
        return {};
    return m_deadline ? std::chrono::milliseconds(m_deadline->remainingTime()) : m_timeLeft;
}

bool Referee::save()
{
    const Result<> saved = m_slot ? m_slot->save(m_match) : Result<>();
    if (saved)
        m_saveRetry.stop();
    else
        m_saveRetry.start();
    if (const QString fault = saved ? QString() : saved.error(); std::exchange(m_saveFault, fault) != fault)
        emit saveFaultChanged();
    return saved.has_value();
}

// After every change to the match.
void Referee::proceed()
{
    m_adviser.cancel();
    if (std::exchange(m_timedTurn, m_match.turn()) != m_match.turn()) {
        m_deadline.reset();
        m_timeLeft = std::chrono::seconds(m_match.terms().turnSeconds);
    }
    save();
    resume();
    emit changed();
}

void Referee::resume()
{
    m_timeLeft = timeLeft().value_or(0ms);
    m_deadline.reset();
    m_computer.cancel();
    if (!m_running)
        return;
    if (timeLeft() && m_match.nextToAct(true)) {
        m_deadline.emplace(m_timeLeft, Qt::PreciseTimer);
        // No deadline is ever earlier than the one before it.
        if (!m_alarm.isActive())
            m_alarm.start(m_timeLeft);
    }
    if (const std::optional<int> seat = m_match.nextToAct(false)) {
        const Question question = m_match.questionFor(*seat, m_match.terms().players[*seat]);
        m_computer.ask(m_match.rules(), question, [this, seat](const QStringList &answer) {
            playAnswer(m_match, *seat, answer, [this] { emit played(); });
            proceed();
        });
    }
}

// If that does not end the turn, the clock is still at nought and comes here again.
void Referee::endTime()
{
    if (!m_deadline)
        return;
    if (!m_deadline->hasExpired()) {
        m_alarm.start(*timeLeft());
        return;
    }
    m_timeLeft = 0ms;
    const int seat = m_match.nextToAct(true).value();
    if (!play(seat, m_match.commandAtTimeUp(seat)))
        std::ignore = play(seat, forfeit);
}

} // namespace sefer::turns
