#include "game/balance/deadends.h"
#include "game/campaign/camp.h"
#include "game/campaign/lineup.h"
#include "game/campaign/progress.h"
#include "game/campaign/reconcile.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace sefer;
using namespace sefer::testing;
using enum Refusal::Reason;

class TestProgress : public QObject {
    Q_OBJECT

    Pack pack;
    Profile profile;

    // As "id@column,row".
    QString fielded() const
    {
        QStringList pawns;
        for (const FieldedPawn &pawn : fieldedPawns(pack, profile))
            pawns.append(QString("%1@%2,%3").arg(pawn.id).arg(pawn.cell.column).arg(pawn.cell.row));
        return pawns.join(' ');
    }

    PackChanges reopen()
    {
        profile = fromSaveContent(toSaveContent(profile));
        return reconcile(pack, profile);
    }

private slots:
    // Pawns 1, 3 and 4 are melee and 2 is ranged; l1 allows two melee and one ranged.
    void init()
    {
        pack = smallPack();
        profile = newProfile(pack, "Test", 1);
        profile.gold = 900;
        for (const char *unit : {"bow", "sword", "sword"})
            QVERIFY(hirePawn(pack, profile, unit));
    }

    void limitsLeaveTheRestOut()
    {
        QCOMPARE(fielded(), "1@0,0 2@0,2 3@0,1");
        profile.stash = {"sling"};
        QVERIFY(equip(pack, profile, 1, "sling"));
        QCOMPARE(fielded(), "1@0,2 3@0,0 4@0,1");
    }

    void thePlayerChoosesWhoSitsOut()
    {
        QVERIFY(placePawn(pack, profile, 4, {0, 0}));
        QCOMPARE(fielded(), "2@0,2 3@0,1 4@0,0");
        QVERIFY(placePawn(pack, profile, 1, {2, 7}));
        QCOMPARE(fielded(), "1@2,7 2@0,2 4@0,0");
        QVERIFY(benchPawn(pack, profile, 2));
        QCOMPARE(fielded(), "1@2,7 4@0,0");
    }

    void placingSwapsAndKeepsToThreeColumns()
    {
        QVERIFY(placePawn(pack, profile, 1, {1, 4}) && placePawn(pack, profile, 2, {1, 4}));
        QCOMPARE(fielded(), "1@0,2 2@1,4 3@0,1");
        QCOMPARE(placePawn(pack, profile, 1, {3, 0}).error().reason, OutsideDeployment);
        QCOMPARE(placePawn(pack, profile, 1, {0, 8}).error().reason, OutsideDeployment);
    }

    void choiceAndPlacementCarryOver()
    {
        QVERIFY(placePawn(pack, profile, 1, {2, 5}) && benchPawn(pack, profile, 3));
        settleBattle(pack, profile, Outcome::Win);
        QCOMPARE(reopen().sentences(), QStringList());
        QCOMPARE(fielded(), "1@2,5 4@0,0");
        QCOMPARE(placePawn(pack, profile, 2, {0, 3}).error().reason, NoRangedAllowed);
        settleBattle(pack, profile, Outcome::Win);
        QCOMPARE(fielded(), "1@2,5 2@0,2 4@0,0");
    }

    void aWinPaysAndOpensTheNextLevel()
    {
        QCOMPARE(chooseLevel(pack, profile, "l2").error().reason, LevelLocked);
        QCOMPARE(settleBattle(pack, profile, Outcome::Tie).gold, 100);
        QCOMPARE(profile.gold, 100);
        QCOMPARE(profile.level, "l2");
        QVERIFY(chooseLevel(pack, profile, "l1"));
        QCOMPARE(settleBattle(pack, profile, Outcome::Win).gold, 40);
        QCOMPARE(settleBattle(pack, profile, Outcome::Win).gold, 200);
        QCOMPARE(settleBattle(pack, profile, Outcome::Win).gold, 300);
        QCOMPARE(profile.level, "l3");
    }

    void aLossCostsNothingAndChangesTheSeed()
    {
        Profile before = profile;
        QCOMPARE(settleBattle(pack, profile, Outcome::Timeout).gold, 0);
        QVERIFY(profile.fortune != before.fortune);
        before.fortune = profile.fortune;
        QVERIFY(profile == before);
    }

