#include "tests/game/cards/bout.h"

using namespace sefer;
using namespace sefer::cards;

class TestDuelRules : public QObject {
    Q_OBJECT

private slots:
    void theMulliganSwapsCardsAndTheSecondPlayerGetsOneMore()
    {
        const Bout bout;
        Duel duel = bout.dealt();
        const int first = duel.seat;
        const Pieces &hand = duel.sides[first][Zone::Hand];
        const Pieces before = hand;
        QCOMPARE(duel.toAct().count(), 2U);
        QCOMPARE(legalCommands(duel, first).size(), 8);
        QCOMPARE(actionOf(duel, first, "end").error(), "Settle your opening hand first.");
        Resolver(duel).perform(first, actionOf(duel, first, "swap:1,3").value());
        QVERIFY(hand[0].id != before[0].id && hand[1].id == before[1].id && hand[2].id != before[2].id);
        QCOMPARE(duel.sides[first].deck.size(), 27);
        QVERIFY(duel.isMulligan());
        Resolver(duel).perform(1 - first, actionOf(duel, 1 - first, "keep").value());
        QCOMPARE(hand.size(), 4);
        QCOMPARE(duel.sides[first].mana, 1);
        QCOMPARE(duel.sides[1 - first][Zone::Hand].size(), 5);
        QCOMPARE(duel.designOf(duel.sides[1 - first][Zone::Hand].back()).key, "penny");
    }

    void manaGrowsToTenAndCanBeLocked()
    {
        Bout bout(R"({"id": "it", "cost": 3, "locks": 2})");
        cards::Side &side = bout.duel.sides[0];
        side.mana = side.crystals = 8;
        bout.play("it");
        bout.play("ox");
        QCOMPARE(bout.attempt(QString("%1-at0").arg(bout.put(0, Zone::Hand, "rat"))), "Not enough mana.");
        for (const auto &[mana, crystals] : {std::pair(7, 9), std::pair(10, 10), std::pair(10, 10)}) {
            bout.end();
            bout.end();
            QCOMPARE(side.mana, mana);
            QCOMPARE(side.crystals, crystals);
        }
    }

    void aFullHandBurnsAndAnEmptyDeckHurts()
    {
        Bout bout(cardWith("spell", R"({"kind": "draw", "amount": 14})"));
        bout.duel.sides[0].deck.resize(11);
        bout.play("it");
        QCOMPARE(bout.count(0, Zone::Hand), 10);
        QCOMPARE(bout.deeds.count("discarded"), 1);
        QCOMPARE(bout.life(0), 30 - 1 - 2 - 3);
    }

    void aSideHasSevenUnits()
    {
        Bout bout(cardWith("spell", R"({"kind": "summon", "card": "cub", "amount": 9})"));
        bout.play("it");
        QCOMPARE(bout.count(0, Zone::Board), 7);
        QCOMPARE(bout.attempt(QString("%1-at0").arg(bout.put(0, Zone::Hand, "rat"))),
                 "There is no room for another unit.");
    }

    void aUnitIsExhaustedAndThenAttacksOnce()
    {
        Bout bout;
        const int ox = bout.play("ox");
        const int cub = bout.foe("cub");
        QCOMPARE(bout.aim(ox, cub), "It has only just arrived.");
        bout.end();
        bout.end();
        bout.hit(ox, cub);
        QCOMPARE(bout.deeds.join(' '), "attacked damaged damaged died");
        QCOMPARE(bout.row(0), "3/4");
        QCOMPARE(bout.aim(ox, bout.champion(1)), "It has already attacked.");
    }

    void armourGoesFirstAndTheSkillServesOnceATurn()
    {
        Bout bout(cardWith("spell", R"({"kind": "shield", "amount": 3})"));
        bout.play("it");
        const int skill = bout.duel.sides[0][Zone::Skill].front().id;
        bout.hit(skill, bout.champion(0));
        QCOMPARE(bout.duel.sides[0].armour, 2);
        QCOMPARE(bout.aim(skill, bout.champion(1)), "The skill has been used in this turn.");
        bout.end();
        bout.hit(bout.foe("ox"), bout.champion(0));
        QCOMPARE(bout.life(0), 29);
    }

