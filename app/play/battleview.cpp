#include "app/play/battleview.h"

#include "app/platform/language.h"
#include "app/play/descriptions.h"
#include "game/battle/crowd.h"

namespace sefer {
namespace {

// After a stall the battle goes on from where it was, and does not leap ahead unseen.
constexpr double longestFrame = 0.1;
constexpr int toTheEnd = std::numeric_limits<int>::max();
constexpr double topSpeed = 10;
constexpr std::chrono::milliseconds longestSlice(25);

QList<int> asShown(std::array<double, 2> sums)
{
    const auto shown = [](double sum) { return int(std::ceil(std::min(sum, 2e9))); };
    return {shown(sums[0]), shown(sums[1])};
}

} // namespace

BattleView::BattleView()
{
    connect(&m_running, &QTimer::timeout, this, &BattleView::runSlice);
}

void BattleView::stage(const Pack &pack, Engagement engagement, std::array<int, 2> crowd)
{
    m_pack = pack;
    m_engagement = std::move(engagement);
    m_phase = Phase::Preparing;
    m_paused = false;
    m_running.stop();

    BattleSetup setup = setupFor(m_pack, m_engagement);
    addCrowd(setup, crowd);
    std::vector<Casting> cast;
    std::vector<size_t> firstOfEachKind;
    for (const Combatant &combatant : setup.combatants) {
        const auto twin = std::ranges::find(firstOfEachKind, combatant.loadout,
                                            [&](size_t i) -> const Loadout & { return setup.combatants[i].loadout; });
        if (twin != firstOfEachKind.end()) {
            cast.push_back(cast[*twin]);
        } else {
            firstOfEachKind.push_back(cast.size());
            cast.push_back(castingOf(combatant));
        }
    }
    m_playback.load(std::move(setup), m_engagement.seed, std::move(cast), m_pack.rules.damageNumbers);
    emit changed();
    emit paceChanged();
    emit progressed();
}

void BattleView::setPhase(Phase phase)
{
    if (std::exchange(m_phase, phase) != phase)
        emit changed();
}

QString BattleView::pawnName(int fighter) const
{
    return fighter < std::ssize(m_engagement.pawns) ? m_engagement.pawns[fighter].name : QString();
}

void BattleView::setSpeed(double speed)
{
    m_speed = std::clamp(speed, 0.0, topSpeed);
    setPaused(false);
}

void BattleView::setPaused(bool paused)
{
    m_paused = paused;
    emit paceChanged();
}

QList<int> BattleView::health() const
{
    return asShown(healthBySide(battle()));
}

QList<int> BattleView::fullHealth() const
{
    return asShown(healthBySide(battle(), true));
}

QList<int> BattleView::morale() const
{
    return {qRound(100 * (battle().morale(Side::Player) - 1)), qRound(100 * (battle().morale(Side::Enemy) - 1))};
}

double BattleView::seconds() const
{
    return m_running.isActive() && m_wantedTick != toTheEnd ? double(m_wantedTick) / ticksPerSecond
                                                            : battle().seconds();
}

int BattleView::secondsLeft() const
{
    return int(std::ceil(battle().setup().rules.timeLimit - battle().seconds()));
}

Tip BattleView::fighterTip(int fighter) const
{
    if (fighter < 0 || fighter >= std::ssize(battle().fighters()))
        return {};
    const Combatant &combatant = battle().setup().combatants[fighter];
    return describeUnit(pack(), combatant.loadout, combatant.stats, pawnName(fighter));
}

QList<DeedsInfo> BattleView::deedsOf(int side) const
{
    QMap<std::pair<int, QString>, DeedsInfo> rows;
    QHash<QString, int> counts;
    for (int id = 0; id < std::ssize(battle().fighters()); ++id) {
        const Fighter &fighter = battle().fighters()[id];
        if (int(fighter.side) != side || !fighter.isCalledUp)
            continue;
        const Unit &unit = pack().units.at(battle().setup().combatants[id].loadout.unit);
        const bool isPawn = id < std::ssize(m_engagement.pawns);
        DeedsInfo &row = rows[{isPawn ? id : nobody, unit.id}];
        row.name = !pawnName(id).isEmpty() ? pawnName(id) : nameOf(pack().units, unit);
        if (const int count = isPawn ? 1 : ++counts[unit.id]; count > 1) {
            //: %L1 is how many, and %2 a unit's name.
            row.name = Description::tr("%L1 × %2").arg(count).arg(row.name);
        }
        row.look = {m_playback.cast()[id].look};
        row.fallen = row.fallen && fighter.state == State::Dead;
        const auto [dealt, taken, healed] = m_playback.tally().fighters[id];
        std::ranges::transform(row.amounts, std::array{dealt, taken, healed}, row.amounts.begin(), std::plus());
    }
    QList<DeedsInfo> sorted = rows.values();
    std::ranges::stable_sort(sorted, {}, [](const DeedsInfo &row) { return -row.amounts[0]; });
    double largest = 1;
    for (const DeedsInfo &row : std::as_const(sorted))
        largest = std::max(largest, std::ranges::max(row.amounts));
    for (DeedsInfo &row : sorted)
        std::ranges::transform(row.amounts, std::back_inserter(row.shares),
                               [&](double amount) { return amount / largest; });
    return sorted;
}

Casting BattleView::castingOf(const Combatant &combatant) const
{
    const Unit &unit = pack().units.at(combatant.loadout.unit);
    Casting casting{lookOf(pack(), combatant.loadout), !unit.boss            ? QString()
                                                       : unit.name.isEmpty() ? unit.id
                                                                             : unit.name};
    for (const Ability *ability : combatant.stats.abilities)
        casting.icons.insert(ability, iconOf(pack(), ability->icon, ability->id));
    return casting;
}

void BattleView::advance(double seconds)
{
    seconds = std::min(seconds, longestFrame);
    if (m_phase != Phase::Fighting) {
        m_playback.idle(seconds);
    } else if (!m_paused && !m_running.isActive()) {
        // A battle too large for its speed runs slower, and does not make each frame longer than the last.
        const double affordable = longestFrame / std::max(m_playback.secondsPerTick(), 1e-6) * tickSeconds / 2;
        play(std::min(seconds * m_speed, std::max<double>(affordable, tickSeconds)));
    }
}

void BattleView::play(double seconds)
{
    const int before = battle().ticks();
    m_playback.play(seconds);
    if (battle().ticks() != before)
        followBattle();
}

void BattleView::skip()
{
    if (m_phase == Phase::Fighting)
        runTo(toTheEnd);
}

void BattleView::runTo(int tick)
{
    m_wantedTick = tick;
    if (tick < battle().ticks()) {
        m_playback.rewind();
        setPhase(Phase::Fighting);
    }
    m_running.start();
    runSlice();
}

void BattleView::runSlice()
{
    if (m_playback.skipTo(m_wantedTick, QDeadlineTimer(longestSlice)))
        m_running.stop();
    followBattle();
}

void BattleView::followBattle()
{
    emit progressed();
    if (battle().outcome() == Outcome::Undecided || m_phase == Phase::Decided)
        return;
    m_phase = Phase::Decided;
    settle();
    setPaused(false);
    emit changed();
}

} // namespace sefer
