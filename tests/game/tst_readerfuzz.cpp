#include "game/campaign/lineup.h"
#include "game/campaign/profilefile.h"
#include "game/campaign/reconcile.h"
#include "game/cards/deckfolder.h"
#include "game/content/assets.h"
#include "game/content/livepack.h"
#include "game/replay/replayfile.h"
#include "game/replay/sharecode.h"
#include "game/turns/matchfile.h"
#include "tests/support/network.h"
#include "tests/support/packs.h"
#include "tests/support/saves.h"
#include "tests/support/sheets.h"
#include "tests/support/spoiling.h"

#include <QCryptographicHash>
#include <QTest>
#include <QtEndian>

using namespace sefer;
using namespace sefer::testing;

namespace {

QByteArray sample(const QString &name)
{
    return readFile(":/data/stored/1/" + name, 1 << 24).value();
}

void fightAWhile(const BattleSetup &setup)
{
    Battle battle(std::make_shared<const BattleSetup>(setup), 1);
    while (battle.ticks() < 120 && battle.outcome() == Outcome::Undecided)
        battle.tick();
}

void playAWhile(turns::Match match)
{
    for (int left = 12; left > 0 && !match.outcome(); --left) {
        const int seat = match.nextToAct(true).value_or(match.nextToAct(false).value_or(0));
        const QStringList legal = match.legal(seat);
        QVERIFY(!legal.isEmpty());
        QVERIFY(match.play(seat, legal.at(qsizetype(Random{match.hash()}.below(legal.size())))));
    }
}

// A checksum would stop every change before the reader had seen it.
QString withChecksum(const QString &letters)
{
    const QString alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    const quint32 mark =
        qFromBigEndian<quint32>(QCryptographicHash::hash(letters.toUtf8(), QCryptographicHash::Sha256).constData());
    QString code = codePrefix + letters;
    for (int shift = 27; shift > 2; shift -= 5)
        code += alphabet[mark >> shift & 31];
    return code;
}

} // namespace

// Each reader gets sound files with something spoilt. It must name a cause, or give what the game can then use.
class TestReaderFuzz : public QObject {
    Q_OBJECT

    /// `read` gives the cause of a refusal, or nothing.
    void fuzz(int perRound, const std::function<std::optional<QString>()> &read)
    {
        m_random = {1};
        int taken = 0;
        const int count = perRound * fuzzRounds();
        for (int trial = 0; trial < count && !QTest::currentTestFailed(); ++trial) {
            const std::optional<QString> cause = read();
            QVERIFY(!cause || !cause->isEmpty());
            taken += int(!cause);
        }
        qInfo("%d of %d were taken", taken, count);
        QVERIFY(taken > 0 && taken < count);
    }

    static std::optional<QString> causeOf(const auto &result)
    {
        return result ? std::nullopt : std::optional(result.error());
    }

    QString stored(const QString &name, const QByteArray &bytes) const
    {
        std::ignore = writeFileHastily(m_folder.filePath(name), bytes);
        return m_folder.filePath(name);
    }

    template<class List>
    auto anyOf(const List &list)
    {
        return list.at(qsizetype(m_random.below(list.size())));
    }

    Random m_random;
    QTemporaryDir m_folder;

private slots:
    void aPack()
    {
        const PackFiles files = filesOf(firstChapters(1));
        const QStringList names = files.keys();
        LivePack live({files});
        fuzz(30, [&]() -> std::optional<QString> {
            const QString file = m_random.below(8) == 0 ? Pack::rulesFile : anyOf(names);
            const auto mend = qScopeGuard([&] { live.apply({{file, files[file]}}); });
            live.apply({{file, spoiltJson(files[file], m_random)}});
            if (const Problems problems = live.problems(); hasErrors(problems))
                return problems.front().message;
            const Pack &pack = live.pack();
            if (const std::vector<Stage> stages = stagesOf(pack); !stages.empty())
                fightAWhile(basicSetup(pack, anyOf(stages).number));
            const turns::RuleSet &rules = *everyGame().at(m_random.below(2));
            const Map *map = rules.isLarge() ? pack.maps.inFile(file) : nullptr;
            auto match = rules.setupOf(pack, map ? map->id : QString()).and_then([&](const QJsonObject &setup) {
                return turns::Match::begin(rules, {setup});
            });
            return causeOf(std::move(match).transform(playAWhile));
        });
    }

    void anExportedPack()
    {
        const QByteArray body = sample("small.seferpack").sliced(36);
        fuzz(30, [&]() -> std::optional<QString> {
            const QByteArray bytes = spoiltBytes(body, m_random);
            const Problems problems = loadPack(stored("a", "SEFB" + Bundle::hashOf(bytes) + bytes)).problems;
            return hasErrors(problems) ? std::optional(problems.front().message) : std::nullopt;
        });
    }

    void aLinguistFileAndAPicture()
    {
        const QByteArray texts = sample("pack_tr.ts");
        fuzz(100, [&] {
            return causeOf(LinguistFile::parse(spoiltBytes(texts, m_random)).transform(&LinguistFile::write));
        });
        const QByteArray picture = readFile(":/art/effects/ward.svg", 1 << 20).value();
        fuzz(100, [&] { return causeOf(inspectPicture("a.svg", spoiltBytes(picture, m_random))); });
    }

