#include "editor/lab/winratepanel.h"

#include "editor/widgets/icons.h"
#include "editor/widgets/labels.h"
#include "game/balance/report.h"
#include "game/battle/phrases.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QThread>

using namespace std::chrono_literals;

namespace sefer {
namespace {

constexpr int battles = 100;

} // namespace

// The win rate on a scale from 0 to 100%, with its interval.
class WinRatePanel::Gauge : public QWidget {
public:
    explicit Gauge(const std::optional<Estimate> &estimate)
        : m_estimate(estimate)
    {
        setFixedHeight(16);
    }

private:
    void paintEvent(QPaintEvent *) override
    {
        const auto x = [this](double share) { return 7 + share * (width() - 14); };
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(palette().mid(), 3, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(x(0), 8, x(1), 8));
        if (!m_estimate)
            return;
        painter.setPen(QPen(palette().highlight(), 7, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(x(m_estimate->interval.min), 8, x(m_estimate->interval.max), 8));
        painter.setPen(QPen(palette().highlight(), 2));
        painter.setBrush(palette().base());
        painter.drawEllipse(QPointF(x(m_estimate->winRate), 8), 5.5, 5.5);
    }

    const std::optional<Estimate> &m_estimate;
};

WinRatePanel::WinRatePanel(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_estimating([this](const std::optional<Estimate> &estimate) { display(estimate); })
    , m_surveying([this](const Survey &survey) {
        m_survey = survey;
        m_surveyedTo = m_surveyingTo;
        startEstimate();
    })
    , m_heading(headingLabel())
    , m_gauge(new Gauge(m_estimate))
    , m_details(noteLabel())
    , m_buttons(new QWidget)
{
    setObjectName("winRate");
    m_heading->setObjectName("winRateHeading");
    auto *row = new QHBoxLayout(m_buttons);
    row->setContentsMargins({});
    const auto addButton = [&](const char *name, const QString &text, Trial Estimate::*trial) {
        auto *button = new QPushButton(icon("play"), text);
        button->setObjectName(name);
        button->setToolTip(tr("Watch this one of the battles"));
        button->setMinimumWidth(60);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, trial] { emit watchWanted(Trial((*m_estimate).*trial)); });
    };
    //: A narrow button that plays a typical one of the simulated battles.
    addButton("typical", tr("Typical"), &Estimate::typical);
    //: A narrow button that plays the battle that came nearest to a draw.
    addButton("closest", tr("Closest"), &Estimate::closest);
    //: A narrow button that plays the battle that went worst for the player.
    addButton("worst", tr("Worst"), &Estimate::worst);
    auto *column = new QVBoxLayout(this);
    column->setSpacing(3);
    for (QWidget *part : std::initializer_list<QWidget *>{m_heading, m_gauge, m_details, m_buttons})
        column->addWidget(part);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    // The short wait keeps the edit itself from paying for a snapshot of the pack.
    m_beforeEstimate.setInterval(15ms);
    m_beforeSurvey.setInterval(700ms);
    for (QTimer *timer : {&m_beforeEstimate, &m_beforeSurvey})
        timer->setSingleShot(true);
    connect(&m_beforeEstimate, &QTimer::timeout, this, &WinRatePanel::startEstimate);
    connect(&m_beforeSurvey, &QTimer::timeout, this, &WinRatePanel::startSurvey);
    connect(&m_surveying, &QFutureWatcherBase::progressValueChanged, this, [this](int percent) {
        if (!m_estimate)
            showNote(m_details,
                     //: %1 is the progress, as a percentage with its sign.
                     tr("Playing the campaign for its armies: %1").arg(percentText(percent / 100.0)), Tone::Quiet);
    });
    connect(&document, &Document::changed, this, &WinRatePanel::followEdit);
    display({});
}

void WinRatePanel::setLevel(const QString &levelId)
{
    if (std::exchange(m_level, levelId) != levelId)
        refresh();
}

void WinRatePanel::followEdit()
{
    m_surveyedTo = m_surveyingTo = 0;
    refresh();
}

void WinRatePanel::showEvent(QShowEvent *)
{
    refresh();
}

void WinRatePanel::hideEvent(QHideEvent *)
{
    refresh();
}

void WinRatePanel::resizeEvent(QResizeEvent *)
{
    fitDetails();
}

// A dock does not ask how high wrapped text is.
void WinRatePanel::fitDetails()
{
    if (!isVisible())
        return;
    const QRect room(0, 0, m_details->width(), QWIDGETSIZE_MAX);
    m_details->setMinimumHeight(
        m_details->fontMetrics().boundingRect(room, Qt::TextWordWrap, m_details->text()).height());
}

void WinRatePanel::refresh()
{
    m_estimating.cancel();
    // The first armies for a level are worth waiting for, even if an edit has dated them.
    if (!isVisible() || m_survey.reached(m_level))
        m_surveying.cancel();
    m_beforeSurvey.stop();
    m_beforeEstimate.stop();
    m_buttons->setEnabled(false);
    if (isVisible())
        m_beforeEstimate.start();
}

int WinRatePanel::levelNumber() const
{
    if (hasErrors(m_document.live().problems()))
        return 0;
    const std::vector<Stage> stages = stagesOf(m_document.pack());
    const auto stage = std::ranges::find(stages, m_level, [](const Stage &one) { return one.level->id; });
    return stage == stages.end() ? 0 : stage->number;
}

void WinRatePanel::startEstimate()
{
    const int number = levelNumber();
    if (number == 0) {
        display({});
        return;
    }
    if (m_surveyedTo < number && !m_survey.reached(m_level)) {
        //: %1 is the number of the level whose win rate is being worked out.
        m_heading->setText(tr("Level %1: …").arg(number));
        m_estimate.reset();
        m_gauge->update();
        if (!m_surveying.isRunning() || m_surveying.isCanceled())
            startSurvey();
        return;
    }
    m_estimating.start([pack = m_document.pack(), level = m_level,
                        armies = expectedArmies(m_survey, m_level)](const Progress &progress) {
        return estimateLevel(pack, level, armies, battles, QThread::idealThreadCount(), progress);
    });
    if (m_surveyedTo < number)
        m_beforeSurvey.start();
}

void WinRatePanel::startSurvey()
{
    // A little beyond, since the next levels are the likeliest to be wanted.
    m_surveyingTo = std::min(levelNumber() + 5, int(stagesOf(m_document.pack()).size()));
    m_surveying.start([pack = m_document.pack(), last = m_surveyingTo](const Progress &progress) {
        return surveyCampaign(pack,
                              {.threads = QThread::idealThreadCount(), .lastLevel = last, .onProgress = [&](int done) {
                                   return progress(100 * done / (last * SurveyPlan().runs));
                               }});
    });
}

void WinRatePanel::display(const std::optional<Estimate> &estimate)
{
    m_estimate = estimate;
    m_gauge->update();
    m_buttons->setEnabled(estimate.has_value());
    if (!estimate) {
        m_heading->setText(tr("No win rate"));
        showNote(m_details, tr("It needs a level that is in a chapter, and a pack without errors."), Tone::Quiet);
        fitDetails();
        return;
    }
    //: %1 is a level's number, %2 the share of its battles won, as a percentage with its sign.
    m_heading->setText(tr("Level %1: %2 won").arg(levelNumber()).arg(percentText(estimate->winRate)));
    //: %1 and %2 are win rates with their percent signs, %L3 a battle's seconds, %L4 a mean such as 2.5.
    QString details = tr("Likely %1 to %2 · %L3 s · %L4 pawns survive")
                          .arg(percentText(estimate->interval.min), percentText(estimate->interval.max))
                          .arg(qRound(estimate->medianSeconds))
                          .arg(estimate->meanSurvivors, 0, 'f', 1);
    const bool reached = m_survey.reached(m_level);
    if (!reached)
        details += '\n' + Report::stuckNote(m_survey);
    showNote(m_details, details, reached ? Tone::Quiet : Tone::Warning);
    fitDetails();
    emit estimated(*estimate);
}

} // namespace sefer
