#include "game/balance/study.h"

#include "game/campaign/progress.h"

#include <numeric>

namespace sefer {
namespace {

constexpr int squadSize = 4;
constexpr size_t sampleSize = 24;

using Types = std::vector<const Unit *>;
using Alteration = std::function<void(Army &)>;

struct Sample {
    const Level *level;
    const Army *army;
};

// Evenly over those levels, with the runs taking turns.
std::vector<Sample> sampleOf(const Pack &pack, std::span<const LevelSurvey> levels)
{
    std::vector<Sample> samples;
    for (size_t i = 0; i < sampleSize && !levels.empty(); ++i) {
        const LevelSurvey &level = levels[(2 * i + 1) * levels.size() / (2 * sampleSize)];
        samples.push_back({&pack.levels.at(level.id), &level.armies[i % level.armies.size()]});
    }
    return samples;
}

class Student {
public:
    Student(const Pack &pack, int threads, const Progress &onProgress)
        : m_pack(pack)
        , m_threads(threads)
        , m_onProgress(onProgress)
    {
    }

    /// Says how far the work is, from 0 to 1. False once it has been stopped.
    bool reach(double share)
    {
        m_stopped = m_stopped || (m_onProgress && !m_onProgress(int(share * studySteps)));
        return !m_stopped;
    }

    double matchUp(const Unit &pawn, const Unit &opponent) const
    {
        const int rank = (1 + m_pack.rules.campaign.maxRank) / 2;
        Pack arena = m_pack;
        Formation formation{{"match-up"}};
        Army army;
        Power power;
        for (int row = 2; row < 2 + squadSize; ++row) {
            learnBest(m_pack, army.emplace_back(Loadout{pawn.id, rank}, Cell{1, row}).loadout);
            power += Power::of(statsOf(m_pack, army.back().loadout));
            if (!opponent.boss || row == 3)
                formation.enemies.push_back({opponent.id, boardSize - 2, row});
        }
        arena.formations.add(formation);
        Level level{.formation = formation.id, .enemyRank = rank};
        level.strength = std::sqrt(power.value() / std::max(enemyPowerOf(arena, level), 1e-9));
        // The stride shrinks more slowly than by halves, so that one lucky battle can be made up for.
        constexpr int battles = 14;
        for (int battle = 0; battle < battles; ++battle) {
            const bool won =
                isWin(fightOut(std::make_shared<const BattleSetup>(setupFor(arena, level, army)), battle).outcome);
            level.strength *= std::exp((won ? 0.7 : -0.7) * std::pow(0.72, battle));
        }
        return level.strength;
    }

    double gainFrom(const Equipment &item, const std::vector<Sample> &samples)
    {
        const auto wearing = [&](const Item &worn) {
            return meanEdge(samples, [&](Army &army) {
                for (Deployment &pawn : army) {
                    if (const AttackKind kind = attackKindOf(m_pack, pawn.loadout);
                        item.attackKind.value_or(kind) == kind)
                        pawn.loadout.wornIn(item.slot) = worn;
                }
            });
        };
        const std::pair key(item.slot, item.attackKind);
        if (!m_bareEdges.contains(key))
            m_bareEdges[key] = wearing({});
        return std::expm1(wearing({item.id}) - m_bareEdges[key]);
    }

    // From an army of the first type of each kind, it takes the best change of one pawn for as long as that helps.
    Types bestArmy(const Types &forHire, const std::vector<Sample> &samples, double progress)
    {
        Types best;
        for (const Deployment &pawn : *samples.back().army) {
            if (const auto first = std::ranges::find(forHire, attackKindOf(m_pack, pawn.loadout), &Unit::kind);
                first != forHire.end())
                best.push_back(*first);
        }
        double bestEdge = edgeWith(best, samples);
        for (size_t change = 0; change < best.size(); ++change) {
            const Types before = best;
            for (const Types &trial : neighboursOf(before, forHire)) {
                if (!reach(progress))
                    return best;
                if (const double edge = edgeWith(trial, samples); edge > bestEdge)
                    std::tie(best, bestEdge) = std::tie(trial, edge);
            }
            if (best == before)
                break;
        }
        std::ranges::sort(best, {}, [&](const Unit *unit) { return std::ranges::find(forHire, unit); });
        return best;
    }

private:
    static std::vector<Types> neighboursOf(const Types &army, const Types &forHire)
    {
        std::vector<Types> neighbours;
        for (const Unit *leaver : forHire) {
            const auto place = std::find(army.rbegin(), army.rend(), leaver);
            for (const Unit *joiner : forHire) {
                if (place != army.rend() && joiner != leaver && joiner->kind == leaver->kind)
                    neighbours.emplace_back(army)[army.rend() - place - 1] = joiner;
            }
        }
        return neighbours;
    }