    void aSave()
    {
        Keyring keyring(m_folder.filePath("keys"));
        const Save sound = readExportedProfile(stored("a", sample("company.seferprofile"))).value();
        const Pack pack = loadPack(stored("a", sample("small.seferpack"))).pack;
        fuzz(60, [&] {
            const Save save = Save::fromJson(spoilt(sound.toJson(), m_random).toObject());
            const QString file = stored("a", sealSave(save, profileFormat(), keyring.current()).value());
            return causeOf(readSave(file, profileFormat(), keyring)
                               .transform_error([](const SaveFault &fault) { return fault.cause; })
                               .transform([&](const OpenedSave &opened) {
                                   Profile profile = fromSaveContent(opened.save.content);
                                   reconcile(pack, profile);
                                   fightAWhile(campaignSetup(pack, profile));
                               }));
        });
    }

    void aReplay()
    {
        const QByteArray bytes = sample("battle.seferreplay");
        fuzz(40, [&] {
            return causeOf(readReplay(stored("a", spoiltJson(bytes, m_random))).transform([](const Replay &replay) {
                fightAWhile(setupFor(replay.pack, replay.engagement));
            }));
        });
    }

    void aCode()
    {
        const Replay sound{builtInPack(), engagementOf(builtInPack(), veteran(40)), {.ticks = 1}};
        const QString letters = codeOf(sound).sliced(codePrefix.size()).chopped(5);
        QCOMPARE(withChecksum(letters), codeOf(sound));
        fuzz(8, [&] {
            constexpr int header = 14;
            QString changed = letters;
            changed[header + qsizetype(m_random.below(letters.size() - header))] = anyOf(letters);
            return causeOf(replayOfCode(builtInPack(), withChecksum(changed)).transform([](const Replay &replay) {
                fightAWhile(setupFor(replay.pack, replay.engagement));
            }));
        });
    }

    void aMatch()
    {
        for (const char *game : {"tactics", "cards", "fitchneil", "tron"}) {
            const QByteArrayList lines = sample(game + QString(".seferreplay")).split('\n');
            fuzz(15, [&] {
                QByteArrayList changed = lines;
                QByteArray &line = changed[m_random.below(3) > 0 ? 0 : qsizetype(m_random.below(lines.size() - 1))];
                line = spoiltJson(line, m_random);
                return causeOf(
                    turns::parseMatch(changed.join('\n'), everyGame()).transform([](turns::StoredMatch &&read) {
                        playAWhile(std::move(read.match));
                    }));
            });
        }
    }

    void aDeck()
    {
        const QTemporaryDir folder;
        const QByteArray bytes = sample("decks/mine.json");
        fuzz(50, [&] {
            std::ignore = writeFileHastily(folder.filePath("mine.json"), spoiltJson(bytes, m_random));
            QStringList faults;
            cards::DeckFolder(folder.path()).read(builtInPack(), faults);
            return faults.isEmpty() ? std::nullopt : std::optional(faults.constFirst());
        });
    }

    void aSheet()
    {
        const SheetDesk desk(filesOf(smallPack()));
        const auto import = [&](const QString &path) -> std::optional<QString> {
            const auto merged =
                sheets::openSheets(path)
                    .and_then([&](const sheets::Workbook &book) { return sheets::Import::plan(desk.live, book, {}); })
                    .and_then(&sheets::Import::merge);
            return merged ? std::nullopt : std::optional(merged.error().at(0).message);
        };
        desk.exportTo("csv");
        const QMap<QString, QByteArray> files = contentsOf(desk.path("csv"));
        fuzz(30, [&] {
            const QString file = anyOf(files.keys());
            const auto mend =
                qScopeGuard([&] { std::ignore = writeFileHastily(desk.path("csv/" + file), files[file]); });
            std::ignore = writeFileHastily(desk.path("csv/" + file), spoiltBytes(files[file], m_random));
            return import(desk.path("csv"));
        });

        const QByteArray rows =
            "<row r='1'><c r='A1' t='inlineStr'><is><t>id</t></is></c><c t='str'><v>health</v></c></row>"
            "<row><c t='str'><f>1</f><v>rat</v></c><c r='B2' s='3'><v>12.5</v></c></row>";
        fuzz(30, [&] { return import(stored("a.xlsx", xlsxWith(spoiltBytes(rows, m_random)))); });
        const QByteArray whole = sample("small.xlsx");
        fuzz(10, [&] { return import(stored("a.xlsx", spoiltBytes(whole, m_random))); });
        const QByteArray table =
            "<table-row><table-cell><p>id</p></table-cell><table-cell><p>health<s c='2'/></p></table-cell></table-row>"
            "<table-row number-rows-repeated='1'><table-cell number-columns-repeated='1'><p>rat</p></table-cell>"
            "<table-cell value-type='float' value='12'/></table-row>";
        fuzz(30, [&] { return import(stored("a.ods", odsWith("units", spoiltBytes(table, m_random)))); });
    }

    void aPosition()
    {
        for (const turns::RuleSet *rules : {everyGame().at(2), everyGame().at(3)}) {
            const QByteArray start = turns::Match::begin(*rules, {}).value().view(0)["position"].toString().toUtf8();
            fuzz(200, [&] {
                return causeOf(turns::Match::begin(*rules, {{{"map", QString(spoiltBytes(start, m_random))}}})
                                   .transform(playAWhile));
            });
        }
    }
};

QTEST_GUILESS_MAIN(TestReaderFuzz)
#include "tst_readerfuzz.moc"
