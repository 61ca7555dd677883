#include "editor/lab/labpage.h"

#include "editor/lab/chartview.h"
#include "editor/lab/generatordialog.h"
#include "editor/lab/tunerdialog.h"
#include "editor/widgets/labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QShowEvent>
#include <QTabWidget>
#include <QTextBrowser>
#include <QThread>

namespace sefer {
namespace {

Survey surveyWith(const Pack &pack, SurveyPlan plan, const Progress &progress)
{
    plan.onProgress = progress;
    return surveyCampaign(pack, plan);
}

} // namespace

LabPage::LabPage(Document &document, Selection &selection, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_job([this](const Results &results) { goOn(results); })
    , m_player(new QComboBox)
    , m_run(new QPushButton)
    , m_save(new QPushButton(tr("Save the report…")))
    , m_progress(new QProgressBar)
    , m_summary(headingLabel())
    , m_charts(new ChartView)
    , m_findings(new QListWidget)
{
    m_player->addItems({tr("A player who shops"), tr("A player who buys nothing")});
    m_run->setObjectName("runLab");
    m_save->setObjectName("saveReport");
    m_summary->setObjectName("labSummary");
    m_summary->setWordWrap(true);
    m_findings->setObjectName("findings");
    //: The list of flaws found in the campaign's balance.
    m_findings->setAccessibleName(tr("Findings"));
    //: A button that opens the level generator.
    auto *generate = new QPushButton(tr("Generate…"));
    //: A verb: adjust the levels' difficulty.
    auto *tune = new QPushButton(tr("Tune…"));
    auto *row = new QHBoxLayout;
    row->addWidget(m_player);
    row->addWidget(m_run);
    row->addWidget(m_progress, 1);
    row->addStretch();
    for (QPushButton *button : {generate, tune, m_save})
        row->addWidget(button);

    auto *tabs = new QTabWidget;
    tabs->setObjectName("labTabs");
    tabs->addTab(m_charts, Report::tr("Campaign"));
    for (size_t i = 0; const QString &title : {Report::tr("Units"), Report::tr("Best armies"), Report::tr("Equipment")})
        tabs->addTab(m_tables.at(i++) = new QTextBrowser, title);
    auto *column = new QVBoxLayout(this);
    column->addLayout(row);
    column->addWidget(m_summary);
    column->addWidget(tabs, 5);
    column->addWidget(m_findings, 1);
    display();
    stop();

    // The dialogs need the processor for themselves.
    const auto open = [this](QDialog *dialog) {
        stop();
        dialog->open();
    };
    connect(generate, &QPushButton::clicked, this, [this, open] { open(new GeneratorDialog(m_document, this)); });
    connect(tune, &QPushButton::clicked, this, [this, open] { open(new TunerDialog(m_document, this)); });
    connect(m_run, &QPushButton::clicked, this, [this] { m_step == Step::None ? start() : stop(); });
    connect(m_player, &QComboBox::activated, this, &LabPage::start);
    connect(m_save, &QPushButton::clicked, this, &LabPage::saveReport);
    connect(&m_job, &QFutureWatcherBase::progressValueChanged, m_progress, &QProgressBar::setValue);
    connect(m_findings, &QListWidget::itemClicked, this, [&selection](const QListWidgetItem *item) {
        emit selection.revealWanted(item->data(Qt::UserRole).toString(), {});
    });
    connect(&document, &Document::changed, this, [this] {
        m_isCurrent = false;
        isVisible() ? start() : stop();
    });
}

void LabPage::showEvent(QShowEvent *event)
{
    if (!event->spontaneous() && (!m_isCurrent || !m_results.study))
        start();
}

// On another page, the processor is for the live win rate.
void LabPage::hideEvent(QHideEvent *event)
{
    if (!event->spontaneous())
        stop();
}

SurveyPlan LabPage::plan() const
{
    return {.player = Player(m_player->currentIndex()), .threads = QThread::idealThreadCount()};
}

void LabPage::start()
{
    const int levels = int(stagesOf(m_document.pack()).size());
    if (levels == 0 || hasErrors(m_document.live().problems())) {
        m_results = {};
        display();
        stop();
        m_summary->setText(tr("The lab needs levels, and a pack without errors."));
        return;
    }
    if (const std::pair state(m_document.savedFiles(), plan().player); std::exchange(m_savedState, state) != state)
        m_savedSurvey.reset();
    run(Step::Survey, plan().runs * levels,
        [pack = m_document.pack(), plan = plan()](Results &results, const Progress &progress) {
            results = {pack, surveyWith(pack, plan, progress)};
            results.findings = findingsOf(pack, results.survey);
        });
}

void LabPage::run(Step step, int length, const std::function<void(Results &, const Progress &)> &work)
{
    //: %p is the progress as a number; the last % is the percent sign.
    const std::array doings{QString(), tr("Playing the campaign: %p%"),
                            //: “It” is the campaign, and %p the progress as a number; the last % is the percent sign.
                            tr("Playing it as last saved: %p%"),
                            //: %p is the progress as a number; the last % is the percent sign.
                            tr("Trying units and items: %p%")};
    m_step = step;
    m_progress->setFormat(doings.at(size_t(step)));
    m_progress->setRange(0, length);
    m_progress->setValue(0);
    m_progress->show();
    //: A verb, on a button.
    m_run->setText(tr("Stop"));
    m_job.start([before = m_results, work](const Progress &progress) {
        Results results = before;
        work(results, progress);
        return results;
    });
}

void LabPage::goOn(const Results &results)
{
    m_results = results;
    m_isCurrent = true;
    if (m_step == Step::SavedSurvey)
        m_savedSurvey = results.saved;
    else if (m_step == Step::Survey && !m_document.isModified())
        m_savedSurvey = results.survey;
    else if (m_step == Step::Survey)
        m_results.saved = m_savedSurvey;
    display();

    if (m_step == Step::Survey && !m_savedSurvey && !m_savedState.first.isEmpty()) {
        run(Step::SavedSurvey, m_progress->maximum(),
            [files = m_savedState.first, plan = plan()](Results &more, const Progress &progress) {
                if (const LivePack saved({files}); !hasErrors(saved.problems()))
                    more.saved = surveyWith(saved.pack(), plan, progress);
            });
    } else if (m_step != Step::Study) {
        run(Step::Study, studySteps, [](Results &more, const Progress &progress) {
            more.study = studyCampaign(more.pack, more.survey, QThread::idealThreadCount(), progress);
            more.findings = findingsOf(more.pack, more.survey, more.study.value_or(Study()));
        });
    } else {
        stop();
    }
}

void LabPage::stop()
{
    m_job.cancel();
    m_step = Step::None;
    m_progress->hide();
    //: A verb, on the button that starts the lab's simulation.
    m_run->setText(tr("Run"));
    if (!m_isCurrent && !m_results.survey.levels.empty())
        m_summary->setText(tr("These results are from before your last edits."));
}

void LabPage::display()
{
    const auto &[pack, survey, saved, study, findings] = m_results;
    const bool any = !survey.levels.empty();
    m_summary->setText(!any ? QString()
                            : Report::summary(survey)
                                  + (saved ? ' ' + tr("The faint lines are those of the last save.") : QString()));
    m_save->setEnabled(study.has_value());
    m_charts->display(any ? Report::charts(survey, saved ? &*saved : nullptr) : std::vector<Chart>());
    m_tables[0]->setHtml(study ? Report::matchUps(*study) : QString());
    m_tables[1]->setHtml(study ? Report::bestArmies(*study) : QString());
    m_tables[2]->setHtml(study ? Report::items(pack, *study) : QString());
    m_findings->clear();
    for (const Finding &finding : findings)
        (new QListWidgetItem(finding.message, m_findings))->setData(Qt::UserRole, finding.file);
    if (findings.empty() && any)
        (new QListWidgetItem(Report::tr("Nothing stands out."), m_findings))->setFlags(Qt::NoItemFlags);
}

void LabPage::saveReport()
{
    const auto &[pack, survey, saved, study, findings] = m_results;
    const QByteArray page = Report::html(pack, survey, *study, findings, saved ? &*saved : nullptr);
    const QString path =
        QFileDialog::getSaveFileName(this, tr("Save the report"), "balance.html", tr("Web pages (*.html)"));
    if (path.isEmpty())
        return;
    if (const auto written = writeFile(path, page); !written)
        warn(this, tr("The report cannot be saved."), path + ": " + written.error());
}

} // namespace sefer
