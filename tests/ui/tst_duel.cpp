#include "game/cards/cards.h"
#include "tests/support/driver.h"
#include "tests/support/packs.h"

#include <QQuickView>
#include <QTest>

using namespace sefer;
using namespace sefer::testing;
using Phase = DuelDesk::Phase;
using Zone = DuelDesk::Zone;
using turns::Player;

namespace {

struct Duellist : Driver {
    MatchTable &table() const { return *game().table(); }
    DuelDesk &desk() const { return *game().duel(); }
    const turns::Match &match() const { return table().match(); }
    QList<CardInfo> cardsIn(Zone zone, bool far = false) const { return desk().zone(far, zone)->cards(); }
    QString last() const { return match().played().back().command; }

    // Under a known seed, which the hall does not offer.
    void sit(const Pack &pack, const QString &decks, Player opponent, std::uint64_t seed) const
    {
        const turns::Terms terms{cards::rules().setupOf(pack, decks).value(), seed, {Player::Person, opponent}};
        desk().useArtOf(pack);
        table().play(turns::Match::begin(cards::rules(), terms).value(), {});
        QTRY_VERIFY(find("skip") && !find("clickGuard"));
    }

    QPoint pointOf(const QString &pick) const
    {
        if (pick == "end")
            return centreOf("endTurn");
        if (pick == "play" || pick.startsWith("at"))
            return centreOf(pick == "play" ? "playHere" : "slot-" + pick.mid(2));
        const QQuickItem *card = find("card-" + pick);
        return card ? card->parentItem()->mapToScene(card->property("home").toPointF()).toPoint() : QPoint();
    }

    void dragOut(const QString &card, const std::function<QPoint()> &goal, int milliseconds = 220) const
    {
        const QPoint from = pointOf(card);
        hover(from);
        QTest::mousePress(&window().playView(), Qt::LeftButton, {}, from);
        const QPoint to = goal();
        QTest::mouseMove(&window().playView(), (from + to) / 2);
        QTest::mouseMove(&window().playView(), to);
        QTest::qWait(milliseconds);
        QTest::mouseRelease(&window().playView(), Qt::LeftButton, {}, to);
    }

    void enter(const QString &command, bool byDrag) const
    {
        const int before = match().position();
        QStringList picks = command.split('-');
        if (byDrag && picks.size() > 1) {
            dragOut(picks[0], [&] { return pointOf(picks[1]); });
            picks = picks.mid(2);
        }
        for (const QString &pick : std::as_const(picks)) {
            if (match().position() == before)
                click(pointOf(pick));
        }
        QVERIFY2(match().position() > before, qPrintable(command));
        QCOMPARE(match().log().at(before).command, command);
    }

    void inspect(const QString &key) const
    {
        hover(pointOf(key));
        QTRY_VERIFY(find("inspector"));
    }

    void awaitOwnTurn() const
    {
        QTRY_VERIFY_WITH_TIMEOUT((desk().isCommanding() || desk().phase() == Phase::Over) && !table().queue()->isBusy(),
                                 60'000);
    }
};

// The deck "same" is all of one free card, so that any hand will do.
Pack packOf(const QByteArray &card)
{
    Pack pack = builtInPack();
    add(pack.cards, '[' + card + ']');
    pack.rules.duel.copies = 30;
    pack.decks.add({{.id = "same"}, "Same", "aga", {{"it", 30}}});
    return pack;
}

Pack plainPack()
{
    return packOf(R"({"id": "it", "name": "Azap", "cost": 0, "attack": 2, "health": 3, "keywords": ["guard"]})");
}

} // namespace

class TestDuel : public QObject {
    Q_OBJECT

private slots:
    void aDuelIsPlayedFromMulliganToResultDuringTheAnimations_data()
    {
        QTest::addColumn<QString>("decks");
        QTest::newRow("en") << "the-corps,night-sky";
        if (qEnvironmentVariableIsSet("SEFER_SHOTS"))
            QTest::newRow("tr") << "old-spirits,wild-hunt";
    }