    void guard()
    {
        Bout bout(unitWith("guard"));
        const int ox = bout.own("ox");
        const int rat = bout.foe("rat");
        const int guard = bout.foe("it");
        QCOMPARE(bout.aim(ox, rat), "A guard is in the way.");
        QCOMPARE(bout.aim(ox, bout.champion(1)), "A guard is in the way.");
        bout.play("bolt", rat);
        bout.hit(ox, guard);
        QCOMPARE(bout.row(1), "2/1");
    }

    void dodge()
    {
        Bout bout(unitWith("dodge"));
        const int it = bout.foe("it");
        bout.play("bolt", it);
        QCOMPARE(bout.row(1), "2/4");
        bout.play("bolt", it);
        QCOMPARE(bout.row(1), "2/2");
    }

    void deflect()
    {
        Bout bout(unitWith("deflect"));
        const int it = bout.foe("it");
        bout.hit(bout.own("ox"), it);
        QCOMPARE(bout.life(1), 27);
        bout.play("bolt", it);
        QCOMPARE(bout.row(1), "2/2");
        QCOMPARE(bout.life(1), 27);
    }

    void hidden()
    {
        Bout bout(unitWith("hidden"));
        const int it = bout.foe("it");
        const int ox = bout.own("ox");
        for (const int source : {ox, bout.put(0, Zone::Hand, "bolt")})
            QCOMPARE(bout.aim(source, it), "A hidden unit cannot be a target.");
        bout.end();
        bout.hit(it, bout.champion(0));
        bout.end();
        bout.hit(ox, it);
    }

    void dash()
    {
        Bout bout(unitWith("dash"));
        const int it = bout.play("it");
        const int rat = bout.foe("rat");
        QCOMPARE(bout.aim(it, bout.champion(1)), "In its first turn it can only attack units.");
        bout.hit(it, rat);
        QCOMPARE(bout.row(1), "");
    }

    void blitz()
    {
        Bout bout(unitWith("blitz"));
        bout.hit(bout.play("it"), bout.champion(1));
        QCOMPARE(bout.life(1), 28);
    }

    void doubleStrike()
    {
        Bout bout(unitWith("double_strike"));
        const int it = bout.own("it");
        bout.hit(it, bout.champion(1));
        bout.hit(it, bout.champion(1));
        QCOMPARE(bout.aim(it, bout.champion(1)), "It has already attacked.");
        QCOMPARE(bout.life(1), 26);
    }

    void toxic()
    {
        Bout bout(unitWith("toxic"));
        bout.hit(bout.own("it"), bout.foe("ox"));
        QCOMPARE(bout.row(1), "");
        bout.hit(bout.own("it"), bout.champion(1));
        QCOMPARE(bout.life(1), 28);
    }

    void lifedrain()
    {
        Bout bout(unitWith("lifedrain"));
        bout.duel.sides[0].champion().health = 27;
        bout.hit(bout.own("it"), bout.foe("rat"));
        QCOMPARE(bout.life(0), 29);
        bout.hit(bout.own("it"), bout.champion(1));
        QCOMPARE(bout.life(0), 30);
    }

    void aftermathTakesTheFallenUnitsPlace()
    {
        Bout bout(cardWith("unit", R"({"trigger": "death", "kind": "summon", "card": "cub"})"));
        bout.foe("rat");
        const int it = bout.foe("it");
        bout.foe("ox");
        bout.play("bolt", it);
        bout.play("bolt", it);
        QCOMPARE(bout.deeds.join(' '), "played fired damaged died aftermath summoned");
        QCOMPARE(bout.row(1), "1/1 1/2 3/5");
    }

    void aStunCostsOneAttack()
    {
        Bout bout(cardWith("spell", R"({"kind": "stun"})"));
        const int ox = bout.foe("ox");
        bout.play("it", ox);
        bout.end();
        QCOMPARE(bout.aim(ox, bout.champion(0)), "It is stunned.");
        bout.end();
        bout.end();
        bout.hit(ox, bout.champion(0));
    }

    void aStunOutlastsTheTurnInWhichItsUnitArrives()
    {
        Bout bout(cardWith("secret", R"({"trigger": "entry", "watches": "enemies", "kind": "stun"})"));
        bout.put(1, Zone::Secrets, "it");
        const int ox = bout.play("ox");
        bout.end();
        bout.end();
        QCOMPARE(bout.aim(ox, bout.champion(1)), "It is stunned.");
    }

