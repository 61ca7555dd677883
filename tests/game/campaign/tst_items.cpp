#include "game/campaign/camp.h"
#include "game/campaign/loot.h"
#include "game/campaign/outfitter.h"
#include "game/campaign/progress.h"
#include "game/campaign/stash.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace sefer;
using namespace sefer::testing;
using enum Refusal::Reason;

class TestItems : public QObject {
    Q_OBJECT

    Pack pack;
    Profile profile;

    QStringList openAndDrop() { return openLootBox(pack, profile) ? std::exchange(profile.offer, {}) : QStringList(); }

private slots:
    void init()
    {
        pack = smallPack();
        pack.rules.campaign.maxTier = 3;
        profile = newProfile(pack, "Test", 1);
        profile.gold = 10'000'000;
    }

    void aBoxShowsThreeItemsOfWhichOneIsKept()
    {
        QVERIFY(openLootBox(pack, profile));
        const QStringList shown = profile.offer;
        QCOMPARE(QSet(shown.begin(), shown.end()).size(), 3);
        QCOMPARE(openLootBox(pack, profile).error().reason, LootWaiting);
        QCOMPARE(keepLoot(profile, "helm").error().reason, NotOnOffer);
        profile = fromSaveContent(toSaveContent(profile));
        QVERIFY(keepLoot(profile, shown[2]) && !keepLoot(profile, shown[1]));
        QCOMPARE(idsOf(profile.stash), QStringList{shown[2]});
        profile.stash.resize(maxStashSize, {"cap"});
        QCOMPARE(openLootBox(pack, profile).error().reason, StashFull);
    }

    void lootFollowsItsWeightsAndTheLevelReached()
    {
        QStringList firsts;
        while (firsts.size() < 900)
            firsts.append(openAndDrop().constFirst());
        QCOMPARE(firsts.count("helm"), 0);
        QVERIFY(std::abs(firsts.count("cap") - 900 * 30 / 70) < 45);
        profile.cleared = {"l1", "l2"};
        noteOpenLevels(pack, profile);
        QCOMPARE(lootPool(pack, profile).size(), 6);
        pack.rules.campaign.lootBoxGrowth = 0.25;
        QCOMPARE(lootBoxPrice(pack, profile), 250);
    }

    void theOddsShownAreTrueAndBadLuckEnds()
    {
        edit(pack.equipment, "plate").rarity = Rarity::Rare;
        edit(pack.equipment, "club").rarity = Rarity::Epic;
        edit(pack.equipment, "club").lootWeight = 1;
        QCOMPARE(lootOdds(lootPool(pack, profile))[1], 10.0 / 61);
        for (const int luckyBox : {1000, 8}) {
            pack.rules.campaign.luckyBox = luckyBox;
            QStringList all;
            int drought = 0;
            int longestDrought = 0;
            for (int box = 0; box < 4000; ++box) {
                const bool promised = boxesToLuck(pack, profile) == 1;
                const QStringList shown = openAndDrop();
                QVERIFY(!promised || shown.contains("club"));
                all += shown;
                drought = shown.contains("club") ? 0 : drought + 1;
                longestDrought = std::max(longestDrought, drought);
            }
            QVERIFY(std::abs(double(all.count("plate")) / 12'000 - 10.0 / 61) < 0.015);
            QVERIFY(luckyBox == 8 ? longestDrought == 7 : longestDrought > 40);
        }
    }

    void quittingRerollsNoLoot()
    {
        Profile restarted = profile;
        for (int box = 0; box < 30; ++box) {
            restarted = fromSaveContent(toSaveContent(restarted));
            QVERIFY(openLootBox(pack, restarted));
            QCOMPARE(std::exchange(restarted.offer, {}), openAndDrop());
        }
    }

    void twinsMergeUpToTheHighestTier()
    {
        profile.stash = QList<Item>(9, {"plate"});
        QVERIFY(equip(pack, profile, 1, {"plate"}) && mergeItem(pack, profile, {"plate"}));
        QCOMPARE(statsOf(pack, *profile.pawn(1)).health, 175);
        QCOMPARE(mergeItem(pack, profile, {"plate", 2}).error().reason, NothingToMerge);
        QVERIFY(mergeAll(pack, profile));
        QCOMPARE(profile.pawn(1)->wornIn(Slot::Vest).tier, 3);
        QVERIFY(profile.stash.size() == 2 && profile.stash.contains(Item{"plate", 3})
                && profile.stash.contains(Item{"plate"}));
        QCOMPARE(mergeAll(pack, profile).error().reason, NothingToMerge);
    }

    void aTierRaisesBonusesAndNotDrawbacks()
    {
        edit(pack.equipment, "club").bonusAttackSpeed = -0.2;
        const Bonuses bonuses = bonusesAt(pack, pack.equipment.at("club"), 3);
        QCOMPARE(bonuses.bonusDamage, 10);
        QCOMPARE(bonuses.bonusAttackSpeed, -0.2);
    }

    void aSetCountsOnceFromItsPiecesAndArmourLayers()
    {
        add(pack.sets, R"([{"id": "iron", "pieces": 2, "bonus_armour": 0.5, "health_share": 1}])");
        for (const char *id : {"cap", "plate", "boots"})
            edit(pack.equipment, id).set = "iron";
        edit(pack.equipment, "cap").bonusArmour = 0.2;
        profile.stash = {{"cap"}, {"plate"}, {"boots"}};
        QList<std::pair<float, int>> seen;
        for (const Item &item : QList<Item>(profile.stash)) {
            QVERIFY(equip(pack, profile, 1, item));
            const Stats stats = statsOf(pack, *profile.pawn(1));
            seen.append({stats.health, qRound(100 * stats.armour)});
        }
        QVERIFY((seen == QList<std::pair<float, int>>{{110, 20}, {320, 60}, {320, 60}}));
    }

    void autoEquipHandsOutTheBestAndKeepsEachPawnsKind()
    {
        enlist(pack, profile, "bow");
        profile.stash = {{"cap"}, {"cap"}, {"helm"}, {"club"}, {"club"}};
        QVERIFY(autoEquip(pack, profile));
        QCOMPARE(idsOf(profile.stash), QStringList({"cap", "club"}));
        QCOMPARE(attackKindOf(pack, *profile.pawn(2)), AttackKind::Ranged);
        QCOMPARE(autoEquip(pack, profile).error().reason, NothingBetter);
    }

    void onlyWhatIsOfNoUseIsSpareAndALotSellsWholeOrNotAtAll()
    {
        profile.pawn(1)->wornIn(Slot::Helmet) = {"helm", 2};
        profile.stash = {{"cap", 2}, {"helm"}, {"plate"}, {"sling"}, {"sling"}};
        QCOMPARE(idsOf(spareItems(pack, profile)), QStringList{"cap"});
        profile.gold = 0;
        QCOMPARE(sellItems(pack, profile, {{"plate"}, {"plate"}}).error().reason, NoSuchItem);
        QVERIFY(sellItems(pack, profile, profile.stash));
        QCOMPARE(profile.gold, 100 + 200 + 3 * 50);
    }
};

QTEST_GUILESS_MAIN(TestItems)
#include "tst_items.moc"
