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
class QTextBrowser;

namespace sefer {

class ChartView;

/// An automatic player's runs through the whole campaign, against those through its last saved state; then a study of
/// its units and items. Each part is shown as soon as it is known, and findings lead to their records.
class LabPage : public QWidget {
    Q_OBJECT

public:
    LabPage(Document &document, Selection &selection, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *) override;
    void hideEvent(QHideEvent *) override;

private:
    struct Results {
        Pack pack;
        Survey survey;
        std::optional<Survey> saved;
        std::optional<Study> study;
        std::vector<Finding> findings;
    };

    enum class Step { None, Survey, SavedSurvey, Study };

    void start();
    void run(Step step, int length, const std::function<void(Results &, const Progress &)> &work);
    void goOn(const Results &results);
    void stop();
    void display();
    void saveReport();
    SurveyPlan plan() const;

    Document &m_document;
    Results m_results;
    Step m_step = Step::None;
    bool m_isCurrent = false;
    // The saved state, and how it fared, so that it is not played again at every edit.
    std::pair<PackFiles, Player> m_savedState;
    std::optional<Survey> m_savedSurvey;
    Job<Results> m_job;
    QComboBox *m_player;
    QPushButton *m_run;
    QPushButton *m_save;
    QProgressBar *m_progress;
    QLabel *m_summary;
    ChartView *m_charts;
    QListWidget *m_findings;
    std::array<QTextBrowser *, 3> m_tables{};
};

} // namespace sefer
