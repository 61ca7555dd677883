#include "app/play/battleflow.h"

#include "app/platform/language.h"
#include "app/play/descriptions.h"
#include "game/battle/crowd.h"
#include "game/campaign/lineup.h"

#include <QLocale>

namespace sefer {
namespace {

// After a stall the battle goes on from where it was, and does not leap ahead unseen.
constexpr double longestFrame = 0.1;
constexpr double topSpeed = 10;

QList<int> asShown(std::array<double, 2> sums)
{
    const auto shown = [](double sum) { return int(std::ceil(std::min(sum, 2e9))); };
    return {shown(sums[0]), shown(sums[1])};
}

} // namespace

BattleFlow::BattleFlow(Session &session)
    : m_session(session)
{
    connect(&session, &Session::changed, this, &BattleFlow::followSession);
    prepare();
}

LevelInfo BattleFlow::level() const
{
    return describeLevel(pack(), m_session.profile(), m_stage, m_endlessLevel);
}

QList<PawnInfo> BattleFlow::pawns() const
{
    QList<PawnInfo> infos = m_session.pawns();
    for (PawnInfo &pawn : infos)
        pawn.fighter = fighterOf(pawn.id);
    return infos;
}

int BattleFlow::fighterOf(int pawnId) const
{
    const auto place = std::ranges::find(m_fielded, pawnId);
    return place == m_fielded.end() ? nobody : int(place - m_fielded.begin());
}

PawnInfo BattleFlow::pawnAt(int fighter) const
{
    const QList<PawnInfo> all = pawns();
    const auto found = std::ranges::find(all, fighter, &PawnInfo::fighter);
    return fighter == nobody || found == all.end() ? PawnInfo() : *found;
}

QList<StatLine> BattleFlow::terms() const
{
    const std::vector<Combatant> &all = battle().setup().combatants;
    const auto limit = [&](AttackKind kind, const QString &label) {
        const auto count = std::ranges::count_if(all, [&](const Combatant &one) {
            return one.side == Side::Player && !one.isSummoned() && one.stats.kind == kind;
        });
        return StatLine{"kind-" + keyOf(kind), label,
                        QString("%1 / %2").arg(count).arg(limitFor(*m_stage.level, kind))};
    };
    QList<StatLine> lines{limit(AttackKind::Melee, tr("Melee")),
                          limit(AttackKind::Ranged, tr("Ranged")),
                          {"coin", tr("Reward"), QLocale().toString(level().gold)}};
    if (const auto later = std::ranges::count_if(all, &Combatant::entryTick); later > 0)
        lines.append({"crest-horde", tr("In later waves"), QLocale().toString(later)});
    return lines;
}

QStringList BattleFlow::lineUps() const
{
    const Profile &profile = m_session.profile();
    QStringList texts;
    for (const LineUp &lineUp : profile.savedLineUps) {
        QStringList names;
        for (const FieldedPawn &fielded : lineUp.pawns) {
            if (const Pawn *pawn = profile.pawn(fielded.id))
                names.append(pawn->name);
        }
        texts.append(names.join(", "));
    }
    texts.resize(maxSavedLineUps);
    return texts;
}

void BattleFlow::setSpeed(double speed)
{
    m_speed = std::clamp(speed, 0.0, topSpeed);
    setPaused(false);
}

void BattleFlow::setPaused(bool paused)
{
    m_paused = paused;
    emit paceChanged();
}

QList<int> BattleFlow::health() const
{
    return asShown(healthBySide(battle()));
}

QList<int> BattleFlow::fullHealth() const
{
    return asShown(healthBySide(battle(), true));
}

QList<int> BattleFlow::morale() const
{
    return {qRound(100 * (battle().morale(Side::Player) - 1)), qRound(100 * (battle().morale(Side::Enemy) - 1))};
}

QList<double> BattleFlow::healthShares() const
{
    QList<double> shares;
    for (const Fighter &fighter : std::span(battle().fighters()).first(m_fielded.size()))
        shares.append(fighter.health / fighter.stats->health);
    return shares;
}

int BattleFlow::secondsLeft() const
{
    return int(std::ceil(battle().setup().rules.timeLimit - battle().seconds()));
}

Tip BattleFlow::fighterTip(int fighter) const
{
    if (fighter < 0 || fighter >= std::ssize(battle().fighters()))
        return {};
    const Combatant &combatant = battle().setup().combatants[fighter];
    return describeUnit(pack(), combatant.loadout, combatant.stats, pawnAt(fighter).name);
}

QList<DeedsInfo> BattleFlow::deedsOf(int side) const
{
    QMap<std::pair<int, QString>, DeedsInfo> rows;
    QHash<QString, int> counts;
    for (int id = 0; id < std::ssize(battle().fighters()); ++id) {
        const Fighter &fighter = battle().fighters()[id];
        if (int(fighter.side) != side || !fighter.isCalledUp)
            continue;
        const Unit &unit = pack().units.at(battle().setup().combatants[id].loadout.unit);
        const bool isPawn = id < std::ssize(m_fielded);
        DeedsInfo &row = rows[{isPawn ? id : nobody, unit.id}];
        row.name = isPawn ? pawnAt(id).name : nameOf(pack().units, unit);
        if (const int count = isPawn ? 1 : ++counts[unit.id]; count > 1)
            row.name = QString("%1 × %2").arg(count).arg(row.name);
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

Casting BattleFlow::castingOf(const Combatant &combatant) const
{
    const Unit &unit = pack().units.at(combatant.loadout.unit);
    Casting casting{lookOf(pack(), combatant.loadout), unit.boss ? nameOf(pack().units, unit) : QString()};
    for (const Ability *ability : combatant.stats.abilities)
        casting.icons.insert(ability, iconOf(pack(), ability->icon, ability->id));
    return casting;
}

void BattleFlow::prepare()
{
    const Profile &profile = m_session.profile();
    m_stage = currentStage(pack(), profile);
    m_endlessLevel = profile.endlessLevel;
    m_fielded.clear();
    std::ranges::transform(fieldedPawns(pack(), profile), std::back_inserter(m_fielded), &FieldedPawn::id);
    m_phase = Phase::Preparing;
    m_reward = {};
    m_paused = false;

    BattleSetup setup = campaignSetup(pack(), profile);
    addCrowd(setup, m_crowd);
    std::vector<Casting> cast;
    std::vector<size_t> firstOfEachKind;
    for (const Combatant &combatant : setup.combatants) {
        const auto twin = std::ranges::find(firstOfEachKind, combatant.loadout,
                                            [&](size_t i) { return setup.combatants[i].loadout; });
        if (twin != firstOfEachKind.end()) {
            cast.push_back(cast[*twin]);
        } else {
            firstOfEachKind.push_back(cast.size());
            cast.push_back(castingOf(combatant));
        }
    }
    m_playback.load(std::move(setup), profile.fortune.state, std::move(cast), pack().rules.damageNumbers);
    emit changed();
    emit paceChanged();
    emit progressed();
}

void BattleFlow::retry()
{
    if (mayRetry() && (!hasNextLevel() || m_session.transact([this](Profile &profile) {
            return chooseLevel(profile, m_stage.level->id);
        })))
        prepare();
}

void BattleFlow::followSession()
{
    if (m_phase == Phase::Preparing)
        prepare();
    else
        emit changed();
}

bool BattleFlow::place(int pawnId, int column, int row)
{
    return m_phase == Phase::Preparing
           && m_session.transact([&](Profile &profile) { return placePawn(pack(), profile, pawnId, {column, row}); });
}

bool BattleFlow::bench(int pawnId)
{
    return m_phase == Phase::Preparing
           && m_session.transact([&](Profile &profile) { return benchPawn(pack(), profile, pawnId); });
}

bool BattleFlow::saveLineUp(int place)
{
    return m_phase == Phase::Preparing
           && m_session.transact([&](Profile &profile) { return sefer::saveLineUp(pack(), profile, place); });
}

bool BattleFlow::restoreLineUp(int place)
{
    return m_phase == Phase::Preparing
           && m_session.transact([&](Profile &profile) { return sefer::restoreLineUp(profile, place); });
}

void BattleFlow::start()
{
    // With everything on the disk now, nothing can keep the result from being booked.
    if (m_phase != Phase::Preparing || !m_session.mayTransact())
        return;
    if (m_fielded.empty()) {
        emit m_session.refused(Refusal{Refusal::Reason::NobodyFielded}.text());
        return;
    }
    m_phase = Phase::Fighting;
    emit changed();
}

void BattleFlow::advance(double seconds)
{
    seconds = std::min(seconds, longestFrame);
    if (m_phase != Phase::Fighting) {
        m_playback.idle(seconds);
    } else if (!m_paused) {
        // A battle too large for its speed runs slower, and does not make each frame longer than the last.
        const double affordable = longestFrame / std::max(m_playback.secondsPerTick(), 1e-6) * tickSeconds / 2;
        play(std::min(seconds * m_speed, std::max<double>(affordable, tickSeconds)));
    }
}

void BattleFlow::step()
{
    start();
    if (m_phase != Phase::Fighting)
        return;
    setPaused(true);
    play((1 + 1e-9 - m_playback.betweenTicks()) / ticksPerSecond);
}

void BattleFlow::play(double seconds)
{
    const int before = battle().ticks();
    m_playback.play(seconds);
    if (battle().ticks() != before)
        followBattle();
}

void BattleFlow::skip()
{
    if (m_phase != Phase::Fighting)
        return;
    m_playback.skip();
    followBattle();
}

void BattleFlow::followBattle()
{
    emit progressed();
    if (battle().outcome() == Outcome::Undecided)
        return;
    m_phase = Phase::Decided;
    m_paused = false;
    emit paceChanged();
    m_session.transact([this](Profile &profile) {
        m_reward = settleBattle(pack(), profile, starsEarned(*m_stage.level, battle()));
        return Verdict<>();
    });
}

} // namespace sefer
