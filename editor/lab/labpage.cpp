#include "editor/lab/labpage.h"

#include "editor/widgets/labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QListWidget>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QSvgRenderer>
#include <QThread>

namespace sefer {

// The report's own charts, two by two.
class LabPage::Charts : public QWidget {
public:
    explicit Charts(const std::vector<QByteArray> &svgs)
        : m_svgs(svgs)
    {
    }

private:
    void paintEvent(QPaintEvent *) override
    {
        const QSizeF size =
            QSizeF(Report::chartWidth, Report::chartHeight).scaled(width() / 2.0, height() / 2.0, Qt::KeepAspectRatio);
        QPainter painter(this);
        for (int i = 0; const QByteArray &svg : m_svgs) {
            const QPointF corner(width() / 2.0 + (i % 2 - 1) * size.width(), i < 2 ? 0 : size.height());
            QSvgRenderer(svg).render(&painter, QRectF(corner, size).adjusted(3, 2, -3, -2));
            ++i;
        }
    }

    const std::vector<QByteArray> &m_svgs;
};

LabPage::LabPage(Document &document, Selection &selection, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_job([this](const Result &result) { display(result); })
    , m_player(new QComboBox)
    , m_run(new QPushButton)
    , m_save(new QPushButton(tr("Save the report…")))
    , m_progress(new QProgressBar)
    , m_summary(headingLabel())
    , m_charts(new Charts(m_result.charts))
    , m_findings(new QListWidget)
{
    m_player->addItems({tr("A player who shops"), tr("A player who buys nothing")});
    m_run->setObjectName("runLab");
    m_save->setObjectName("saveReport");
    m_save->setEnabled(false);
    m_summary->setObjectName("labSummary");
    m_findings->setObjectName("findings");
    m_findings->setAccessibleName(tr("Findings"));
    auto *row = new QHBoxLayout;
    row->addWidget(m_player);
    row->addWidget(m_run);
    row->addWidget(m_progress, 1);
    row->addWidget(m_summary, 1);
    row->addWidget(m_save);
    auto *column = new QVBoxLayout(this);
    column->addLayout(row);
    column->addWidget(m_charts, 4);
    column->addWidget(m_findings, 1);
    stop();

    connect(m_run, &QPushButton::clicked, this, [this] { m_progress->isHidden() ? start() : stop(); });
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

void LabPage::showEvent(QShowEvent *)
{
    if (!m_isCurrent && m_progress->isHidden())
        start();
}

void LabPage::start()
{
    const int levels = int(stagesOf(m_document.pack()).size());
    if (levels == 0 || hasErrors(m_document.live().problems())) {
        display({.summary = tr("The lab needs levels, and a pack without errors.")});
        return;
    }
    const SurveyPlan plan{.player = Player(m_player->currentIndex()), .threads = QThread::idealThreadCount()};
    m_progress->setRange(0, plan.runs * levels);
    m_progress->setValue(0);
    m_progress->show();
    m_summary->hide();
    m_run->setText(tr("Stop"));
    m_job.start([pack = m_document.pack(), plan](const Progress &progress) {
        SurveyPlan watched = plan;
        watched.onProgress = progress;
        const Survey survey = surveyCampaign(pack, watched);
        if (survey.stopped)
            return Result();
        const std::vector<Finding> findings = findingsOf(pack, survey);
        return Result{Report::summary(survey), findings, Report::charts(pack, survey),
                      Report::html(pack, survey, findings)};
    });
}

void LabPage::stop()
{
    m_job.cancel();
    m_progress->hide();
    m_summary->show();
    m_run->setText(tr("Run"));
    if (!m_isCurrent && !m_result.charts.empty())
        m_summary->setText(tr("These results are from before your last edits."));
}

void LabPage::display(const Result &result)
{
    m_result = result;
    m_isCurrent = true;
    stop();
    m_summary->setText(result.summary);
    m_save->setEnabled(!result.html.isEmpty());
    m_charts->update();
    m_findings->clear();
    for (const Finding &finding : result.findings)
        (new QListWidgetItem(finding.message, m_findings))->setData(Qt::UserRole, finding.file);
    if (result.findings.empty() && !result.charts.empty())
        (new QListWidgetItem(Report::tr("Nothing stands out."), m_findings))->setFlags(Qt::NoItemFlags);
}

void LabPage::saveReport()
{
    const QString path =
        QFileDialog::getSaveFileName(this, tr("Save the report"), "balance.html", tr("Web pages (*.html)"));
    if (path.isEmpty())
        return;
    if (const auto written = writeFile(path, m_result.html); !written)
        warn(this, tr("The report cannot be saved."), path + ": " + written.error());
}

} // namespace sefer
