#include "app/play/theatre.h"

#include "app/platform/language.h"
#include "app/play/descriptions.h"

namespace sefer {

QString Theatre::titleOf(const Pack &pack, const Engagement &engagement)
{
    if (const Level *level = pack.levels.find(engagement.level))
        return nameOf(pack.levels, *level);
    //: A sandbox battle's title: %L1 and %L2 are the numbers of units in the two armies.
    return tr("%L1 against %L2").arg(headsOf(engagement.company)).arg(headsOf(engagement.horde));
}

QUrl Theatre::backdrop() const
{
    static const Level nowhere;
    static const Chapter noChapter;
    const std::vector<Stage> stages = stagesOf(pack());
    const auto stage = std::ranges::find(stages, pack().levels.find(engagement().level), &Stage::level);
    return urlOf(backdropOf(pack(), stage == stages.end() ? Stage{&nowhere, &noChapter, 0, 0} : *stage));
}

Replay Theatre::replay() const
{
    Replay replay = BattleView::replay();
    replay.fromFile = m_fromFile;
    return replay;
}

void Theatre::show(const Replay &replay)
{
    m_sandbox = false;
    m_fromFile = replay.fromFile;
    m_ending = replay.ending;
    m_mismatch.clear();
    stage(replay.pack, replay.engagement);
    start();
}

void Theatre::muster(const Pack &pack, const Engagement &engagement)
{
    m_sandbox = true;
    m_fromFile = false;
    m_ending.reset();
    m_mismatch.clear();
    stage(pack, engagement);
}

void Theatre::start()
{
    if (phase() == Phase::Preparing)
        setPhase(Phase::Fighting);
}

void Theatre::seek(double seconds)
{
    if (phase() != Phase::Preparing)
        runTo(qRound(std::clamp(seconds, 0.0, length()) * ticksPerSecond));
}

void Theatre::settle()
{
    const Ending ending = Ending::of(battle());
    if (const Ending recorded = std::exchange(m_ending, ending).value_or(ending); recorded != ending)
        m_mismatch = mismatchNote(recorded);
}

} // namespace sefer
