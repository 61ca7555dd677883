#include "app/platform/pseudolanguage.h"
#include "editor/languages/qttools.h"
#include "tests/support/driver.h"
#include "tests/support/packs.h"
#include "tests/support/proofreader.h"

#include <QQuickView>
#include <QSettings>
#include <QTest>

using namespace sefer;
using namespace sefer::testing;

namespace {

// Gathered over the whole tour, since a failure would end it.
QStringList &faults()
{
    static QStringList found;
    return found;
}

QStringList listings()
{
    QStringList names = knownLanguages();
    std::ranges::transform(names, names.begin(), listingOf);
    return names;
}

void look(const Driver &player, QString screen)
{
    if (qEnvironmentVariableIsSet("SEFER_SHOTS"))
        player.look(QString("%1-%2").arg(QTest::currentDataTag(), screen.replace('/', '-')));
    const Proofreader reader(builtInPack(), player.game().preferences()->language() == "pseudo",
                             QStringList{player.dataDir() + "/config/keys", "Akıncılar", "AKINCILAR", "ws",
                                         player.game().online()->invitation(), player.game().online()->room().code}
                                 + listings());
    for (const QString &fault : reader.faultsIn(*player.window().playView().rootObject()))
        faults().append(screen + ": " + fault);
}

void visit(const Driver &player, const QStringList &buttons, bool comeBack = false)
{
    for (const QString &button : buttons) {
        player.clickOnceShown(button);
        QTRY_VERIFY(player.find("loot") || !player.find("lootReveal"));
        look(player, button);
        if (comeBack)
            player.press(Qt::Key_Escape);
    }
}

void visitTheCoffeehouse(const Driver &player)
{
    visit(player, {"coffeehouse"});
    visit(player, {"fitchneil/rules", "tron/rules"}, true);
    visit(player, {"tron/newMatch", "opponent-4", "turnClock/option-4", "begin", "leaveTable", "fitchneil/newMatch"});
    for (const char *button : {"opponent-0", "begin", "square-c7", "square-c5"})
        player.clickOnceShown(button);
    visit(player, {"skip", "resign", "resignQuestion/agree"});
    for (const char *button : {"saveReplay", "leaveTable"})
        player.clickOnceShown(button);
    visit(player, {"toTitle", "replays", "replay-0", "leaveTable"});
}

void visitTheWarTent(const Driver &player)
{
    visit(player, {"tactics", "skirmish", "scenario-first-steps", "begin", "nextUnit"});
    player.press(Qt::Key_Escape);
    visit(player, {"briefing", "recap"}, true);
    visit(player, {"resign", "resignQuestion/agree", "leaveTable", "toTitle"});
}

void visitTheHall(const Driver &player)
{
    visit(player, {"cards", "newDeck", "choose-aga", "nextPage", "toHall", "editDeck", "toHall", "opponent/option-0",
                   "turnClock/option-3", "begin", "takeOver", "opening-0", "keepHand", "takeOver", "keepHand"});
    QTRY_VERIFY(player.find("handOver") || !player.game().table()->queue()->isBusy());
    if (player.find("handOver"))
        player.clickOnceShown("takeOver");
    visit(player, {"rules"}, true);
    visit(player, {"skip", "resign", "resignQuestion/agree", "leaveTable", "lastMatch", "leaveTable", "toTitle"});
}

void visitOnline(const Driver &player)
{
    QSettings(player.dataDir() + "/config/settings.ini", QSettings::IniFormat).setValue("online/listen", "127.0.0.1");
    QSettings(player.dataDir() + "/config/settings.ini", QSettings::IniFormat).setValue("online/port", 0);
    visit(player, {"online"});
    player.game().online()->host("Akıncılar");
    visit(player, {"game/option-0", "game/option-1", "create", "chair-1/computer", "leaveRoom", "hangUp", "toTitle"});
}

void visitTheBattleAndAfter(const Driver &player)
{
    BattleFlow &flow = *player.game().battle();
    while (flow.seconds() < 6.1)
        flow.advance(0.05);
    look(player, "fight");
    visit(player, {"skip", "choosePerk"});
    player.press(Qt::Key_Escape);
    visit(player, {"toReport", "saveReplay", "watch"});
    for (const char *button : {"leaveTheatre", "resultToCamp", "toTitle"})
        player.click(button);
    visit(player, {"replays"}, true);
    visitTheWarTent(player);
    visitTheHall(player);
    visitOnline(player);
    visitTheCoffeehouse(player);
    visit(player, {"sandbox", "armies", "addSquad"});
}

} // namespace

class TestScreens : public QObject {
    Q_OBJECT

private slots:
    // With SEFER_SHOTS set, every size and scale in each language; otherwise the hardest.
    void everyScreenFits_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("percent");
        for (const QString language : {"en", "tr", "pseudo"}) {
            for (const QSize size : {QSize(960, 540), QSize(2560, 1440)}) {
                for (const int percent : {100, 200}) {
                    if (qEnvironmentVariableIsSet("SEFER_SHOTS")
                        || (size.width() == 960 && (language == "tr") == (percent == 200)))
                        QTest::addRow("%s-%d-%d", qPrintable(language), size.width(), percent)
                            << language << size << percent;
                }
            }
        }
    }

    void everyScreenFits()
    {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        QFETCH(int, percent);
        const QStringList words =
            language != "tr" ? QStringList{"New game", "The Long March East", "The Lair of Tepegöz", "1,250", "WAR!"}
                             : QStringList{"Yeni oyun", "Doğuya Uzun Yürüyüş", "Tepegöz’ün İni", "1.250", "SAVAŞ!"};
        const auto expect = [&](const QString &shown, int word) {
            QCOMPARE(shown, language == "pseudo" ? pseudoTranslated(words[word]) : words[word]);
        };
        Driver player;
        Profile start = veteran(50);
        for (Pawn &pawn : start.pawns)
            pawn.rank = 6;
        player.resume(start);
        player.game().preferences()->setAutoAdvance(false);
        for (const QString &button :
             QStringList{"toTitle", "language-tr", language == "tr" ? "language-tr" : "language-en", "settings",
                         percent == 200 ? "interfaceScale/option-5" : "interfaceScale/option-2"})
            player.click(button);
        if (language == "pseudo")
            player.game().preferences()->setLanguage(language);
        player.restart();
        player.resize(size);
        expect(player.text("newGame"), 0);
        expect(player.text("campaignTitle"), 1);
        look(player, "title");
        visit(player, {"newGame", "profiles", "campaigns"}, true);
        visit(player, {"settings", "page-1", "page-3", "page-2", "reset"});
        player.press(Qt::Key_Escape);
        player.press(Qt::Key_Escape);

        visit(player, {"continue"});
        expect(player.text("nextLevel"), 2);
        expect(player.text("gold"), 3);
        player.hover(player.centreOf("stash-" + player.profile().stash.constFirst().id));
        look(player, "compare");
        visit(player, {"buyLoot", "sellMany", "toMap"}, true);
        visit(player, {"pawn-3/details", "spell"});
        player.press(Qt::Key_Escape);
        player.press(Qt::Key_Escape);
        visit(player, {"toField"});
        expect(player.text("war"), 4);
        player.click("war");
        visitTheBattleAndAfter(player);
        QCOMPARE(Proofreader::report(std::exchange(faults(), {})), 0);
    }
};

QTEST_MAIN(TestScreens)
#include "tst_screens.moc"
