#pragma once

#include "editor/document/diskwatcher.h"
#include "editor/document/recovery.h"

class QSettings;
class QWidget;

namespace sefer {

/// Which document is open, and every question that opening, saving and closing one can need.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// Begins with a copy of the built-in pack.
    Workspace(QSettings &settings, QString recoveryFolder, QWidget *window);

    Document &document() const { return *m_open->document; }
    QStringList recentFolders() const;

    // These ask before anything would be lost, and explain their failures.
    void newFromBuiltIn();
    void newEmpty();
    void open(const QString &path);
    void chooseFolderToOpen();
    void chooseExportToOpen();
    bool save();
    bool saveAs();
    void exportAsFile();
    bool mayDiscard();

    /// Offers what a crash left: of the open pack, or with `anyPack` of any.
    void offerRecovery(bool anyPack);

signals:
    /// The former document lives until this returns.
    void documentReplaced();
    void saved(const QString &folder);
    void said(const QString &news);

private:
    struct Open {
        Open(std::unique_ptr<Document> opened, const QString &recoveryFolder);

        std::unique_ptr<Document> document;
        Recovery recovery;
        DiskWatcher watcher;
    };

    void replace(std::unique_ptr<Document> document);
    bool offerAnotherFolder(const QString &cause);
    bool recover(const Bundle &work);
    void reload();
    void noteSaved();

    QSettings &m_settings;
    QString m_recoveryFolder;
    QWidget *m_window;
    std::unique_ptr<Open> m_open;
    bool m_asking = false;
};

} // namespace sefer
