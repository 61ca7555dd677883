#include "game/balance/tuner.h"

#include "game/balance/fingerprint.h"
#include "game/balance/oddsfit.h"
#include "game/balance/run.h"
#include "game/battle/phrases.h"

#include <ranges>

namespace sefer {
namespace {

constexpr int runCount = 64;
constexpr int scoutingBattles = 4;
constexpr int mostScoutingRounds = 16;
constexpr int fineBattles = 32;
constexpr int fineRounds = 6;
constexpr double closeEnough = 0.05;
constexpr double tolerance = 0.05;
// Far from those that people type, so that the lab's own runs are an independent check.
constexpr std::uint64_t firstSeed = 0x7E57'0000'0000;

class Tuner {
public:
    Tuner(const Pack &pack, const TuningOptions &options)
        : m_pack(pack)
        , m_options(options)
    {
        for (const Level &level : pack.levels)
            ++m_formationUsers[level.formation];
        for (int i = 0; i < runCount; ++i)
            m_runs.push_back(std::make_unique<Run>(m_pack, Player::Shopper, firstSeed + i));
    }

    const Pack &pack() const { return m_pack; }

    void tune(TunedLevel &report)
    {
        if (m_runs.empty()) {
            report.miss = TunedLevel::Miss::NotReached;
            return;
        }
        gatherArmies();
        Level level = m_pack.levels.at(report.id);
        if (!level.locked)
            adjust(level, report.wanted);

        std::vector<Visit> visits(m_runs.size());
        runInParallel(m_runs.size(), m_options.threads, [&](int run) { visits[run] = m_runs[run]->fight(); });
        const int wins =
            int(std::ranges::count_if(visits, isWin, [](const Visit &visit) { return visit.first.outcome; }));
        report.measured = double(wins) / double(visits.size());
        const Range likely = confidenceInterval(wins, int(visits.size()));
        if (report.wanted < likely.min - tolerance || report.wanted > likely.max + tolerance)
            report.miss = causeOfMiss(level);
        for (size_t run = visits.size(); run-- > 0;) {
            if (!visits[run].won)
                m_runs.erase(m_runs.begin() + qsizetype(run));
        }
    }

private:
    static TunedLevel::Miss causeOfMiss(const Level &level)
    {
        using enum TunedLevel::Miss;
        if (level.locked)
            return Locked;
        return level.strength <= limits::strength.min || level.strength >= limits::strength.max ? StrengthAtLimit
                                                                                                : Erratic;
    }

    void gatherArmies()
    {
        m_armies.resize(m_runs.size());
        runInParallel(m_runs.size(), m_options.threads, [this](int run) { m_armies[run] = m_runs[run]->arrive(); });
    }

    void adjust(Level &level, double wanted)
    {
        const bool wasAsGenerated = isAsGenerated(m_pack, level);
        scout(level);
        if (m_options.enemyRanks)
            tradeForRank(level);
        if (m_options.enemyCounts && m_formationUsers.value(level.formation) == 1)
            tradeForNumbers(level);
        if (m_options.enemyRanks || m_options.enemyCounts)
            scout(level);
        OddsFit fit;
        for (int round = 0; round < fineRounds; ++round) {
            // Ever closer round the answer, where a battle says most about it.
            for (const auto &[logarithm, fight] : tryOut(level, fineBattles, 2 * closeEnough / (1 + round)))
                fit.add(logarithm, isWin(fight.outcome));
            setStrength(level, fit.difficultyFor(wanted));
        }
        if (wasAsGenerated)
            level.fingerprint = fingerprintOf(level, m_pack.formations.at(level.formation));
        m_pack.levels.add(level);
    }

    // A few battles at a time, until they are about even. Healers make margins leap, so each overshoot halves the
    // stride.
    void scout(Level &level)
    {
        double stride = 1;
        double last = 0;
        for (int round = 0; round < mostScoutingRounds; ++round) {
            double edge = 0;
            for (const auto &[logarithm, fight] : tryOut(level, scoutingBattles, 0))
                edge += edgeIn(fight) / scoutingBattles;
            if (edge * std::exchange(last, edge) < 0)
                stride /= 2;
            setStrength(level, std::log(level.strength) + stride * edge);
            if (std::abs(stride * edge) < closeEnough)
                return;
        }
    }

    // The armies take turns, at strengths whose logarithms lie within `spread` of the level's.
    std::vector<std::pair<double, Fight>> tryOut(const Level &level, int battles, double spread)
    {
        std::vector<std::pair<double, Fight>> results(battles);
        runInParallel(battles, m_options.threads, [&](int index) {
            const std::uint64_t battle = m_battles + index;
            Level varied = level;
            varied.strength *= std::exp(spread * Random{battle}.within(1));
            const auto setup =
                std::make_shared<const BattleSetup>(setupFor(m_pack, varied, m_armies[battle % m_armies.size()]));
            results[index] = {std::log(varied.strength), fightOut(setup, firstSeed + battle)};
        });
        m_battles += battles;
        return results;
    }

    // To three or four digits, as a designer would write it.
    static void setStrength(Level &level, double logarithm)
    {
        const double strength = std::clamp(std::exp(logarithm), limits::strength.min, limits::strength.max);
        level.strength = QString::number(strength, 'g', strength < 1 ? 3 : 4).toDouble();
    }

    double powerAtStrengthOne(Level level) const
    {
        level.strength = 1;
        return std::max(enemyPowerOf(m_pack, level), 1e-9);
    }

