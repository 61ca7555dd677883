#include "game/campaign/camp.h"
#include "game/campaign/lineup.h"
#include "game/campaign/loot.h"
#include "game/campaign/outfitter.h"
#include "game/campaign/progress.h"
#include "game/campaign/stash.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace sefer;
using namespace sefer::testing;
using enum Refusal::Reason;

namespace {

QList<Item> allItems(const Profile &profile)
{
    QList<Item> items = profile.stash;
    for (const Pawn &pawn : profile.pawns)
        std::ranges::copy_if(pawn.gear, std::back_inserter(items), std::not_fn(&Item::isNone));
    return items;
}

// As the items of the first tier that they were merged from.
QStringList ingredientsOf(const QList<Item> &items)
{
    QStringList ids;
    for (const Item &item : items)
        ids.insert(0, 1 << (item.tier - 1), item.id);
    ids.sort();
    return ids;
}

// The gold that the player would have after selling and dismissing everything, with the best of an open box.
int worth(const Pack &pack, const Profile &profile)
{
    int best = 0;
    for (const QString &id : profile.offer)
        best = std::max(best, sellPriceOf(pack, {{id}}));
    return profile.gold + best + int(profile.pawns.size()) * pack.rules.campaign.pawnRefund
           + sellPriceOf(pack, allItems(profile));
}

} // namespace

class TestCamp : public QObject {
    Q_OBJECT

    Pack pack;
    Profile profile;

private slots:
    void init()
    {
        pack = smallPack();
        profile = newProfile(pack, "Test", 1);
    }

    void beginsWithOnePawnAndFiveHundredGold()
    {
        QCOMPARE(profile.gold, 500);
        QCOMPARE(profile.pawns.size(), 1);
        QCOMPARE(profile.pawns[0].unit, "sword");
        QCOMPARE(profile.pawns[0].rank, 1);
        QCOMPARE(profile.level, "l1");
    }

    void hiresUpToEightAtThreeHundredEach()
    {
        QCOMPARE(hirePawn(pack, profile, "bow").value(), 2);
        QCOMPARE(profile.gold, 200);
        const Refusal poor = hirePawn(pack, profile, "bow").error();
        QCOMPARE(poor.reason, NotEnoughGold);
        QCOMPARE(poor.text(), "You need 100 more gold.");
        profile.gold = 10'000;
        QSet<QString> names;
        while (hirePawn(pack, profile, "sword"))
            names.insert(profile.pawns.back().name);
        QCOMPARE(profile.pawns.size(), 8);
        QCOMPARE(names.size(), 6);
        QCOMPARE(hirePawn(pack, profile, "sword").error().reason, CompanyFull);
    }

    void sellsTheTypesOfTheLevelsReached()
    {
        QCOMPARE(hirePawn(pack, profile, "lance").error().reason, NotForHire);
        QCOMPARE(hirePawn(pack, profile, "rat").error().reason, NotForHire);
        profile.cleared = {"l1", "l2"};
        noteOpenLevels(pack, profile);
        QCOMPARE(pawnsForHire(pack, profile).size(), 3);
        QVERIFY(hirePawn(pack, profile, "lance"));
    }

    void replacedAndDismissedGearReturnsToTheStash()
    {
        profile.stash = {{"cap"}, {"helm"}, {"plate"}};
        QVERIFY(equip(pack, profile, 1, {"cap"}) && equip(pack, profile, 1, {"plate"})
                && equip(pack, profile, 1, {"helm"}));
        QCOMPARE(idsOf(profile.stash), QStringList({"cap"}));
        QCOMPARE(equip(pack, profile, 1, {"cap"}, Slot::Vest).error().reason, WrongSlot);
        QCOMPARE(dismissPawn(pack, profile, 1).error().reason, LastPawn);
        QVERIFY(hirePawn(pack, profile, "bow") && handOver(pack, profile, 1, Slot::Vest, 2));
        QCOMPARE(profile.pawn(2)->wornIn(Slot::Vest).id, "plate");
        QVERIFY(dismissPawn(pack, profile, 1));
        QCOMPARE(idsOf(profile.stash), QStringList({"cap", "helm"}));
        QCOMPARE(profile.gold, 300);
    }

    void promotesToTheHighestRank()
    {
        profile.gold = 2000;
        while (promotePawn(pack, profile, 1)) { }
        QCOMPARE(profile.pawn(1)->rank, 5);
        QCOMPARE(profile.gold, 1000);
        QCOMPARE(promotePawn(pack, profile, hirePawn(pack, profile, "bow").value()).error().reason, HighestRank);
    }

    void namesAreTidiedAndBounded()
    {
        QVERIFY(renamePawn(profile, 1, "  Işıl \n Çağ "));
        QCOMPARE(profile.pawn(1)->name, "Işıl Çağ");
        QCOMPARE(renamePawn(profile, 1, " ").error().reason, BadName);
        QCOMPARE(renamePawn(profile, 1, QString(25, 'a')).error().reason, BadName);
    }

