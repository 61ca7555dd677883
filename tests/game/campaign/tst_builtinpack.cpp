#include "game/balance/deadends.h"
#include "game/balance/shopper.h"
#include "game/campaign/camp.h"
#include "game/campaign/lineup.h"
#include "game/campaign/progress.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace sefer;
using namespace sefer::testing;

namespace {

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
        shop(pack, profile);
        deploy(pack, profile, 0);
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
