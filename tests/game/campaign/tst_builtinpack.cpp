#include "game/balance/deadends.h"
#include "game/balance/shopper.h"
#include "game/campaign/camp.h"
#include "game/campaign/lineup.h"
#include "game/campaign/progress.h"
#include "game/content/packtexts.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace sefer;
using namespace sefer::testing;

namespace {

bool fight(const Pack &pack, Profile &profile)
{
    Battle battle(std::make_shared<BattleSetup>(campaignSetup(pack, profile)), profile.fortune.state);
    battle.finish();
    return settleBattle(pack, profile, starsEarned(pack.levels.at(profile.level), battle)).gold > 0;
}

// After a loss it earns gold at the latest level that it can win.
bool beatsTheFirstBoss(const Pack &pack, Profile profile)
{
    const std::vector<Stage> stages = stagesOf(pack);
    Shopper shopper(pack, profile);
    for (int battles = 0; battles < 300 && profile.cleared.size() < 25; ++battles) {
        shopper.shop();
        deploy(pack, profile, 0);
        const int number = currentStage(pack, profile).number;
        if (!fight(pack, profile))
            std::ignore = chooseLevel(profile, stages[std::max(number - 2, 0)].level->id);
    }
    return profile.cleared.size() == 25;
}

} // namespace

class TestBuiltInPack : public QObject {
    Q_OBJECT

    const Pack &pack = builtInPack();

private slots:
    void hasItsContentAndNoWarning()
    {
        QCOMPARE(stagesOf(pack).size(), 250);
        QCOMPARE(pack.chapters.size(), 10);
        QCOMPARE(pawnTypesIn(pack, stagesOf(pack)).size(), 8);
        QCOMPARE(pack.units.size(), 8 + 16 + 2 * 5);
        QCOMPARE(pack.equipment.size(), 60);
        QVERIFY(loadPack(Pack::builtInFolder).problems.empty());
        QVERIFY(findDeadEnds(pack).empty());
    }

    void everyChapterBringsAThreatAndGearAndABossWithPerks()
    {
        QSet<QString> met;
        for (const Chapter *chapter : chaptersOf(pack)) {
            const qsizetype metBefore = met.size();
            for (const QString &id : chapter->levels) {
                for (const Placement &enemy : pack.formations.at(pack.levels.at(id).formation).enemies)
                    met.insert(enemy.unit);
            }
            const Level &last = pack.levels.at(chapter->levels.constLast());
            QVERIFY2(met.size() >= metBefore + 2 && bossOf(pack, last) && last.perks.size() == 3,
                     qPrintable(chapter->id));
            QVERIFY(chapter == chaptersOf(pack).front()
                    || std::ranges::count(pack.equipment, chapter->levels[0], &Equipment::dropsFrom) > 0);
        }
        QCOMPARE(met.size(), 26);
    }

    void everyUnitAndItemHasItsOwnPictureAndWordsWithoutNumbers()
    {
        const auto check = [](const auto &table) {
            QSet<QString> pictures;
            for (const auto &record : table) {
                pictures.insert(record.art);
                QVERIFY2(!record.art.isEmpty() && !record.name.isEmpty() && !record.description.isEmpty(),
                         qPrintable(record.id));
                QVERIFY2(std::ranges::none_of(record.description, [](QChar c) { return c.isDigit(); }),
                         qPrintable(record.id));
            }
            QCOMPARE(pictures.size(), table.size());
        };
        check(pack.units);
        check(pack.equipment);
    }

    void isWhollyTranslated()
    {
        const LivePack live(readPack(Pack::builtInFolder));
        const LinguistFile turkish = updatedTranslation(live, "tr").value();
        for (const Message &message : turkish.messages)
            QVERIFY2(message.isUsable(), qPrintable(message.context + ": " + message.source));
        QVERIFY2(turkish.write() == live.files()["translations/pack_tr.ts"], "Use ./run update-translations");
    }

    void thereIsAWayForwardFromNothing()
    {
        for (const Unit *type : pawnTypesIn(pack, stagesOf(pack))) {
            Profile profile = newProfile(pack, "Test", 1);
            profile.gold = 0;
            profile.pawns[0].unit = type->id;
            QVERIFY2(beatsTheFirstBoss(pack, profile), qPrintable(type->id));
        }
    }
};

QTEST_GUILESS_MAIN(TestBuiltInPack)
#include "tst_builtinpack.moc"
