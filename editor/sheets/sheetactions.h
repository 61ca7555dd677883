#pragma once

#include "editor/document/document.h"

class QSettings;
class QWidget;

namespace sefer {

/// What the Spreadsheets menu does, with the questions that it needs.
class SheetActions : public QObject {
    Q_OBJECT

public:
    SheetActions(Document &document, QSettings &settings, QWidget *window);

    void exportWorkbook();
    void exportCsvFiles();
    void importFile();
    void importFolder();
    /// A folder, a file or a link.
    void import(const QString &source);

    bool isLinked() const;
    void link();
    /// Asks for the link if there is none.
    void sync();
    void unlink();

signals:
    void said(const QString &news);

private:
    QString lastFolder() const;
    void exportTo(const QString &path);

    Document &m_document;
    QSettings &m_settings;
    QWidget *m_window;
};

} // namespace sefer
