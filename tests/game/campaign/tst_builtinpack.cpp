#include "game/balance/deadends.h"
#include "game/campaign/camp.h"
#include "game/campaign/lineup.h"
#include "game/campaign/progress.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace sefer;
using namespace sefer::testing;

namespace {

// Fills the level's limits, then spends on gear and ranks by turns; puts melee in front and ranged behind.
void spendSensibly(const Pack &pack, Profile &profile)
{
    const Level &level = pack.levels.at(profile.level);
    const auto count = [&](AttackKind kind) {
        return std::ranges::count(profile.pawns, kind, [&](const Pawn &pawn) { return statsOf(pack, pawn).kind; });
    };
    const auto hire = [&](AttackKind kind, int most, const QString &unit) {
        while (count(kind) < std::min(limitFor(level, kind), most)) {
            if (!hirePawn(pack, profile, unit))
                return false;
        }
        return true;
    };
    const bool complete =
        hire(AttackKind::Melee, 5, level.playerMelee) && hire(AttackKind::Ranged, 3, level.playerRanged);
    for (bool bought = complete; bought;) {
        const Pawn &lowest = *std::ranges::min_element(profile.pawns, {}, &Pawn::rank);
        bought = promotePawn(pack, profile, lowest.id).has_value();
        const auto found = openLootBox(pack, profile);
        if (!found)
            continue;
        bought = true;
        const Equipment &item = pack.equipment.at(*found);
        for (const Pawn &pawn : profile.pawns) {
            const Equipment *worn = pack.equipment.find(pawn.wornIn(item.slot));
            const AttackKind kind = statsOf(pack, pawn).kind;
            if (item.attackKind.value_or(kind) == kind && (!worn || worn->sellPrice < item.sellPrice))
                std::ignore = equip(pack, profile, pawn.id, item.id);
        }
        while (!profile.stash.isEmpty())
            std::ignore = sellItem(pack, profile, profile.stash.constFirst());
    }
    std::array<int, 2> placed{};
    for (const FieldedPawn &pawn : fieldedPawns(pack, profile)) {
        const AttackKind kind = statsOf(pack, *profile.pawn(pawn.id)).kind;
        const int row = std::array{3, 4, 2, 5, 1, 6, 0, 7}.at(placed.at(size_t(kind))++);
        std::ignore = placePawn(pack, profile, pawn.id, {kind == AttackKind::Melee ? 2 : 0, row});
    }
}

bool fight(const Pack &pack, Profile &profile)
{
    const Outcome outcome =
        Battle(std::make_shared<BattleSetup>(campaignSetup(pack, profile)), profile.fortune.state).finish();
    settleBattle(pack, profile, outcome);
    return isWin(outcome);
}

// After a loss it earns gold at the latest level that it can win. Gives the number of battles, or 0 if it got stuck.
int battlesToFinish(const Pack &pack, Profile profile)
{
    const std::vector<Stage> stages = stagesOf(pack);
    for (int battles = 1; battles < 1000; ++battles) {
        spendSensibly(pack, profile);
        const int number = currentStage(pack, profile).number;
        if (!fight(pack, profile))
            std::ignore = chooseLevel(pack, profile, stages[std::max(number - 2, 0)].level->id);
        if (profile.cleared.size() == std::ssize(stages))
            return battles;
    }
    return 0;
}

} // namespace

class TestBuiltInPack : public QObject {
    Q_OBJECT

    const Pack &pack = builtInPack();

private slots:
    void hasItsContentAndNoWarning()
    {
        QCOMPARE(stagesOf(pack).size(), 30);
        QCOMPARE(pawnTypesIn(pack, stagesOf(pack)).size(), 3);
        QCOMPARE(pack.units.size(), 3 + 6);
        QCOMPARE(pack.equipment.size(), 15);
        QVERIFY(loadPack(Pack::builtInFolder).problems.empty());
        QVERIFY(findDeadEnds(pack).empty());
    }

    void isWhollyTranslated()
    {
        for (const char *language : {"en", "tr"}) {
            Translations translations = pack.translations[language];
            QSet<std::pair<QString, QString>> sources;
            forEachDocument(pack, [&](const PackDocument &document) {
                const QString context = document.file.section('/', 0, 0).section('.', 0, 0);
                forEachValue(*document.schema, document.json,
                             [&](const Field &field, const QString &, const QJsonValue &value) {
                                 if (field.type == Field::Type::Prose)
                                     sources.insert({context, value.toString()});
                             });
            });
            for (const auto &source : std::as_const(sources))
                QVERIFY2(translations.remove(source), qPrintable(source.first + ": " + source.second));
            QVERIFY(translations.isEmpty());
        }
    }

    void aSensiblePlayerFinishesWithoutMuchGrinding()
    {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const int battles = battlesToFinish(pack, newProfile(pack, "Test", seed));
            qInfo("%d battles", battles);
            QVERIFY(battles >= 30 && battles <= 75);
        }
    }

    void aPlayerWhoBuysNothingIsSoonStopped()
    {
        Profile profile = newProfile(pack, "Test", 1);
        for (int battle = 0; battle < 100; ++battle)
            fight(pack, profile);
        QVERIFY(!profile.cleared.isEmpty() && profile.cleared.size() < 5);
    }

    void thereIsAWayForwardFromNothing()
    {
        for (const Unit *type : pawnTypesIn(pack, stagesOf(pack))) {
            Profile profile = newProfile(pack, "Test", 1);
            profile.gold = 0;
            profile.pawns[0].unit = type->id;
            QVERIFY2(battlesToFinish(pack, profile) > 0, qPrintable(type->id));
        }
    }
};

QTEST_GUILESS_MAIN(TestBuiltInPack)
#include "tst_builtinpack.moc"
