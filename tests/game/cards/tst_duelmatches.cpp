#include "game/balance/deckstudy.h"
#include "game/cards/cards.h"
#include "game/cards/duelview.h"
#include "game/cards/resolver.h"
#include "game/cards/strategist.h"
#include "game/turns/computer.h"
#include "tests/support/duels.h"
#include "tests/support/packs.h"

#include <QTest>

using namespace sefer;
using namespace sefer::cards;
using namespace sefer::testing;
using turns::Match;
using turns::Player;

namespace {

Match randomMatch(std::uint64_t seed)
{
    Random random{seed};
    return Match::begin(rules(), {.setup = setupOf(builtInPack(), randomDecks(builtInPack(), random)), .seed = seed})
        .value();
}

void playAny(Match &match, Random &random)
{
    const int seat = match.nextToAct(true).value();
    const QStringList legal = match.legal(seat);
    QVERIFY(match.play(seat, legal[qsizetype(random.below(legal.size()))]));
}

// With other cards wherever that seat cannot see, and another seed.
Duel reshuffled(Duel duel, int viewer, Random &random)
{
    const auto anyOf = [&](const cards::Side &side) {
        const std::vector<int> &pool = duel.designOf(side.champion()).pool;
        return pool[random.below(pool.size())];
    };
    duel.random = {random.next()};
    for (cards::Side &side : duel.sides)
        std::ranges::generate(side.deck, [&] { return anyOf(side); });
    cards::Side &other = duel.sides[opponentOf(viewer)];
    for (const Zone zone : {Zone::Hand, Zone::Secrets, Zone::Offer}) {
        for (Piece &piece : other[zone])
            piece = duel.printed(anyOf(other), piece.id);
    }
    return duel;
}

} // namespace

class TestDuelMatches : public QObject {
    Q_OBJECT

private slots:
    void randomDuelsEndWithoutBreakingAnInvariant()
    {
        const Catalogue catalogue(builtInPack());
        for (std::uint64_t seed = 0; seed < 3000; ++seed) {
            Random random{seed};
            Duel duel = Duel::deal(catalogue, randomDecks(builtInPack(), random), seed);
            QCOMPARE(playAtRandom(duel, random, true), nullptr);
        }
    }