    // Keeps the enemies' power, with as much of it as can be coming from their rank.
    void tradeForRank(Level &level) const
    {
        const double power = std::max(enemyPowerOf(m_pack, level), 1e-9);
        Level trial = level;
        for (trial.enemyRank = 1; trial.enemyRank <= m_pack.rules.campaign.maxRank; ++trial.enemyRank) {
            const double logarithm = std::log(power / powerAtStrengthOne(trial)) / 2;
            if (std::abs(logarithm) < std::abs(std::log(level.strength)) - 1e-3) {
                level.enemyRank = trial.enemyRank;
                setStrength(level, logarithm);
            }
        }
    }

    // The same with their number, at most halved or doubled. Bosses stay as they are, and no type goes altogether.
    void tradeForNumbers(Level &level)
    {
        const double power = std::max(enemyPowerOf(m_pack, level), 1e-9);
        Formation formation = m_pack.formations.at(level.formation);
        std::vector<Placement> &enemies = formation.enemies;
        const auto isCommon = [&](const Placement &enemy) { return !m_pack.units.at(enemy.unit).boss; };
        std::vector<Placement> common;
        std::ranges::copy_if(enemies, std::back_inserter(common), isCommon);
        const auto wanted = size_t(std::lround(double(common.size()) * std::clamp(level.strength, 0.5, 2.0)));
        if (wanted == common.size())
            return;
        for (size_t count = common.size(); count > wanted; --count) {
            const auto alike = [&](const Placement &enemy) {
                return isCommon(enemy) ? std::ranges::count(enemies, enemy.unit, &Placement::unit) : 0;
            };
            if (const auto last = std::ranges::max_element(enemies | std::views::reverse, {}, alike); alike(*last) > 1)
                enemies.erase(std::prev(last.base()));
        }
        for (size_t count = common.size(); count < wanted; ++count)
            enemies.push_back({.unit = common[count - common.size()].unit, .wave = common[count - common.size()].wave});
        m_pack.formations.add(formation);
        gatherArmies(); // they line up opposite the enemy, who has moved
        setStrength(level, std::log(power / powerAtStrengthOne(level)) / 2);
    }

    Pack m_pack;
    const TuningOptions &m_options;
    QHash<QString, int> m_formationUsers;
    std::vector<std::unique_ptr<Run>> m_runs; ///< Those that are not stuck.
    std::vector<Army> m_armies; ///< Theirs, at the level in hand.
    std::uint64_t m_battles = 0;
};

} // namespace

QString TunedLevel::complaint() const
{
    QString cause;
    switch (miss) {
    case Miss::None:
        return {};
    case Miss::NotReached:
        //: %1 is a level's number; a run is one simulated play of the campaign.
        return tr("Level %1 is not tuned, since no run gets past the levels before it.").arg(number);
    case Miss::Locked:
        //: “It” is a level; follows “Level 3 is won in 40% of first tries, not 80%.”
        cause = tr("It is locked.");
        break;
    case Miss::StrengthAtLimit:
        //: Follows “Level 3 is won in 40% of first tries, not 80%.”
        cause = tr("Its strength is at the limit.");
        break;
    case Miss::Erratic:
        //: Follows “Level 3 is won in 40% of first tries, not 80%.”
        cause = tr("Its battles do not follow its strength closely enough.");
        break;
    }
    //: %1 is a level's number, %2 the measured percentage and %3 the wanted one, both with their signs.
    return tr("Level %1 is won in %2 of first tries, not %3.")
               .arg(QString::number(number), percentText(measured), percentText(wanted))
           + ' ' + cause;
}

QStringList Tuning::lines(const Pack &before) const
{
    QStringList complaints;
    QStringList changes;
    for (const TunedLevel &tuned : levels) {
        const Level &was = before.levels.at(tuned.id);
        const Level &is = pack.levels.at(tuned.id);
        QStringList parts;
        const auto note = [&](const QString &what, double from, double to) {
            if (from != to)
                parts.append(what.arg(decimalText(from, 3), decimalText(to, 3)));
        };
        //: One of a list of changes to a level; %1 is the old value, %2 the new.
        note(TunedLevel::tr("strength %1 → %2"), was.strength, is.strength);
        //: One of a list of changes to a level; %1 is the old rank, %2 the new.
        note(TunedLevel::tr("enemy rank %1 → %2"), was.enemyRank, is.enemyRank);
        //: One of a list of changes to a level; %1 is the old number of enemies, %2 the new.
        note(TunedLevel::tr("enemies %1 → %2"), double(before.formations.at(was.formation).enemies.size()),
             double(pack.formations.at(is.formation).enemies.size()));
        if (!parts.isEmpty())
            //: %1 is a level's number, %2 a list of changes such as “strength 1 → 1.2”.
            changes.append(TunedLevel::tr("Level %1: %2").arg(tuned.number).arg(parts.join(", ")));
        if (tuned.miss != TunedLevel::Miss::None)
            complaints.append(tuned.complaint());
    }
    return complaints + changes;
}

double winRateWanted(const Pack &pack, const Stage &stage, int levelCount)
{
    const CampaignPlan &plan = pack.rules.plan;
    const double rate = evaluate(plan.winRate, double(stage.number - 1) / std::max(levelCount - 1, 1));
    return std::clamp(rate * (bossOf(pack, *stage.level) ? plan.bossWinRate : 1), 0.01, 1.0);
}

std::optional<Tuning> tuneCampaign(const Pack &pack, const TuningOptions &options)
{
    const std::vector<Stage> stages = stagesOf(pack);
    if (stages.empty())
        return Tuning{pack};
    Tuner tuner(pack, options);
    std::vector<TunedLevel> levels;
    for (const Stage &stage : stages) {
        levels.push_back({stage.level->id, stage.number, winRateWanted(pack, stage, int(stages.size()))});
        tuner.tune(levels.back());
        if (options.onProgress && !options.onProgress(stage.number))
            return {};
    }
    return Tuning{tuner.pack(), levels};
}

} // namespace sefer
