#include "editor/lab/tunerdialog.h"

#include "game/balance/report.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QPushButton>
#include <QThread>

namespace sefer {

TunerDialog::TunerDialog(Document &document, QWidget *parent)
    //: A dialog's title, and a step to undo; to tune is to adjust the levels' difficulty.
    : PlanDialog(document, tr("Tune the campaign"), parent)
{
    addCurve("win_rate", &CampaignPlan::winRate, [&document] { return int(stagesOf(document.pack()).size()); });
    addField("boss_win_rate");
    //: A check box after “Besides strength, change”.
    auto *ranks = new QCheckBox(tr("The enemies’ rank"));
    //: A check box after “Besides strength, change”.
    auto *counts = new QCheckBox(tr("The number of enemies"));
    auto *run = new QPushButton;
    run->setObjectName("runTuner");
    run->setAutoDefault(false);
    //: Leads into the check boxes “The enemies’ rank” and “The number of enemies”.
    form()->addRow(tr("Besides strength, change"), ranks);
    form()->addRow(QString(), counts);
    form()->addRow(run);

    const auto reset = [this] {
        clear(tr("Draw how often a player who shops should win at the first try, then tune."));
    };
    connect(this, &PlanDialog::inputChanged, this, reset);
    connect(this, &PlanDialog::workChanged, run, [this, run] {
        run->setText(isWorking() ? /*: A verb, on a button. */ tr("Stop") : /*: A verb, on a button. */ tr("Tune"));
    });
    for (const QCheckBox *box : {ranks, counts})
        connect(box, &QCheckBox::toggled, this, reset);
    connect(run, &QPushButton::clicked, this, [this, &document, reset, ranks, counts] {
        if (isWorking()) {
            reset();
            return;
        }
        const TuningOptions options{ranks->isChecked(), counts->isChecked(), QThread::idealThreadCount()};
        start(int(stagesOf(document.pack()).size()), [options](const Pack &pack, const Progress &progress) {
            TuningOptions watched = options;
            watched.onProgress = progress;
            return tune(pack, watched);
        });
    });
    reset();
}

PlanDialog::Preview TunerDialog::tune(const Pack &pack, const TuningOptions &options)
{
    const std::optional<Tuning> tuning = tuneCampaign(pack, options);
    if (!tuning)
        return {};
    return {Report::summary(tuning->levels), tuning->lines(pack), {Report::chart(tuning->levels)}, tuning->pack};
}

} // namespace sefer
