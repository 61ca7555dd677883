#include "game/balance/composer.h"

#include "game/battle/power.h"
#include "game/campaign/progress.h"
#include "game/content/problem.h"

#include <algorithm>

namespace sefer {
namespace {

template<class List>
auto anyOf(const List &list, Random &random)
{
    return list[random.below(list.size())];
}

bool shoots(const Unit *unit)
{
    return unit->kind == AttackKind::Ranged;
}

// Sooner than at an even pace, since the first levels have the least variety.
int debutAt(size_t step, size_t steps, int levels, int earliest)
{
    return std::max(earliest, int(levels * std::pow(double(step) / double(steps), 1.3)));
}

void setHandicap(Level &level, int companySize, Random &random)
{
    std::vector<Handicap> fitting{Handicap::Swift, Handicap::Few};
    if (level.meleeLimit > 0 && level.rangedLimit > 0)
        fitting.insert(fitting.end(), {Handicap::Blades, Handicap::Shots, Handicap::Motley});
    level.handicap = anyOf(fitting, random);
    if (level.handicap == Handicap::Swift)
        level.handicapLimit = 12 + int(random.below(5));
    else if (level.handicap == Handicap::Few)
        level.handicapLimit = std::max(companySize - 2, 1);
}

QStringList somePerks(const Pack &pack, Random &random)
{
    QStringList ids;
    std::ranges::transform(pack.perks, std::back_inserter(ids), &Perk::id);
    while (ids.size() > limits::perks)
        ids.removeAt(qsizetype(random.below(ids.size())));
    return ids;
}

} // namespace

Composer::Composer(const Pack &pack)
    : m_pack(&pack)
{
    const auto named = [&](const QStringList &ids) {
        Units units(ids.size());
        std::ranges::transform(ids, units.begin(), [&](const QString &id) { return &pack.units.at(id); });
        return units;
    };
    m_pawns = plan().pawns.isEmpty() ? pawnTypesIn(pack, stagesOf(pack)) : named(plan().pawns);
    const auto weakestFirst = [&](bool bosses) {
        Units units;
        for (const Unit &unit : pack.units) {
            if (unit.boss == bosses && !std::ranges::contains(m_pawns, &unit))
                units.push_back(&unit);
        }
        std::ranges::stable_sort(units, {}, [this](const Unit *unit) { return worthOf(*unit, 1); });
        return units;
    };
    m_enemies = plan().enemies.isEmpty() ? weakestFirst(false) : named(plan().enemies);
    m_bosses = plan().bosses.isEmpty() ? weakestFirst(true) : named(plan().bosses);
    for (int pattern = 0; const bool wanted : {plan().lines, plan().wedges, plan().flanks, plan().screens}) {
        if (wanted)
            m_patterns.push_back(Pattern(pattern));
        ++pattern;
    }
}

Result<Composer> Composer::forPack(const Pack &pack)
{
    Composer composer(pack);
    if (composer.m_pawns.empty())
        //: “Name” is a verb: list or choose.
        return failure(PackText::tr("Name at least one unit as a pawn type."));
    if (composer.m_enemies.empty())
        //: “Name” is a verb: list or choose.
        return failure(PackText::tr("Name at least one unit as an enemy."));
    if (composer.m_patterns.empty())
        return failure(PackText::tr("Allow at least one shape of formation."));
    return composer;
}

// The root of its power, which adds up over an army.
double Composer::worthOf(const Unit &unit, int rank) const
{
    return std::sqrt(std::max(Power::of(statsOf(*m_pack, {unit.id, rank})).value(), 1.0));
}

// Two from the start, and the rest over the whole campaign.
int Composer::debutOfEnemy(size_t place) const
{
    return place < 2 ? int(place) : debutAt(place - 1, m_enemies.size() - 1, plan().levels, 2);
}

// Two from the start, and the rest within its first half.
int Composer::debutOfPawn(size_t place) const
{
    return place < 2 ? 0 : debutAt(place - 1, m_pawns.size() - 2, plan().levels / 2, int(place) - 1);
}

// A level names the types that it brings in, and otherwise the first of each kind.
void Composer::setPawns(Level &level, int index, Random &random) const
{
    for (size_t place = 0; place < m_pawns.size() && debutOfPawn(place) <= index; ++place) {
        QString &named = shoots(m_pawns[place]) ? level.playerRanged : level.playerMelee;
        if (named.isEmpty() || (index > 0 && debutOfPawn(place) == index))
            named = m_pawns[place]->id;
    }
    const int size = std::min(3 + index / 3, m_pack->rules.campaign.maxPawns);
    const bool bothKinds = !level.playerMelee.isEmpty() && !level.playerRanged.isEmpty();
    const auto limit = [&](const QString &type) {
        return type.isEmpty() ? 0 : std::min(bothKinds ? (size + 1) / 2 + int(random.below(3)) : size, boardSize);
    };
    level.meleeLimit = limit(level.playerMelee);
    level.rangedLimit = limit(level.playerRanged);
    setHandicap(level, size, random);
}

// In the proportions in which they come. The newest enemy is in half of the levels, and has its debut nearly alone.
Composer::Units Composer::chooseTypes(int index, Pattern pattern, Random &random) const
{
    Units known;
    while (known.size() < m_enemies.size() && debutOfEnemy(known.size()) <= index)
        known.push_back(m_enemies[known.size()]);
    const bool isDebut = debutOfEnemy(known.size() - 1) == index;
    const Unit *lead = isDebut || random.below(2) == 0 ? known.back() : anyOf(known, random);
    Units unlike;
    std::ranges::copy_if(known, std::back_inserter(unlike),
                         [&](const Unit *unit) { return shoots(unit) != shoots(lead); });
    const bool needsContrast = !unlike.empty() && (shoots(lead) || pattern == Pattern::Screen);
    const Unit *second = anyOf(needsContrast ? unlike : known, random);
    return {lead, second, isDebut ? lead : anyOf(known, random), needsContrast ? second : lead};
}

// As many as the budget buys, with the level's strength making up the rest.
Composer::Units Composer::muster(const Units &types, double budget, Level &level) const
{
    constexpr size_t most = 200;
    Units units;
    double spent = 0;
    while (units.size() < most) {
        const Unit *unit = types[units.size() % types.size()];
        const double worth = worthOf(*unit, level.enemyRank);
        if (!units.empty() && spent + worth / 2 > budget)
            break;
        units.push_back(unit);
        spent += worth;
    }
    level.strength = std::clamp(std::round(100 * budget / spent) / 100, limits::strength.min, limits::strength.max);
    return units;
}

std::vector<Placement> Composer::inWaves(const Units &units, Pattern pattern, Random &random) const
{
    constexpr size_t enoughToSplit = 9;
    constexpr int mostWaves = 100;
    const auto most = size_t(m_pack->rules.battle.maxStartingEnemies);
    const bool splits = units.size() >= enoughToSplit && random.below(4) == 0;
    const size_t size = std::min(splits ? 2 * units.size() / 3 : units.size(), most);
    std::vector<Placement> enemies;
    for (size_t first = 0; first < units.size() && first / size < mostWaves; first += size) {
        const auto wave = std::span(units).subspan(first, std::min(size, units.size() - first));
        const double middle = 2 + double(random.below(7)) / 2;
        std::ranges::copy(arrange({wave.begin(), wave.end()}, pattern, middle, int(first / size) + 1),
                          std::back_inserter(enemies));
    }
    return enemies;
}

Composer::Piece Composer::compose(int index) const
{
    Random random{mixed(plan().seed, index)};
    const double along = double(index) / std::max(plan().levels - 1, 1);
    const bool hasBoss = !m_bosses.empty() && (index + 1) % plan().bossEvery == 0;
    Level level;
    level.enemyRank = 1 + int(std::lround(along * (m_pack->rules.campaign.maxRank - 1)));
    const double gold = plan().baseGold * (1 + plan().goldGrowth * index) * (hasBoss ? 2 : 1);
    level.goldReward = int(std::min(gold < 100 ? std::round(gold) : 5 * std::round(gold / 5), limits::gold.max));
    setPawns(level, index, random);

    // Counted in enemies of the usual worth, so a level of weak ones has more of them.
    double usual = 0;
    for (const Unit *unit : m_enemies)
        usual += worthOf(*unit, level.enemyRank) / double(m_enemies.size());
    const double budget = usual * std::max(evaluate(plan().enemyCount, along), 0.1) * (hasBoss ? 0.4 : 1);
    const Pattern pattern = anyOf(m_patterns, random);
    Units units = muster(chooseTypes(index, pattern, random), budget, level);
    if (hasBoss) {
        units.insert(units.begin(), m_bosses[index / plan().bossEvery % m_bosses.size()]);
        level.perks = somePerks(*m_pack, random);
    }
    return {level, inWaves(units, pattern, random)};
}

} // namespace sefer
