#include "game/online/client.h"
#include "tests/support/network.h"
#include "tests/support/packs.h"
#include "tests/support/process.h"

#include <QSignalSpy>
#include <QSslConfiguration>
#include <QTest>

using namespace sefer;
using namespace sefer::online;
using namespace sefer::testing;

namespace {

struct Guest {
    explicit Guest(const QUrl &url, const Pack &pack = builtInPack())
        : client(std::bind_front(dial, url), {"Guest", QString(32, 'g'), PackMark::of(pack)}, everyGame(),
                 [this](std::unique_ptr<RemoteMatch> copy) { match = std::move(copy); })
    {
        QTRY_VERIFY(client.state() != Client::State::Connecting);
    }

    // In seat 1, against the bot.
    void meet(Bot &bot, const QString &game)
    {
        client.request("join", {{"code", bot.ask("create", {{"game", game}}, "room")["code"]}});
        client.request("ready");
        bot.say("ready");
        QTRY_VERIFY(match && !bot.standing.isEmpty());
    }

    std::unique_ptr<RemoteMatch> match;
    Client client;
};

} // namespace

class TestClient : public QObject {
    Q_OBJECT

private slots:
    void anAddressIsReadAsPeopleTypeIt()
    {
        const auto read = [](const char *text) {
            return Invitation::parse(text).transform(&Invitation::toString).value_or("refused");
        };
        QCOMPARE(read(" Example.org \n"), "ws://example.org:47650");
        QCOMPARE(read("192.168.1.5:9000#ABC"), "ws://192.168.1.5:9000#ABC");
        QCOMPARE(read("wss://example.org/"), "wss://example.org");
        QCOMPARE(read("wss://example.org/b#ABC"), "wss://example.org/b#ABC");
        for (const char *text : {"", "https://example.org", "file:///a", "ws://name:word@example.org", "two words"})
            QCOMPARE(read(text), "refused");
    }

    void anotherPackOrVersionIsNamed()
    {
        const LocalServer local;
        Pack other = builtInPack();
        other.manifest.title = "Homebrew";
        other.rules.duel.handSize = 9;
        const Guest guest(local.url, other);
        QCOMPARE(guest.client.state(), Client::State::Refused);
        QVERIFY(guest.client.cause().contains("Homebrew")
                && guest.client.cause().contains(builtInPack().manifest.title));
        const QJsonValue refusal = Bot(local.url, "Old", {{"protocol", 0}}).await("refused");
        QVERIFY(refusal["reason"] == "protocol" && refusal["protocol"] == protocolVersion);
    }

    void anUntrustedCertificateEndsTheAttempt()
    {
        LocalServer local;
        local.stop();
        local.door.certificate = local.folder.filePath("cert.pem");
        local.door.key = local.folder.filePath("key.pem");
        QVERIFY(Listener::open(local.door, {}).error().contains("cert.pem"));
        QCOMPARE(runProgram("openssl", {"req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                                        "-nodes", "-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1", "-out",
                                        local.door.certificate, "-keyout", local.door.key})
                     .exitCode,
                 0);
        local.start();
        const Guest wary(local.url);
        QCOMPARE(wary.client.state(), Client::State::Refused);
        QVERIFY(wary.client.cause().contains("certificate"));
        QSslConfiguration trusting = QSslConfiguration::defaultConfiguration();
        QVERIFY(trusting.addCaCertificates(local.door.certificate));
        QSslConfiguration::setDefaultConfiguration(trusting);
        QCOMPARE(Guest(local.url).client.state(), Client::State::Online);
    }

    void aMoveWhoseAnswerIsLostIsSentAgainAndAppliesOnce()
    {
        const LocalServer local;
        Relay relay(local.url);
        Bot bot(local.url, "Bot");
        Guest guest(relay.url());
        guest.meet(bot, "cards");
        QCOMPARE(guest.match->play(1, "end").error(), "Settle your opening hand first.");
        const QSignalSpy acknowledged(&guest.client, &Client::acknowledged);
        relay.hold(true);
        QVERIFY(guest.match->play(1, "swap:1"));
        QVERIFY(!guest.match->play(1, "keep"));
        QVERIFY(bot.await("played").isObject());
        relay.cut();
        QTRY_COMPARE(acknowledged.size(), 1);
        QCOMPARE(guest.match->match().position(), 1);
        QCOMPARE(bot.ask("look", {}, "standing")["position"].toInt(), 1);
    }

    void aMoveShowsAtOnceAndGoesBackIfTheServerDisagrees()
    {
        const LocalServer local;
        Relay relay(local.url);
        Bot bot(local.url, "Bot");
        Guest guest(relay.url());
        guest.meet(bot, "tron");
        const turns::Match &match = guest.match->match();
        bot.say("play", bot.move(bot.legal().constFirst()));
        QTRY_COMPARE(match.position(), 1);
        QVERIFY(bot.await("ack").isObject());
        const QSignalSpy rewound(guest.match.get(), &RemoteMatch::rewound);
        relay.hold(true);
        QVERIFY(bot.ask("play", bot.move("resign"), "ack").isObject());
        QVERIFY(guest.match->play(1, match.legal(1).constFirst()));
        QCOMPARE(match.position(), 2);
        relay.hold(false);
        QTRY_VERIFY(match.outcome());
        QCOMPARE(rewound.size(), 1);
        QCOMPARE(hexOf(match.hash()), bot.standing.value("entry")["hash"].toString());
    }
};

QTEST_GUILESS_MAIN(TestClient)
#include "tst_client.moc"