    void silenceTakesTextAndGiftsButNotWounds()
    {
        Bout bout(
            R"({"id": "it", "attack": 2, "health": 4, "keywords": ["guard"],)"
            R"("effects": [{"trigger": "death", "kind": "summon", "card": "ox"}]},)"
            R"({"id": "gift", "type": "spell", "effects": [{"kind": "might", "amount": 3, "bonus_health": 1, "affects": "everyone"}]},)"
            R"({"id": "hush", "type": "spell", "effects": [{"kind": "silence"}]})");
        const int it = bout.foe("it");
        bout.play("gift", it);
        bout.play("bolt", it);
        QCOMPARE(bout.row(1), "5/3");
        bout.play("hush", it);
        QCOMPARE(bout.row(1), "2/3");
        bout.hit(bout.own("rat"), bout.champion(1));
        bout.hit(bout.own("ox"), it);
        QCOMPARE(bout.row(1), "");
    }

    void aWoundedBonusLastsUntilItIsHealed()
    {
        Bout bout(cardWith("unit", R"({"trigger": "wounded", "kind": "might", "amount": 3, "shape": "self"})")
                  + R"(, {"id": "salve", "type": "spell", "effects": [{"kind": "heal", "amount": 9}]})");
        const int it = bout.play("it");
        bout.play("bolt", it);
        QCOMPARE(bout.row(0), "5/2");
        bout.play("salve", it);
        QCOMPARE(bout.row(0), "2/4");
    }

    void anAuraReachesItsTribeAndLeavesWithItsOwner()
    {
        Bout bout(cardWith(
            "unit", R"({"trigger": "aura", "kind": "might", "bonus_health": 2, "shape": "all", "of_tribe": "wolf"})"));
        const int cub = bout.own("cub");
        bout.own("rat");
        bout.foe("cub");
        const int it = bout.play("it");
        QCOMPARE(bout.row(0) + " | " + bout.row(1), "2/4 1/1 2/4 | 1/2");
        for (const int target : {cub, it, it})
            bout.play("bolt", target);
        QCOMPARE(bout.row(0), "1/2 1/1");
    }

    void spellPowerHelpsSpellsAlone()
    {
        Bout bout(R"({"id": "it", "spell_power": 2})");
        bout.own("it");
        bout.play("bolt", bout.champion(1));
        bout.hit(bout.duel.sides[0][Zone::Skill].front().id, bout.champion(1));
        QCOMPARE(bout.life(1), 30 - 4 - 1);
    }

    void aWeaponArmsTheChampionAndWearsOut()
    {
        Bout bout(R"({"id": "it", "type": "weapon", "attack": 3, "health": 2, "keywords": ["double_strike"]})");
        QCOMPARE(bout.aim(bout.champion(0), bout.champion(1)), "It has no attack.");
        bout.play("it");
        bout.play("it");
        QCOMPARE(bout.deeds.join(' '), "played died summoned");
        bout.hit(bout.champion(0), bout.foe("ox"));
        bout.hit(bout.champion(0), bout.champion(1));
        QCOMPARE(bout.row(1), "3/2");
        QVERIFY(bout.life(0) == 27 && bout.life(1) == 27 && bout.count(0, Zone::Weapon) == 0);
    }

    void aSecretGoesOffOnceInTheOpponentsTurn()
    {
        Bout bout(cardWith("secret", R"({"trigger": "assault", "watches": "enemies", "kind": "damage", "amount": 5})"));
        bout.play("it");
        QCOMPARE(bout.attempt(QString("%1-play").arg(bout.put(0, Zone::Hand, "it"))), "That card is in play already.");
        bout.end();
        bout.hit(bout.foe("ox"), bout.champion(0));
        QCOMPARE(bout.deeds.join(' '), "revealed fired damaged died");
        bout.hit(bout.foe("ox"), bout.champion(0));
        QCOMPARE(bout.life(0), 27);
    }

    void aSecretCountersASpell()
    {
        Bout bout(cardWith("secret", R"({"trigger": "cast", "watches": "enemies", "kind": "counter"})"));
        bout.put(1, Zone::Secrets, "it");
        bout.play("bolt", bout.champion(1));
        QCOMPARE(bout.deeds.join(' '), "played revealed countered");
        QVERIFY(bout.life(1) == 30 && bout.duel.sides[0].mana == 9);
    }

