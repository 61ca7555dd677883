#include "tests/support/driver.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace sefer;
using namespace sefer::testing;

// The decisions that the campaign asks for, and the tools that spare the player its chores.
class TestChoices : public QObject {
    Q_OBJECT

private slots:
    void anOpenBoxWaitsForTheChoiceThroughARestart()
    {
        Driver player;
        player.resume(veteran(130));
        QTRY_VERIFY(!player.find("clickGuard"));
        player.hover(player.centreOf("lootPanel"));
        QVERIFY(player.find("tip/rarity-legendary"));
        QVERIFY(player.text("tip/tipNote").startsWith("Legendary: at least one within"));
        player.look("odds");
        player.click("buyLoot");
        const Profile opened = player.profile();
        player.restart();
        player.click("continue");
        player.click("buyLoot");
        QTRY_VERIFY(player.find("loot"));
        player.look("loot");
        player.clickOnceShown("loot/offer-2");
        QCOMPARE(player.profile().stash.constLast().id, opened.offer[2]);
        QCOMPARE(player.profile().gold, opened.gold);
    }

    void aPromotionBringsAnAbilityToChoose()
    {
        Driver player;
        Profile start = veteran(190);
        start.gold = 2000;
        player.resume(start);
        player.click("pawn-1/details");
        QVERIFY(!player.find("lessons"));
        player.click("promote");
        player.look("lesson");
        player.clickOnceShown("lessons/offer-1");
        QCOMPARE(player.profile().pawn(1)->learned.size(), 4);
        QCOMPARE(player.profile().pawn(1)->learned.constLast(), "last-stand");
        QVERIFY(!player.find("lessons"));
    }

    void theStashFiltersSortsMergesEquipsAndSells()
    {
        Driver player;
        Profile start = veteran(1);
        start.pawns.resize(1);
        start.pawns[0].gear = {};
        start.stash = {{"kavuk"},    {"kavuk"},         {"shalwar"}, {"shalwar"},
                       {"felt-cap"}, {"dragon-shield"}, {"buckler"}, {"war-bow"}};
        player.resume(start);
        const auto isBefore = [&](const char *a, const char *b) {
            return player.centreOf(a).x() < player.centreOf(b).x();
        };
        QVERIFY(isBefore("stash-kavuk", "stash-dragon-shield"));
        player.click("sort");
        QVERIFY(isBefore("stash-dragon-shield", "stash-kavuk"));

        player.drag(player.centreOf("stash-kavuk"), player.centreOf("merge"));
        QVERIFY(player.find("stash-kavuk-2") && player.find("stash-shalwar"));
        player.click("mergeAll");
        player.click("autoEquip");
        QCOMPARE(player.profile().pawn(1)->wornIn(Slot::Pants).tier, 2);
        QCOMPARE(idsOf(player.profile().stash), QStringList({"felt-cap", "buckler", "war-bow"}));

        player.click("filter-weapon");
        QVERIFY(!player.find("stash-buckler"));
        player.click("sellMany");
        player.click("sellShown");
        QCOMPARE(player.profile().gold, 1250 + 70);
        player.click("sellMany");
        player.click("sellSpare");
        QVERIFY(player.profile().stash.isEmpty());
    }

    void theLastBossGivesAPerkAndOpensTheEndlessRoad()
    {
        Driver player;
        Profile start = veteran(250);
        for (Pawn &pawn : start.pawns)
            pawn.gear = {{{"dragon-helm", 4}, {"dragon-scale", 4}, {"dragon-greaves", 4}, {}, {"dragon-shield", 4}}};
        player.resume(start);
        player.look("late-camp");
        player.click("toMap");
        player.look("late-map");
        player.click("previousPage");
        QVERIFY(player.find("level-201"));
        player.click("endless");
        QCOMPARE(player.text("toast"), "Win the levels before this one first.");
        player.click("leaveMap");
        player.click("toField");
        player.click("war");
        for (BattleFlow &flow = *player.game().battle(); flow.playback()->battle()->seconds() < 7.2;)
            flow.advance(0.05);
        player.look("late-fight");
        player.click("skip");
        QCOMPARE(player.text("verdict"), "Victory!");
        QVERIFY(!player.find("onward"));
        player.click("choosePerk");
        player.look("perks");
        player.clickOnceShown("offer-0");
        QCOMPARE(player.profile().pawn(8)->perks.size(), 10);
        player.click("onward");
        QCOMPARE(player.game().battle()->level().caption, "Endless level 1 · strength ×1.02");
    }
};

QTEST_MAIN(TestChoices)
#include "tst_choices.moc"
