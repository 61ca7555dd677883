#pragma once

#include "game/turns/match.h"

#include <QObject>

#include <thread>

namespace sefer::turns {

/// Plays a computer's answer for as long as the rules take it. If they take none of it, the seat resigns, so that no
/// match waits for ever.
void playAnswer(Match &match, int seat, const QStringList &answer, const std::function<void()> &afterEach = {});

/// Asks the computer once, on this thread, and plays its answer. False if it is not to act.
bool playComputer(Match &match);

/// Lets the computer play its seats, on this thread, until the end or a person's turn. Gives the longest that it took
/// over one turn, in seconds.
double playComputers(Match &match);

/// Asks a computer player on a thread of its own, one question at a time.
class Thinker : public QObject {
public:
    /// `answered` runs on this object's thread, unless the question is cancelled or another is asked first.
    void ask(const RuleSet &rules, Question question, std::function<void(const QStringList &)> answered);
    void cancel() { m_thread = {}; }

private:
    std::jthread m_thread;
};

} // namespace sefer::turns