    void aDuelIsPlayedFromMulliganToResultDuringTheAnimations()
    {
        QFETCH(QString, decks);
        Duellist player;
        const QString language = QTest::currentDataTag();
        player.game().preferences()->setLanguage(language);
        player.sit(builtInPack(), decks, Player::Apprentice, 12);
        player.click("opening-1");
        player.look("duel-mulligan-" + language);
        player.click("keepHand");
        QCOMPARE(std::ranges::find(player.match().log(), 0, &turns::Entry::seat)->command, "swap:2");
        player.awaitOwnTurn();
        player.look("duel-empty-" + language);
        player.click("speed-2");

        int ahead = 0;
        for (int made = 0; !player.match().outcome(); ++made) {
            const QString command = cards::rules().think(player.match().questionFor(0, Player::Master)).constFirst();
            // A card that has yet to be shown cannot be picked, and a row that is about to close up would move.
            if (command != "end" && (made % 3 != 0 || !command.contains('-')))
                player.awaitOwnTurn();
            else if (command != "end")
                player.click("skip");
            if (command == "end" && player.match().turn() / 2 == 7)
                player.look("duel-midway-" + language);
            ahead += int(player.table().queue()->isBusy());
            player.enter(command, made % 2 == 1);
            QVERIFY(!QTest::currentTestFailed());
            QCOMPARE(player.desk().phase() == Phase::Over, player.match().outcome().has_value());
            QTRY_VERIFY_WITH_TIMEOUT(player.desk().phase() != Phase::Waiting, 60'000);
        }
        QVERIFY(ahead >= 3);
        QTRY_VERIFY_WITH_TIMEOUT(player.find("status"), 60'000);
        const turns::Seats winners = player.match().outcome().value().winners;
        QCOMPARE(player.text("status"), winners == turns::only(1) ? "Defeat" : player.match().verdict());
        player.look("duel-result-" + language);

        player.click("saveReplay");
        player.restart();
        for (const char *button : {"replays", "replay-0", "pause"})
            player.clickOnceShown(button);
        player.table().seek(12);
        QVERIFY(!player.cardsIn(Zone::Hand).constFirst().isKnown());
        player.click("turnBoard");
        QVERIFY(player.cardsIn(Zone::Hand).constFirst().isKnown()
                && !player.cardsIn(Zone::Hand, true).constFirst().isKnown());
        player.look("duel-replay-" + language);
    }

    void cardsArePlayedAheadOfWhatIsShown()
    {
        Duellist player;
        player.game().preferences()->setAutoMulligan(true);
        player.sit(plainPack(), "same", Player::Apprentice, 1);
        player.awaitOwnTurn();
        // Just before each event, since the screen sets the durations again whenever a side changes.
        EventQueue *queue = player.table().queue();
        connect(queue, &EventQueue::shown, [queue] { queue->durations["summoned"] = 60'000; });
        for (int played = 0; played < 3; ++played) {
            player.click(player.pointOf(player.cardsIn(Zone::Hand).at(played == 2 ? 1 : 0).key));
            player.click("slot-0");
            QTRY_COMPARE(player.cardsIn(Zone::Board).size(), 1);
        }
        QCOMPARE(player.match().view(0)["sides"][0]["board"].toArray().size(), 3);
        player.click("endTurn");
        QCOMPARE(player.text("endTurn"), "Their turn");
        player.click("skip");
        QCOMPARE(player.cardsIn(Zone::Board).size(), 3);
    }

    void aSlipOrTheCancelZonePlaysNothingAndTheKeyboardDoes()
    {
        Duellist player;
        player.sit(plainPack(), "same", Player::Apprentice, 1);
        player.press(Qt::Key_Return);
        player.awaitOwnTurn();
        const int before = player.match().position();
        const QString card = player.cardsIn(Zone::Hand).constFirst().key;
        player.dragOut(card, [&] { return player.pointOf("at0"); }, 0);
        player.dragOut(card, [&] { return player.pointOf(player.cardsIn(Zone::Hand).at(2).key); });
        QCOMPARE(player.match().position(), before);
        QVERIFY(player.table().picker()->anchor().isEmpty() && !player.find("toast"));

        const auto stepTo = [&](const QString &name, Qt::Key way) {
            QVERIFY2(player.find(name), qPrintable(name));
            for (int steps = 0; steps < 12 && !player.find(name)->hasActiveFocus(); ++steps)
                player.press(way);
            player.press(Qt::Key_Space);
        };
        stepTo("stop-" + card, Qt::Key_Left);
        stepTo("slot-0", Qt::Key_Up);
        QCOMPARE(player.last(), card + "-at0");
        player.press(Qt::Key_Return);
        QCOMPARE(player.last(), "end");
    }

    void aFullTableIsHiddenBetweenTwoPeopleAndCanBeInspected()
    {
        Duellist player;
        player.sit(plainPack(), "same", Player::Person, 1);
        while (player.match().turn() < 30) {
            player.table().queue()->skip();
            if (player.desk().phase() == Phase::HandOver) {
                QVERIFY(player.find("handOver") && !player.find("farTray"));
                for (const bool far : {false, true})
                    QVERIFY(std::ranges::none_of(player.cardsIn(Zone::Hand, far), &CardInfo::isKnown));
                player.desk().takeOver();
            }
            const QStringList legal = player.match().legal(player.table().viewer());
            QVERIFY(player.table().submit(legal.filter("-at0").value(0, legal.constFirst())));
        }
        player.clickOnceShown("skip");
        player.look("duel-hand-over");
        QTRY_VERIFY(player.find("takeOver"));
        player.press(Qt::Key_Return);
        player.press(Qt::Key_Return);
        QCOMPARE(player.match().turn(), 30);
        QVERIFY(player.cardsIn(Zone::Board).size() == 7 && player.cardsIn(Zone::Hand).size() == 10);
        for (const QString language : {"tr", "en"}) {
            player.game().preferences()->setLanguage(language);
            player.look("duel-full-" + language);
        }
        for (const double scale : {2.0, 1.0}) {
            player.game().preferences()->setInterfaceScale(scale);
            for (const CardInfo &card : {player.cardsIn(Zone::Hand)[0], player.cardsIn(Zone::Hand)[9],
                                         player.cardsIn(Zone::Skill, true)[0], player.cardsIn(Zone::Board, true)[3]}) {
                player.inspect(card.key);
                const auto areaOf = [&](const QString &name) {
                    return player.find(name)->mapRectToScene(player.find(name)->boundingRect());
                };
                QVERIFY(!areaOf("inspector").intersects(areaOf("card-" + card.key)));
                QVERIFY(QRectF({}, player.window().playView().size()).contains(areaOf("inspector")));
            }
        }
        QCOMPARE(player.find("inspector")->property("card").value<CardInfo>().glossary.value(0), "Guard");
        player.look("duel-inspector");
    }

    void aDiscoveryIsAnsweredOnTheTable()
    {
        Duellist player;
        player.sit(packOf(R"({"id": "it", "type": "spell", "cost": 0, "effects": [{"kind": "discover"}]})"), "same",
                   Player::Person, 1);
        for (int seat = 0; seat < 2; ++seat) {
            player.clickOnceShown("takeOver");
            player.clickOnceShown("keepHand");
        }
        player.click("skip");
        if (player.find("handOver"))
            player.clickOnceShown("takeOver");
        player.enter(player.cardsIn(Zone::Hand).constFirst().key + "-play", true);
        QCOMPARE(player.desk().phase(), Phase::Choice);
        player.click("endTurn");
        player.awaitOwnTurn();
        player.look("duel-offer");
        const CardInfo wanted = player.cardsIn(Zone::Offer).at(2);
        player.enter(wanted.key, false);
        QTRY_COMPARE(player.cardsIn(Zone::Hand).constLast().name(), wanted.name());
    }

    void aDeckIsBuiltKeptAndPlayed()
    {
        Duellist player;
        for (const char *button : {"cards", "newDeck", "choose-hunter"})
            player.clickOnceShown(button);
        QTRY_VERIFY(player.find("nextPage"));
        DeckBuilder *builder = player.game().builder();
        const QString first = builder->offered().constFirst().key;
        for (int copy = 0; copy < 3; ++copy)
            player.click("choose-" + first);
        QCOMPARE(player.text("deckSize"), "2 of 30 cards");
        player.click("held-" + first);
        QCOMPARE(builder->size(), 1);
        player.click("toHall");
        QTRY_VERIFY(player.find("deleteDeck"));
        player.look("duel-hall");
        player.click("begin");
        QCOMPARE(player.game().place(), Game::Place::Hall);

        player.click("editDeck");
        for (int page = 0; page < 2; ++page) {
            player.clickOnceShown("nextPage");
            for (const CardInfo &card : builder->offered()) {
                while (cards::copiesIn(*player.game().hall()->deckOf(builder->deck().key), card.key) < card.allowed
                       && builder->size() < 30)
                    player.click("choose-" + card.key);
            }
        }
        player.look("duel-builder");
        const DeckInfo built = builder->deck();
        QCOMPARE(built.fault, "");
        player.restart();
        for (const char *button : {"cards", "begin", "keepHand"})
            player.clickOnceShown(button);
        QCOMPARE(player.match().terms().setup["decks"][0]["name"].toString(), "My deck");

        const QJsonObject hand = player.match().view(0)["sides"][0]["hand"][0].toObject();
        player.restart();
        player.click("resume-cards");
        QCOMPARE(player.match().view(0)["sides"][0]["hand"][0].toObject(), hand);
        for (const char *button : {"leaveTable", "deleteDeck", "deleteQuestion/agree"})
            player.clickOnceShown(button);
        QCOMPARE(player.game().hall()->decks().size(), 4);
    }
};

QTEST_MAIN(TestDuel)
#include "tst_duel.moc"