    void bountiesAddToTheLevelsGold()
    {
        edit(pack.progressions, "drill").gold = {{0, 10}, {1, 50}};
        edit(pack.formations, "rat").enemies = {{"sword"}, {"sword"}, {"rat"}};
        edit(pack.levels, "l1").enemyRank = 2;
        QCOMPARE(goldFor(pack, pack.levels.at("l1"), false), 140);
        pack.rules.campaign.replayShare = 0.01;
        QCOMPARE(goldFor(pack, pack.levels.at("l1"), true), 2);
    }

    void findsADeadEnd()
    {
        QVERIFY(findDeadEnds(pack).empty());
        edit(pack.levels, "l1").strength = 20;
        QCOMPARE(findDeadEnds(pack).size(), 3);
    }

    void keepsAnItemThatThePackHasLost()
    {
        profile.stash = {"cap", "cap", "plate"};
        QVERIFY(equip(pack, profile, 1, "cap"));
        const Equipment cap = take(pack.equipment, "cap");
        QCOMPARE(reopen().itemsGone, QStringList({"cap", "cap"}));
        QCOMPARE(profile.stash, QStringList{"plate"});
        QCOMPARE(reopen().sentences(), QStringList());
        pack.equipment.add(cap);
        QCOMPARE(reopen().sentences().size(), 1);
        QCOMPARE(profile.stash.count("cap"), 2);
    }

    void keepsALevelThatThePackHasLost()
    {
        settleBattle(pack, profile, Outcome::Win);
        settleBattle(pack, profile, Outcome::Win);
        QVERIFY(chooseLevel(pack, profile, "l2"));
        take(pack.levels, "l2");
        edit(pack.chapters, "one").levels = {"l1"};
        QVERIFY(reopen().levelGone);
        QCOMPARE(profile.level, "l3");
        QCOMPARE(profile.cleared, QStringList({"l1", "l2"}));
    }

    void keepsPawnsWhoseTypeIsLost()
    {
        profile.stash = {"cap"};
        QVERIFY(equip(pack, profile, 1, "cap") && dismissPawn(pack, profile, 2));
        profile.pawn(1)->rank = 4;
        const Unit sword = take(pack.units, "sword");
        edit(pack.levels, "l1").playerMelee = edit(pack.levels, "l2").playerMelee = "lance";
        const PackChanges changes = reopen();
        QCOMPARE(changes.pawnsGone.size(), 3);
        QVERIFY(changes.volunteerJoined);
        QCOMPARE(fielded(), "5@0,0");
        QCOMPARE(profile.stash, QStringList{"cap"});
        pack.units.add(sword);
        QCOMPARE(reopen().pawnsBack.size(), 3);
        QCOMPARE(profile.pawn(1)->rank, 4);
    }

    void followsRenames()
    {
        profile.stash = {"cap"};
        settleBattle(pack, profile, Outcome::Win);
        const auto rename = [](auto &table, const QString &from, const QString &to) {
            auto record = take(table, from);
            record.id = to;
            record.formerIds = {from};
            table.add(record);
        };
        rename(pack.equipment, "cap", "hat");
        rename(pack.units, "bow", "archer");
        rename(pack.levels, "l1", "first");
        edit(pack.chapters, "one").levels = {"first", "l2"};
        QCOMPARE(reopen().renamed.size(), 3);
        QCOMPARE(profile.stash, QStringList{"hat"});
        QCOMPARE(profile.pawn(2)->unit, "archer");
        QCOMPARE(profile.cleared, QStringList{"first"});
        QCOMPARE(profile.level, "l2");
    }

    void takesOffAnItemThatChangedItsSlot()
    {
        profile.stash = {"cap"};
        QVERIFY(equip(pack, profile, 1, "cap"));
        edit(pack.equipment, "cap").slot = Slot::Shield;
        QCOMPARE(reopen().itemsUnworn, QStringList{"cap"});
        QCOMPARE(profile.stash, QStringList{"cap"});
    }
};

QTEST_GUILESS_MAIN(TestProgress)
#include "tst_progress.moc"
