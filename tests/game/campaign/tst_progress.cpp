#include "game/balance/deadends.h"
#include "game/campaign/camp.h"
#include "game/campaign/lineup.h"
#include "game/campaign/perks.h"
#include "game/campaign/progress.h"
#include "game/campaign/reconcile.h"
#include "game/campaign/stash.h"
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
        profile.stash = {{"sling"}};
        QVERIFY(equip(pack, profile, 1, {"sling"}));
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
        settleBattle(pack, profile, {.won = true});
        QCOMPARE(reopen().sentences(), QStringList());
        QCOMPARE(fielded(), "1@2,5 4@0,0");
        QCOMPARE(placePawn(pack, profile, 2, {0, 3}).error().reason, NoRangedAllowed);
        settleBattle(pack, profile, {.won = true});
        QCOMPARE(fielded(), "1@2,5 2@0,2 4@0,0");
    }

    void aWinPaysAndOpensTheNextLevel()
    {
        QCOMPARE(chooseLevel(profile, "l2").error().reason, LevelLocked);
        QCOMPARE(settleBattle(pack, profile, {.won = true}).gold, 100);
        QCOMPARE(profile.gold, 100);
        QCOMPARE(profile.level, "l2");
        QVERIFY(chooseLevel(profile, "l1"));
        QCOMPARE(settleBattle(pack, profile, {.won = true}).gold, 40);
        QCOMPARE(settleBattle(pack, profile, {.won = true}).gold, 200);
        QCOMPARE(settleBattle(pack, profile, {.won = true}).gold, 300);
        QCOMPARE(profile.level, "l3");
    }

    void winsOpenJustWhatAFreshLookAtThePackWould()
    {
        profile = newProfile(builtInPack(), "Test", 1);
        for (Random random; profile.endlessLevel == 0;) {
            if (random.below(200) == 0)
                QVERIFY(chooseLevel(profile, profile.opened[qsizetype(random.below(profile.opened.size()))]));
            settleBattle(builtInPack(), profile, {.won = true});
            Profile fresh = profile;
            noteOpenLevels(builtInPack(), fresh);
            QVERIFY(fresh == profile);
        }
    }

    void aLossCostsNothingAndChangesTheSeed()
    {
        Profile before = profile;
        QCOMPARE(settleBattle(pack, profile, {}).gold, 0);
        QVERIFY(profile.fortune != before.fortune);
        before.fortune = profile.fortune;
        QVERIFY(profile == before);
    }

    void aSavedLineUpComesBack()
    {
        QCOMPARE(restoreLineUp(profile, 1).error().reason, NoSuchLineUp);
        QVERIFY(placePawn(pack, profile, 4, {2, 6}) && benchPawn(pack, profile, 2) && saveLineUp(pack, profile, 1));
        const QString saved = fielded();
        QVERIFY(placePawn(pack, profile, 2, {2, 6}) && placePawn(pack, profile, 3, {1, 1}));
        reopen();
        QVERIFY(fielded() != saved && restoreLineUp(profile, 1));
        QCOMPARE(fielded(), saved);
        QVERIFY(dismissPawn(pack, profile, 1) && restoreLineUp(profile, 1));
        QCOMPARE(fielded(), "4@2,6");
    }

    void eachStarIsPaidOnce()
    {
        const auto win = [this](Stars stars) {
            std::ignore = chooseLevel(profile, "l1");
            return settleBattle(pack, profile, stars).gold;
        };
        QCOMPARE(win({true, true, false}), 100 + 25);
        QCOMPARE(win({true, true, false}), 40);
        reopen();
        QCOMPARE(win({true, false, true}), 40 + 25);
        QCOMPARE(win({true, true, true}), 40);
        QCOMPARE(starsHeld(profile, "l1").count(), 3);
    }

    void starsFollowTheBattle()
    {
        Level &level = edit(pack.levels, "l1");
        const auto stars = [&](Handicap handicap, int limit = 1) {
            level.handicap = handicap;
            level.handicapLimit = limit;
            Battle battle(std::make_shared<BattleSetup>(campaignSetup(pack, profile)), 1);
            battle.finish();
            return starsEarned(level, battle);
        };
        QVERIFY(stars(Handicap::Swift, 30) == Stars({true, true, true}));
        for (const Handicap handicap :
             {Handicap::Swift, Handicap::Few, Handicap::Blades, Handicap::Shots, Handicap::Motley})
            QVERIFY(stars(handicap) == Stars({true, true, false}));
        QVERIFY(benchPawn(pack, profile, 3) && benchPawn(pack, profile, 4));
        QVERIFY(stars(Handicap::Motley).handicapped && stars(Handicap::Few, 2).handicapped);
        edit(pack.units, "rat").damage = 1000;
        edit(pack.units, "rat").attackCooldown = 30;
        pack.rules.battle.firstBlowSpread = 0;
        edit(pack.units, "rat").health = 60;
        QVERIFY(stars(Handicap::Few, 2) == Stars({true, false, true}));
        edit(pack.units, "rat").health = 1e6;
        QCOMPARE(stars(Handicap::Few, 2).count(), 0);
    }

    void aBossGrantsOnePerkToAllPawnsPresentAndToCome()
    {
        add(pack.perks, R"([{"id": "kettles", "health_share": 0.5}, {"id": "stones", "damage_share": 1}])");
        edit(pack.levels, "l1").perks = {"kettles", "stones"};
        QCOMPARE(choosePerk(pack, profile, "kettles").error().reason, NotOnOffer);
        settleBattle(pack, profile, {.won = true});
        reopen();
        QVERIFY(choosePerk(pack, profile, "kettles") && !choosePerk(pack, profile, "stones"));
        reopen();
        enlist(pack, profile, "bow");
        for (const Pawn &pawn : profile.pawns)
            QCOMPARE(statsOf(pack, pawn).health, 150);

        take(pack.perks, "kettles");
        edit(pack.levels, "l1").perks = {"stones"};
        reopen();
        QVERIFY(choosePerk(pack, profile, "stones"));
        QCOMPARE(profile.perks.size(), 1);
    }

    void endlessLevelsFollowTheLastAndKeepGrowing()
    {
        pack.rules.campaign.endlessGrowth = 0.1;
        QCOMPARE(chooseEndlessLevel(pack, profile).error().reason, LevelLocked);
        for (int level = 0; level < 3; ++level)
            settleBattle(pack, profile, {.won = true});
        QCOMPARE(profile.endlessLevel, 1);
        QCOMPARE(settleBattle(pack, profile, {true, true, true}).gold, 330);
        QCOMPARE(reopen().sentences(), QStringList());
        QCOMPARE(campaignSetup(pack, profile).combatants.back().stats.health, 24.2F);
        QVERIFY(chooseLevel(profile, "l3"));
        QCOMPARE(campaignSetup(pack, profile).combatants.back().stats.health, 20);
        QVERIFY(chooseEndlessLevel(pack, profile));
        QCOMPARE(profile.endlessLevel, 2);

        pack.rules.campaign.endlessGrowth = 0;
        reopen();
        QCOMPARE(profile.endlessLevel, 0);
    }

    void aPawnChoosesAnewWhenItsAbilityIsWithdrawn()
    {
        edit(pack.units, "sword").rankAbilities = {"a", "b"};
        profile.pawn(1)->rank = 3;
        QVERIFY(learnAbility(pack, profile, 1, "b"));
        QCOMPARE(reopen().sentences(), QStringList());
        edit(pack.units, "sword").rankAbilities = {"a", "c"};
        QCOMPARE(reopen().pawnsToRetrain.size(), 1);
        QCOMPARE(abilitiesOnOffer(pack, *profile.pawn(1)), QStringList({"a", "c"}));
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
        profile.stash = {{"cap"}, {"cap"}, {"plate"}};
        QVERIFY(equip(pack, profile, 1, {"cap"}));
        const Equipment cap = take(pack.equipment, "cap");
        QCOMPARE(reopen().itemsGone, QStringList({"cap", "cap"}));
        QCOMPARE(idsOf(profile.stash), QStringList({"plate"}));
        QCOMPARE(reopen().sentences(), QStringList());
        pack.equipment.add(cap);
        QCOMPARE(reopen().sentences().size(), 1);
        QCOMPARE(profile.stash.count(Item{"cap"}), 2);
    }

    void keepsALevelThatThePackHasLost()
    {
        settleBattle(pack, profile, {.won = true});
        settleBattle(pack, profile, {.won = true});
        QVERIFY(chooseLevel(profile, "l2"));
        take(pack.levels, "l2");
        edit(pack.chapters, "one").levels = {"l1"};
        QVERIFY(reopen().levelGone);
        QCOMPARE(profile.level, "l3");
        QCOMPARE(profile.cleared, QStringList({"l1", "l2"}));
    }

    void keepsPawnsWhoseTypeIsLost()
    {
        profile.stash = {{"cap"}};
        QVERIFY(equip(pack, profile, 1, {"cap"}) && dismissPawn(pack, profile, 2));
        profile.pawn(1)->rank = 4;
        const Unit sword = take(pack.units, "sword");
        edit(pack.levels, "l1").playerMelee = edit(pack.levels, "l2").playerMelee = "lance";
        const PackChanges changes = reopen();
        QCOMPARE(changes.pawnsGone.size(), 3);
        QVERIFY(changes.volunteerJoined);
        QCOMPARE(fielded(), "5@0,0");
        QCOMPARE(idsOf(profile.stash), QStringList({"cap"}));
        pack.units.add(sword);
        QCOMPARE(reopen().pawnsBack.size(), 3);
        QCOMPARE(profile.pawn(1)->rank, 4);
    }

    void followsRenames()
    {
        profile.stash = {{"cap"}};
        settleBattle(pack, profile, {.won = true});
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
        QCOMPARE(idsOf(profile.stash), QStringList({"hat"}));
        QCOMPARE(profile.pawn(2)->unit, "archer");
        QCOMPARE(profile.cleared, QStringList{"first"});
        QCOMPARE(profile.level, "l2");
    }

    void takesOffAnItemThatChangedItsSlot()
    {
        profile.stash = {{"cap"}};
        QVERIFY(equip(pack, profile, 1, {"cap"}));
        edit(pack.equipment, "cap").slot = Slot::Shield;
        QCOMPARE(reopen().itemsUnworn, QStringList{"cap"});
        QCOMPARE(idsOf(profile.stash), QStringList({"cap"}));
    }
};

QTEST_GUILESS_MAIN(TestProgress)
#include "tst_progress.moc"