    void aQuestCountsToItsGoal()
    {
        Bout bout(R"({"id": "it", "type": "quest", "goal": 2,)"
                  R"("effects": [{"trigger": "entry", "watched_tribe": "wolf", "kind": "give", "card": "ox"}]})");
        for (const char *card : {"it", "cub", "rat"})
            bout.play(card);
        QVERIFY(bout.count(0, Zone::Quests) == 1 && bout.count(0, Zone::Hand) == 0);
        bout.play("cub");
        QVERIFY(bout.count(0, Zone::Quests) == 0 && bout.count(0, Zone::Hand) == 1);
    }

    void aDiscoveryIsAnsweredBeforeAnythingElse()
    {
        Bout bout(cardWith("spell", R"({"kind": "discover", "of_type": "unit"})"));
        bout.play("it");
        QCOMPARE(legalCommands(bout.duel, 0).size(), 3);
        QCOMPARE(bout.attempt("end"), "Choose one of the cards first.");
        const Piece wanted = bout.duel.sides[0][Zone::Offer][1];
        QCOMPARE(bout.attempt(QString::number(wanted.id)), "");
        QCOMPARE(bout.duel.sides[0][Zone::Hand].front().card, wanted.card);
        bout.end();
    }

    void anOptionActsForTheUnitThatOffersIt()
    {
        Bout bout(R"({"id": "it", "choices": ["bolt", "swell"]},)"
                  R"({"id": "swell", "type": "spell", "collectible": false,)"
                  R"("effects": [{"kind": "might", "amount": 2, "bonus_health": 2, "shape": "self"}]})");
        const Pieces &offer = bout.duel.sides[0][Zone::Offer];
        bout.play("it");
        QCOMPARE(bout.attempt("end"), "Choose one of the cards first.");
        QCOMPARE(bout.attempt(QString::number(offer[1].id)), "");
        bout.play("it");
        bout.hit(offer[0].id, bout.champion(1));
        QCOMPARE(bout.row(0), "3/3 1/1");
        QCOMPARE(bout.life(1), 28);
    }

    void eachEffectDoesWhatItSays_data()
    {
        QTest::addColumn<QByteArray>("effect");
        QTest::addColumn<bool>("isAimed");
        QTest::addColumn<QString>("after");
        // Before: "1/2 | 1/1 3/5 1/2 | 30 30 | 1 0". The enemy's ox is the target.
        const auto row = [](const char *effect, bool isAimed, const char *after) {
            QTest::newRow(effect) << QByteArray(effect) << isAimed << after;
        };
        row(R"("kind": "destroy")", true, "1/2 | 1/1 1/2 | 30 30 | 1 0");
        row(R"("kind": "knockback")", true, "1/2 | 1/1 1/2 | 30 30 | 1 1");
        row(R"("kind": "transform", "card": "rat")", true, "1/2 | 1/1 1/1 1/2 | 30 30 | 1 0");
        row(R"("kind": "seize")", true, "1/2 3/5 | 1/1 1/2 | 30 30 | 1 0");
        row(R"("kind": "damage", "shape": "blast")", true, "1/2 | 3/4 1/1 | 30 30 | 1 0");
        row(R"("kind": "damage", "shape": "all", "affects": "everyone", "champions": true)", false,
            "1/1 | 3/4 1/1 | 29 29 | 1 0");
        row(R"("kind": "damage", "shape": "weakest")", false, "1/2 | 3/5 1/2 | 30 30 | 1 0");
        row(R"("kind": "damage", "shape": "at_random", "times": 8)", false, "1/2 |  | 30 30 | 1 0");
        row(R"("kind": "damage", "shape": "champion", "amount": 4)", false, "1/2 | 1/1 3/5 1/2 | 30 26 | 1 0");
        row(R"("kind": "discard")", false, "1/2 | 1/1 3/5 1/2 | 30 30 | 0 0");
        row(R"("kind": "draw", "affects": "everyone")", false, "1/2 | 1/1 3/5 1/2 | 30 30 | 2 1");
    }

