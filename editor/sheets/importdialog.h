#pragma once

#include "editor/document/document.h"
#include "editor/lab/job.h"
#include "editor/sheets/differencemodel.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLayout;
class QListWidget;
class QProgressBar;
class QPushButton;
class QTableView;

namespace sefer {

/// Reads a folder, a file or a link in the background, previews the merge, and applies it as one step of the history.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(Document &document, const QString &source, QWidget *parent);

private:
    struct Bulk {
        QCheckBox *box;
        DifferenceModel::Filter filter;
    };

    QLayout *makeOptions();
    QLayout *makeFooter();
    void read();
    void check();
    void showPlan(const sheets::Outcome<sheets::Import> &import);
    void showMerge(const sheets::Outcome<sheets::Import::Merged> &merged);
    void showState(const QString &summary, Problems problems);

    Document &m_document;
    QString m_source;
    Job<sheets::Outcome<sheets::Import>> m_reading;
    Job<sheets::Outcome<sheets::Import::Merged>> m_merging;
    FileChanges m_changes;
    DifferenceModel *m_model;
    QComboBox *m_encoding;
    QComboBox *m_decimalMark;
    QLabel *m_summary;
    QProgressBar *m_progress;
    QTableView *m_table;
    QListWidget *m_problems;
    std::vector<Bulk> m_bulks;
    QPushButton *m_apply = nullptr;
};

} // namespace sefer
