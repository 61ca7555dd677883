#include "game/balance/survey.h"

#include "game/campaign/progress.h"

namespace sefer {
namespace {

LevelSurvey sumUp(const Pack &pack, const Level &record, const std::vector<const Visit *> &visits)
{
    const auto median = [&](const std::function<double(const Visit *)> &value) {
        std::vector<double> values(visits.size());
        std::ranges::transform(visits, values.begin(), value);
        return medianOf(values);
    };
    LevelSurvey level{.id = record.id,
                      .medianSeconds = median([](const Visit *visit) { return visit->first.seconds; }),
                      .medianHealthLeft = median([](const Visit *visit) { return std::max(visit->first.margin, 0.0); }),
                      .medianGoldUnspent = median(&Visit::goldUnspent),
                      .medianArmyPower = median(&Visit::armyPower),
                      .enemyPower = enemyPowerOf(pack, record),
                      .reward = goldFor(pack, record, false)};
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

Survey surveyCampaign(const Pack &pack, const SurveyPlan &plan)
{
    const std::vector<Stage> stages = stagesOf(pack);
    const auto length = size_t(std::min<qsizetype>(std::ssize(stages), plan.lastLevel));
    std::vector<std::vector<Visit>> runs(length == 0 ? 0 : plan.runs);
    std::atomic<int> levelsDone = 0;
    std::atomic<bool> stopped = false;
    forEachInParallel(int(runs.size()), plan.threads, [&](int index, int) {
        Run run(pack, plan.player, plan.seed + index);
        std::vector<Visit> &visits = runs[index];
        while (!stopped && visits.size() < length && (visits.empty() || visits.back().won)) {
            run.arrive();
            visits.push_back(run.fight());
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
        survey.levels.push_back(sumUp(pack, *stages[index].level, visits));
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
