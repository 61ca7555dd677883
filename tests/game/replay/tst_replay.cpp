#include "game/balance/batch.h"
#include "game/campaign/lineup.h"
#include "game/campaign/trial.h"
#include "game/content/jsonfile.h"
#include "game/replay/replayfile.h"
#include "game/replay/sharecode.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace sefer;
using namespace sefer::testing;

namespace {

Ending endingOf(const Pack &pack, const Engagement &engagement)
{
    Battle battle(std::make_shared<const BattleSetup>(setupFor(pack, engagement)), engagement.seed);
    battle.finish();
    return Ending::of(battle);
}

Replay fought(const Engagement &engagement)
{
    return {builtInPack(), engagement, endingOf(builtInPack(), engagement)};
}

// At odd seeds a company with ranks, gear, abilities and perks at some level; at even seeds, squads.
Engagement randomEngagement(std::uint64_t seed)
{
    const Pack &pack = builtInPack();
    Random random{seed};
    const auto any = [&](Kind kind) {
        const std::vector<const Record *> records = recordsOf(pack, kind);
        return records[random.below(records.size())]->id;
    };
    Engagement engagement{.seed = random.next()};
    if (seed % 2 == 0) {
        for (auto *side : {&engagement.company, &engagement.horde}) {
            side->resize(1 + random.below(maxSquads));
            for (Squad &squad : *side)
                squad = {any(Kind::Units), 1 + int(random.below(15)), 1 + int(random.below(6))};
        }
        return engagement;
    }
    Profile profile = veteran(1 + int(random.below(250)));
    profile.loot = profile.fortune = {random.next()};
    profile.endlessLevel = int(random.below(3));
    giveRandomGear(pack, profile);
    for (Pawn &pawn : profile.pawns) {
        pawn.rank = 1 + int(random.below(15));
        pawn.wornIn(Slot::Weapon).tier = 1 + int(random.below(3));
        pawn.learned = pack.units.at(pawn.unit).rankAbilities.mid(qsizetype(random.below(2)), 1);
    }
    profile.perks.push_back({profile.level, any(Kind::Perks)});
    profile.sharePerks();
    engagement = engagementOf(pack, profile);
    if (endingOf(pack, engagement).hash != runBatch(campaignSetup(pack, profile), {.seed = engagement.seed}).hash)
        qFatal("The engagement is not the profile's battle");
    return engagement;
}

template<class T>
QString errorOf(const Result<T> &result)
{
    return result ? "(none)" : result.error();
}

} // namespace

