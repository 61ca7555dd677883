#include "game/cards/cards.h"
#include "game/cards/resolver.h"
#include "game/content/schemabuilder.h"
#include "tests/support/network.h"
#include "tests/support/packs.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QTest>
#include <QWebSocket>

using namespace std::chrono_literals;
using namespace sefer;
using namespace sefer::online;
using namespace sefer::testing;

namespace {

const Limits generous{.credit = 1e9};

// Two in a match.
struct Pair {
    Pair(const QUrl &url, const QJsonObject &terms, const QString &suffix = {})
        : one(url, "One" + suffix)
        , two(url, "Two" + suffix)
        , code(one.ask("create", terms, "room")["code"].toString())
    {
        two.ask("join", {{"code", code}}, "room");
    }

    void begin()
    {
        one.say("ready");
        two.say("ready");
        QVERIFY(one.await("match").isObject() && two.await("match").isObject());
    }

    Bot &acting() { return one.legal().isEmpty() ? two : one; }
    bool isOver() const { return one.standing.contains("outcome"); }

    void step(Random &random)
    {
        Bot &bot = acting();
        bot.say("play", bot.move(bot.legal().at(qsizetype(random.below(bot.legal().size())))));
        QVERIFY(one.await("played").isObject() && two.await("played").isObject());
    }

    Bot one;
    Bot two;
    QString code;
};

// After each command, every card that the viewer has had before its eyes, by the whole duel and not by its events.
std::vector<QSet<QString>> cardsSeen(const turns::Match &match, int viewer)
{
    using namespace cards;
    const auto constants = match.constants();
    const auto &catalogue = static_cast<const Catalogue &>(*constants);
    const QJsonValue decks = match.terms().setup["decks"];
    Duel duel = Duel::deal(catalogue, {fromJson<Deck>(decks[0].toObject()), fromJson<Deck>(decks[1].toObject())},
                           match.terms().seed);
    QSet<QString> seen;
    const auto look = [&](const Happening &happening) {
        for (int seat = 0; seat < duelSeats; ++seat) {
            for (const Zone zone : allZones) {
                for (const Piece &piece : seat == viewer || !isPrivate(zone) ? duel.sides[seat][zone] : Pieces())
                    seen.insert(duel.designOf(piece).key);
            }
        }
        const bool isOpenPlay = happening.deed == Deed::Played && catalogue[happening.card].type != CardType::Secret;
        const bool isOption = happening.deed == Deed::Chose && !catalogue[happening.card].card->collectible;
        if (isOpenPlay || isOption || happening.deed == Deed::Discarded || happening.deed == Deed::Revealed)
            seen.insert(catalogue[happening.card].key);
    };
    look({});
    std::vector all{seen};
    for (const turns::Entry &entry : match.log()) {
        Resolver(duel, look).perform(entry.seat, actionOf(duel, entry.seat, entry.command).value());
        all.push_back(seen);
    }
    return all;
}

} // namespace

class TestServer : public QObject {
    Q_OBJECT

private slots:
    void botsPlayAnyGameToItsEndAndAgain_data()
    {
        QTest::addColumn<QString>("game");
        for (const QString game : {"tron", "cards", "knucklebones"})
            QTest::newRow(qPrintable(game)) << game;
    }

    void botsPlayAnyGameToItsEndAndAgain()
    {
        QFETCH(QString, game);
        const LocalServer local(generous);
        Pair pair(local.url, {{"game", game}});
        pair.begin();
        for (Random random{1}; !pair.isOver() && !QTest::currentTestFailed();)
            pair.step(random);
        const QJsonObject last = pair.one.move("resign");
        pair.begin();
        QCOMPARE(pair.one.standing["position"].toInt(), 0);
        QCOMPARE(pair.one.refusalOf("play", last), "stale");
    }