    // The expected armies' pawns keep their ranks, gear and cells, and change their types.
    double edgeWith(const Types &types, const std::vector<Sample> &samples) const
    {
        return meanEdge(samples, [&](Army &army) {
            Types left = types;
            for (Deployment &pawn : army) {
                const auto type = std::ranges::find(left, attackKindOf(m_pack, pawn.loadout), &Unit::kind);
                if (type == left.end())
                    continue;
                pawn.loadout.unit = (*type)->id;
                pawn.loadout.learned.clear();
                learnBest(m_pack, pawn.loadout);
                left.erase(type);
            }
        });
    }

    double meanEdge(const std::vector<Sample> &samples, const Alteration &alter) const
    {
        std::vector<double> edges(samples.size());
        runInParallel(samples.size(), m_threads, [&](int index) {
            Army army = *samples[index].army;
            alter(army);
            edges[index] = edgeIn(
                fightOut(std::make_shared<const BattleSetup>(setupFor(m_pack, *samples[index].level, army)), index));
        });
        return std::accumulate(edges.begin(), edges.end(), 0.0) / double(edges.size());
    }

    const Pack &m_pack;
    int m_threads;
    const Progress &m_onProgress;
    bool m_stopped = false;
    std::map<std::pair<Slot, std::optional<AttackKind>>, double> m_bareEdges;
};

} // namespace

double Study::counterOf(size_t pawn, size_t opponent) const
{
    double ofPawn = 0;
    double ofOpponent = 0;
    double ofAll = 0;
    for (size_t row = 0; row < matchUps.size(); ++row) {
        for (const double strength : matchUps[row]) {
            ofAll += std::log(strength) / double(matchUps.size() * opponents.size());
            ofPawn += row == pawn ? std::log(strength) / double(opponents.size()) : 0;
        }
        ofOpponent += std::log(matchUps[row][opponent]) / double(matchUps.size());
    }
    return matchUps[pawn][opponent] / std::exp(ofPawn + ofOpponent - ofAll) - 1;
}

std::optional<Study> studyCampaign(const Pack &pack, const Survey &survey, int threads, const Progress &onProgress)
{
    constexpr double afterMatchUps = 0.1;
    constexpr double afterItems = 0.25;
    const std::vector<Stage> stages = stagesOf(pack);
    Student student(pack, threads, onProgress);
    Study study{.pawnTypes = pawnTypesIn(pack, stages)};
    for (const Unit &unit : pack.units)
        study.opponents.push_back(&unit);
    std::ranges::stable_sort(study.opponents, {}, [&](const Unit *unit) {
        return std::pair(std::ranges::find(study.pawnTypes, unit), unit->boss);
    });
    for (const Unit *pawn : study.pawnTypes) {
        if (!student.reach(afterMatchUps * double(study.matchUps.size()) / double(study.pawnTypes.size())))
            return {};
        std::vector<double> &row = study.matchUps.emplace_back(study.opponents.size());
        runInParallel(row.size(), threads,
                      [&](int index) { row[index] = student.matchUp(*pawn, *study.opponents[index]); });
    }
    if (survey.levels.empty())
        return study;

    const std::vector<Sample> everywhere = sampleOf(pack, survey.levels);
    for (const Equipment &item : pack.equipment) {
        if (!student.reach(
                std::lerp(afterMatchUps, afterItems, double(study.itemGains.size()) / pack.equipment.size())))
            return {};
        study.itemGains.insert(item.id, student.gainFrom(item, everywhere));
    }
    for (size_t first = 0, end = 0; first < survey.levels.size(); first = end) {
        while (end < survey.levels.size() && stages[end].chapter == stages[first].chapter)
            ++end;
        const double progress = std::lerp(afterItems, 1, double(first) / double(survey.levels.size()));
        const Types forHire = pawnTypesIn(pack, std::span(stages).first(end));
        const auto samples = sampleOf(pack, std::span(survey.levels).subspan(first, end - first));
        study.bestArmies.push_back(
            {stages[first].chapterNumber, forHire, student.bestArmy(forHire, samples, progress)});
    }
    return student.reach(1) ? std::optional(study) : std::nullopt;
}

} // namespace sefer
