#include "editor/cards/cardpreview.h"
#include "editor/window/pages.h"
#include "game/cards/decks.h"
#include "tests/support/designer.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>
#include <QTest>
#include <QTreeWidget>

using namespace sefer;
using namespace sefer::testing;

class TestEditorCards : public QObject {
    Q_OBJECT

private slots:
    void aNewCardIsWordedInBothLanguagesAndPlaytested()
    {
        Designer designer;
        designer.openPage("Cards");
        QVERIFY(!designer.widget<Pages>()->isTabVisible(0));
        designer.run("add");
        designer.keys(Qt::Key_Return);
        const QString file = designer.selected().constFirst();
        designer.fill("name", "Sapper");
        designer.clickOn(designer.widget<QPushButton>("addCardEffect"));
        designer.fill("effects[0].amount", "3");
        const auto *preview = static_cast<CardPreview *>(designer.widget<QWidget>("cardPreview"));
        const auto rules = [&](int language) { return preview->faces().at(language).rules.value(0).body; };
        QCOMPARE(preview->faces().at(0).name, "Sapper");
        QCOMPARE(rules(0), "A chosen enemy unit takes 3 damage.");
        QCOMPARE(rules(1), "Seçilen düşman birim 3 hasar alır.");
        designer.keys(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(rules(0), "A chosen enemy unit takes 1 damage.");
        designer.shoot("editor-cards");

        designer.keys(Qt::Key_F5);
        QTRY_VERIFY(designer.find("keepHand"));
        const auto deck = fromJson<Deck>(designer.game().table()->match().terms().setup["decks"][0].toObject());
        QCOMPARE(cards::copiesIn(deck, designer.pack().cards.inFile(file)->id), 2);
        QVERIFY(!QFile::exists(designer.dataDir() + "/matches/cards"));
        designer.clickOnceShown("leaveTable");
        QTRY_VERIFY(!designer.game().isPlaytesting());
    }

    void aDuelIsPlaytestedAfterALevelWasDebugged()
    {
        Designer designer;
        designer.keys(Qt::CTRL | Qt::SHIFT | Qt::Key_D);
        QTRY_VERIFY(designer.find("war"));
        designer.openEditor();
        designer.goTo("wild-hunt");
        designer.keys(Qt::Key_F5);
        QTRY_VERIFY(designer.find("keepHand"));
    }

    void aDeckIsChangedAndTheLabFollows()
    {
        Designer designer;
        designer.goTo("wild-hunt");
        QCOMPARE(designer.widget<QComboBox>("mode")->currentText(), "Card duel");
        QTRY_VERIFY_WITH_TIMEOUT(designer.widget<QLabel>("deckRateHeading")->text().startsWith("wild-hunt: "), 60'000);
        designer.shoot("editor-decks");
        designer.clickCell(designer.widget<QTreeWidget>("deckEntries"), 0, 1);
        designer.keys(Qt::Key_Return);
        QTRY_COMPARE(designer.widget<QLabel>("deckSize")->text(), "29 of 30 cards");
        QVERIFY(designer.document().live().problems().at(0).message.contains("needs 30"));

        designer.openPage("Deck lab");
        const auto *decks = designer.widget<QTableWidget>("deckRates");
        QTRY_COMPARE_WITH_TIMEOUT(decks->rowCount(), 3, 60'000);
        designer.keys(Qt::CTRL | Qt::Key_Z);
        QTRY_COMPARE_WITH_TIMEOUT(decks->rowCount(), 4, 60'000);
        QVERIFY(designer.widget<QTableWidget>("cardRates")->rowCount() > 40);
        QVERIFY(!designer.widget<Pages>()->widget(12)->isVisible());
        designer.shoot("editor-deck-lab");
    }
};

QTEST_MAIN(TestEditorCards)
#include "tst_editorcards.moc"
