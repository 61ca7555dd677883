#include "app/render/playback.h"

#include <QElapsedTimer>

namespace sefer {

void Playback::load(BattleSetup setup, std::uint64_t seed, std::vector<Casting> cast, const DamageNumberStyle &style)
{
    m_setup = std::make_shared<const BattleSetup>(std::move(setup));
    m_seed = seed;
    m_cast = std::move(cast);
    m_numberStyle = style;
    rewind();
}

void Playback::rewind()
{
    m_battle = std::make_unique<Battle>(m_setup, m_seed);
    m_tally.emplace(*m_battle);
    m_betweenTicks = 0;
    rememberPositions();
    emit loaded();
}

void Playback::idle(double seconds)
{
    m_clock += seconds;
    m_betweenTicks = std::min(m_betweenTicks + seconds * ticksPerSecond, 1.0);
    emit advanced(seconds);
}

void Playback::play(double seconds)
{
    m_clock += seconds;
    m_betweenTicks += seconds * ticksPerSecond;
    while (m_betweenTicks >= 1 && m_battle->outcome() == Outcome::Undecided) {
        m_betweenTicks -= 1;
        rememberPositions();
        QElapsedTimer timer;
        timer.start();
        m_tally->tick(*m_battle);
        m_secondsPerTick =
            std::lerp(m_secondsPerTick, double(timer.nsecsElapsed()) * 1e-9, std::max(0.03, 1.0 / m_battle->ticks()));
        emit ticked();
    }
    m_betweenTicks = std::min(m_betweenTicks, 1.0);
    emit advanced(seconds);
}

void Playback::setOverlays(Overlays overlays)
{
    m_overlays = overlays;
    emit advanced(0);
}

bool Playback::skipTo(int tick, QDeadlineTimer deadline)
{
    const auto isThere = [&] { return m_battle->ticks() >= tick || m_battle->outcome() != Outcome::Undecided; };
    while (!isThere() && !deadline.hasExpired())
        m_tally->tick(*m_battle);
    rememberPositions();
    emit skipped();
    return isThere();
}

Vec Playback::shownPosition(int fighter) const
{
    const Vec now = m_battle->positionOf(fighter);
    const Vec former = m_formerPositions[fighter].value_or(now);
    return former + (now - former) * float(m_betweenTicks);
}

bool Playback::isHeavy(const BattleEvent &hit) const
{
    return hit.amount >= m_numberStyle.bigShare * m_battle->fighters()[hit.subject].stats->health;
}

bool Playback::ringsOnMetal(const BattleEvent &hit) const
{
    constexpr float metalFrom = 0.25F;
    return m_battle->fighters()[hit.subject].stats->armour >= metalFrom;
}

void Playback::rememberPositions()
{
    const std::vector<Fighter> &fighters = m_battle->fighters();
    m_formerPositions.assign(fighters.size(), {});
    for (int id = 0; id < std::ssize(fighters); ++id) {
        if (fighters[id].state != State::Waiting)
            m_formerPositions[id] = m_battle->positionOf(id);
    }
}

} // namespace sefer
