#include "tests/support/driver.h"
#include "tests/support/packs.h"

#include <QQuickView>
#include <QTest>

using namespace sefer;
using namespace sefer::testing;

namespace {

// Text that is cut short, that spills out of its place or that leaves the window.
QStringList clippedIn(const QQuickItem &item)
{
    QStringList texts;
    if (!item.isVisible() || item.clip())
        return texts;
    if (const QString text = item.property("text").toString(); item.inherits("QQuickText") && !text.isEmpty()) {
        const QRectF window(QPointF(-1, -1), item.window()->size() + QSize(2, 2));
        if (item.property("truncated").toBool() || item.property("contentWidth").toDouble() > item.width() + 1
            || !window.contains(item.mapRectToScene(item.boundingRect())))
            texts.append(text);
    }
    for (const QQuickItem *child : item.childItems())
        texts += clippedIn(*child);
    return texts;
}

void look(const Driver &player, QString screen)
{
    if (qEnvironmentVariableIsSet("SEFER_SHOTS"))
        player.look(QString("%1-%2").arg(QTest::currentDataTag(), screen.replace('/', '-')));
    QCOMPARE(clippedIn(*player.window().playView().rootObject()).join(" | "), "");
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
    visit(player, {"sandbox", "armies", "addSquad"});
}

} // namespace

class TestScreens : public QObject {
    Q_OBJECT

private slots:
    // With SEFER_SHOTS set, every size and scale in each language; otherwise the two hardest.
    void everyScreenFits_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("percent");
        for (const QString language : {"en", "tr"}) {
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
            language == "en" ? QStringList{"New game", "The Long March East", "The Lair of Tepegöz", "1,250", "WAR!"}
                             : QStringList{"Yeni oyun", "Doğuya Uzun Yürüyüş", "Tepegöz’ün İni", "1.250", "SAVAŞ!"};
        Driver player;
        Profile start = veteran(50);
        for (Pawn &pawn : start.pawns)
            pawn.rank = 6;
        player.resume(start);
        player.game().preferences()->setAutoAdvance(false);
        for (const QString &button :
             QStringList{"toTitle", "language-tr", "language-" + language, "settings",
                         percent == 200 ? "interfaceScale/option-5" : "interfaceScale/option-2"})
            player.click(button);
        player.restart();
        player.resize(size);
        QCOMPARE(player.text("newGame"), words[0]);
        QCOMPARE(player.text("campaignTitle"), words[1]);
        look(player, "title");
        visit(player, {"newGame", "profiles", "campaigns"}, true);
        visit(player, {"settings", "page-1", "page-2", "reset"});
        player.press(Qt::Key_Escape);
        player.press(Qt::Key_Escape);

        visit(player, {"continue"});
        QCOMPARE(player.text("nextLevel"), words[2]);
        QCOMPARE(player.text("gold"), words[3]);
        player.hover(player.centreOf("stash-" + player.profile().stash.constFirst().id));
        look(player, "compare");
        visit(player, {"buyLoot", "sellMany", "toMap"}, true);
        visit(player, {"pawn-3/details", "spell"});
        player.press(Qt::Key_Escape);
        player.press(Qt::Key_Escape);
        visit(player, {"toField"});
        QCOMPARE(player.text("war"), words[4]);
        player.click("war");
        visitTheBattleAndAfter(player);
    }
};

QTEST_MAIN(TestScreens)
#include "tst_screens.moc"
