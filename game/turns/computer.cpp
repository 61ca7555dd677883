#include "game/turns/computer.h"

#include <QElapsedTimer>
#include <QThread>

#include <condition_variable>

namespace sefer::turns {
namespace {

// A server may have a thousand questions open. They take turns, and leave a core to whoever has asked.
QStringList thinkInTurn(const RuleSet &rules, const Question &question)
{
    static std::mutex counting;
    static std::condition_variable_any freed;
    static int free = std::max(QThread::idealThreadCount() - 1, 1);
    if (std::unique_lock lock(counting); freed.wait(lock, question.stop, [] { return free > 0; }))
        --free;
    else
        return {};
    const QStringList answer = rules.think(question);
    const std::lock_guard lock(counting);
    ++free;
    freed.notify_one();
    return answer;
}

} // namespace

void playAnswer(Match &match, int seat, const QStringList &answer, const std::function<void()> &afterEach)
{
    const auto play = [&](const QString &command) {
        const bool taken = match.play(seat, command).has_value();
        if (taken && afterEach)
            afterEach();
        return taken;
    };
    if (std::ranges::find_if_not(answer, play) == answer.begin())
        play(resignation);
}

bool playComputer(Match &match)
{
    const std::optional<int> seat = match.nextToAct(false);
    if (seat)
        playAnswer(match, *seat, match.rules().think(match.questionFor(*seat, match.terms().players[*seat])));
    return seat.has_value();
}

double playComputers(Match &match)
{
    qint64 slowest = 0;
    QElapsedTimer clock;
    for (int turn = 0; match.nextToAct(false);) {
        if (std::exchange(turn, match.turn()) != match.turn())
            clock.start();
        playComputer(match);
        slowest = std::max(slowest, clock.nsecsElapsed());
    }
    return double(slowest) / 1e9;
}

void Thinker::ask(const RuleSet &rules, Question question, std::function<void(const QStringList &)> answered)
{
    cancel();
    m_thread = std::jthread([this, &rules, question = std::move(question),
                             answered = std::move(answered)](const std::stop_token &stop) mutable {
        question.stop = stop;
        const auto deliver = [this, stop, answered, answer = thinkInTurn(rules, question)] {
            if (stop.stop_requested())
                return;
            m_thread.join();
            answered(answer);
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
}

} // namespace sefer::turns
