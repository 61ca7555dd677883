#include "game/campaign/lineup.h"

#include "game/campaign/progress.h"

#include <algorithm>

namespace sefer {
namespace {

// So that pawns in default cells stay put when another moves or leaves.
void pin(Profile &profile, const std::vector<FieldedPawn> &fielded)
{
    for (const FieldedPawn &pawn : fielded)
        profile.pawn(pawn.id)->cell = pawn.cell;
}

} // namespace

std::vector<FieldedPawn> fieldedPawns(const Pack &pack, const Profile &profile)
{
    const Level &level = pack.levels.at(profile.level);
    std::array<int, 2> taken{};
    std::vector<FieldedPawn> fielded;
    std::vector<Deployment> army;
    for (const int id : profile.lineUp) {
        const Pawn *pawn = profile.pawn(id);
        if (!pawn)
            continue;
        const AttackKind kind = attackKindOf(pack, *pawn);
        if (taken.at(size_t(kind))++ < limitFor(level, kind)) {
            fielded.push_back({id});
            army.push_back({*pawn, pawn->cell});
        }
    }
    const std::vector<Cell> cells = startingCells(pack, army);
    for (size_t i = 0; i < fielded.size(); ++i)
        fielded[i].cell = cells[i];
    std::ranges::sort(fielded, {}, [&](const FieldedPawn &pawn) { return profile.pawn(pawn.id); });
    return fielded;
}

Army fieldedArmy(const Pack &pack, const Profile &profile)
{
    std::vector<Deployment> army;
    std::ranges::transform(fieldedPawns(pack, profile), std::back_inserter(army),
                           [&](const FieldedPawn &pawn) { return Deployment{*profile.pawn(pawn.id), pawn.cell}; });
    return army;
}

BattleSetup campaignSetup(const Pack &pack, const Profile &profile)
{
    return setupFor(pack, levelToFight(pack, profile.level, profile.endlessLevel), fieldedArmy(pack, profile));
}

Verdict<> placePawn(const Pack &pack, Profile &profile, int pawnId, Cell cell)
{
    using enum Refusal::Reason;
    Pawn *pawn = profile.pawn(pawnId);
    if (!pawn)
        return refuse(NoSuchPawn);
    if (cell.column < 0 || cell.column >= deploymentColumns || cell.row < 0 || cell.row >= boardSize)
        return refuse(OutsideDeployment);
    if (const AttackKind kind = attackKindOf(pack, *pawn); limitFor(pack.levels.at(profile.level), kind) == 0)
        return refuse(kind == AttackKind::Melee ? NoMeleeAllowed : NoRangedAllowed);

    const std::vector<FieldedPawn> fielded = fieldedPawns(pack, profile);
    const auto mover = std::ranges::find(fielded, pawnId, &FieldedPawn::id);
    const auto occupant = std::ranges::find(fielded, cell, &FieldedPawn::cell);
    pin(profile, fielded);
    if (mover == fielded.end()) {
        std::erase(profile.lineUp, pawnId);
        profile.lineUp.insert(profile.lineUp.begin(), pawnId);
    }
    if (occupant != fielded.end() && mover != fielded.end()) {
        profile.pawn(occupant->id)->cell = mover->cell;
    } else if (occupant != fielded.end()) {
        // As last choice it sits out if its kind is full, and otherwise takes a free cell.
        profile.pawn(occupant->id)->cell.reset();
        std::erase(profile.lineUp, occupant->id);
        profile.lineUp.push_back(occupant->id);
    }
    pawn->cell = cell;
    return {};
}

Verdict<> benchPawn(const Pack &pack, Profile &profile, int pawnId)
{
    if (!profile.pawn(pawnId))
        return refuse(Refusal::Reason::NoSuchPawn);
    pin(profile, fieldedPawns(pack, profile));
    std::erase(profile.lineUp, pawnId);
    return {};
}

Verdict<> saveLineUp(const Pack &pack, Profile &profile, int place)
{
    const std::vector<FieldedPawn> fielded = fieldedPawns(pack, profile);
    if (place < 0 || place >= maxSavedLineUps)
        return refuse(Refusal::Reason::NoSuchLineUp);
    if (fielded.empty())
        return refuse(Refusal::Reason::NobodyFielded);
    profile.savedLineUps.resize(maxSavedLineUps);
    profile.savedLineUps[place] = {fielded};
    return {};
}

Verdict<> restoreLineUp(Profile &profile, int place)
{
    std::vector<FieldedPawn> saved;
    if (place >= 0 && place < std::ssize(profile.savedLineUps))
        saved = profile.savedLineUps[place].pawns;
    std::erase_if(saved, [&](const FieldedPawn &pawn) { return !profile.pawn(pawn.id); });
    if (saved.empty())
        return refuse(Refusal::Reason::NoSuchLineUp);
    pin(profile, saved);
    profile.lineUp.clear();
    std::ranges::transform(saved, std::back_inserter(profile.lineUp), &FieldedPawn::id);
    return {};
}

} // namespace sefer
