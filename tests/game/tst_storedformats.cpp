#include "game/campaign/profilefile.h"
#include "game/cards/deckfolder.h"
#include "game/cards/decks.h"
#include "game/content/linguistfile.h"
#include "game/replay/replayfile.h"
#include "game/replay/sharecode.h"
#include "game/turns/matchfile.h"
#include "tests/support/network.h"
#include "tests/support/packs.h"
#include "tests/support/saves.h"
#include "tests/support/sheets.h"

#include <QTest>

using namespace sefer;
using namespace sefer::testing;

// One file of each kind that users keep, as version 1 of its format was written. They are never written again: a new
// version gets a folder of its own, and these must still open whole.
class TestStoredFormats : public QObject {
    Q_OBJECT

    QString path(const QString &name) const { return m_folder.filePath(name); }
    Pack pack() const { return loadPack(path("small.seferpack")).pack; }

    static void checkCompany(const Save &save)
    {
        const Profile profile = fromSaveContent(save.content);
        QCOMPARE(profile.name, "Işıl");
        QCOMPARE(profile.gold, 1234);
        QCOMPARE(profile.pawns.front().rank, 3);
        QCOMPARE(profile.pawns.front().gear.front().id, "cap");
        QCOMPARE(save.playSeconds, 600);
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        const QMap<QString, QByteArray> files = contentsOf(":/data/stored/1");
        for (const auto [file, bytes] : files.asKeyValueRange())
            QVERIFY(writeFile(path(file), bytes));
    }

    void anExportedPack()
    {
        const LoadedPack loaded = loadPack(path("small.seferpack"));
        QVERIFY(!hasErrors(loaded.problems));
        QCOMPARE(stagesOf(loaded.pack).size(), 3);
        QCOMPARE(loaded.pack.units.size(), 4);
    }

    void aSaveWithItsKey()
    {
        checkCompany(readSave(path("company.save"), profileFormat(), Keyring(path("keys"))).value().save);
    }

    void anExportedProfile() { checkCompany(readExportedProfile(path("company.seferprofile")).value()); }

    void aReplayAndItsCode()
    {
        const Replay replay = readReplay(path("battle.seferreplay")).value();
        QCOMPARE(replay.engagement.level, "l1");
        QCOMPARE(replay.engagement.seed, 77);
        QVERIFY(replay.ending.won);
        const Replay coded = replayOfCode(pack(), readFile(path("battle-code.txt"), 1000).value()).value();
        QCOMPARE(coded.engagement.pawns.front().gear.front().id, "cap");
        QCOMPARE(coded.engagement.seed, 77);
    }

    void aMatchOfEachGame()
    {
        for (const QString game : {"tactics", "cards", "fitchneil", "tron"}) {
            const turns::StoredMatch stored = turns::readMatch(path(game + ".seferreplay"), everyGame()).value();
            QCOMPARE(stored.damage, "");
            QCOMPARE(stored.match.rules().id(), game);
            QCOMPARE(stored.match.position(), 12);
        }
    }

    void aDeck()
    {
        QStringList faults;
        const Deck deck = cards::DeckFolder(path("decks")).read(builtInPack(), faults).value("mine");
        QCOMPARE(faults, QStringList());
        QCOMPARE(deck.name, "Benim destem");
        QCOMPARE(cards::sizeOf(deck), 30);
    }

    // Its baseline tells the sheet's old figure from an edit, so the pack's newer one stays.
    void anExportedWorkbook()
    {
        SheetDesk desk(readPack(path("small.seferpack")).files);
        desk.set("units/rat.json", "health", 99);
        QCOMPARE(desk.import(path("small.xlsx")), "");
        QCOMPARE(desk.pack().units.at("rat").health, 99);
    }

    void aTranslation()
    {
        const LinguistFile file = LinguistFile::parse(readFile(path("pack_tr.ts"), 1 << 20).value()).value();
        QCOMPARE(file.messages.at(0).forms, QStringList{"Sıçan"});
    }

    void aServersRooms()
    {
        const auto server = online::Server::open(path("served"), builtInPack(), everyGame()).value();
        QCOMPARE(server->faults(), QStringList());
        const auto listener =
            online::Listener::open({}, std::bind_front(&online::Server::accept, server.get())).value();
        QCOMPARE(Bot(listener->url(), "One").await("match")["entries"][0]["command"].toString(), "a1");
    }
};

QTEST_GUILESS_MAIN(TestStoredFormats)
#include "tst_storedformats.moc"
