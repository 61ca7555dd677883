#include "game/campaign/camp.h"

#include "game/campaign/progress.h"
#include "game/campaign/stash.h"

#include <algorithm>

namespace sefer {
namespace {

using enum Refusal::Reason;

QString freshName(const Pack &pack, const Profile &profile)
{
    const QStringList &names = pack.rules.campaign.pawnNames;
    const auto nameAt = [&](qsizetype skip) { return names[(profile.pawnsHired + skip) % names.size()]; };
    for (qsizetype skip = 0; skip < names.size(); ++skip) {
        if (!std::ranges::contains(profile.pawns, nameAt(skip), &Pawn::name))
            return nameAt(skip);
    }
    return nameAt(0);
}

int promotionsIn(const Profile &profile)
{
    int promotions = 0;
    for (const Pawn &pawn : profile.pawns)
        promotions += pawn.rank - 1;
    return promotions;
}

} // namespace

Profile newProfile(const Pack &pack, const QString &name, std::uint64_t seed)
{
    Random seeds{seed};
    Profile profile{.name = name,
                    .packId = pack.manifest.id,
                    .gold = pack.rules.campaign.startingGold,
                    .level = stagesOf(pack).at(0).level->id,
                    .loot = {seeds.next()},
                    .fortune = {seeds.next()}};
    enlistVolunteer(pack, profile);
    noteOpenLevels(pack, profile);
    return profile;
}

int enlist(const Pack &pack, Profile &profile, const QString &unitId)
{
    Pawn pawn;
    pawn.unit = unitId;
    pawn.name = freshName(pack, profile);
    pawn.id = ++profile.pawnsHired;
    profile.pawns.push_back(pawn);
    profile.lineUp.push_back(pawn.id);
    profile.sharePerks();
    return pawn.id;
}

void enlistVolunteer(const Pack &pack, Profile &profile)
{
    enlist(pack, profile, basicArmy(*stagesOf(pack).at(0).level).at(0).loadout.unit);
}

Verdict<QString> checkedName(const QString &name)
{
    const QString tidy = name.simplified();
    if (tidy.isEmpty() || tidy.size() > maxNameLength)
        return refuse(BadName, maxNameLength);
    return tidy;
}

std::vector<const Unit *> pawnsForHire(const Pack &pack, const Profile &profile)
{
    std::vector<const Unit *> types(profile.pawnTypes.size());
    std::ranges::transform(profile.pawnTypes, types.begin(), [&](const QString &id) { return &pack.units.at(id); });
    return types;
}

Loadout recruitOf(const Pack &pack, const Profile &profile, const QString &unitId)
{
    Loadout recruit{.unit = unitId, .perks = profile.pawns.front().perks};
    if (!pack.units.at(unitId).progression.isEmpty())
        recruit.rank = std::clamp(promotionsIn(profile) / int(profile.pawns.size()), 1, pack.rules.campaign.maxRank);
    return recruit;
}

// The discount covers only the ranks that a full company would average, or one veteran could raise an army for little.
int priceOf(const Pack &pack, const Profile &profile, const Loadout &recruit)
{
    const CampaignRules &rules = pack.rules.campaign;
    const auto priceOfRising = [&](int rank) { return double(rules.rankPrice) * rank * (rank - 1) / 2; };
    const int discounted = std::clamp(promotionsIn(profile) / std::max(rules.maxPawns - 1, 1), 1, recruit.rank);
    return asGold(rules.pawnPrice + priceOfRising(recruit.rank) - (1 - rules.recruitShare) * priceOfRising(discounted));
}

Verdict<int> hirePawn(const Pack &pack, Profile &profile, const QString &unitId)
{
    const CampaignRules &rules = pack.rules.campaign;
    if (!profile.pawnTypes.contains(unitId))
        return refuse(NotForHire);
    if (std::ssize(profile.pawns) >= rules.maxPawns)
        return refuse(CompanyFull, rules.maxPawns);
    const Loadout recruit = recruitOf(pack, profile, unitId);
    return pay(profile, priceOf(pack, profile, recruit)).transform([&] {
        const int id = enlist(pack, profile, unitId);
        profile.pawn(id)->rank = recruit.rank;
        return id;
    });
}

Verdict<> dismissPawn(const Pack &pack, Profile &profile, int pawnId)
{
    Pawn *pawn = profile.pawn(pawnId);
    if (!pawn)
        return refuse(NoSuchPawn);
    if (profile.pawns.size() == 1)
        return refuse(LastPawn);
    for (Item &worn : pawn->gear)
        stow(profile, worn);
    std::erase_if(profile.pawns, [&](const Pawn &other) { return other.id == pawnId; });
    std::erase(profile.lineUp, pawnId);
    addGold(profile, pack.rules.campaign.pawnRefund);
    return {};
}

Verdict<> renamePawn(Profile &profile, int pawnId, const QString &name)
{
    Pawn *pawn = profile.pawn(pawnId);
    if (!pawn)
        return refuse(NoSuchPawn);
    return checkedName(name).transform([&](const QString &tidy) { pawn->name = tidy; });
}

bool canRise(const Pack &pack, const Pawn &pawn)
{
    return pawn.rank < pack.rules.campaign.maxRank && !pack.units.at(pawn.unit).progression.isEmpty();
}

int promotionPrice(const Pack &pack, const Pawn &pawn)
{
    return pack.rules.campaign.rankPrice * pawn.rank;
}

Verdict<> promotePawn(const Pack &pack, Profile &profile, int pawnId)
{
    Pawn *pawn = profile.pawn(pawnId);
    if (!pawn)
        return refuse(NoSuchPawn);
    if (!canRise(pack, *pawn))
        return refuse(HighestRank);
    return pay(profile, promotionPrice(pack, *pawn)).transform([&] { ++pawn->rank; });
}

QStringList abilitiesOnOffer(const Pack &pack, const Loadout &pawn)
{
    if (pawn.learned.size() >= pawn.rank / pack.rules.campaign.ranksPerAbility)
        return {};
    return pack.units.at(pawn.unit).rankAbilities.mid(2 * pawn.learned.size(), 2);
}

Verdict<> learnAbility(const Pack &pack, Profile &profile, int pawnId, const QString &abilityId)
{
    Pawn *pawn = profile.pawn(pawnId);
    if (!pawn)
        return refuse(NoSuchPawn);
    if (!abilitiesOnOffer(pack, *pawn).contains(abilityId))
        return refuse(NotOnOffer);
    pawn->learned.append(abilityId);
    return {};
}

} // namespace sefer
