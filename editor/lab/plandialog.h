#pragma once

#include "editor/document/document.h"
#include "editor/lab/job.h"
#include "game/balance/chart.h"

#include <QDialog>

class QFormLayout;
class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;

namespace sefer {

class ChartView;

/// What the generator's and the tuner's dialogs share: a form over the pack's plan, work in the background, a preview
/// of its result, and one step of the history that applies both the plan and the result.
class PlanDialog : public QDialog {
    Q_OBJECT

protected:
    struct Preview {
        QString summary;
        QStringList lines;
        std::vector<Chart> charts;
        std::optional<Pack> pack; ///< Nothing if there is nothing to apply.
        FileChanges changes;
    };

    /// Gets the document's pack with the form's plan, on another thread.
    using Work = std::function<Preview(const Pack &, const Progress &)>;

    /// The title also names the step in the history.
    PlanDialog(Document &document, const QString &title, QWidget *parent);

    const CampaignPlan &plan() const { return m_plan; }
    QFormLayout *form() const { return m_form; }
    void addField(const QString &key);
    void addCurve(const QString &key, Curve CampaignPlan::*curve, const std::function<int()> &levelCount);

    /// `steps` is 0 for work that reports no progress.
    void start(int steps, const Work &work);
    /// Stops the work, and shows that note in place of the preview.
    void clear(const QString &note);
    bool isWorking() const;

signals:
    /// The plan or the pack has changed, so any preview is stale.
    void inputChanged();
    void workChanged();

private:
    void display(const Preview &preview);

    Document &m_document;
    CampaignPlan m_plan;
    FileChanges m_changes;
    Job<Preview> m_job;
    QFormLayout *m_form;
    QLabel *m_summary;
    QProgressBar *m_progress;
    ChartView *m_charts;
    QListWidget *m_lines;
    QPushButton *m_apply = nullptr;
};

} // namespace sefer
