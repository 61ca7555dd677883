#include "game/sheets/link.h"
#include "tests/support/packs.h"
#include "tests/support/sheets.h"
#include "tests/support/standin.h"

#include <QTest>

using namespace sefer;
using namespace sefer::testing;
using namespace std::chrono_literals;
using Mood = SheetsStandIn::Mood;

namespace {

QByteArray ratWith(int damage)
{
    return xlsxWith(R"(<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row><row><c t="str"><v>rat</v></c><c><v>)"
                    + QByteArray::number(damage) + "</v></c></row>");
}

} // namespace

class TestLink : public QObject {
    Q_OBJECT

private slots:
    void theBaselineIsTheLastSync()
    {
        SheetsStandIn google;
        SheetDesk desk(filesOf(smallPack()));
        const auto sync = [&](const QByteArray &workbook) {
            google.workbook = workbook;
            return desk.import(sheets::fetchSheet(sheets::linkOf(desk.live.files())));
        };
        google.workbook = ratWith(5);
        QCOMPARE(desk.import(sheets::fetchSheet(google.link()), SheetDesk::Take::Conflicts), "conflict rat.damage");
        QCOMPARE(sync(ratWith(6)), "change rat.damage");
        QCOMPARE(sync(ratWith(5)), "change rat.damage");
        desk.set("units/rat.json", "damage", 9);
        const PackFiles before = desk.live.files();
        QCOMPARE(sync(ratWith(5)), "");
        QCOMPARE(desk.live.files(), before);
        QCOMPARE(sync(ratWith(7)), "conflict rat.damage");

        // The way back: a new export, uploaded in the sheet's place.
        desk.exportTo("book.xlsx");
        desk.set("units/rat.json", "damage", 7);
        QCOMPARE(sync(readFile(desk.path("book.xlsx"), sheets::maxSheetBytes).value()), "");
        QCOMPARE(desk.pack().units.at("rat").damage, 7);
    }

    void theLinkStaysOutOfCopiesAndExports()
    {
        SheetsStandIn google;
        google.workbook = ratWith(2);
        SheetDesk desk(filesOf(smallPack()));
        QCOMPARE(desk.import(sheets::fetchSheet(google.link())), "");
        QVERIFY(sheets::linkOf(desk.live.files()).endsWith("/spreadsheets/d/1Ab-c_D/"));
        QVERIFY(desk.live.problems().empty());
        QVERIFY(exportPack(desk.live.files(), desk.path("a.seferpack")));
        QCOMPARE(sheets::linkOf(readPack(desk.path("a.seferpack")).files), "");
        QCOMPARE(sheets::linkOf(underFreshId(desk.live.files(), "Copy")), "");
    }

    void eachFailureHasItsOwnMessage()
    {
        SheetsStandIn google;
        const auto says = [](const QString &link, const QString &wanted, std::chrono::milliseconds patience = 30s) {
            const auto book = sheets::fetchSheet(link, {patience});
            QVERIFY2(!book && book.error().front().message.contains(wanted),
                     qPrintable(wanted + " | " + (book ? QString() : book.error().front().message)));
        };
        const QString link = google.link();
        for (const auto &[mood, wanted] : {std::pair(Mood::Private, "The sheet is private"),
                                           {Mood::SignInPage, "sign-in page"},
                                           {Mood::SignInRedirect, "sign-in page"},
                                           {Mood::Busy, "too many requests"},
                                           {Mood::Endless, "over the limit"},
                                           {Mood::Shared, "not an xlsx"}}) {
            google.mood = mood;
            says(link, wanted);
        }
        google.mood = Mood::Silent;
        says(link, "did not answer in time", 200ms);
        QVERIFY(!sheets::fetchSheet(link, {.isCancelled = [] { return true; }}));
        says(QString(link).replace("1Ab", "2Ab"), "no sheet at this link");
        says(QString(link).replace("http", "ftp"), "not a sheet’s link");
        google.unplug();
        says(link, "cannot be reached");
    }
};

QTEST_GUILESS_MAIN(TestLink)
#include "tst_link.moc"