    void roomsAreListedUnlessPrivateAndQuickMatchesPairUp()
    {
        const LocalServer local(generous);
        const Pair open(local.url, {{"game", "tron"}, {"public", true}});
        const Pair closed(local.url, {{"game", "tron"}}, "b");
        Bot third(local.url, "Third");
        const QJsonArray rooms = third.ask("list", {}, "rooms")["rooms"].toArray();
        QVERIFY(rooms.size() == 1 && rooms[0]["code"] == open.code && closed.code.size() == codeLength);
        QCOMPARE(third.refusalOf("join", {{"code", "AAAAAAAAAAAA"}}), "no_such_room");
        QVERIFY(third.ask("join", {{"code", closed.code.toLower()}}, "room")["seat"].isNull());
        QCOMPARE(third.refusalOf("sit", {{"seat", 0}}), "seat_taken");
        QCOMPARE(third.refusalOf("fill", {{"seat", 0}, {"player", "master"}}), "not_owner");
        QCOMPARE(third.refusalOf("quick", {{"game", "tron"}}), "in_room");
        third.ask("leave", {}, "left");

        Bot fourth(local.url, "Fourth");
        third.ask("quick", {{"game", "cards"}, {"body", QJsonObject{{"deck", "wild-hunt"}}}}, "room");
        const QJsonValue view = fourth.ask("quick", {{"game", "cards"}}, "match")["view"];
        QCOMPARE(view["sides"][0]["champion"][0]["card"].toString(), "champions/hunter");
        fourth.ask("leave", {}, "left");
        QCOMPARE(third.await("played")["outcome"]["winners"].toArray(), QJsonArray{0});
    }

    void theComputerFillsASeatAndTheClockEndsATurn()
    {
        const LocalServer local(generous);
        Bot bot(local.url, "One");
        bot.say("create", {{"game", "tactics"}, {"turn_seconds", 5}});
        bot.say("fill", {{"seat", 1}, {"player", "apprentice"}});
        QVERIFY(!bot.ask("ready", {}, "match").toObject().contains("legal"));
        QVERIFY(bot.ask("look", {}, "standing")["legal"].toArray().contains("end"));
        QCOMPARE(bot.await("played")["entry"]["command"].toString(), "end");
        QCOMPARE(bot.await("played")["entry"]["seat"].toInt(), 1);
    }

    void aBadCommandChangesNothingAndOneSentTwiceAppliesOnce()
    {
        const LocalServer local(generous);
        Pair pair(local.url, {{"game", "fitchneil"}});
        Bot watcher(local.url, "Watcher");
        watcher.ask("join", {{"code", pair.code}}, "room");
        pair.begin();
        Bot &acting = pair.acting();
        Bot &waiting = &acting == &pair.one ? pair.two : pair.one;
        const QString legal = acting.legal().constFirst();
        QJsonObject asAnother = waiting.move(legal);
        asAnother["seat"] = acting.standing["seat"];
        QCOMPARE(waiting.refusalOf("play", asAnother), "rules");
        QCOMPARE(watcher.refusalOf("play", acting.move(legal)), "not_seated");
        QCOMPARE(acting.refusalOf("play", acting.move("a1-g7")), "rules");
        QCOMPARE(acting.refusalOf("play", acting.move(legal, 1)), "stale");
        QCOMPARE(acting.refusalOf("sit"), "playing");
        QCOMPARE(acting.ask("look", {}, "standing")["position"].toInt(), 0);
        for (int sent = 0; sent < 2; ++sent)
            QCOMPARE(acting.ask("play", acting.move(legal, 0), "ack")["number"].toInt(-1), 0);
        QCOMPARE(acting.refusalOf("play", acting.move("resign", 0)), "stale");
        QCOMPARE(watcher.ask("look", {}, "standing")["position"].toInt(), 1);
    }

    void aDeckIsCheckedBeforeTheMatch()
    {
        const LocalServer local(generous);
        Pair pair(local.url, {{"game", "cards"}});
        const Deck greedy{{.id = "own"}, {}, "aga", {{"akinci", 30}}};
        for (const QJsonValue &deck : {QJsonValue("nothing"), QJsonValue(conciseJson(greedy))})
            QCOMPARE(pair.one.refusalOf("mode", {{"body", QJsonObject{{"deck", deck}}}}), "setup");
        QCOMPARE(pair.one.refusalOf("mode", {{"seat", 1}, {"body", QJsonObject{{"deck", "wild-hunt"}}}}), "not_owner");
    }