class TestReplay : public QObject {
    Q_OBJECT

private slots:
    void aCodeAndAFileEachGiveTheSameBattle()
    {
        const QTemporaryDir folder;
        qsizetype longest = 0;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const Replay replay = fought(randomEngagement(seed));
            const QString code = codeOf(replay);
            longest = std::max(longest, code.size());
            QVERIFY(writeReplay(folder.filePath("a"), replay));
            for (const Result<Replay> &back : {replayOfCode(builtInPack(), code), readReplay(folder.filePath("a"))}) {
                QVERIFY2(back, qPrintable(errorOf(back)));
                QVERIFY(back->ending == replay.ending);
                QVERIFY(endingOf(back->pack, back->engagement) == replay.ending);
            }
        }
        qInfo("The longest code has %lld characters", longest);
        QVERIFY(longest < 200);
    }

    void aCodeSurvivesTheMessageThatItComesIn()
    {
        const Replay replay = fought(randomEngagement(1));
        const QString code = codeOf(replay);
        for (const QString &text :
             {"Look at this sefer-battle: " + code + " — what do you think?", code.toLower(), "`" + code + "`\n",
              "> " + code.left(40) + "\r\n> " + code.mid(40), code.left(30) + QChar(0x200B) + code.mid(30),
              QString(code).replace('0', 'O').replace('1', 'l')}) {
            const Result<Replay> back = replayOfCode(builtInPack(), text);
            QVERIFY2(back && back->ending == replay.ending, qPrintable(text));
        }
    }

    void everyDamageToACodeIsNoticed()
    {
        const QString code = codeOf(fought(randomEngagement(3)));
        for (qsizetype at = codePrefix.size(); at < code.size(); ++at) {
            for (const QString &text : {code.left(at), QString(code).remove(at, 1),
                                        QString(code).replace(at, 1, code[at] == 'X' ? "Y" : "X")})
                QVERIFY2(errorOf(replayOfCode(builtInPack(), text)).contains("damaged"), qPrintable(text));
        }
        QVERIFY(errorOf(replayOfCode(builtInPack(), "hello")).contains("not a battle’s code"));
    }

    void aCodeSaysWhenItsPackIsAnother()
    {
        const QString code = codeOf(fought(randomEngagement(5)));
        QVERIFY(errorOf(replayOfCode(referencePack(), code)).contains("another campaign"));
        Pack changed = builtInPack();
        Unit archer = changed.units.at("archer");
        archer.name = "Bowman";
        changed.units.add(archer);
        QVERIFY(replayOfCode(changed, code));
        archer.mass += 1;
        changed.units.add(archer);
        QVERIFY(errorOf(replayOfCode(changed, code)).contains("another version"));
    }

    void aBadFileIsRefusedWithItsPlace_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *from, const char *to, const char *cause) {
            QTest::newRow(cause) << QByteArray(from) << QByteArray(to) << cause;
        };
        row("\"count\": 3", "\"count\": 1001", "battle: company[0].count: 1001 is out of range");
        row("\"count\": 3", "\"count\": 1000", "Each side needs");
        row("\"unit\": \"archer\"", "\"unit\": \"dragoon\"", "battle: There is no “dragoon”");
        row("\"radius\": ", "\"radius\": -", "pack: units/");
        row("\"result\"", "\"outcome\"", "result: Must be an object");
        row("sefer replay", "sefer profile", "not a Sefer replay");
        row("\n    \"format\": 1", "\n    \"format\": 2", "newer Sefer");
        row("\"horde\": [", "\"horde\": [[", "Not valid JSON");
    }

    void aBadFileIsRefusedWithItsPlace()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        const QString file = folder.filePath("a");
        QVERIFY(writeReplay(file, fought({.company = {{"archer", 1, 3}, {"azap", 1, 2}}, .horde = {{"cin", 1, 4}}})));
        QVERIFY(writeFile(file, readFile(file, maxPackFileBytes)->replace(from, to)));
        QVERIFY2(errorOf(readReplay(file)).contains(cause), qPrintable(errorOf(readReplay(file))));
    }

    void aPerkThatThePackHasLostIsLeftOut()
    {
        Profile profile = veteran(30);
        profile.perks.push_back({profile.level, "lost"});
        profile.sharePerks();
        const Replay replay = fought(engagementOf(builtInPack(), profile));
        const QTemporaryDir folder;
        QVERIFY(writeReplay(folder.filePath("a"), replay));
        QCOMPARE(replayOfCode(builtInPack(), codeOf(replay))->engagement.perks, replay.engagement.perks);
    }

    void summonsCountTowardsTheLimit()
    {
        Pack pack = smallPack();
        add(pack.abilities,
            R"([{"id": "call", "trigger": "start", "effects": [{"kind": "summon", "amount": 24, "unit": "rat"}]}])");
        edit(pack.units, "rat").abilities = {"call"};
        QVERIFY(checkEngagement(pack, {.company = {{"rat", 1, 500}}, .horde = {{"rat", 1, 500}}}));
        QVERIFY(errorOf(checkEngagement(pack, {.company = {{"rat", 1, 501}}, .horde = {{"rat", 1, 500}}}))
                    .contains("summon"));
    }

    void aMusterPutsEveryUnitInItsOwnPlace()
    {
        const Pack &pack = builtInPack();
        for (const int count : {1, 7, 333}) {
            const std::vector<Squad> army{{"archer", 1, count}, {"tepegoz", 1, count}, {"janissary", 1, count}};
            const Battle battle(std::make_shared<const BattleSetup>(musterSetup(pack, army, army)), 1);
            QCOMPARE(std::ranges::count_if(battle.fighters(), &Fighter::isOnBoard), 6 * count);
            for (int id = 0; id < 6 * count; ++id) {
                const Combatant &combatant = battle.setup().combatants[id];
                const Vec home = combatant.cell.centre(float(pack.rules.battle.cellSize));
                QVERIFY((battle.positionOf(id) - home).length() < combatant.stats.radius);
                QCOMPARE(combatant.cell.column < battle.setup().columns / 2, combatant.side == Side::Player);
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestReplay)
#include "tst_replay.moc"