    void aRecruitArrivesJustBelowTheCompanysRank()
    {
        profile.gold = 10'000;
        profile.pawn(1)->rank = 5;
        QCOMPARE(recruitOf(pack, profile, "sword").rank, 4);
        QCOMPARE(priceOf(pack, profile, recruitOf(pack, profile, "sword")), 300 + 100 + 200 + 300);
        while (profile.pawns.size() < 7)
            profile.pawn(enlist(pack, profile, "sword"))->rank = 5;
        QCOMPARE(recruitOf(pack, profile, "bow").rank, 1);
        QCOMPARE(profile.pawn(hirePawn(pack, profile, "sword").value())->rank, 4);
        QCOMPARE(profile.gold, 10'000 - 300 - (100 + 200 + 300) / 4);
    }

    void everyThirdRankTeachesOneOfTwoAbilities()
    {
        pack.rules.campaign.maxRank = 9;
        edit(pack.units, "sword").rankAbilities = {"a", "b", "c", "d"};
        add(pack.abilities, R"([{"id": "a"}, {"id": "b"}, {"id": "c"}, {"id": "d"}])");
        Pawn &pawn = *profile.pawn(1);
        pawn.rank = 2;
        QCOMPARE(learnAbility(pack, profile, 1, "a").error().reason, NotOnOffer);
        pawn.rank = 9;
        QCOMPARE(abilitiesOnOffer(pack, pawn), QStringList({"a", "b"}));
        QVERIFY(!learnAbility(pack, profile, 1, "c") && learnAbility(pack, profile, 1, "b"));
        QVERIFY(!learnAbility(pack, profile, 1, "a") && learnAbility(pack, profile, 1, "c"));
        QVERIFY(abilitiesOnOffer(pack, pawn).isEmpty());
        QCOMPARE(statsOf(pack, pawn).abilities, std::vector({pack.abilities.find("b"), pack.abilities.find("c")}));
    }

    void noRunOfActionsLosesAnItemOrMakesGold()
    {
        pack.rules.campaign.maxTier = 3;
        const QStringList items{"cap", "helm", "plate", "boots", "sling", "club", "unknown", ""};
        const QStringList units{"sword", "bow", "lance", "rat"};
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Random random{seed};
            profile = newProfile(pack, "Test", seed);
            profile.gold = 9000;
            profile.cleared = {"l1"};
            noteOpenLevels(pack, profile);
            for (int step = 0; step < 400; ++step) {
                const Profile before = profile;
                QStringList expected = ingredientsOf(allItems(before));
                const auto anyPawn = [&] { return 1 + int(random.below(profile.pawnsHired + 1)); };
                const int pawn = anyPawn();
                const Slot slot = allSlots.at(random.below(allSlots.size()));
                const Item item{items.at(random.below(items.size())), 1 + int(random.below(4) / 3)};
                const Item worn = profile.pawn(pawn) ? profile.pawn(pawn)->wornIn(slot) : Item();
                const QList<Item> spare = spareItems(pack, profile);
                const auto sold = [&](const QList<Item> &lot) {
                    return [&expected, lot] {
                        for (const QString &id : ingredientsOf(lot))
                            expected.removeOne(id);
                    };
                };
                const std::vector<std::function<Verdict<>()>> actions{
                    [&] {
                        return hirePawn(pack, profile, units.at(random.below(units.size()))).transform([](int) { });
                    },
                    [&] { return dismissPawn(pack, profile, pawn); },
                    [&] { return promotePawn(pack, profile, pawn); },
                    [&] { return openLootBox(pack, profile); },
                    [&] { return keepLoot(profile, item.id).transform([&] { expected.append(item.id); }); },
                    [&] {
                        return keepLoot(profile, before.offer.value(0)).transform([&] {
                            expected.append(before.offer[0]);
                        });
                    },
                    [&] { return sellItems(pack, profile, {item}).transform(sold({item})); },
                    [&] {
                        return sellItems(pack, profile, step % 4 == 0 ? spare : QList<Item>()).transform(sold(spare));
                    },
                    [&] { return sellWorn(pack, profile, pawn, slot).transform(sold({worn})); },
                    [&] { return mergeItem(pack, profile, item); },
                    [&] { return mergeAll(pack, profile); },
                    [&] { return autoEquip(pack, profile); },
                    [&] { return saveLineUp(pack, profile, int(random.below(4))); },
                    [&] { return restoreLineUp(profile, int(random.below(4))); },
                    [&] { return equip(pack, profile, pawn, item); },
                    [&] { return equip(pack, profile, pawn, item, slot); },
                    [&] { return unequip(profile, pawn, slot); },
                    [&] { return handOver(pack, profile, pawn, slot, anyPawn()); },
                    [&] { return placePawn(pack, profile, pawn, {int(random.below(4)), int(random.below(3))}); },
                    [&] { return benchPawn(pack, profile, pawn); },
                    [&] { return chooseLevel(profile, "l" + QString::number(1 + random.below(3))); }};
                const Verdict<> verdict = actions[random.below(actions.size())]();

                const QByteArray place = QString("seed %1, step %2").arg(seed).arg(step).toUtf8();
                expected.sort();
                QVERIFY2(verdict || (profile == before && !verdict.error().text().isEmpty()), place);
                QVERIFY2(ingredientsOf(allItems(profile)) == expected, place);
                QVERIFY2(worth(pack, profile) <= worth(pack, before) && profile.gold >= 0, place);
                const QJsonObject saved = toSaveContent(profile);
                QVERIFY2(profileFormat().check(saved) && fromSaveContent(saved) == profile, place);
                const std::vector<FieldedPawn> fielded = fieldedPawns(pack, profile);
                QVERIFY2(fielded.size() <= 3, place);
                for (const FieldedPawn &one : fielded)
                    QVERIFY2(std::ranges::count(fielded, one.cell, &FieldedPawn::cell) == 1, place);
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestCamp)
#include "tst_camp.moc"