    void noByteOfADuelTellsWhatIsHidden()
    {
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            LocalServer local(generous);
            Pair pair(local.url, {{"game", "cards"}, {"public", true}});
            pair.one.say("mode", {{"body", QJsonObject{{"deck", "wild-hunt"}}}});
            pair.two.say("mode", {{"body", QJsonObject{{"deck", "the-corps"}}}});
            Bot watcher(local.url, "Watcher");
            watcher.ask("join", {{"code", pair.code}}, "room");
            pair.begin();
            for (Random random{seed}; !pair.isOver() && !QTest::currentTestFailed();)
                pair.step(random);
            for (Bot *bot : {&pair.one, &pair.two, &watcher})
                bot->ask("resume", {}, "match");
            local.stop();

            const turns::Match match = std::move(storedMatches(local.folder.path()).at(0));
            const QJsonValue allCards = cards::rules().setupOf(builtInPack(), {}).value().value("pack");
            for (const auto &[bot, viewer] : {std::pair(&pair.one, 0), {&pair.two, 1}, {&watcher, turns::onlooker}}) {
                const std::vector<QSet<QString>> seen = cardsSeen(match, viewer);
                QVERIFY(bot->heard.size() > match.position());
                for (int position = 0; const QByteArray &bytes : std::as_const(bot->heard)) {
                    QJsonObject message = QJsonDocument::fromJson(bytes).object();
                    position = message["position"].toInt(position);
                    // The list of all cards is the same for any decks.
                    if (message.contains("setup"))
                        QCOMPARE(message.take("setup"), QJsonValue(QJsonObject{{"pack", allCards}}));
                    const QString rest = QJsonDocument(message).toJson();
                    QVERIFY(!rest.contains(hexOf(match.terms().seed)) && !rest.contains(hexOf(match.hash())));
                    QVERIFY(!rest.contains("wild-hunt") && !rest.contains("the-corps") && !rest.contains("seed"));
                    for (const Card &card : builtInPack().cards)
                        QVERIFY2(seen[position].contains(card.id) || !rest.contains('"' + card.id + '"'),
                                 qPrintable(card.id + rest));
                }
            }
        }
    }

    void aSeatOfAFinishedDuelTellsItsNextHolderNothing()
    {
        const LocalServer local(generous);
        Pair pair(local.url, {{"game", "cards"}});
        pair.begin();
        pair.two.ask("leave", {}, "left");
        Bot next(local.url, "Next");
        QCOMPARE(next.ask("join", {{"code", pair.code}}, "room")["seat"].toInt(), 1);
        next.say("resume");
        next.say("look");
        next.ask("leave", {}, "left");
        QVERIFY(next.standing.isEmpty());
    }

    void aSkirmishIsLaidOutFromItsName()
    {
        const LocalServer local(generous);
        Bot bot(local.url, "One");
        for (const char *map : {"skirmish:squares:9", "skirmish:squares:1", "skirmish:rings:2", "skirmish:squares:2:x"})
            QCOMPARE(bot.ask("create", {{"game", "tactics"}, {"map", map}}, "refused")["reason"].toString(), "setup");
        const QJsonValue room = bot.ask("create", {{"game", "tactics"}, {"map", "skirmish:hexagons:3:7"}}, "room");
        QCOMPARE(room["seats"].toArray().size(), 3);
        QCOMPARE(bot.ask("join", {{"code", room["code"]}}, "room"), room);
    }

    void matchesOutliveTheServerAndItHoldsNoToken()
    {
        LocalServer local(generous);
        Pair pair(local.url, {{"game", "cards"}});
        pair.begin();
        for (Random random{2}; pair.one.standing["position"].toInt() < 12;)
            pair.step(random);
        const QJsonValue view = pair.one.ask("look", {}, "standing")["view"];
        QVERIFY(view.isObject());
        local.stop();
        QVERIFY(!readFile(local.folder.filePath("rooms.sqlite"), 1 << 24).value().contains("One####"));
        local.start();
        QVERIFY(!Server::open(local.folder.path(), builtInPack(), everyGame()));
        Bot impostor(local.url, "One", {{"token", QString(32, 'x')}});
        QVERIFY(impostor.await("welcome")["room"].isNull());
        Bot back(local.url, "One");
        const QJsonValue match = back.await("match");
        QCOMPARE(match["view"], view);
        QCOMPARE(match["entries"].toArray().size(), 12);
        const Bot twin(local.url, "One");
        QCOMPARE(back.await("refused")["reason"].toString(), "replaced");
    }

    void nothingIsAcknowledgedBeforeItIsOnTheDisk()
    {
        const LocalServer local(generous);
        Pair pair(local.url, {{"game", "tron"}});
        pair.begin();
        QSqlDatabase other = QSqlDatabase::addDatabase("QSQLITE", "other");
        other.setDatabaseName(local.folder.filePath("rooms.sqlite"));
        QVERIFY(other.open() && QSqlQuery(other).exec("ALTER TABLE lines RENAME TO aside"));
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("cannot be saved"));
        const qsizetype heard = pair.one.heard.size();
        pair.one.say("play", pair.one.move(pair.one.legal().constFirst()));
        QTest::qWait(300);
        QCOMPARE(pair.one.heard.size(), heard);
        pair.two.say("leave");
        QCOMPARE(pair.two.await("refused")["reason"].toString(), "storage");
        QVERIFY(QSqlQuery(other).exec("ALTER TABLE aside RENAME TO lines"));
        QVERIFY(pair.one.await("ack").isObject());
    }

    void aMatchWaitsForAReadyPlayerWhoIsAway()
    {
        const LocalServer local(generous);
        Bot two(local.url, "Two");
        {
            Bot one(local.url, "One");
            QCOMPARE(one.refusalOf("quick", {{"game", "cards"}, {"body", QJsonObject{{"deck", "nothing"}}}}), "setup");
            two.ask("join", {{"code", one.ask("quick", {{"game", "tron"}}, "room")["code"]}}, "room");
        }
        QCOMPARE(two.await("room")["seats"][0]["present"], QJsonValue(false));
        QCOMPARE(two.ask("ready", {}, "room")["playing"], QJsonValue(false));
        QVERIFY(Bot(local.url, "One").await("match").isObject() && two.await("match").isObject());
    }

    void aRestoredClockStandsUntilAllAreBack()
    {
        LocalServer local(generous);
        Pair(local.url, {{"game", "tron"}, {"turn_seconds", 30}}).begin();
        local.stop();
        local.start();
        Bot one(local.url, "One");
        QCOMPARE(one.await("match")["clock"]["paused"], QJsonValue(true));
        const Bot two(local.url, "Two");
        QCOMPARE(one.await("clock")["paused"], QJsonValue(false));
    }

    void anInvitationLeadsOutOfAnyRoomButALiveMatch()
    {
        const LocalServer local(generous);
        Pair pair(local.url, {{"game", "tron"}});
        Bot third(local.url, "Third");
        const QJsonValue code = third.ask("create", {{"game", "tron"}}, "room")["code"];
        pair.begin();
        QCOMPARE(pair.two.refusalOf("join", {{"code", code}}), "in_room");
        pair.one.ask("leave", {}, "left");
        QCOMPARE(pair.two.ask("join", {{"code", code}}, "left")["type"], QJsonValue("left"));
        QCOMPARE(pair.two.await("room")["code"], code);
    }

    void desertedRoomsExpire()
    {
        const LocalServer local({.desertedRoom = 50ms, .desertedMatch = 1500ms});
        const Pair attended(local.url, {{"game", "tron"}});
        {
            const Pair waiting(local.url, {{"game", "tron"}}, "b");
            Pair playing(local.url, {{"game", "tron"}}, "c");
            playing.begin();
        }
        QTRY_COMPARE(local.server->roomCount(), 2);
        QTRY_COMPARE(local.server->roomCount(), 1);
    }

    void eachLimitRefusesOneAndLeavesTheRest()
    {
        const LocalServer local({.connections = 4, .rooms = 1, .members = 2, .greeting = 200ms});
        Pair pair(local.url, {{"game", "tron"}});
        pair.begin();
        const auto endOf = [&](const std::function<void(Bot &)> &misbehave) {
            Bot bot(local.url, "Rude");
            misbehave(bot);
            const QString reason = bot.await("refused")["reason"].toString();
            return QTest::qWaitFor([&] { return bot.isClosed; }) ? reason : "(still open)";
        };
        QCOMPARE(endOf([](Bot &bot) { bot.link->send("{\"type\":"); }), "malformed");
        QCOMPARE(endOf([](Bot &bot) { bot.link->send("{\"type\":\"list\",\"a\":[[[[[[[[1]]]]]]]]}"); }), "malformed");
        QCOMPARE(endOf([](Bot &bot) { bot.say("list", {{"a", QString(requestBounds.bytes, 'a')}}); }), "");
        QCOMPARE(endOf([](Bot &bot) {
                     for (int sent = 0; sent < 25; ++sent)
                         bot.say("list");
                 }),
                 "too_fast");
        {
            Bot third(local.url, "Third");
            const Bot fourth(local.url, "Fourth");
            QCOMPARE(Bot(local.url, "Fifth").await("refused")["reason"].toString(), "too_many_connections");
            QCOMPARE(third.refusalOf("create", {{"game", "tron"}}), "too_many_rooms");
            QCOMPARE(third.refusalOf("join", {{"code", pair.code}}), "room_full");
        }
        QTest::qWait(100);
        QWebSocket mute;
        QWebSocket page("http://localhost");
        mute.open(local.url);
        QTRY_VERIFY(mute.isValid());
        QTRY_COMPARE(mute.state(), QAbstractSocket::UnconnectedState);
        bool pageGotIn = false;
        connect(&page, &QWebSocket::connected, [&] { pageGotIn = true; });
        page.open(local.url);
        QTRY_COMPARE(page.state(), QAbstractSocket::UnconnectedState);
        QVERIFY(!pageGotIn);
        Random random{1};
        pair.step(random);
    }

    void aSlowReaderIsDropped()
    {
        const LocalServer local({.credit = 1e9, .backlog = 100'000});
        Pair pair(local.url, {{"game", "cards"}});
        pair.begin();
        QWebSocket slow;
        slow.open(local.url);
        QTRY_VERIFY(slow.isValid());
        slow.setReadBufferSize(1);
        slow.sendTextMessage(formatMessage("hello", {{"protocol", 1}, {"name", "Slow"}, {"token", QString(32, 's')}}));
        slow.sendTextMessage(formatMessage("join", {{"code", pair.code}}));
        QCOMPARE(pair.one.await("room")["watchers"].toInt(), 1);
        for (int asked = 0; asked < 600; ++asked)
            slow.sendTextMessage(formatMessage("resume"));
        QCOMPARE(pair.one.await("room")["watchers"].toInt(-1), 0);
        Random random{1};
        pair.step(random);
    }

    void aNameIsOneLineOfPlainText()
    {
        QCOMPARE(plainLine(QString("  Işıl\n") + QChar(0x202E) + "<b>Çağ</b>" + QChar(0x1B)), "Işıl <b>Çağ</b>");
        QCOMPARE(plainLine(QString(1000, 'a')).size(), online::maxNameLength);
        const LocalServer local;
        QCOMPARE(Bot(local.url, " \t").await("refused")["reason"].toString(), "name");
    }
};

QTEST_GUILESS_MAIN(TestServer)
#include "tst_server.moc"
