#include "tests/support/driver.h"
#include "tests/support/packs.h"

#include <QQuickView>
#include <QTest>

using namespace sefer;
using namespace sefer::testing;

namespace {

// As Linguist saves what is typed and not yet ticked: in place, and with the language's plural forms.
void translate(const QString &path, const QString &source, const QStringList &forms)
{
    LinguistFile file = TranslationFolder::read(path).value();
    QVERIFY(std::ranges::count(file.messages, source, &Message::source) > 0);
    for (Message &message : file.messages) {
        if (message.source == source) {
            message.forms = forms;
            message.state = Message::State::Unfinished;
        }
    }
    QVERIFY(writeFileHastily(path, file.write()));
}

} // namespace

class TestTranslating : public QObject {
    Q_OBJECT

    QTemporaryDir programs;

    QString openedInLinguist() const
    {
        return QString::fromUtf8(readFile(programs.filePath("opened"), 1000).value_or("")).trimmed();
    }

private slots:
    // The real one would outlive the test, so a script stands in for it.
    void initTestCase()
    {
        const QString script = programs.filePath("linguist6");
        QVERIFY(writeFile(script, "#!/bin/sh\necho \"$1\" >\"$(dirname \"$0\")/opened\"\n"));
        QVERIFY(QFile::setPermissions(script, QFile::ReadOwner | QFile::ExeOwner));
        qputenv("PATH", programs.path().toUtf8() + ':' + qgetenv("PATH"));
    }

    void aThirdLanguageNeedsNoTerminal()
    {
        Driver player;
        const QString interface = player.dataDir() + "/translations/sefer_pl.ts";
        const QString campaign = player.dataDir() + "/translations/sefer/pack_pl.ts";
        player.click("settings");
        player.clickOnceShown("page-3");
        player.find("findLanguage")->setProperty("text", "polish");
        player.clickOnceShown("translate-pl");
        player.click("translateInterface");
        QTRY_COMPARE(openedInLinguist(), interface);
        QCOMPARE(player.game().preferences()->language(), "pl");
        QCOMPARE(player.text("newGame"), "New game");
        player.click("translateCampaign");
        QTRY_COMPARE(openedInLinguist(), campaign);

        translate(interface, "New game", {"Nowa gra"});
        QTRY_COMPARE(player.text("newGame"), "Nowa gra");
        translate(campaign, "The Long March East", {"Długi marsz"});
        QTRY_COMPARE(player.text("campaignTitle"), "Długi marsz");

        const auto records = [](int count) {
            return QCoreApplication::translate("Wording", "%n record(s)", nullptr, count);
        };
        QCOMPARE(records(1), "1 record");
        translate(interface, "%n record(s)", {"rekord", "%n rekordy", "%n rekordów"});
        QTRY_COMPARE(records(22), "22 rekordy");
        QCOMPARE(records(25), "25 rekordów");

        translate(interface, "Company %1", {"Kompania %2"});
        QTRY_VERIFY(player.find("notice"));
        QVERIFY(player.text("notice").contains("“Company %1”: The translation lacks %1."));
        QCOMPARE(player.game().suggestedName(), "Company 1");
        player.press(Qt::Key_Escape);
        player.look("translate");

        // Neither a restart nor another update loses any of it.
        player.restart();
        player.game().translation()->translate(TranslationDesk::Part::Interface);
        QCOMPARE(player.text("language-pl"), "Polski");
        QCOMPARE(player.text("newGame"), "Nowa gra");
    }

    void aFileThatCannotBeReadIsNamedAndKept()
    {
        Driver player;
        const QString file = player.dataDir() + "/translations/sefer_tr.ts";
        player.click("language-tr");
        player.game().translation()->translate(TranslationDesk::Part::Interface);
        QVERIFY(std::ranges::all_of(TranslationFolder::read(file)->messages, &Message::isUsable));
        QVERIFY(writeFile(file, "<TS><context>"));
        QTRY_VERIFY(player.find("notice"));
        QVERIFY(player.text("notice").startsWith("sefer_tr.ts: "));
        QCOMPARE(player.text("newGame"), "Yeni oyun");
        player.game().translation()->translate(TranslationDesk::Part::Interface);
        QCOMPARE(readFile(file, 100).value(), "<TS><context>");
    }

    void manyLanguagesAreShownAFewAtATime()
    {
        Driver player;
        for (const QString code : {"de", "fr", "pl"})
            QVERIFY(writeFile(player.dataDir() + "/translations/sefer_" + code + ".ts", LinguistFile{code}.write()));
        player.restart();
        QVERIFY(!player.find("language-pl"));
        player.click("language-more");
        player.click("language-pl");
        QCOMPARE(player.game().preferences()->language(), "pl");
        QVERIFY(player.find("language-fr"));
    }

    void capitalsAndNumbersFollowTheLanguage()
    {
        Driver player;
        player.resume(veteran(50));
        player.game().preferences()->setLanguage("tr");
        player.click("toField");
        QVERIFY2(player.text("headingCaption").contains("SEVİYE"), qPrintable(player.text("headingCaption")));
    }
};

QTEST_MAIN(TestTranslating)
#include "tst_translating.moc"
