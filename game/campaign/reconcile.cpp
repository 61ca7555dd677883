#include "game/campaign/reconcile.h"

#include "game/campaign/camp.h"
#include "game/campaign/progress.h"
#include "game/campaign/stash.h"

#include <QLocale>

namespace sefer {
namespace {

void followRenames(const Pack &pack, Profile &profile, PackChanges &changes)
{
    const auto follow = [&](QString &id, const QHash<QString, QString> &renames) {
        if (const QString newId = renames.value(id); !newId.isEmpty())
            changes.renamed.append(std::exchange(id, newId) + " → " + newId);
    };
    const auto units = pack.units.renames();
    const auto items = pack.equipment.renames();
    const auto abilities = pack.abilities.renames();
    const auto perks = pack.perks.renames();
    const auto levels = pack.levels.renames();
    for (std::vector<Pawn> *pawns : {&profile.pawns, &profile.absentPawns}) {
        for (Pawn &pawn : *pawns) {
            follow(pawn.unit, units);
            for (Item &worn : pawn.gear)
                follow(worn.id, items);
            for (QString &id : pawn.learned)
                follow(id, abilities);
        }
    }
    for (QList<Item> *list : {&profile.stash, &profile.absentItems}) {
        for (Item &item : *list)
            follow(item.id, items);
    }
    for (QString &id : profile.offer)
        follow(id, items);
    for (ChosenPerk &chosen : profile.perks) {
        follow(chosen.level, levels);
        follow(chosen.perk, perks);
    }
    for (QStringList *list : {&profile.cleared, &profile.flawless, &profile.handicapped, &profile.opened}) {
        for (QString &id : *list)
            follow(id, levels);
    }
    follow(profile.level, levels);
    changes.renamed.removeDuplicates();
}

void sortOutPawns(const Pack &pack, Profile &profile, PackChanges &changes)
{
    std::vector<Pawn> absent = std::exchange(profile.absentPawns, {});
    for (Pawn &pawn : std::exchange(profile.pawns, {})) {
        if (pack.units.find(pawn.unit)) {
            profile.pawns.push_back(pawn);
            continue;
        }
        for (Item &worn : pawn.gear)
            stow(profile, worn);
        pawn.perks.clear();
        changes.pawnsGone.append(pawn.name);
        absent.push_back(pawn);
    }
    for (const Pawn &pawn : absent) {
        if (pack.units.find(pawn.unit) && std::ssize(profile.pawns) < pack.rules.campaign.maxPawns) {
            profile.pawns.push_back(pawn);
            changes.pawnsBack.append(pawn.name);
        } else {
            profile.absentPawns.push_back(pawn);
        }
    }
    if (profile.pawns.empty()) {
        enlistVolunteer(pack, profile);
        changes.volunteerJoined = true;
    }
}

// From the first ability that its rank no longer offers, a pawn chooses anew.
void sortOutAbilities(const Pack &pack, Profile &profile, PackChanges &changes)
{
    for (Pawn &pawn : profile.pawns) {
        for (const QString &id : std::exchange(pawn.learned, {})) {
            if (!learnAbility(pack, profile, pawn.id, id)) {
                changes.pawnsToRetrain.append(pawn.name);
                break;
            }
        }
    }
}

void sortOutItems(const Pack &pack, Profile &profile, PackChanges &changes)
{
    for (Pawn &pawn : profile.pawns) {
        for (const Slot slot : allSlots) {
            Item &worn = pawn.wornIn(slot);
            const Equipment *item = pack.equipment.find(worn.id);
            if (item && item->slot == slot)
                continue;
            if (item)
                changes.itemsUnworn.append(worn.id);
            stow(profile, worn);
        }
    }
    // An open box that has lost all its items gives the first, to be kept like any other that has gone.
    if (!profile.offer.isEmpty()) {
        const QString first = profile.offer.constFirst();
        profile.offer.removeIf([&](const QString &id) { return !pack.equipment.find(id); });
        if (profile.offer.isEmpty())
            profile.stash.append({first});
    }
    const auto file = [&](const Item &item) {
        const bool known = pack.equipment.find(item.id) != nullptr;
        (known ? profile.stash : profile.absentItems).append(item);
        return known;
    };
    const QList<Item> absent = std::exchange(profile.absentItems, {});
    const QList<Item> stashed = std::exchange(profile.stash, {});
    for (const Item &item : absent) {
        if (file(item))
            changes.itemsBack.append(item.id);
    }
    for (const Item &item : stashed) {
        if (!file(item))
            changes.itemsGone.append(item.id);
    }
}

// Those of `ids` that are also in `others`; the rest go to `dropped`.
QStringList keepShared(QStringList ids, const QStringList &others, QStringList &dropped)
{
    const QSet<QString> known(others.begin(), others.end());
    std::ranges::copy_if(ids, std::back_inserter(dropped), [&](const QString &id) { return !known.contains(id); });
    ids.removeIf([&](const QString &id) { return !known.contains(id); });
    return ids;
}

void sortOutLevels(const Pack &pack, Profile &profile, PackChanges &changes)
{
    const Profile before = profile;
    noteOpenLevels(pack, profile);
    changes.levelsReordered = keepShared(before.opened, profile.opened, changes.levelsGone)
                              != keepShared(profile.opened, before.opened, changes.levelsOpened);
    if (profile.levelCount != before.levelCount)
        changes.newLevelCount = profile.levelCount;
    if (profile.endlessLevel > 0 && chooseEndlessLevel(pack, profile))
        return;
    profile.endlessLevel = 0;
    if (profile.opened.contains(profile.level))
        return;

    profile.level = profile.opened.constLast();
    changes.levelGone = true;
}

} // namespace

QStringList PackChanges::sentences() const
{
    QStringList all;
    const auto tell = [&](const QString &sentence, QStringList names) {
        names.removeDuplicates();
        if (!names.isEmpty())
            all.append(sentence.arg(QLocale().createSeparatedList(names)));
    };
    //: %1 is a list of changed ids, each as “old → new”.
    tell(tr("Renamed: %1."), renamed);
    //: %1 is a list of items' ids.
    tell(tr("Items that the campaign no longer has are kept until they return: %1."), itemsGone);
    //: %1 is a list of items' ids.
    tell(tr("Items back in the stash: %1."), itemsBack);
    //: %1 is a list of items' ids.
    tell(tr("Items that now fit another slot went to the stash: %1."), itemsUnworn);
    //: %1 is a list of pawns' names.
    tell(tr("Pawns whose type the campaign no longer has are kept until it returns: %1."), pawnsGone);
    //: %1 is a list of pawns' names; the company is the player's army.
    tell(tr("Pawns back in the company: %1."), pawnsBack);
    //: %1 is a list of pawns' names.
    tell(tr("Pawns with an ability to choose anew: %1."), pawnsToRetrain);
    //: %1 is a list of levels' ids.
    tell(tr("Levels that have left the campaign: %1."), levelsGone);
    //: %1 is a list of levels' ids.
    tell(tr("Levels that are now open to you: %1."), levelsOpened);
    if (levelsReordered)
        all.append(tr("The levels are in a new order. Those that you have cleared stay cleared."));
    if (newLevelCount > 0)
        all.append(tr("The campaign now has %n level(s).", nullptr, newLevelCount));
    if (levelGone)
        all.append(tr("The level that you were to fight has gone or moved, so you go on from the furthest open one."));
    if (volunteerJoined)
        all.append(tr("A volunteer has joined, so that the company is not empty."));
    return all;
}

PackChanges reconcile(const Pack &pack, Profile &profile)
{
    PackChanges changes;
    followRenames(pack, profile, changes);
    sortOutPawns(pack, profile, changes);
    profile.sharePerks();
    sortOutAbilities(pack, profile, changes);
    sortOutItems(pack, profile, changes);
    sortOutLevels(pack, profile, changes);
    return changes;
}

} // namespace sefer
