#include "editor/sheets/sheetactions.h"

#include "editor/sheets/importdialog.h"
#include "editor/widgets/labels.h"
#include "game/sheets/baseline.h"
#include "game/sheets/link.h"
#include "game/sheets/sheetexport.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QSettings>

namespace sefer {
namespace {

constexpr QLatin1String folderKey("editor/sheetsFolder");

} // namespace

SheetActions::SheetActions(Document &document, QSettings &settings, QWidget *window)
    : QObject(window)
    , m_document(document)
    , m_settings(settings)
    , m_window(window)
{
}

QString SheetActions::lastFolder() const
{
    return m_settings.value(folderKey, QDir::homePath()).toString();
}

void SheetActions::exportWorkbook()
{
    const QString name = fileNameFor(m_document.pack().manifest.title) + ".xlsx";
    QFileDialog dialog(m_window, tr("Export a workbook"), lastFolder() + '/' + name, tr("Excel workbooks (*.xlsx)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite); // asked below, and only if something would be lost
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().constFirst();
    exportTo(path.endsWith(".xlsx", Qt::CaseInsensitive) ? path : path + ".xlsx");
}

void SheetActions::exportCsvFiles()
{
    if (const QString folder =
            QFileDialog::getExistingDirectory(m_window, tr("Choose a folder for the CSV files"), lastFolder());
        !folder.isEmpty()) {
        // So many files would litter a folder that has others.
        const bool isTheirs = QDir(folder).isEmpty() || QDir(folder).exists(sheets::Baseline::file);
        exportTo(isTheirs ? folder : folder + '/' + fileNameFor(m_document.pack().manifest.title) + "-csv");
    }
}

void SheetActions::exportTo(const QString &path)
{
    m_settings.setValue(folderKey, QFileInfo(path).path());
    const auto mayReplace = [&] {
        return ask(m_window, tr("This holds work that is not in the pack. Replace it?"), path,
                   //: A verb, on a button.
                   {{tr("Cancel"), QMessageBox::RejectRole}, {tr("Replace"), QMessageBox::DestructiveRole}})
               == QMessageBox::DestructiveRole;
    };
    if (sheets::wouldLoseWork(m_document.live(), path) && !mayReplace())
        return;
    if (const Result<> written = sheets::exportSheets(m_document.live(), path); !written) {
        warn(m_window, tr("The spreadsheet could not be written."), Problem{path, {}, written.error()}.toString());
        return;
    }
    m_document.markPublished(); // so that a rename leaves the old id for the sheet to follow
    //: %1 is a file or a folder.
    emit said(tr("Exported to %1").arg(path));
}

void SheetActions::importFile()
{
    //: %1 is a list of patterns, such as *.csv.
    const QString filter = tr("Spreadsheets (%1)").arg(sheets::filePatterns().join(' '));
    import(QFileDialog::getOpenFileName(m_window, tr("Import a spreadsheet"), lastFolder(), filter));
}

void SheetActions::importFolder()
{
    import(QFileDialog::getExistingDirectory(m_window, tr("Import a folder of CSV files"), lastFolder()));
}

void SheetActions::import(const QString &source)
{
    if (source.isEmpty())
        return;
    if (!sheets::isLink(source))
        m_settings.setValue(folderKey, QFileInfo(source).path());
    auto *dialog = new ImportDialog(m_document, source, m_window);
    connect(dialog, &QDialog::accepted, &m_document, &Document::markPublished);
    dialog->open();
}

bool SheetActions::isLinked() const
{
    return m_document.live().files().contains(sheets::LastImport::linkFile);
}

void SheetActions::link()
{
    const QString link =
        QInputDialog::getText(m_window, tr("Link a Google sheet"),
                              tr("Upload an exported workbook to Google Sheets, share it with “Anyone with the link”,\n"
                                 "and paste that link here."),
                              QLineEdit::Normal, sheets::linkOf(m_document.live().files()))
            .trimmed();
    import(link.isEmpty() || sheets::isLink(link) ? link : "https://" + link);
}

void SheetActions::sync()
{
    const QString known = sheets::linkOf(m_document.live().files());
    known.isEmpty() ? link() : import(known);
}

void SheetActions::unlink()
{
    m_document.commit(tr("Forget the linked sheet"), {{sheets::LastImport::linkFile, std::nullopt}});
}

} // namespace sefer
