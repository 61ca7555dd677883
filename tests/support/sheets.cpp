#include "tests/support/sheets.h"

#include "game/content/jsonedits.h"
#include "game/content/jsonfile.h"
#include "game/sheets/sheetexport.h"

#include <QTemporaryFile>
#include <QTest>

#include <minizip/unzip.h>
#include <minizip/zip.h>

namespace sefer::testing {
namespace {

using sheets::Difference;

QString linesOf(const Problems &problems, const QString &folder)
{
    QStringList lines;
    std::ranges::transform(problems, std::back_inserter(lines), &Problem::toString);
    return lines.join('\n').remove(folder + '/');
}

QString wordsFor(const Difference &difference)
{
    const char *action = std::array{"add ", "change ", "remove "}.at(size_t(difference.action));
    return (difference.isConflict ? "conflict " : action) + difference.id
           + (difference.given ? '.' + difference.given->field->key : QString());
}

} // namespace

SheetDesk::SheetDesk(const PackFiles &files)
    : live({files})
{
}

QString SheetDesk::read(const QString &file) const
{
    return QString::fromUtf8(readFile(path(file), sheets::maxSheetBytes).value());
}

void SheetDesk::write(const QString &file, const QByteArray &bytes) const
{
    QVERIFY(writeFile(path(file), bytes));
}

void SheetDesk::replace(const QString &file, const QString &before, const QString &after) const
{
    QString text = read(file);
    QVERIFY2(text.contains(before), qPrintable(before + " is not in " + text));
    write(file, text.replace(text.indexOf(before), before.size(), after).toUtf8());
}

void SheetDesk::exportTo(const QString &target) const
{
    QCOMPARE(sheets::exportSheets(live, path(target)).transform([] { return QString(); }).value_or("failed"), "");
}

void SheetDesk::set(const QString &file, const QString &key, const QJsonValue &value)
{
    live.apply({{file, formatJson(withValue(live.json(file).value_or(QJsonObject()), key, value))}});
}

QString SheetDesk::campaign() const
{
    QStringList chapters;
    for (const Chapter *chapter : chaptersOf(pack()))
        chapters.append((chapter->id + ": " + chapter->levels.join(' ')).trimmed());
    return chapters.join(" | ");
}

QString SheetDesk::import(const QString &source, Take take, const sheets::Import::Options &options)
{
    return import(sheets::openSheets(path(source)), take, options);
}

QString SheetDesk::import(const sheets::Outcome<sheets::Workbook> &book, Take take,
                          const sheets::Import::Options &options)
{
    auto import = book.and_then([&](const auto &cells) { return sheets::Import::plan(live, cells, options); });
    if (!import)
        return linesOf(import.error(), m_folder.path());
    QStringList words;
    for (Difference &difference : import->differences) {
        const bool isRemoval = difference.action == Difference::Action::Remove;
        difference.isTaken |= isRemoval ? take == Take::Removals && !difference.isConflict : take == Take::Conflicts;
        if (!isRemoval || take == Take::Removals)
            words.append(wordsFor(difference));
    }
    const auto merged = import->merge();
    if (!merged)
        return linesOf(merged.error(), m_folder.path());
    notes = linesOf(import->notes, m_folder.path()) + linesOf(merged->warnings, m_folder.path());
    live.apply(merged->changes);
    return words.join(", ");
}

QByteArray zipOf(const QMap<QString, QByteArray> &parts)
{
    QTemporaryFile file;
    file.open();
    zipFile zip = zipOpen(qPrintable(file.fileName()), APPEND_STATUS_CREATE);
    for (const auto [name, bytes] : parts.asKeyValueRange()) {
        zipOpenNewFileInZip(zip, qPrintable(name), nullptr, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED, Z_BEST_SPEED);
        zipWriteInFileInZip(zip, bytes.constData(), bytes.size());
        zipCloseFileInZip(zip);
    }
    zipClose(zip, nullptr);
    return file.readAll();
}

QByteArray partOf(const QString &zipFile, const QString &part)
{
    QByteArray bytes(1 << 22, 0);
    unzFile zip = unzOpen(qPrintable(zipFile));
    const bool found = unzLocateFile(zip, qPrintable(part), 1) == UNZ_OK && unzOpenCurrentFile(zip) == UNZ_OK;
    bytes.truncate(found ? unzReadCurrentFile(zip, bytes.data(), bytes.size()) : 0);
    unzClose(zip);
    return bytes;
}

QByteArray xlsxWith(const QByteArray &rows)
{
    return zipOf(
        {{"xl/workbook.xml",
          R"(<workbook><sheets><sheet name="Units" r:id="a"/><sheet name="Notes" r:id="b"/></sheets></workbook>)"},
         {"xl/_rels/workbook.xml.rels", R"(<Relationships><Relationship Id="a" Target="/xl/tabs/1.xml"/>
              <Relationship Id="s" Type="x/sharedStrings" Target="strings.xml"/>
              <Relationship Id="t" Type="x/styles" Target="styles.xml"/></Relationships>)"},
         {"xl/strings.xml",
          "<sst><si><t>id</t></si><si><r><t>dam</t></r><r><t>age</t></r><rPh><t>x</t></rPh></si></sst>"},
         {"xl/styles.xml", R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="d\.mmm"/>
              <numFmt numFmtId="165" formatCode="[Red]0.0&quot; dmg&quot;"/></numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
              <cellXfs><xf/><xf numFmtId="16"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>)"},
         {"xl/tabs/1.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"}});
}

QByteArray odsWith(const QByteArray &table, const QByteArray &rows)
{
    return zipOf({{"content.xml", "<office:document-content><table:table table:name=\"" + table + "\">" + rows
                                      + "</table:table></office:document-content>"}});
}

} // namespace sefer::testing
