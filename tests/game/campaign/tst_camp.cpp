#include "game/campaign/camp.h"
#include "game/campaign/lineup.h"
#include "game/campaign/progress.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace sefer;
using namespace sefer::testing;
using enum Refusal::Reason;

namespace {

QStringList allItems(const Profile &profile)
{
    QStringList items = profile.stash;
    for (const Pawn &pawn : profile.pawns)
        items += QStringList(pawn.gear.begin(), pawn.gear.end());
    items.removeAll(QString());
    items.sort();
    return items;
}

// The gold that the player would have after selling and dismissing everything.
int worth(const Pack &pack, const Profile &profile)
{
    int gold = profile.gold + int(profile.pawns.size()) * pack.rules.campaign.pawnRefund;
    for (const QString &id : allItems(profile))
        gold += pack.equipment.at(id).sellPrice;
    return gold;
}

} // namespace

class TestCamp : public QObject {
    Q_OBJECT

    const Pack pack = smallPack();
    Profile profile;

private slots:
    void init() { profile = newProfile(pack, "Test", 1); }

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
        QCOMPARE(pawnsForHire(pack, profile).size(), 3);
        QVERIFY(hirePawn(pack, profile, "lance"));
    }

    void replacedAndDismissedGearReturnsToTheStash()
    {
        profile.stash = {"cap", "helm", "plate"};
        QVERIFY(equip(pack, profile, 1, "cap") && equip(pack, profile, 1, "plate") && equip(pack, profile, 1, "helm"));
        QCOMPARE(profile.stash, QStringList{"cap"});
        QCOMPARE(equip(pack, profile, 1, "cap", Slot::Vest).error().reason, WrongSlot);
        QCOMPARE(dismissPawn(pack, profile, 1).error().reason, LastPawn);
        QVERIFY(hirePawn(pack, profile, "bow") && handOver(pack, profile, 1, Slot::Vest, 2));
        QCOMPARE(profile.pawn(2)->wornIn(Slot::Vest), "plate");
        QVERIFY(dismissPawn(pack, profile, 1));
        QCOMPARE(profile.stash, QStringList({"cap", "helm"}));
        QCOMPARE(profile.gold, 300);
    }

    void promotesToTheHighestRank()
    {
        profile.gold = 2000;
        while (promotePawn(pack, profile, 1)) {}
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

    void lootFollowsItsWeightsAndTheLevelReached()
    {
        profile.gold = 900 * 200;
        while (openLootBox(pack, profile)) {}
        QCOMPARE(profile.stash.size(), 900);
        QCOMPARE(profile.stash.count("helm"), 0);
        QVERIFY(std::abs(profile.stash.count("cap") - 900 * 30 / 70) < 45);
        profile.cleared = {"l1"};
        profile.gold = 1'000'000;
        while (openLootBox(pack, profile)) {}
        QVERIFY(profile.stash.contains("helm"));
        QCOMPARE(openLootBox(pack, profile).error().reason, StashFull);
    }

    void quittingRerollsNoLoot()
    {
        profile.gold = 10'000;
        Profile restarted = profile;
        for (int box = 0; box < 30; ++box) {
            restarted = fromSaveContent(toSaveContent(restarted));
            QCOMPARE(openLootBox(pack, restarted).value(), openLootBox(pack, profile).value());
        }
    }

    void noRunOfActionsLosesAnItemOrMakesGold()
    {
        const QStringList items{"cap", "helm", "plate", "boots", "sling", "club", "unknown", ""};
        const QStringList units{"sword", "bow", "lance", "rat"};
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Random random{seed};
            profile = newProfile(pack, "Test", seed);
            profile.gold = 9000;
            profile.cleared = {"l1"};
            for (int step = 0; step < 300; ++step) {
                const Profile before = profile;
                QStringList expected = allItems(before);
                const auto anyPawn = [&] { return 1 + int(random.below(profile.pawnsHired + 1)); };
                const int pawn = anyPawn();
                const Slot slot = allSlots.at(random.below(allSlots.size()));
                const QString &item = items.at(random.below(items.size()));
                const QString worn = profile.pawn(pawn) ? profile.pawn(pawn)->wornIn(slot) : QString();
                const auto sold = [&](const QString &id) { return [&expected, id] { expected.removeOne(id); }; };
                const std::vector<std::function<Verdict<>()>> actions{
                    [&] { return hirePawn(pack, profile, units.at(random.below(units.size()))).map([](int) {}); },
                    [&] { return dismissPawn(pack, profile, pawn); },
                    [&] { return promotePawn(pack, profile, pawn); },
                    [&] { return openLootBox(pack, profile).map([&](const QString &id) { expected.append(id); }); },
                    [&] { return sellItem(pack, profile, item).map(sold(item)); },
                    [&] { return sellWorn(pack, profile, pawn, slot).map(sold(worn)); },
                    [&] { return equip(pack, profile, pawn, item); },
                    [&] { return equip(pack, profile, pawn, item, slot); },
                    [&] { return unequip(profile, pawn, slot); },
                    [&] { return handOver(pack, profile, pawn, slot, anyPawn()); },
                    [&] { return placePawn(pack, profile, pawn, {int(random.below(4)), int(random.below(3))}); },
                    [&] { return benchPawn(pack, profile, pawn); },
                    [&] { return chooseLevel(pack, profile, "l" + QString::number(1 + random.below(3))); }};
                const Verdict<> verdict = actions[random.below(actions.size())]();

                const QByteArray place = QString("seed %1, step %2").arg(seed).arg(step).toUtf8();
                expected.sort();
                QVERIFY2(verdict || (profile == before && !verdict.error().text().isEmpty()), place);
                QVERIFY2(allItems(profile) == expected, place);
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
