#include "app/play/sandbox.h"

#include "app/play/descriptions.h"
#include "game/campaign/progress.h"

#include <QRandomGenerator>

namespace sefer {
namespace {

constexpr int newSquad = 10;

// The first types that the campaign brings in on each side.
Engagement firstArmies(const Pack &pack)
{
    constexpr size_t types = 2;
    Engagement armies;
    const auto enlist = [](std::vector<Squad> &squads, const QString &unit) {
        if (squads.size() < types && !unit.isEmpty() && !std::ranges::contains(squads, unit, &Squad::unit))
            squads.push_back({.unit = unit, .count = newSquad});
    };
    for (const Stage &stage : stagesOf(pack)) {
        enlist(armies.company, stage.level->playerMelee);
        enlist(armies.company, stage.level->playerRanged);
        for (const Placement &enemy : pack.formations.at(stage.level->formation).enemies)
            enlist(armies.horde, enemy.unit);
    }
    return armies;
}

} // namespace

Sandbox::Sandbox(Theatre &theatre)
    : m_theatre(theatre)
{
}

void Sandbox::open(const Pack &pack)
{
    if (std::exchange(m_pack, pack).manifest.id != pack.manifest.id || !checkEngagement(pack, m_armies))
        m_armies = firstArmies(pack);
    muster();
}

void Sandbox::prepare()
{
    if (const Result<> allowed = checkEngagement(m_pack, m_armies); !allowed) {
        m_armies = m_theatre.replay().engagement;
        emit refused(allowed.error());
    }
    muster();
}

void Sandbox::muster()
{
    m_armies.seed = QRandomGenerator::global()->generate64();
    m_theatre.muster(m_pack, m_armies);
    emit changed();
}

UnitInfo Sandbox::describe(const QString &unit, int rank) const
{
    const Loadout loadout{.unit = unit, .rank = rank};
    return describeType(m_pack, loadout, statsOf(m_pack, loadout));
}

QList<SquadInfo> Sandbox::describe(const std::vector<Squad> &squads) const
{
    QList<SquadInfo> infos;
    for (const Squad &squad : squads)
        infos.append({describe(squad.unit, squad.rank), squad.rank, squad.count});
    return infos;
}

QList<UnitInfo> Sandbox::units() const
{
    std::vector<const Unit *> types = pawnTypesIn(m_pack, stagesOf(m_pack));
    for (const bool bosses : {false, true}) {
        for (const Unit &unit : m_pack.units) {
            if (unit.boss == bosses && !std::ranges::contains(types, &unit))
                types.push_back(&unit);
        }
    }
    QList<UnitInfo> infos;
    for (const Unit *unit : types)
        infos.append(describe(unit->id, 1));
    return infos;
}

void Sandbox::add(int side, const QString &unit)
{
    std::vector<Squad> &squads = squadsOf(side);
    const int room = maxMustered - headsOf(squads);
    if (room == 0 || squads.size() == maxSquads) {
        //: %L1 is the most units in an army (1,000), %2 the most squads (8).
        emit refused(tr("A side has at most %L1 units, in %2 squads.").arg(maxMustered).arg(maxSquads));
        return;
    }
    squads.push_back({.unit = unit, .count = m_pack.units.at(unit).boss ? 1 : std::min(newSquad, room)});
    prepare();
}

void Sandbox::remove(int side, int place)
{
    std::vector<Squad> &squads = squadsOf(side);
    if (squads.size() == 1) {
        emit refused(tr("Each side needs a squad. Add another first."));
        return;
    }
    squads.erase(squads.begin() + place);
    prepare();
}

void Sandbox::setCount(int side, int place, int count)
{
    Squad &squad = squadsOf(side).at(place);
    const int allowed = std::clamp(count, 1, maxMustered - headsOf(squadsOf(side)) + squad.count);
    if (std::exchange(squad.count, allowed) != allowed)
        prepare();
}

void Sandbox::setRank(int side, int place, int rank)
{
    squadsOf(side).at(place).rank = std::clamp(rank, 1, m_pack.rules.campaign.maxRank);
    prepare();
}

} // namespace sefer
