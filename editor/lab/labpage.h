#pragma once

#include "editor/document/document.h"
#include "editor/document/selection.h"
#include "editor/lab/job.h"
#include "game/balance/report.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;

namespace sefer {

/// An automatic player's runs through the whole campaign: charts, and findings that lead to their records.
class LabPage : public QWidget {
    Q_OBJECT

public:
    LabPage(Document &document, Selection &selection, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *) override;

private:
    class Charts;

    struct Result {
        QString summary;
        std::vector<Finding> findings;
        std::vector<QByteArray> charts;
        QByteArray html;
    };

    void start();
    void stop();
    void display(const Result &result);
    void saveReport();

    Document &m_document;
    Result m_result;
    bool m_isCurrent = false;
    Job<Result> m_job;
    QComboBox *m_player;
    QPushButton *m_run;
    QPushButton *m_save;
    QProgressBar *m_progress;
    QLabel *m_summary;
    Charts *m_charts;
    QListWidget *m_findings;
};

} // namespace sefer
