#include "game/boards/tron.h"
#include "game/campaign/profilefile.h"
#include "game/content/assets.h"
#include "game/content/jsonfile.h"
#include "game/content/livepack.h"
#include "game/content/schemacheck.h"
#include "game/sheets/link.h"
#include "game/sheets/sheetexport.h"
#include "tests/support/packs.h"
#include "tests/support/sheets.h"

#include <QDir>
#include <QTest>

using namespace sefer;
using namespace sefer::testing;

namespace {

QString faultsOf(const PackOnDisk &disk)
{
    QStringList lines;
    for (const Problem &problem : loadPack(disk.path()).problems)
        lines.append(problem.toString());
    return lines.join('\n');
}

QString faultOfSvg(const QByteArray &prolog, const QByteArray &body)
{
    return inspectPicture("a.svg", prolog + "<svg xmlns='http://www.w3.org/2000/svg'>" + body + "</svg>")
        .error_or(QString());
}

QString faultOfWorkbook(const QByteArray &bytes)
{
    const QTemporaryDir folder;
    std::ignore = writeFile(folder.filePath("units.xlsx"), bytes);
    const auto book = sheets::openSheets(folder.filePath("units.xlsx"));
    return book ? QString() : book.error().front().message;
}

} // namespace

// What someone else has made reaches nothing outside itself, and cannot cost much more than its size.
class TestStrangersFiles : public QObject {
    Q_OBJECT

private slots:
    void aLinkedJournalIsNeitherWrittenNorRead()
    {
        const PackOnDisk disk(smallPack());
        const QTemporaryDir outside;
        const QString journal = disk.path() + "/.sefer-journal";
        const PackFiles before = readPack(disk.path()).files;
        QVERIFY(QFile::link(outside.filePath("made"), journal));
        QVERIFY(savePack(disk.path(), before, {{"units/new.json", "{}"}}));
        QVERIFY(QDir(outside.path()).isEmpty());
        QCOMPARE(disk.read("units/new.json"), "{}");

        const Bundle other{.changes = {{"units/other.json", "{}"}}};
        QVERIFY(other.write(outside.filePath("bundle")));
        QVERIFY(QFile::link(outside.filePath("bundle"), journal));
        QVERIFY(!readPack(disk.path()).files.contains("units/other.json"));
        QVERIFY(savePack(disk.path(), before, {}));
        QVERIFY(!QFile::exists(disk.path() + "/units/other.json") && QFile::exists(outside.filePath("bundle")));
    }

    void aStoredSheetIsNeverALocalFileAndDoesNotTravel()
    {
        PackFiles files = filesOf(smallPack());
        files["sheets/link.json"] = "{\"format\":1,\"link\":\"/home/units.csv\"}";
        QCOMPARE(sheets::linkOf(files), "");
        files["sheets/link.json"] = "{\"format\":1,\"link\":\"docs.google.com/a\"}";
        QCOMPARE(sheets::linkOf(files), "docs.google.com/a");
        const QTemporaryDir folder;
        QVERIFY(Bundle{.changes = changesBetween({}, files)}.write(folder.filePath("a.seferpack")));
        files.remove("sheets/link.json");
        QCOMPARE(readPack(folder.filePath("a.seferpack")).files, files);
    }

    void anExportDoesNotWriteThroughALink()
    {
        const QTemporaryDir folder;
        const QTemporaryDir outside;
        QVERIFY(QFile::link(outside.filePath("made"), folder.filePath("units.csv")));
        QVERIFY(sheets::exportSheets(LivePack({filesOf(smallPack())}), folder.path()).error().contains("link"));
        QVERIFY(QDir(outside.path()).isEmpty());
    }

    void aPictureNamesNoOtherFile()
    {
        const QByteArray style = "<?xml-stylesheet type='text/css' href='/a.css'?>";
        QVERIFY(faultOfSvg(style, "").contains("style sheet"));
        QVERIFY(faultOfSvg("", style).contains("style sheet"));
        const auto image = [](const QByteArray &bytes) {
            return QByteArray("<image href='data:image/png;base64," + bytes.toBase64() + "'/>");
        };
        QVERIFY(faultOfSvg("", image("<svg><image href='/a.png'/></svg>")).contains("not a whole PNG"));
        const QByteArray largest =
            image("\x89PNG\r\n\x1a\n" + QByteArray::fromHex("00000000 00000000 00001000 00001000") + "IEND");
        QCOMPARE(faultOfSvg("", largest), "");
        QVERIFY(faultOfSvg("", largest + largest).contains("over the limit"));
    }

