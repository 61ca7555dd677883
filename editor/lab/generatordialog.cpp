#include "editor/lab/generatordialog.h"

#include "game/balance/generator.h"
#include "game/balance/report.h"

namespace sefer {
namespace {

QString lineFor(const Pack &before, const Pack &after, const Stage &stage)
{
    QMap<QString, int> counts;
    for (const Placement &enemy : after.formations.at(stage.level->formation).enemies)
        ++counts[enemy.unit];
    QStringList enemies;
    for (const auto [id, count] : counts.asKeyValueRange())
        enemies.append(QString("%1 × %2").arg(count).arg(id));
    const QString line =
        //: %1 is the number of a level that is not changed, %2 a list of its enemies such as “3 × ghoul”.
        before.levels.find(stage.level->id) == stage.level ? GeneratorDialog::tr("%1. Left alone: %2") : "%1. %2";
    return line.arg(stage.number).arg(enemies.join(", "));
}

} // namespace

GeneratorDialog::GeneratorDialog(Document &document, QWidget *parent)
    //: A dialog's title, and a step to undo.
    : PlanDialog(document, tr("Generate levels"), parent)
{
    for (const char *key : {"levels", "seed", "pawns", "enemies", "bosses", "boss_every", "base_gold", "gold_growth",
                            "lines", "wedges", "flanks", "screens"})
        addField(key);
    addCurve("enemy_count", &CampaignPlan::enemyCount, [this] { return plan().levels; });
    connect(this, &PlanDialog::inputChanged, this, [this] { start(0, generate); });
    start(0, generate);
}

PlanDialog::Preview GeneratorDialog::generate(const Pack &pack, const Progress &)
{
    const Result<Generated> generated = generateCampaign(pack);
    if (!generated)
        return {generated.error()};
    Preview preview{
        .summary = generated->summary(), .charts = {Report::chart(generated->pack)}, .pack = generated->pack};
    for (const Stage &stage : stagesOf(generated->pack))
        preview.lines.append(lineFor(pack, generated->pack, stage));
    return preview;
}

} // namespace sefer
