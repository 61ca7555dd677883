#include "editor/window/workspace.h"

#include "editor/document/edits.h"
#include "editor/widgets/labels.h"
#include "game/content/packio.h"

#include <QApplication>
#include <QFileDialog>
#include <QScopedValueRollback>
#include <QSettings>

namespace sefer {
namespace {

constexpr QLatin1String recentKey("editor/recent");

QString listed(const FileChanges &changes)
{
    constexpr int mostListed = 12;
    return changes.keys().mid(0, mostListed).join('\n') + (changes.size() > mostListed ? "\n…" : "");
}

QString fileNameFor(const Pack &pack)
{
    const QString slug = slugOf(pack.manifest.title);
    return slug.isEmpty() ? "campaign" : slug;
}

// So that choosing "Documents" does not scatter a pack's files among others.
QString emptyFolderIn(const QString &chosen, const Pack &pack)
{
    QDir folder(chosen);
    for (int number = 1; folder.exists() && !folder.isEmpty(); ++number)
        folder.setPath(chosen + '/' + fileNameFor(pack) + (number > 1 ? '-' + QString::number(number) : QString()));
    return folder.path();
}

std::unique_ptr<Document> builtInCopy()
{
    //: The title that a new pack starts with.
    return Document::create(underFreshId(readPack(Pack::builtInFolder).files, Workspace::tr("My campaign")));
}

} // namespace

Workspace::Open::Open(std::unique_ptr<Document> opened, const QString &recoveryFolder)
    : document(std::move(opened))
    , recovery(*document, recoveryFolder)
    , watcher(*document)
{
}

Workspace::Workspace(QSettings &settings, QString recoveryFolder, QWidget *window)
    : m_settings(settings)
    , m_recoveryFolder(std::move(recoveryFolder))
    , m_window(window)
{
    replace(builtInCopy());
}

void Workspace::replace(std::unique_ptr<Document> document)
{
    const auto former = std::exchange(m_open, std::make_unique<Open>(std::move(document), m_recoveryFolder));
    connect(&m_open->watcher, &DiskWatcher::stirred, this, &Workspace::reload);
    connect(&m_open->recovery, &Recovery::failed, this, [this](const QString &cause) {
        //: %1 is the cause, as a sentence.
        emit said(tr("Unsaved work cannot be kept safe from a crash: %1").arg(cause));
    });
    emit documentReplaced();
}

QStringList Workspace::recentFolders() const
{
    return m_settings.value(recentKey).toStringList();
}

void Workspace::noteSaved()
{
    constexpr int mostRecent = 8;
    QStringList folders = QStringList{document().folder()} + recentFolders();
    folders.removeDuplicates();
    folders.removeAll(QString());
    m_settings.setValue(recentKey, folders.mid(0, mostRecent));
}

void Workspace::newFromBuiltIn()
{
    if (mayDiscard())
        replace(builtInCopy());
}

void Workspace::newEmpty()
{
    if (mayDiscard())
        replace(Document::create(emptyPack(tr("My campaign"))));
}

void Workspace::open(const QString &path)
{
    if (!mayDiscard())
        return;
    auto opened = Document::open(QFileInfo(path).absoluteFilePath());
    if (!opened) {
        warn(m_window, tr("This pack cannot be opened."), opened.error());
        return;
    }
    replace(std::move(*opened));
    noteSaved();
    offerRecovery(false);
}

void Workspace::chooseFolderToOpen()
{
    if (const QString folder =
            QFileDialog::getExistingDirectory(m_window, tr("Open a pack’s folder"), recentFolders().value(0));
        !folder.isEmpty())
        open(folder);
}

void Workspace::chooseExportToOpen()
{
    if (const QString file =
            QFileDialog::getOpenFileName(m_window, tr("Open an exported pack"), {}, tr("Sefer packs (*.seferpack)"));
        !file.isEmpty())
        open(file);
}

bool Workspace::save()
{
    if (document().folder().isEmpty())
        return saveAs();
    if (!QFileInfo::exists(document().folder() + '/' + Pack::manifestFile))
        //: %1 is a folder.
        return offerAnotherFolder(tr("%1 no longer holds the pack.").arg(document().folder()));
    reload(); // so that the save overwrites nothing unseen
    if (const Result<> written = document().save(); !written)
        return offerAnotherFolder(written.error());
    emit saved(document().folder());
    //: %1 is a folder.
    emit said(tr("Saved in %1").arg(document().folder()));
    return true;
}

bool Workspace::saveAs()
{
    const QString chosen = QFileDialog::getExistingDirectory(m_window, tr("Choose a folder for the pack"));
    if (chosen.isEmpty())
        return false;
    if (const Result<> written = document().saveAs(emptyFolderIn(chosen, document().pack())); !written)
        return offerAnotherFolder(written.error());
    noteSaved();
    emit said(tr("Saved in %1").arg(document().folder()));
    return true;
}

bool Workspace::offerAnotherFolder(const QString &cause)
{
    return ask(m_window, tr("The pack could not be saved. Your work is still here."), cause,
               {{tr("Save in another folder…"), QMessageBox::AcceptRole}, {tr("Cancel"), QMessageBox::RejectRole}})
               == QMessageBox::AcceptRole
           && saveAs();
}

void Workspace::exportAsFile()
{
    if (hasErrors(document().live().problems())) {
        warn(m_window, tr("A pack with errors cannot be played, so it is not exported."),
             //: “Those” are the pack's errors, and “Problems” is the title of the panel that lists them.
             tr("Mend those under Problems first."));
        return;
    }
    QFileDialog dialog(m_window, tr("Export the pack as one file"), fileNameFor(document().pack()) + exportSuffix,
                       tr("Sefer packs (*.seferpack)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(exportSuffix);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString file = dialog.selectedFiles().constFirst();
    if (const Result<> written = exportPack(document().live().files(), file); !written) {
        warn(m_window, tr("The pack could not be exported."), file + ": " + written.error());
        return;
    }
    document().markPublished();
    //: %1 is a file.
    emit said(tr("Exported to %1").arg(file));
}

bool Workspace::mayDiscard()
{
    if (!document().isModified())
        return true;
    //: %1 is the pack's title.
    const auto answer = ask(m_window, tr("“%1” has unsaved changes.").arg(document().pack().manifest.title), {},
                            {{tr("Save"), QMessageBox::AcceptRole},
                             //: A button that throws unsaved work away.
                             {tr("Discard"), QMessageBox::DestructiveRole},
                             {tr("Cancel"), QMessageBox::RejectRole}});
    return answer == QMessageBox::DestructiveRole || (answer == QMessageBox::AcceptRole && save());
}

void Workspace::reload()
{
    if (m_asking)
        return;
    // A dialog that is open may be about records that a reload would take away.
    if (QApplication::activeModalWidget()) {
        QTimer::singleShot(500, this, &Workspace::reload);
        return;
    }
    const QScopedValueRollback asking(m_asking, true);
    const int steps = document().history().index();
    const FileChanges clashing = document().reload();
    if (document().history().index() != steps)
        emit said(tr("Files that changed on the disk have been read again."));
    if (!clashing.isEmpty()
        && ask(m_window, tr("These files have changed on the disk, and you have unsaved changes to them too."),
               listed(clashing),
               //: A button that keeps the user's version of the files.
               {{tr("Keep mine"), QMessageBox::RejectRole},
                //: A button that takes the version of the files that is on the disk.
                {tr("Take the disk’s"), QMessageBox::AcceptRole}})
               == QMessageBox::AcceptRole)
        document().commit(Document::tr("Reload from the disk"), clashing);
}

void Workspace::offerRecovery(bool anyPack)
{
    for (const Recovery::Orphan &orphan : Recovery::orphansIn(m_recoveryFolder)) {
        const QString &folder = orphan.work.note;
        if (!anyPack && (folder.isEmpty() || folder != document().folder()))
            continue;
        const auto answer = ask(m_window, tr("Sefer was ended with unsaved work. Recover it?"),
                                (folder.isEmpty() ? tr("A pack that had no folder yet") : folder) + '\n'
                                    + QLocale().toString(orphan.time, QLocale::ShortFormat),
                                //: A button that brings unsaved work back.
                                {{tr("Recover"), QMessageBox::AcceptRole},
                                 {tr("Discard"), QMessageBox::DestructiveRole},
                                 //: A button that puts off recovering unsaved work.
                                 {tr("Later"), QMessageBox::RejectRole}});
        const bool recovered = answer == QMessageBox::AcceptRole && recover(orphan.work);
        // The old copy goes only once the new one is on the disk.
        if (answer == QMessageBox::DestructiveRole || (recovered && m_open->recovery.keepNow()))
            orphan.discard();
        if (recovered)
            return;
    }
}

bool Workspace::recover(const Bundle &work)
{
    if (!mayDiscard())
        return false;
    auto opened = work.note.isEmpty() ? Document::create({}) : Document::open(work.note);
    while (!opened) {
        if (ask(m_window, tr("The work is kept, but its pack cannot be opened."), opened.error(),
                {{tr("Find the pack…"), QMessageBox::AcceptRole}, {tr("Later"), QMessageBox::RejectRole}})
            != QMessageBox::AcceptRole)
            return false;
        if (const QString folder = QFileDialog::getExistingDirectory(m_window, tr("Open a pack’s folder"));
            !folder.isEmpty())
            opened = Document::open(folder);
    }
    const FileChanges clashing = (*opened)->recover(work);
    if (work.note.isEmpty())
        (*opened)->history().clear(); // there is nothing to go back to
    replace(std::move(*opened));
    if (!clashing.isEmpty()
        && ask(m_window,
               //: “Then” is when the unsaved work was last kept.
               tr("These files have changed on the disk since then."), listed(clashing),
               {{tr("Keep mine"), QMessageBox::RejectRole}, {tr("Take the disk’s"), QMessageBox::AcceptRole}})
               == QMessageBox::RejectRole)
        document().commit(Document::tr("Recover unsaved work"), clashing);
    return true;
}

} // namespace sefer
