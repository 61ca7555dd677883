#include "game/balance/survey.h"

#include "game/balance/estimate.h"
#include "game/balance/power.h"
#include "game/balance/shopper.h"
#include "game/campaign/camp.h"
#include "game/campaign/lineup.h"
#include "game/campaign/progress.h"

namespace sefer {
namespace {

// One run at one level.
struct Visit {
    Army army;
    double armyPower = 0;
    int goldUnspent = 0;
    Fight first;
    int tries = 0;
    int timeouts = 0;
    bool won = false;
};

class Run {
public:
    Run(const Pack &pack, const std::vector<Stage> &stages, Player player, std::uint64_t seed)
        : m_pack(pack)
        , m_stages(stages)
        , m_shops(player == Player::Shopper)
        , m_profile(newProfile(pack, {}, seed))
    {
    }

    Visit visit(const Stage &stage)
    {
        Visit visit;
        for (; !visit.won && visit.tries < SurveyPlan::mostTries; ++visit.tries) {
            if (m_shops && visit.tries > 0)
                earnGold(stage);
            else if (m_shops)
                shop(m_pack, m_profile);
            const BattleSetup setup = lineUp(visit.tries);
            if (visit.tries == 0)
                describe(setup, visit);
            const Fight result = fight(setup);
            if (visit.tries == 0)
                visit.first = result;
            visit.timeouts += int(result.outcome == Outcome::Timeout);
            visit.won = isWin(result.outcome);
        }
        return visit;
    }

private:
    BattleSetup lineUp(int attempt)
    {
        if (m_shops)
            deploy(m_pack, m_profile, attempt);
        return campaignSetup(m_pack, m_profile);
    }

    Fight fight(const BattleSetup &setup)
    {
        const Fight result = fightOut(std::make_shared<const BattleSetup>(setup), m_profile.fortune.state);
        settleBattle(m_pack, m_profile, result.outcome);
        return result;
    }

    void describe(const BattleSetup &setup, Visit &visit) const
    {
        Power power;
        for (const Combatant &combatant : setup.combatants) {
            if (combatant.side == Side::Player) {
                visit.army.push_back({combatant.loadout, combatant.cell});
                power += combatant.stats;
            }
        }
        visit.armyPower = power.value();
        visit.goldUnspent = m_profile.gold;
    }

    // Replays until there is something to buy, going further back after each loss.
    void earnGold(const Stage &stuckAt)
    {
        constexpr int mostReplays = 5;
        int number = stuckAt.number - 1;
        for (int replay = 0; replay < mostReplays && number >= 1; ++replay) {
            std::ignore = chooseLevel(m_pack, m_profile, m_stages[number - 1].level->id);
            if (!isWin(fight(lineUp(0)).outcome))
                number = std::max(1, number - 1 - replay);
            std::ignore = chooseLevel(m_pack, m_profile, stuckAt.level->id);
            if (shop(m_pack, m_profile))
                return;
        }
    }

    const Pack &m_pack;
    const std::vector<Stage> &m_stages;
    bool m_shops;
    Profile m_profile;
};

LevelSurvey sumUp(const QString &id, const std::vector<const Visit *> &visits)
{
    const auto median = [&](const std::function<double(const Visit *)> &value) {
        std::vector<double> values(visits.size());
        std::ranges::transform(visits, values.begin(), value);
        return medianOf(values);
    };
    LevelSurvey level{.id = id,
                      .medianSeconds = median([](const Visit *visit) { return visit->first.seconds; }),
                      .medianHealthLeft = median([](const Visit *visit) { return std::max(visit->first.margin, 0.0); }),
                      .medianGoldUnspent = median(&Visit::goldUnspent),
                      .medianArmyPower = median(&Visit::armyPower)};
    for (const Visit *visit : visits) {
        level.armies.push_back(visit->army);
        level.firstTryWins += int(isWin(visit->first.outcome));
        level.mostTries = std::max(level.mostTries, visit->tries);
        level.stuckRuns += int(!visit->won);
        level.battles += visit->tries;
        level.timeouts += visit->timeouts;
    }
    return level;
}

} // namespace

double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return values.empty() ? 0 : (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

Survey surveyCampaign(const Pack &pack, const SurveyPlan &plan)
{
    const std::vector<Stage> stages = stagesOf(pack);
    const auto length = size_t(std::min<qsizetype>(std::ssize(stages), plan.lastLevel));
    std::vector<std::vector<Visit>> runs(length == 0 ? 0 : plan.runs);
    std::atomic<int> levelsDone = 0;
    std::atomic<bool> stopped = false;
    forEachInParallel(int(runs.size()), plan.threads, [&](int index, int) {
        Run run(pack, stages, plan.player, plan.seed + index);
        std::vector<Visit> &visits = runs[index];
        while (!stopped && visits.size() < length && (visits.empty() || visits.back().won)) {
            visits.push_back(run.visit(stages[visits.size()]));
            if (plan.onProgress && !plan.onProgress(++levelsDone))
                stopped = true;
        }
        return !stopped;
    });

    Survey survey{.runs = plan.runs, .stopped = stopped};
    for (size_t index = 0; index < length; ++index) {
        std::vector<const Visit *> visits;
        for (const std::vector<Visit> &run : runs) {
            if (index < run.size())
                visits.push_back(&run[index]);
        }
        if (visits.empty())
            break;
        survey.levels.push_back(sumUp(stages[index].level->id, visits));
        if (index + 1 == length)
            survey.finished = int(visits.size()) - survey.levels.back().stuckRuns;
    }
    return survey;
}

std::vector<Army> expectedArmies(const Survey &survey, const QString &levelId)
{
    if (survey.levels.empty())
        return {};
    const auto level = std::ranges::find(survey.levels, levelId, &LevelSurvey::id);
    return (level == survey.levels.end() ? survey.levels.back() : *level).armies;
}

} // namespace sefer
