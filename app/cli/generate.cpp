#include "app/cli/console.h"
#include "app/cli/packtochange.h"
#include "game/balance/generator.h"
#include "game/balance/report.h"
#include "game/content/packdiff.h"

#include <QJsonArray>
#include <QThread>

// The generator and the tuner, which both work to the plan in the pack's rules and then save the pack.
namespace sefer::cli {
namespace {

/// A valid pack in a folder, and what a command has made of it so far.
class Revision {
public:
    static std::expected<Revision, Exit> open(const QCommandLineParser &parser)
    {
        auto opened = PackToChange::open(parser);
        if (!opened)
            return std::unexpected(opened.error());
        if (printErrors(opened->live().problems()))
            return std::unexpected(Exit::BadInput);
        return Revision(*opened);
    }

    /// Sets a list of the plan, if that option is given.
    bool takeUnits(const QCommandLineParser &parser, const QString &option, QStringList CampaignPlan::*list)
    {
        if (!parser.isSet(option))
            return true;
        QStringList ids = parser.value(option).remove(' ').split(',', Qt::SkipEmptyParts);
        for (const QString &id : std::as_const(ids)) {
            if (!pack.units.find(id)) {
                printProblems({{pack.folder, "--" + option,
                                PackText::tr("There is no “%1” in %2.").arg(id, keyOf(Kind::Units))}});
                return false;
            }
        }
        pack.rules.plan.*list = ids;
        return true;
    }

    void tune(const QCommandLineParser &parser)
    {
        Tuning tuning = *tuneCampaign(pack, {.enemyRanks = parser.isSet("enemy-ranks"),
                                             .enemyCounts = parser.isSet("enemy-counts"),
                                             .threads = QThread::idealThreadCount(),
                                             .onProgress = progressTowards(int(stagesOf(pack).size()))});
        clearProgress();
        lines += tuning.lines(pack);
        pack = std::move(tuning.pack);
        QJsonArray missed;
        for (const TunedLevel &level : tuning.levels) {
            if (level.miss != TunedLevel::Miss::None)
                missed.append(QJsonObject{{"level", level.number}, {"id", level.id}, {"message", level.complaint()}});
        }
        json["missed"] = missed;
        lines.append(Report::summary(tuning.levels));
    }

    Exit finish(const QCommandLineParser &parser)
    {
        const FileChanges changes = changesFor(m_source.live(), pack);
        if (!parser.isSet("dry-run") && !m_source.save(changes))
            return Exit::BadInput;
        json["levels"] = int(stagesOf(pack).size());
        json["files_changed"] = changes.size();
        if (parser.isSet("json"))
            printJson(json);
        else
            print(lines.join('\n'));
        return Exit::Done;
    }

    Pack pack;
    QJsonObject json;
    QStringList lines;

private:
    explicit Revision(const PackToChange &source)
        : pack(source.live().pack())
        , m_source(source)
    {
    }

    PackToChange m_source;
};

Exit generate(const QCommandLineParser &parser)
{
    QJsonObject numbers;
    for (const QString &option : QStringList{"levels", "seed", "boss-every", "base-gold"}) {
        const Field &field = *fieldAt(schemaOf<CampaignPlan>(), QString(option).replace('-', '_'));
        if (!parser.isSet(option))
            continue;
        const auto number = wholeNumber(parser, option, quint64(field.range.min), quint64(field.range.max));
        if (!number)
            return Exit::BadUsage;
        numbers[field.key] = qint64(*number);
    }
    if (!comesWith(parser, "enemy-ranks", "tune") || !comesWith(parser, "enemy-counts", "tune"))
        return Exit::BadUsage;
    auto revision = Revision::open(parser);
    if (!revision)
        return revision.error();
    assign(schemaOf<CampaignPlan>(), numbers, &revision->pack.rules.plan);
    if (!revision->takeUnits(parser, "enemies", &CampaignPlan::enemies)
        || !revision->takeUnits(parser, "bosses", &CampaignPlan::bosses)
        || !revision->takeUnits(parser, "pawns", &CampaignPlan::pawns))
        return Exit::BadInput;

    const Result<Generated> generated = generateCampaign(revision->pack);
    if (!generated) {
        printProblems({{Pack::rulesFile, "plan", generated.error()}});
        return Exit::BadInput;
    }
    revision->pack = generated->pack;
    revision->json = {{"added", generated->added},
                      {"replaced", generated->replaced},
                      {"removed", generated->removed},
                      {"kept", generated->kept}};
    revision->lines = {generated->summary()};
    if (parser.isSet("tune"))
        revision->tune(parser);
    return revision->finish(parser);
}

Exit tune(const QCommandLineParser &parser)
{
    auto revision = Revision::open(parser);
    if (!revision)
        return revision.error();
    revision->tune(parser);
    return revision->finish(parser);
}

QList<QCommandLineOption> sharedOptions()
{
    return {{"enemy-ranks", CliText::tr("The tuner may also change the enemies' rank.")},
            {"enemy-counts", CliText::tr("The tuner may also change the number of enemies.")},
            {"dry-run", CliText::tr("Say what would be done, and save nothing.")}};
}

} // namespace

Command generateCommand()
{
    const QList<QCommandLineOption> options{
        {"levels", CliText::tr("How many levels the campaign is to have."), "N"},
        {"seed", CliText::tr("The same seed and plan give the same levels."), "S"},
        {"enemies", CliText::tr("The enemies, in their order, separated by commas."), "IDS"},
        {"bosses", CliText::tr("The bosses, likewise."), "IDS"},
        {"pawns", CliText::tr("The pawn types, likewise."), "IDS"},
        {"boss-every", CliText::tr("How many levels to each boss. New chapters are as long."), "N"},
        {"base-gold", CliText::tr("The first level's reward."), "G"},
        {"tune", CliText::tr("Then tune the campaign.")}};
    return {.name = "generate",
            .summary = CliText::tr("Make levels to the pack's plan, which the options change."),
            .options = options + sharedOptions(),
            .run = generate};
}

Command tuneCommand()
{
    return {.name = "tune",
            .summary = CliText::tr("Set each level's strength to meet the win rate that the pack's plan asks for."),
            .options = sharedOptions(),
            .run = tune};
}

} // namespace sefer::cli