    void hiddenCardsChangeNeitherTheViewNorTheComputersMove()
    {
        const Catalogue catalogue(builtInPack());
        int withSecrets = 0;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Random random{seed};
            for (Duel duel = Duel::deal(catalogue, randomDecks(builtInPack(), random), seed); !duel.isOver();) {
                const int seat = duel.toAct().test(0) ? 0 : 1;
                for (const int viewer : {0, 1})
                    QCOMPARE(viewOf(reshuffled(duel, viewer, random).seenBy(viewer)), viewOf(duel.seenBy(viewer)));
                const Duel other = reshuffled(duel, seat, random);
                QVERIFY(other.hash() != duel.hash());
                QCOMPARE(legalCommands(other, seat), legalCommands(duel, seat));
                QVERIFY(plan(other.seenBy(seat), seat, Player::Regular, seed)
                        == plan(duel.seenBy(seat), seat, Player::Regular, seed));
                withSecrets += int(!duel.sides[opponentOf(seat)][Zone::Secrets].empty());
                Resolver(duel).perform(seat, randomAction(duel, seat, random));
            }
        }
        QVERIFY(withSecrets > 0);
    }

    // Two matches that differ in one seat's deck alone, of which that seat plays nothing.
    void aMatchTellsASeatNothingOfTheOtherDeck()
    {
        Random random{5};
        const std::array decks = randomDecks(builtInPack(), random);
        std::array others = randomDecks(builtInPack(), random);
        while (others[1].champion != decks[1].champion)
            others = randomDecks(builtInPack(), random);
        Match one = Match::begin(rules(), {.setup = setupOf(builtInPack(), decks), .seed = 9}).value();
        Match two = Match::begin(rules(), {.setup = setupOf(builtInPack(), {decks[0], others[1]}), .seed = 9}).value();
        // Until a full hand would lose a card in view of all.
        while (one.turn() < 10) {
            const int seat = one.nextToAct(true).value();
            const auto move = [](const Match &match) {
                return rules().think(match.questionFor(0, Player::Master)).constFirst();
            };
            QVERIFY(one.play(seat, seat == 0 ? move(one) : one.legal(1).constFirst()));
            QVERIFY(two.play(seat, seat == 0 ? move(two) : two.legal(1).constFirst()));
            QCOMPARE(two.played().back().command, one.played().back().command);
            for (const int viewer : {0, turns::onlooker}) {
                QCOMPARE(two.view(viewer), one.view(viewer));
                QVERIFY(std::ranges::equal(two.played().back().eventsFor(viewer), one.played().back().eventsFor(viewer),
                                           {}, &turns::Event::toJson, &turns::Event::toJson));
            }
        }
        QVERIFY(two.view(1) != one.view(1));
    }

    void theEventsAloneLeadToEachSeatsView()
    {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            Random random{seed};
            Match match = randomMatch(seed);
            const auto constants = match.constants();
            const auto &catalogue = static_cast<const Catalogue &>(*constants);
            const int viewer = std::array{0, 1, turns::onlooker}.at(seed % 3);
            Duel followed = duelOf(catalogue, match.view(viewer));
            while (!match.outcome()) {
                const QJsonObject before = match.view(viewer);
                playAny(match, random);
                QCOMPARE(rules().viewAfter(&catalogue, before, match.played().back().eventsFor(viewer)),
                         match.view(viewer));
                for (const turns::Event &event : match.played().back().eventsFor(viewer)) {
                    read(followed, event.details["changes"].toObject());
                    const Whereabouts place = followed.find(event.details["piece"].toInt());
                    const bool isFaceDown = place && followed.at(place).card == unknown && event.type != "returned";
                    QVERIFY2(!isFaceDown || !event.details.contains("card"), qPrintable(event.type));
                }
                QCOMPARE(viewOf(followed), viewOf(duelOf(catalogue, match.view(viewer))));
            }
            const std::uint64_t hash = match.hash();
            match.seek(0);
            match.seek(int(match.log().size()));
            QCOMPARE(match.hash(), hash);
        }
    }

    void whatHasShownACardCannotBeUndone()
    {
        Random random{3};
        for (Match match = randomMatch(3); !match.outcome();) {
            playAny(match, random);
            const turns::Events &events = match.log().back().effects.events;
            if (std::ranges::count(events, "drew", &turns::Event::type) > 0)
                QVERIFY(!match.positionToUndo());
        }
    }

    void aBadSetupIsRefused()
    {
        QJsonObject setup = rules().setupOf(builtInPack(), {}).value();
        setup["decks"] = QJsonArray{QJsonObject{{"champion", "aga"}}};
        QVERIFY(Match::begin(rules(), {.setup = setup}).error().contains("decks[0]"));
        QVERIFY(!Match::begin(rules(), {}));
        QVERIFY(rules().setupOf(builtInPack(), "the-corps,nothing").error().contains("night-sky"));
    }

    void theMasterBeatsARandomPlayer()
    {
        int wins = 0;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Random random{seed};
            Match match = randomMatch(seed);
            while (const std::optional<int> seat = match.nextToAct(true)) {
                if (*seat == 0)
                    playAnswer(match, 0, rules().think(match.questionFor(0, Player::Master)));
                else
                    playAny(match, random);
            }
            wins += int(match.outcome()->winners.test(0));
        }
        QVERIFY(wins >= 19);
    }

    void theShippedDecksAreEvenAndTheStudyIgnoresThreads()
    {
        const Pack &pack = builtInPack();
        QVERIFY(std::count_if(pack.cards.begin(), pack.cards.end(), std::mem_fn(&Card::collectible)) >= 80);
        const DeckStudy study = studyDecks(pack, Player::Regular, {300, 77, 2});
        QCOMPARE(study.decks.size(), 4);
        for (qsizetype deck = 0; deck < study.decks.size(); ++deck)
            QVERIFY2(std::abs(study.overall(deck).winRate() - 0.5) <= 0.1, qPrintable(study.decks[deck]));
        QVERIFY(studyDecks(pack, Player::Regular, {10, 1, 1}) == studyDecks(pack, Player::Regular, {10, 1, 3}));
    }
};

QTEST_GUILESS_MAIN(TestDuelMatches)
#include "tst_duelmatches.moc"