    void xmlCannotGrowOrNestWithoutEnd()
    {
        QCOMPARE(faultOfSvg("<!DOCTYPE svg [<!ENTITY st0 '" + QByteArray(300, 'x') + "'>]>", "<g style='&st0;'/>"), "");
        for (const QByteArray &entity : {QByteArray(4000, 'x'), QByteArray("&a;&a;")}) {
            const QByteArray prolog = "<!DOCTYPE TS [<!ENTITY a 'x'><!ENTITY b '" + entity + "'>]>";
            const QByteArray uses = QByteArray("&b;").repeated(10'000);
            QVERIFY(faultOfSvg(prolog, uses).contains("entities"));
            QVERIFY(LinguistFile::parse(prolog + "<TS>" + uses + "</TS>").error().contains("entities"));
        }
        const QByteArray nested =
            QByteArray("<lengthvariant>").repeated(100'000) + 'x' + QByteArray("</lengthvariant>").repeated(100'000);
        QCOMPARE(LinguistFile::parse("<TS><message><source>" + nested + "</source></message></TS>")
                     .value()
                     .messages.at(0)
                     .source,
                 "x");
    }

    void aPackKeepsToItsLimits()
    {
        QVERIFY(parseJsonObject("{\"a\":" + QByteArray(15, '[') + QByteArray(15, ']') + '}'));
        QVERIFY(
            parseJsonObject("{\"a\":" + QByteArray(16, '[') + QByteArray(16, ']') + '}').error().contains("nested"));

        const PackOnDisk disk(smallPack());
        const QString chapter = smallPack().chapters.begin()->file;
        disk.set(chapter, "levels", QJsonArray::fromStringList(QStringList(maxListLength, "gone")));
        QVERIFY(faultsOf(disk).contains("more problems"));
        QCOMPARE(std::ranges::count(loadPack(disk.path()).problems, chapter, &Problem::file), maxProblems + 1);
        disk.set(smallPack().formations.begin()->file, "enemies", QJsonArray::fromStringList(QStringList(10'001, "")));
        QVERIFY(faultsOf(disk).contains("over the limit of 10"));

        for (int number = 0; number < 17; ++number) {
            QFile sparse(disk.path() + QString("/units/%1.json").arg(number));
            QVERIFY(sparse.open(QIODevice::WriteOnly) && sparse.resize(maxPackFileBytes));
        }
        QVERIFY(faultsOf(disk).contains("A pack has at most"));
    }

    void whatCouldNotBeOpenedAgainIsNotSaved()
    {
        const QTemporaryDir folder;
        const QByteArray picture(maxPackFileBytes, 'x');
        PackFiles before;
        for (int number = 0; number < 16; ++number)
            before.insert(QString("art/icons/%1.png").arg(number), picture);
        QVERIFY(savePack(folder.path(), before, {{"units/a.json", "{}"}}).error().contains("A pack has at most"));
        QVERIFY(savePack(folder.path(), before, {{"units/a.json", "{}"}, {"art/icons/0.png", std::nullopt}}));
    }

    void manyWarningsAreNoError()
    {
        const PackOnDisk disk(builtInPack());
        QJsonArray cards;
        while (cards.size() < 150)
            cards.append(QJsonObject{{"card", builtInPack().champions.begin()->skill}});
        disk.set("decks/wild-hunt.json", "cards", cards);
        QVERIFY(faultsOf(disk).contains("more problems"));
        QVERIFY(!hasErrors(loadPack(disk.path()).problems));
    }

    void aBundleOfCountlessValuesIsRefused()
    {
        const QTemporaryDir folder;
        for (const QByteArray &start : {QByteArray("\x9f"), QByteArray("\xc6\x9f")}) {
            const QByteArray body = start + QByteArray(3'000'000, '\1') + '\xff';
            QVERIFY(writeFile(folder.filePath("a"), "SEFB" + Bundle::hashOf(body) + body));
            QVERIFY(Bundle::read(folder.filePath("a")).error().contains("A pack has at most"));
        }
    }

    void theFirstFileWithAnIdIsFoundAsOthersComeAndGo()
    {
        Pack pack;
        for (const char *file : {"units/b.json", "units/a.json", "units/c.json"})
            pack.units.add(Unit{{.id = "twin", .file = file}});
        QCOMPARE(pack.units.at("twin").file, "units/a.json");
        pack.units.remove("units/b.json");
        QCOMPARE(pack.units.at("twin").file, "units/a.json");
        pack.units.remove("units/a.json");
        QCOMPARE(pack.units.at("twin").file, "units/c.json");
        pack.units.remove("units/c.json");
        QVERIFY(!pack.units.find("twin"));
    }

    void aProfileAndAPositionKeepToTheirLimits()
    {
        Profile profile = veteran(1);
        while (profile.pawns.size() <= 1000)
            profile.pawns.push_back(profile.pawns.front());
        QVERIFY(profileFormat().check(toSaveContent(profile)).error().contains("over the limit"));
        QVERIFY(boards::parsePosition<boards::Tron>(QString(5000, '/') + " 1").error().startsWith("A position is"));
    }

    void aWorkbookKeepsToItsLimits()
    {
        const QByteArray tabs = "<workbook>" + QByteArray("<sheet name='a'/>").repeated(1001) + "</workbook>";
        QVERIFY(faultOfWorkbook(zipOf({{"xl/workbook.xml", tabs}})).contains("tabs"));
        const QByteArray spaces = QByteArray("<s c='64'/>").repeated(20'000);
        QVERIFY(
            faultOfWorkbook(odsWith("units", "<table-row><table-cell><p>" + spaces + "</p></table-cell></table-row>"))
                .contains("A cell is over"));
        const QByteArray wide = "<table-row><table-cell number-columns-repeated='16000'><p>x</p></table-cell>";
        const QByteArray again = (wide + wide + "</table-row></table-row>").repeated(200);
        QVERIFY(faultOfWorkbook(odsWith("units", again)).contains("cells"));
    }
};

QTEST_GUILESS_MAIN(TestStrangersFiles)
#include "tst_strangersfiles.moc"
