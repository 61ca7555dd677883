#include "app/cards/cardstudio.h"
#include "app/cards/zonemodel.h"
#include "game/cards/deckfolder.h"
#include "game/cards/decks.h"
#include "game/content/cardchecks.h"
#include "tests/support/packs.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTest>

using namespace sefer;
using namespace sefer::testing;

namespace {

QList<CardInfo> cardsOf(const QString &keys)
{
    QList<CardInfo> cards;
    for (const QChar key : keys)
        cards.append({.key = key});
    return cards;
}

} // namespace

class TestCardModels : public QObject {
    Q_OBJECT

private slots:
    void aSpellReadsWhatItWouldDealNow()
    {
        Pack pack = builtInPack();
        add(pack.cards, R"([{"id": "dart", "type": "spell", "effects": [{"kind": "damage", "amount": 7}]}])");
        add(pack.cards, R"([{"id": "sage", "spell_power": 2}])");
        const cards::Catalogue catalogue(pack);
        const CardStudio studio(pack);
        cards::Duel duel{.catalogue = &catalogue};
        duel.sides[0][cards::Zone::Hand].append({.id = 1, .card = catalogue.indexOf("dart")});
        const auto text = [&] { return studio.infoOf(duel, duel.find(1)).summary; };
        duel.sides[1][cards::Zone::Board].append({.id = 2, .card = catalogue.indexOf("sage")});
        QVERIFY2(text().contains("7 damage"), qPrintable(text()));
        duel.sides[0][cards::Zone::Board].append({.id = 3, .card = catalogue.indexOf("sage")});
        QVERIFY2(text().contains("9 damage"), qPrintable(text()));
    }

    void aZoneChangesByTheFewestSteps_data()
    {
        QTest::addColumn<QString>("after");
        QTest::addColumn<QList<int>>("steps"); // removals, moves and insertions
        QTest::newRow("same") << "abcde" << QList{0, 0, 0};
        QTest::newRow("first to last") << "bcdea" << QList{0, 1, 0};
        QTest::newRow("last to first") << "eabcd" << QList{0, 1, 0};
        QTest::newRow("reversed") << "edcba" << QList{0, 4, 0};
        QTest::newRow("all kinds") << "xdaby" << QList{2, 1, 2};
        QTest::newRow("emptied") << "" << QList{5, 0, 0};
    }

    void aZoneChangesByTheFewestSteps()
    {
        QFETCH(QString, after);
        ZoneModel zone;
        zone.follow(cardsOf("abcde"));
        const QAbstractItemModelTester tester(&zone);
        const QSignalSpy removed(&zone, &ZoneModel::rowsRemoved);
        const QSignalSpy moved(&zone, &ZoneModel::rowsMoved);
        const QSignalSpy inserted(&zone, &ZoneModel::rowsInserted);
        zone.follow(cardsOf(after));
        QVERIFY(zone.cards() == cardsOf(after));
        QTEST((QList{int(removed.size()), int(moved.size()), int(inserted.size())}), "steps");
    }

    void aZoneReachesAnyOrder()
    {
        ZoneModel zone;
        Random random{1};
        for (int round = 0; round < 500; ++round) {
            QString keys;
            for (const QChar key : QString("abcdefghij").left(qsizetype(random.below(11))))
                keys.insert(qsizetype(random.below(keys.size() + 1)), key);
            zone.follow(cardsOf(keys));
            QVERIFY(zone.cards() == cardsOf(keys));
        }
    }

    void aPlayersDeckFollowsRenamesAndABadFileIsLeftAlone()
    {
        const QTemporaryDir home;
        const cards::DeckFolder folder(home.filePath("decks"));
        QVERIFY(folder.write({{.id = "mine"}, "Işıl’ın", "old-hero", {{"old-card", 2}}}));
        QVERIFY(writeFile(home.filePath("decks/torn.json"), "{\"format\":"));
        Pack pack;
        pack.cards.add({{.id = "card", .formerIds = {"old-card"}}});
        pack.champions.add({{.id = "hero", .formerIds = {"old-hero"}}});
        QStringList faults;
        const Deck deck = folder.read(pack, faults).value("mine");
        QCOMPARE(deck.name + deck.champion, "Işıl’ınhero");
        QCOMPARE(cards::copiesIn(deck, "card"), 2);
        QVERIFY(faults.size() == 1 && faults[0].contains("torn.json")
                && QFile::exists(home.filePath("decks/torn.json")));
    }

    void anyCardCanBeTriedInAFinishedDeck()
    {
        const Pack &pack = builtInPack();
        for (const Card &card : pack.cards) {
            const Deck deck = cards::deckToTry(pack, card.file).value();
            QVERIFY2(checkDeck(pack, deck).empty(), qPrintable(card.id));
            QCOMPARE(cards::copiesIn(deck, card.id) > 0, card.collectible);
        }
    }
};

QTEST_GUILESS_MAIN(TestCardModels)
#include "tst_cardmodels.moc"
