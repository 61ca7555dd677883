#include "game/sheets/sheetexport.h"
#include "tests/support/packs.h"
#include "tests/support/sheets.h"

#include <QRandomGenerator>
#include <QTest>
#include <QtEndian>

using namespace sefer;
using namespace sefer::testing;
using sheets::DecimalMark;

namespace {

const QByteArray xlsxHeader = R"(<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row>)";

QByteArray xlsxUnit(const QByteArray &damage)
{
    return xlsxWith(xlsxHeader + R"(<row r="4"><c r="A4" t="inlineStr"><is><t>alp</t></is></c>)" + damage + "</row>");
}

QByteArray odsText(const QByteArray &text)
{
    return "<table:table-cell office:value-type=\"string\"><text:p>" + text + "</text:p></table:table-cell>";
}

QByteArray odsRow(const QByteArray &cells, int repeats = 1)
{
    return "<table:table-row table:number-rows-repeated=\"" + QByteArray::number(repeats) + "\">" + cells
           + "</table:table-row>";
}

QByteArray odsUnit(const QByteArray &damage)
{
    return odsWith("units",
                   odsRow(odsText("id") + odsText("damage")) + odsRow({}, 2) + odsRow(odsText("alp") + damage));
}

} // namespace

class TestSheetFiles : public QObject {
    Q_OBJECT

private slots:
    void filesAsPeopleSaveThemReadAsTheCleanOne_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        const auto row = [](const char *name, const QString &text, const QString &file = "units.csv") {
            QTest::newRow(name) << file << text;
        };
        const QString clean = "id,name,kind,health,damage\nalp,\"Işık, \"\"usta\"\"\",ranged,1250,22.5\n";
        const QString name = "\"Işık, \"\"usta\"\"\"";
        row("clean", clean);
        row("a download's name", clean, "Balance - Units (2).CSV");
        row("a title with an ID", "Pack,ID,abc\n" + clean);
        row("old Mac lines", QString(clean).replace('\n', '\r').chopped(1));
        row("Turkish Excel", "\uFEFFid;name;kind;health;damage\r\nalp;" + name + ";ranged;1.250;22,5\r\n");
        row("Turkish Google", "id,name,kind,health,damage\nalp," + name + ",ranged,1.250,\"22,5\"\n");
        row("English thousands", "id,name,kind,health,damage\nalp," + name + ",ranged,\"1,250.00\",22.50\n");
        row("tabs", "id\tname\tkind\thealth\tdamage\nalp\t" + name + "\tranged\t1\u00A0250\t2,25E+01\n", "units.tsv");
        row("bars", "sep=|\nid|name|kind|health|damage\nalp|" + name + "|ranged|1'250|+22.5\n");
        row("title and gaps", "\"Birlikler; taslak, 3\",,\n,,\n Damage ,KİND,Notlar,İD,Health,NAME,\n,,,,,,\n"
                              " 22.5 , RANGED,çok,Alp ,1250,"
                                  + name + ",\n,,only a note,,,,\n");
    }

    void filesAsPeopleSaveThemReadAsTheCleanOne()
    {
        QFETCH(QString, file);
        QFETCH(QString, text);
        SheetDesk desk(emptyPack("Empty"));
        desk.write(file, text.toUtf8());
        QCOMPARE(desk.import(file), "add alp");
        QCOMPARE(
            desk.live.json("units/alp.json"),
            QJsonObject(
                {{"id", "alp"}, {"name", "Işık, \"usta\""}, {"kind", "ranged"}, {"health", 1250}, {"damage", 22.5}}));
        QCOMPARE(desk.notes.contains("Notlar"), text.contains("Notlar"));
    }

    void whatIsWrongIsNamedAndChangesNothing_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const QByteArray &bytes, const QString &message, const QString &file = "units.csv") {
            static int count = 0;
            QTest::addRow("%d", ++count) << file << bytes << message;
        };
        row("id;damage\nok;1\nalp;22.May", "units.csv: row 3, column “damage”: “22.May” is not a number");
        row("id;damage\nalp;02.06.2027", "row 2, column “damage”: “02.06.2027” is not a number");
        row("id,damage\nalp,inf", "“inf” is not a number");
        row("id,damage\nalp,1e999", "“1e999” is not a number");
        row("id,damage\nalp,--1", "“--1” is not a number");
        row("id;health\nalp;1.250", "row 2, column “health”: “1.250” could be 1.25 or 1250");
        row("id;health;damage;mass\nalp;1.250;2,5;2.5", "“1.250” could be 1.25 or 1250");
        row("id,health,damage\nalp,22,5,3", "row 2: It has more cells than the header");
        row("id,health,damage\nok,1,1\nalp,22,5,", "row 3: It has more cells than the header");
        row("id,name\nalp,#REF!", "row 2, column “name”: Its formula has failed, with #REF!");
        row("id,kind\nalp,flying", "row 2, column “kind”: “flying” is not one of: melee, ranged.");
        row("id,boss\nalp,perhaps", "“perhaps” is neither true nor false");
        row("id,radius\nok,1\nalp,9", "row 3, column “radius”: 9 is out of range");
        row("id,abilities\nalp,fly", "row 2, column “abilities”: There is no “fly” in abilities.");
        row("id,health\nalp,1\n\nALP,2", "row 4, column “id”: Row 2 has the same.");
        row("id,health\nalp,1\nid,damage\nbey,2", "row 3, column “id”: This is a second header");
        row("id,health,damage\nBosses,,\nalp,1,2", "row 2, column “id”: The row has an id and nothing else");
        row("id;health;damage\nalp;1.250;2.5", "“1.250” could be 1.25 or 1250");
        row("id,value,at,in,out\nbattle.cell_size,2,5,,", "row 2: This rule is no curve", "rules.csv");
        row("id,health\n,1", "row 2, column “id”: It is empty");
        row("id,health\n../x,1", "“../x” is no id");
        row("id,health\nalp,1\nTotal,1", "row 3, column “id”: “total” looks like a row of sums");
        row("id,health,Health\nalp,1,2", "row 1, column “health”: Column C has the same name");
        row("name,health\nalp,1", "No row names the columns");
        row("", "No row names the columns");
        row("id,name\nalp,\"open\nbey,b", "A quotation mark in row 2, column B");
        row("id,name\nalp,I\xFE\xFDk", "It is not UTF-8 text");
        row("id,name\nalp,a", "No file or tab is named after a table", "soldiers.csv");
        row("id,formation,melee_limit\nl4,rat,1.5", "1.5 is not a whole number", "levels.csv");
        row("id,unit,column,row\nf,rat,4,4\nf,rat,4,4", "formations.csv: row 3: Its cell is taken", "formations.csv");
        row("id,unit\nf,rat\nf,cat", "row 3, column “unit”: There is no “cat” in units.", "formations.csv");
        row("id,unit,progression\nf,rat,drill\nf,rat,other", "Row 2 gives “f” another value", "formations.csv");
        row("id,at,value\np,0,5", "row 2, column “curve”: It must say which curve", "progressions.csv");
        row("id,value\nbattle.size,5", "There is no rule “battle.size”.", "rules.csv");
        row("id,name", "It is not an xlsx or ods workbook", "units.xlsx");
        const QString date = "tab “Units”: row 4, column “damage”: The spreadsheet holds a date";
        row(xlsxUnit(R"(<c s="1"><v>46164</v></c>)"), date, "a.xlsx");
        row(xlsxUnit(R"(<c s="2"><v>46164</v></c>)"), date, "a.xlsx");
        row(xlsxUnit(R"(<c t="e"><f>1/0</f><v>#DIV/0!</v></c>)"), "Its formula has failed, with #DIV/0!", "a.xlsx");
        row(xlsxUnit("<c><f>2*3</f><v/></c>"), "Its formula has no result yet", "a.xlsx");
        row(xlsxUnit("<c>"), "The workbook is damaged", "a.xlsx");
        row(odsUnit(R"(<table:table-cell office:value-type="date"><text:p>22.May</text:p></table:table-cell>)"),
            "row 4, column “damage”: The spreadsheet holds a date", "a.ods");
        row(odsUnit(R"(<table:table-cell office:value-type="string" calcext:value-type="error"/>)"),
            "Its formula has failed", "a.ods");
    }

    void whatIsWrongIsNamedAndChangesNothing()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const PackFiles files = filesOf(smallPack());
        SheetDesk desk(files);
        desk.write(file, bytes);
        const QString errors = desk.import(file);
        QVERIFY2(errors.contains(message), qPrintable(errors));
        QCOMPARE(desk.live.files(), files);
    }

    void anAmbiguousNumberIsSettledByItsFieldOrByTheUser()
    {
        SheetDesk desk(emptyPack("Empty"));
        desk.write("units.csv", "id;attack_cooldown;armour;piercing\nalp;1.125;7%;%25");
        QCOMPARE(desk.import("units.csv"), "add alp");
        QCOMPARE(desk.pack().units.at("alp").attackCooldown, 1.125);
        QVERIFY(desk.pack().units.at("alp").armour == 0.07);
        QCOMPARE(desk.pack().units.at("alp").piercing, 0.25);
        desk.write("units.csv", "id;health\nbey;1.250");
        QCOMPARE(desk.import("units.csv", {}, {DecimalMark::Comma}), "add bey");
        QCOMPARE(desk.pack().units.at("bey").health, 1250);
    }

    void anotherEncodingIsReadWhenNamed()
    {
        SheetDesk desk(emptyPack("Empty"));
        desk.write("units.csv", "id,name\nalp,I\xFE\xFDk");
        QCOMPARE(desk.import(sheets::openSheets(desk.path(), "windows-1254")), "add alp");
        QCOMPARE(desk.pack().units.at("alp").name, "Işık");
        QVERIFY(desk.import(sheets::openSheets(desk.path(), "runes")).contains("There is no encoding “runes”"));
    }

    void workbooksGiveTheirValuesWhateverTheyShow_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("a format") << xlsxUnit(R"(<c r="B4" s="3"><v>0.3</v></c>)");
        QTest::newRow("a formula") << xlsxUnit("<c><f>0.1+0.2</f><v>0.30000000000000004</v></c>");
        QTest::newRow("text") << xlsxUnit(R"(<c t="str"><f>A1</f><v>0,3</v></c>)");
        QTest::newRow("a percentage with a comment")
            << odsUnit(R"(<table:table-cell office:value-type="percentage" office:value="0.3"><office:annotation>
                          <text:p>9</text:p></office:annotation><text:p>30%</text:p></table:table-cell>)");
    }

    void workbooksGiveTheirValuesWhateverTheyShow()
    {
        QFETCH(QByteArray, bytes);
        SheetDesk desk(emptyPack("Empty"));
        desk.write("book.xlsx", bytes);
        QCOMPARE(desk.import("book.xlsx"), "add alp");
        QVERIFY(desk.pack().units.at("alp").damage == 0.3);
    }

    void repeatedRowsAndParagraphsOfAnOdsAllCount()
    {
        SheetDesk desk(filesOf(smallPack()));
        const QByteArray twice =
            R"(<table:table-cell table:number-columns-repeated="2"><text:p>bow</text:p></table:table-cell>)";
        desk.write("formations.ods", odsWith("Sheet1", odsRow(odsText("id") + odsText("unit")) + odsRow(twice, 3)
                                                           + odsRow({}, 1'048'000)));
        QCOMPARE(desk.import("formations.ods"), "add bow");
        QCOMPARE(desk.pack().formations.at("bow").enemies.size(), 3);
        desk.write(
            "a.ods",
            odsWith("units",
                    odsRow(odsText("id") + odsText("name"))
                        + odsRow(odsText("alp")
                                 + odsText("a</text:p><text:p>b<text:s text:c=\"2\"/><text:span>c</text:span>"))));
        QCOMPARE(desk.import("a.ods"), "add alp");
        QCOMPARE(desk.pack().units.at("alp").name, "a\nb  c");
    }

    void filesPastALimitAreRefused()
    {
        SheetDesk desk(emptyPack("Empty"));
        const auto refusal = [&](const QString &file, const QByteArray &bytes) {
            desk.write(file, bytes);
            return desk.import(file);
        };
        QByteArray bomb = odsUnit({});
        qToLittleEndian<quint32>(2'000'000'000, bomb.data() + bomb.lastIndexOf("PK\1\2") + 24);
        QVERIFY(refusal("a.ods", bomb).contains("Unpacked, the workbook is over the limit"));
        // One that understates its size is read no further than it says.
        qToLittleEndian<quint32>(100, bomb.data() + bomb.lastIndexOf("PK\1\2") + 24);
        QVERIFY(refusal("a.ods", bomb).contains("damaged"));
        const QByteArray wide =
            R"(<table:table-cell table:number-columns-repeated="16000"><text:p>x</text:p></table:table-cell>)";
        QVERIFY(refusal("a.ods", odsWith("units", odsRow(wide, 1'000'000))).contains("cells."));
        QVERIFY(refusal("a.ods", odsWith("units", QByteArray("<a>").repeated(1000) + QByteArray("</a>").repeated(1000)))
                    .contains("damaged"));
        QVERIFY(refusal("a.ods", zipOf({{"content.xml", "<!DOCTYPE a [<!ENTITY b \"c\">]><a>&b;</a>"}}))
                    .contains("damaged"));
        QVERIFY(
            refusal("a.ods", odsWith("units", odsRow(odsText(QByteArray(30'000, 'x')), 9000))).contains("characters."));
        QVERIFY(refusal("units.csv", "id" + QByteArray(20'000, ',') + "x").contains("columns."));
        QVERIFY(QFile::resize(desk.path("units.csv"), sheets::maxSheetBytes + 1));
        QVERIFY(desk.import("units.csv").contains("The file is over the limit"));
    }

    void theBuiltInPackComesBackUnchanged_data()
    {
        QTest::addColumn<QString>("target");
        QTest::newRow("csv") << "csv";
        QTest::newRow("xlsx") << "book.xlsx";
    }

    void theBuiltInPackComesBackUnchanged()
    {
        QFETCH(QString, target);
        const PackFiles files = readPack(Pack::builtInFolder).files;
        SheetDesk desk(files);
        desk.exportTo(target);
        QCOMPARE(desk.import(target, SheetDesk::Take::Removals), "");
        QCOMPARE(desk.notes, "");
        QCOMPARE(desk.live.files(), files);

        SheetDesk empty(emptyPack("Empty"));
        QVERIFY(empty.import(desk.path(target), SheetDesk::Take::Conflicts).startsWith("add "));
        QCOMPARE(empty.campaign(), desk.campaign());
        Pack copy = empty.pack();
        copy.maps = desk.pack().maps; // they are painted, and have no table
        QCOMPARE(ruleHash(copy), ruleHash(desk.pack()));
    }

    void anyTextAndNumberSurvivesAndNoneIsAFormula_data() { theBuiltInPackComesBackUnchanged_data(); }

    void anyTextAndNumberSurvivesAndNoneIsAFormula()
    {
        QFETCH(QString, target);
        QStringList texts{"=1+1", "+90", "-x",   "@SUM(A1)", "'=1",     "''+",   "'tis",
                          "007",  "1-2", "TRUE", "#REF!",    "_x0041_", "a\x01z"};
        const QStringList pieces{"=", "'", "\"", ",", ";", "\n", "\t", " ", "1", ".", "İ", "😀", "<&", "_x", "\\", "-"};
        QRandomGenerator random(6);
        while (texts.size() < 300) {
            QString text;
            for (int length = random.bounded(1, 6); length > 0; --length)
                text += pieces[random.bounded(pieces.size())];
            texts.append(text.trimmed());
        }
        Pack pack = smallPack();
        pack.rules.campaign.pawnNames = {"-Ali", "Veli, the Elder"};
        for (int i = 0; i < texts.size(); ++i)
            pack.units.add({{QString("00%1").arg(i)}, texts[i], {}, {}, random.bounded(1000, 30000) / 1000.0});
        const SheetDesk desk(filesOf(pack));
        desk.exportTo(target);
        SheetDesk empty(emptyPack("Empty"));
        const QString outcome = empty.import(desk.path(target), SheetDesk::Take::Conflicts);
        QVERIFY2(outcome.startsWith("add "), qPrintable(outcome));
        for (const Unit &unit : pack.units)
            QCOMPARE(toJson(empty.pack().units.at(unit.id)), toJson(unit));
        QCOMPARE(empty.pack().rules.campaign.pawnNames, pack.rules.campaign.pawnNames);
        if (target == "csv")
            QVERIFY(desk.read("csv/units.csv").contains("\n'000,'=1+1,"));
        else
            QVERIFY(!partOf(desk.path(target), "xl/worksheets/sheet1.xml").contains("<f>"));
    }

    // A Turkish spreadsheet would take 2.6 for the second of June, and 1.125 for a thousand and more.
    void decimalsInACsvCannotBeMistaken()
    {
        QCOMPARE(sheets::unmistakable(2.6), "2.60");
        QCOMPARE(sheets::unmistakable(1.1), "1.1000");
        QCOMPARE(sheets::unmistakable(1.125), "1.1250");
        QCOMPARE(sheets::unmistakable(0.125), "0.1250");
        QCOMPARE(sheets::unmistakable(1e7), "10000000");
    }

    void aWorkbookHasTypesFrozenHeadersAndDropDowns()
    {
        const SheetDesk desk(filesOf(smallPack()));
        desk.exportTo("book.xlsx");
        const QByteArray units = partOf(desk.path("book.xlsx"), "xl/worksheets/sheet1.xml");
        for (const char *wanted :
             {R"(topLeftCell="B2" activePane="bottomRight" state="frozen")", R"(<c r="H3"><v>1.9</v></c>)",
              "<formula1>progressions!$A$2:$A$", R"(<formula1>"melee,ranged"</formula1>)", R"(t="b")"})
            QVERIFY2(units.contains(wanted), wanted);
    }

    void anExportDoesNotReplaceWorkUnasked()
    {
        SheetDesk desk(filesOf(smallPack()));
        const auto wouldLose = [&](const QString &target) {
            return sheets::wouldLoseWork(desk.live, desk.path(target));
        };
        QVERIFY(!wouldLose("csv"));
        desk.exportTo("csv");
        desk.set("units/rat.json", "damage", 3);
        QVERIFY(!wouldLose("csv"));
        desk.replace("csv/units.csv", "melee,20,", "melee,25,");
        QVERIFY(wouldLose("csv"));
        QCOMPARE(desk.import("csv"), "change rat.health");
        QVERIFY(!wouldLose("csv"));
        desk.write("taxes.xlsx", xlsxWith({}));
        QVERIFY(wouldLose("taxes.xlsx"));
    }
};

QTEST_GUILESS_MAIN(TestSheetFiles)
#include "tst_sheetfiles.moc"
