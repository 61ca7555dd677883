#include "editor/lab/plandialog.h"

#include "editor/curves/curvecanvas.h"
#include "editor/document/wording.h"
#include "editor/fields/fieldwidget.h"
#include "editor/lab/chartview.h"
#include "editor/widgets/labels.h"
#include "game/content/packdiff.h"
#include "game/content/schemacheck.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>

namespace sefer {
namespace {

// What is typed into the form has not been through validation as the document's own values have.
QString faultIn(const Pack &pack)
{
    const Checked checked = checkDocument(schemaOf<CampaignPlan>(), toJson(pack.rules.plan), {});
    for (const Link &link : checked.links) {
        if (!pack.units.find(link.name))
            return PackText::tr("There is no “%1” in %2.").arg(link.name, keyOf(Kind::Units));
    }
    return checked.problems.empty() ? QString() : checked.problems.front().message;
}

} // namespace

PlanDialog::PlanDialog(Document &document, const QString &title, QWidget *parent)
    : QDialog(parent)
    , m_document(document)
    , m_plan(document.pack().rules.plan)
    , m_job([this](const Preview &preview) { display(preview); })
    , m_form(new QFormLayout)
    , m_summary(plainLabel())
    , m_progress(new QProgressBar)
    , m_charts(new ChartView)
    , m_lines(new QListWidget)
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    m_summary->setObjectName("previewSummary");
    m_summary->setWordWrap(true);
    m_lines->setObjectName("previewLines");
    m_lines->setUniformItemSizes(true);
    m_lines->setAlternatingRowColors(true);
    m_charts->setFixedHeight(Chart::size.height() + 10);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Apply | QDialogButtonBox::Cancel);
    m_apply = buttons->button(QDialogButtonBox::Apply);
    m_apply->setObjectName("apply");
    // Enter in a field must only take what was typed.
    for (QPushButton *button : buttons->findChildren<QPushButton *>())
        button->setAutoDefault(false);

    auto *preview = new QVBoxLayout;
    for (QWidget *part : std::initializer_list<QWidget *>{m_charts, m_progress, m_summary, m_lines, buttons})
        preview->addWidget(part);
    auto *row = new QHBoxLayout(this);
    row->setSpacing(14);
    row->addLayout(m_form, 1);
    row->addLayout(preview, 1);
    resize(1180, 640);

    connect(&m_job, &QFutureWatcherBase::progressValueChanged, m_progress, &QProgressBar::setValue);
    connect(&document, &Document::changed, this, &PlanDialog::inputChanged);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_apply, &QPushButton::clicked, this, [this] {
        m_document.disconnect(this);
        m_document.commit(windowTitle(), m_changes);
        accept();
    });
}

void PlanDialog::addField(const QString &key)
{
    const Field &field = *fieldAt(schemaOf<CampaignPlan>(), key);
    FieldWidget *widget = FieldWidget::create(m_document, field, FieldWidget::Place::Form, this);
    widget->setObjectName("plan." + key);
    widget->display(field.get(&m_plan));
    m_form->addRow(labelOf(field), widget);
    connect(widget, &FieldWidget::edited, this, [this, &field, widget](const QJsonValue &value) {
        field.set(&m_plan, value);
        if (field.isList)
            widget->display(value);
        emit inputChanged();
    });
}

void PlanDialog::addCurve(const QString &key, Curve CampaignPlan::*curve, const std::function<int()> &levelCount)
{
    const Field &field = *fieldAt(schemaOf<CampaignPlan>(), key);
    auto *canvas = new CurveCanvas;
    const auto show = [this, canvas, curve, &field, levelCount] {
        canvas->setRanks(levelCount());
        canvas->setSeries({{m_plan.*curve, palette().highlight().color()}}, field.range);
    };
    canvas->setObjectName("plan." + key);
    canvas->setShowsShares(field.range.max == 1);
    canvas->setMinimumHeight(170);
    canvas->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    show();
    canvas->fit();
    //: Above a curve; %1 is its label, such as “Win rate wanted”, and a key is a point on it.
    QLabel *caption =
        plainLabel(tr("%1, from the first level to the last. A double click adds a key.").arg(labelOf(field)));
    caption->setWordWrap(true);
    m_form->addRow(caption);
    m_form->addRow(canvas);
    connect(canvas, &CurveCanvas::edited, this, [this, curve](const Curve &edited) {
        m_plan.*curve = edited;
        emit inputChanged();
    });
    connect(this, &PlanDialog::inputChanged, canvas, show);
}

void PlanDialog::start(int steps, const Work &work)
{
    Pack pack = m_document.pack();
    pack.rules.plan = m_plan;
    const QString fault = hasErrors(m_document.live().problems()) ? tr("Mend the pack’s errors first.") : faultIn(pack);
    if (!fault.isEmpty()) {
        clear(fault);
        return;
    }
    m_apply->setEnabled(false);
    m_progress->setRange(0, steps);
    m_progress->setValue(0);
    m_progress->show();
    m_summary->hide();
    m_job.start([pack, live = m_document.live(), work](const Progress &progress) {
        Preview preview = work(pack, progress);
        if (preview.pack && progress(0))
            preview.changes = changesFor(live, *preview.pack);
        return preview;
    });
    emit workChanged();
}

void PlanDialog::clear(const QString &note)
{
    m_job.cancel();
    display({note});
}

bool PlanDialog::isWorking() const
{
    return !m_progress->isHidden();
}

void PlanDialog::display(const Preview &preview)
{
    m_changes = preview.changes;
    m_apply->setEnabled(!m_changes.isEmpty());
    m_progress->hide();
    m_summary->setText(preview.summary);
    m_summary->show();
    m_charts->display(preview.charts);
    m_lines->clear();
    m_lines->addItems(preview.lines);
    emit workChanged();
}

} // namespace sefer