    void eachEffectDoesWhatItSays()
    {
        QFETCH(QByteArray, effect);
        QFETCH(bool, isAimed);
        Bout bout(cardWith("spell", '{' + effect + '}'));
        bout.own("cub");
        bout.foe("rat");
        const int ox = bout.foe("ox");
        bout.foe("cub");
        bout.put(0, Zone::Hand, "rat");
        bout.play("it", isAimed ? ox : unknown);
        QTEST(QString("%1 | %2 | %3 %4 | %5 %6")
                  .arg(bout.row(0), bout.row(1))
                  .arg(bout.life(0))
                  .arg(bout.life(1))
                  .arg(bout.count(0, Zone::Hand))
                  .arg(bout.count(1, Zone::Hand)),
              "after");
    }

    void costsManaAndFleetingAttack()
    {
        Bout bout(cardWith("spell",
                           R"({"kind": "cheapen", "amount": 2, "of_type": "unit"}, {"kind": "grow"},)"
                           R"({"kind": "mana", "amount": 3}, {"kind": "might", "amount": 4, "fleeting": true})"));
        cards::Side &side = bout.duel.sides[0];
        side.mana = side.crystals = 2;
        const int ox = bout.put(0, Zone::Hand, "ox");
        const int bolt = bout.put(0, Zone::Hand, "bolt");
        bout.play("it", bout.own("rat"));
        QVERIFY(side.mana == 4 && side.crystals == 3);
        QVERIFY(bout.duel.costOf(bout[ox]) == 3 && bout.duel.costOf(bout[bolt]) == 1);
        QCOMPARE(bout.row(0), "5/1");
        bout.end();
        QCOMPARE(bout.row(0), "1/1");
    }

    void eachTriggerGoesOffAtItsMoment()
    {
        QByteArray effects;
        for (const char *trigger : {"blow", "struck", "kill", "turn_start", "turn_end", "entry", "fall", "cast"})
            effects += QByteArray(effects.isEmpty() ? "" : ",")
                       + QByteArray(R"({"kind": "shield", "trigger": "WHEN"})").replace("WHEN", trigger);
        Bout bout(cardWith("unit", effects));
        const int &heard = bout.duel.sides[0].armour;
        bout.hit(bout.own("it"), bout.foe("rat"));
        QCOMPARE(heard, 3);
        const int rat = bout.play("rat");
        QCOMPARE(heard, 4);
        bout.play("bolt", rat);
        QCOMPARE(heard, 6);
        bout.end();
        bout.play("rat");
        QCOMPARE(heard, 7);
        bout.end();
        QCOMPARE(heard, 8);
    }

    void theActingSidesTriggersGoFirstFromTheLeft()
    {
        Bout bout(
            R"({"id": "a", "effects": [{"trigger": "cast", "watches": "everyone", "kind": "shield"}]},)"
            R"({"id": "b", "effects": [{"trigger": "cast", "watches": "everyone", "kind": "draw"}]},)"
            R"({"id": "c", "effects": [{"trigger": "cast", "watches": "everyone", "kind": "give", "card": "rat"}]})");
        bout.foe("c");
        bout.own("b");
        bout.own("a");
        bout.play("bolt", bout.champion(1));
        QCOMPARE(bout.deeds.join(' '), "played triggered drew triggered armoured triggered received fired damaged");
    }

    void aLoopOfTriggersEnds()
    {
        Bout bout(cardWith("unit", R"({"trigger": "struck", "kind": "heal", "shape": "self", "amount": 9},)"
                                   R"({"trigger": "struck", "kind": "damage", "shape": "all"})"));
        bout.own("it");
        bout.play("bolt", bout.foe("it"));
        QCOMPARE(bout.deeds.count("triggered"), maxPowersInACommand);
        bout.end();
    }

    void aDuelEndsWithAChampionOrBothOrTheTurns()
    {
        for (const int health : {1, 2}) {
            Bout bout(cardWith("spell", R"({"kind": "damage", "shape": "champion", "affects": "everyone"})"));
            bout.duel.sides[0].champion().health = health;
            bout.duel.sides[1].champion().health = 1;
            bout.play("it");
            QCOMPARE(bout.duel.outcome()->winners, health == 1 ? turns::Seats() : turns::only(0));
        }
        Bout bout;
        bout.duel.turn = 100;
        bout.end();
        QCOMPARE(bout.duel.outcome()->reason, "turn_limit");
    }
};

QTEST_GUILESS_MAIN(TestDuelRules)
#include "tst_duelrules.moc"
