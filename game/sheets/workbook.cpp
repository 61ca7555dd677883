#include "game/sheets/workbook.h"

#include "game/sheets/baseline.h"
#include "game/sheets/csv.h"
#include "game/sheets/workbookreaders.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>
#include <QStringDecoder>

namespace sefer::sheets {
namespace {

const QStringList textFiles{"*.csv", "*.tsv", "*.txt"};
const QStringList workbookFiles{"*.xlsx", "*.xlsm", "*.ods"};

// Google calls a downloaded tab "Balance - units.csv".
QString nameOf(const QFileInfo &file)
{
    return file.completeBaseName().section(" - ", -1);
}

// A file on its own may also be "units (2).csv".
QString tableNameIn(const QFileInfo &file)
{
    static const QRegularExpression others(R"(\P{L}+)");
    QStringList names = nameOf(file).split(others);
    names.removeIf([](const QString &word) { return !layoutNamed(word); });
    return names.size() == 1 ? names.constFirst() : file.completeBaseName();
}

Result<QString> decoded(const QByteArray &bytes, const QString &encoding)
{
    QStringDecoder decoder(encoding.toUtf8().constData());
    if (!decoder.isValid()) {
        //: %1 is what was typed for an encoding.
        return failure(SheetText::tr("There is no encoding “%1”.").arg(encoding));
    }
    QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::Null)) {
        //: %1 is an encoding, such as UTF-8.
        return failure(SheetText::tr("It is not %1 text. Save it as “CSV UTF-8” or as xlsx, or name its encoding "
                                     "(--encoding on the command line): Turkish Excel’s is windows-1254.")
                           .arg(encoding));
    }
    return text;
}

// Each file keeps to the limits by itself, but a folder may have any number of them.
struct Tally {
    bool admits(const Grid &grid)
    {
        for (const Row &row : grid.rows) {
            cells += std::ssize(row.cells);
            for (const Cell &cell : row.cells)
                characters += cell.text.size();
        }
        return cells <= maxCells && characters <= maxSheetBytes;
    }

    qint64 cells = 0;
    qint64 characters = 0;
};

QString folderIsTooLarge()
{
    return SheetText::tr("Together, the folder’s tables are over the limits of one file.");
}

Outcome<Workbook> openCsvFiles(const QFileInfoList &files, const QString &encoding, bool isOnItsOwn)
{
    const QDir folder = files.constFirst().dir();
    Workbook book{.source = folder.canonicalPath(),
                  .baseline = readFile(folder.filePath(Baseline::file), maxUnpackedBytes).value_or(QByteArray())};
    Problems errors;
    Tally tally;
    for (const QFileInfo &file : files) {
        const QString name = isOnItsOwn ? tableNameIn(file) : nameOf(file);
        Result<Grid> grid = Grid();
        if (layoutNamed(name)) {
            grid = readFile(file.filePath(), maxSheetBytes)
                       .and_then([&](const QByteArray &bytes) { return decoded(bytes, encoding); })
                       .and_then(readCsv);
        }
        if (!grid) {
            errors.push_back({file.filePath(), {}, grid.error()});
            continue;
        }
        if (!tally.admits(*grid))
            return refusal(folder.path(), folderIsTooLarge());
        grid->name = name;
        grid->place = file.filePath();
        book.grids.push_back(std::move(*grid));
    }
    if (!errors.empty())
        return std::unexpected(errors);
    return book;
}

Outcome<Workbook> openFolder(const QDir &folder, const QString &encoding)
{
    const auto list = [&folder](const QStringList &patterns) {
        QFileInfoList files = folder.entryInfoList(patterns, QDir::Files, QDir::Name);
        files.removeIf([](const QFileInfo &file) { return file.fileName().startsWith("~$"); }); // Excel's locks
        return files;
    };
    if (const QFileInfoList files = list(textFiles);
        std::ranges::any_of(files, [](const QFileInfo &file) { return layoutNamed(nameOf(file)); })
        || (!files.isEmpty() && list(workbookFiles).isEmpty())) {
        return openCsvFiles(files, encoding, false).transform([&](Workbook &&book) {
            for (const QFileInfo &file : list(workbookFiles))
                book.grids.push_back({file.fileName(), file.filePath()});
            return std::move(book);
        });
    }

    Workbook all;
    Tally tally;
    for (const QFileInfo &file : list(workbookFiles)) {
        Outcome<Workbook> book = openWorkbook(file.filePath(), file.filePath());
        if (!book)
            return book;
        if (!std::ranges::all_of(book->grids, std::bind_front(&Tally::admits, &tally)))
            return refusal(folder.path(), folderIsTooLarge());
        std::ranges::move(all.grids, std::back_inserter(book->grids));
        book->holdsItsBaseline = all.source.isEmpty();
        all = std::move(*book);
    }
    return all;
}

QByteArray baselineIn(const Grid &tab)
{
    QByteArray text;
    for (const Row &row : tab.rows)
        text += row.cells.back().text.mid(1).toLatin1();
    return QByteArray::fromBase64(text, QByteArray::Base64UrlEncoding);
}

} // namespace

Outcome<Workbook> openWorkbook(const QString &path, const QString &place)
{
    const QFileInfo file(path);
    if (file.size() > maxSheetBytes)
        return refusal(place, readFile(path, maxSheetBytes).error());
    const QString nameOfFile = tableNameIn(file);
    const TabFilter isWanted = [&](const QString &name, bool isFirst) {
        return layoutNamed(name) || name == Baseline::tab || (isFirst && layoutNamed(nameOfFile));
    };
    auto tabs = Archive::open(path).and_then([&](Archive archive) {
        return archive.has("content.xml") ? readOds(archive, isWanted) : readXlsx(archive, isWanted);
    });
    if (!tabs)
        return refusal(place, tabs.error());

    Workbook book{.source = file.canonicalFilePath(), .holdsItsBaseline = true};
    for (Grid &tab : *tabs) {
        //: Where a table is. %1 is a file or a link, and %2 the name of a tab in that workbook.
        tab.place = SheetText::tr("%1, tab “%2”").arg(place, tab.name);
        if (tab.name == Baseline::tab)
            book.baseline = baselineIn(tab);
        else
            book.grids.push_back(std::move(tab));
    }
    if (!book.grids.empty() && std::ranges::none_of(book.grids, layoutNamed, &Grid::name))
        book.grids.front().name = nameOfFile;
    return book;
}

QStringList filePatterns()
{
    return workbookFiles + textFiles;
}

bool isTextFile(const QString &path)
{
    return QDir::match(textFiles, QFileInfo(path).fileName());
}

Outcome<Workbook> openSheets(const QString &path, const QString &encoding)
{
    const QFileInfo file(path);
    Outcome<Workbook> book;
    if (file.isDir())
        book = openFolder(path, encoding);
    else if (!file.isFile())
        return refusal(path, StorageText::tr("There is no such file."));
    else if (isTextFile(path))
        book = openCsvFiles({file}, encoding, true);
    else
        book = openWorkbook(path, path);
    if (book && book->source.isEmpty())
        book->source = path;
    return book;
}

} // namespace sefer::sheets
