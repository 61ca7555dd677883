#include "game/cards/cards.h"
#include "game/cards/duelview.h"
#include "game/cards/strategist.h"
#include "game/online/client.h"
#include "tests/support/network.h"
#include "tests/support/packs.h"
#include "tests/support/spoiling.h"

#include <QPointer>
#include <QTest>

using namespace sefer;
using namespace sefer::online;
using namespace sefer::testing;

// Real conversations with some messages spoilt, in both directions.
namespace {

// One end of a link in memory, which is also the proof that another transport is one class.
struct Pipe : Connection {
    ~Pipe() override
    {
        if (other)
            QMetaObject::invokeMethod(
                other, [end = other.data()] { emit end->closed({}, false); }, Qt::QueuedConnection);
    }

    qint64 backlog() const override { return 0; }
    void send(const QByteArray &message) override
    {
        if (other)
            QMetaObject::invokeMethod(
                other, [end = other.data(), bytes = spoil(message)] { emit end->received(bytes); },
                Qt::QueuedConnection);
    }

    QPointer<Pipe> other;
    std::function<QByteArray(const QByteArray &)> spoil;
};

// All that a screen would ask.
void show(const turns::Match &match, int seat)
{
    std::ignore = match.verdict() + match.reason();
    if (!match.log().empty())
        std::ignore = match.describe(match.log().back(), seat);
    if (&match.rules() != &cards::rules())
        return;
    const auto constants = match.constants();
    cards::Duel duel = cards::duelOf(static_cast<const cards::Catalogue &>(*constants), match.view(seat));
    for (const turns::Event &event : match.log().empty() ? turns::Events() : match.log().back().effects.events)
        cards::read(duel, event.details["changes"].toObject());
    for (int side = 0; side < cards::duelSeats; ++side) {
        std::ignore = cards::legalCommands(duel, side);
        std::ignore = cards::advisedMulligan(duel, side);
        QCOMPARE(duel.sides[side][cards::Zone::Champion].size(), 1);
        for (const cards::Piece &quest : duel.sides[side][cards::Zone::Quests])
            QVERIFY(duel.designOf(quest).card);
    }
}

struct Chatterer {
    void act(const QString &game, Random &random)
    {
        const auto any = [&](int count) { return int(random.below(count)); };
        if (!client->room()) {
            client->request(
                "quick",
                {{"game", game},
                 {"map", ""},
                 {"body", game == "cards" ? QJsonObject{{"deck", conciseJson(builtInPack().decks.at("wild-hunt"))}}
                                          : QJsonObject()}});
        } else if (any(12) == 0 || !client->room()->isPlaying) {
            const std::array types{"ready", "ready",  "ready", "sit",   "fill",  "mode",
                                   "look",  "resume", "list",  "leave", "create"};
            client->request(types.at(any(types.size())), {{"seat", any(2)}, {"player", "apprentice"}, {"game", game}});
        } else if (match) {
            const QStringList legal = match->match().legal(match->seat());
            std::ignore = match->play(match->seat(), legal.value(any(int(legal.size()) + 1), "1-2"));
            show(match->match(), match->seat());
        }
    }

    std::unique_ptr<RemoteMatch> match;
    std::unique_ptr<Client> client;
};

} // namespace

class TestMessageFuzz : public QObject {
    Q_OBJECT

private slots:
    void neitherSideIsHarmed()
    {
        LocalServer local({.credit = 1e9});
        Random random{1};
        qint64 spoilings = 0;
        const auto spoil = [&](const QByteArray &bytes) {
            const bool spoils = random.below(6) == 0;
            spoilings += int(spoils);
            return spoils ? spoiltJson(bytes, random) : bytes;
        };
        const auto pipe = [&] {
            auto *near = new Pipe;
            auto *far = new Pipe;
            near->other = far;
            far->other = near;
            near->spoil = far->spoil = spoil;
            local.server->accept(Link(far), QHostAddress::LocalHost);
            QMetaObject::invokeMethod(near, &Connection::opened, Qt::QueuedConnection);
            return Link(near);
        };
        const PackMark mark = PackMark::of(builtInPack());
        for (int round = 0; round < fuzzRounds(); ++round) {
            const QString game = everyGame().at(round % everyGame().size())->id();
            std::array<Chatterer, 3> crowd;
            for (int step = 0; step < 600; ++step) {
                Chatterer &one = crowd.at(step % crowd.size());
                if (one.client && one.client->state() == Client::State::Online) {
                    one.act(game, random);
                } else if (!one.client || one.client->state() != Client::State::Connecting || random.below(4) == 0) {
                    const QString name = QString("%1-%2").arg(round).arg(step % crowd.size());
                    one.client = std::make_unique<Client>(
                        pipe, Client::Identity{name, name.leftJustified(32, '#'), mark}, everyGame(),
                        [&one](std::unique_ptr<RemoteMatch> match) { one.match = std::move(match); });
                }
                QTest::qWait(0);
                QThread::usleep(200);
            }
        }
        qInfo("%lld messages were spoilt", spoilings);
        QVERIFY(spoilings > 500);
        QVERIFY(Bot(local.url, "Honest").ask("create", {{"game", "tron"}}, "room").isObject());
        const int rooms = local.server->roomCount();
        local.stop();
        local.start();
        QCOMPARE(local.server->faults(), QStringList());
        QCOMPARE(local.server->roomCount(), rooms);
    }
};

QTEST_GUILESS_MAIN(TestMessageFuzz)
#include "tst_messagefuzz.moc"
