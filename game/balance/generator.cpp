#include "game/balance/generator.h"

#include "game/balance/composer.h"
#include "game/balance/fingerprint.h"
#include "game/campaign/progress.h"

namespace sefer {
namespace {

class Generator {
public:
    Generator(const Pack &source, const Composer &composer)
        : m_source(source)
        , m_composer(composer)
        , m_stages(stagesOf(source))
        , m_result{source}
    {
        for (const Level &level : source.levels)
            ++m_formationUsers[level.formation];
        for (const Kind kind : {Kind::Levels, Kind::Formations, Kind::Chapters}) {
            for (const Record *record : recordsOf(source, kind)) {
                m_taken.unite({record->formerIds.begin(), record->formerIds.end()});
                m_taken << record->id << record->file.section('/', 1).chopped(qstrlen(".json"));
            }
        }
    }

    Generated run() &&
    {
        const int wanted = m_source.rules.plan.levels;
        QSet<QString> removed;
        for (const Stage &stage : m_stages) {
            const Level &level = *stage.level;
            if (level.locked || m_formationUsers.value(level.formation) > 1 || !isAsGenerated(m_source, level)) {
                ++m_result.kept;
            } else if (stage.number <= wanted) {
                write(stage.number - 1, level, m_source.formations.at(level.formation));
                ++m_result.replaced;
            } else {
                removed.insert(level.id);
            }
        }
        remove(removed);
        append(wanted);
        return std::move(m_result);
    }

private:
    Pack &pack() { return m_result.pack; }

    QString freeId(const char *stem, int number, int digits)
    {
        const QString wanted = QString("%1-%2").arg(stem).arg(number, digits, 10, QChar('0'));
        QString id = wanted;
        for (int attempt = 2; m_taken.contains(id); ++attempt)
            id = wanted + '-' + QString::number(attempt);
        m_taken.insert(id);
        return id;
    }

    // A name suits any enemies, but a hint only those that it was written for.
    void write(int index, const Level &former, const Formation &formerFormation)
    {
        auto [level, enemies] = m_composer.compose(index);
        static_cast<Record &>(level) = static_cast<const Record &>(former);
        level.name = former.name;
        level.formation = formerFormation.id;
        if (enemies == formerFormation.enemies)
            level.hint = former.hint;
        const Formation formation{static_cast<const Record &>(formerFormation), std::move(enemies)};
        level.fingerprint = fingerprintOf(level, formation);
        pack().formations.add(formation);
        pack().levels.add(level);
    }

    void remove(const QSet<QString> &ids)
    {
        m_result.removed = int(ids.size());
        for (const QString &id : ids) {
            pack().formations.remove(m_source.formations.at(m_source.levels.at(id).formation).file);
            pack().levels.remove(m_source.levels.at(id).file);
        }
        for (Chapter chapter : m_source.chapters) {
            if (chapter.levels.removeIf([&](const QString &id) { return ids.contains(id); }) == 0)
                continue;
            if (chapter.levels.isEmpty())
                pack().chapters.remove(chapter.file);
            else
                pack().chapters.add(chapter);
        }
        // An item that waited for a level which has gone comes as far into the shorter campaign.
        for (Equipment item : m_source.equipment) {
            if (!ids.contains(item.dropsFrom))
                continue;
            const auto place =
                std::ranges::find(m_stages, item.dropsFrom, [](const Stage &stage) { return stage.level->id; });
            item.dropsFrom =
                m_stages[size_t(place->number - 1) * m_source.rules.plan.levels / m_stages.size()].level->id;
            pack().equipment.add(item);
        }
    }

    // Into the last chapter up to its boss, and then into new ones.
    void append(int wanted)
    {
        const std::vector<const Chapter *> chapters = chaptersOf(pack());
        const QStringList backdrops = artNames(m_source, ArtKind::Backdrops);
        int chapterCount = int(chapters.size());
        Chapter chapter = chapters.empty() ? Chapter{.order = 0} : *chapters.back();
        for (int index = int(m_stages.size()); index < wanted; ++index) {
            if (chapter.id.isEmpty() || (index % m_source.rules.plan.bossEvery == 0 && !chapter.levels.isEmpty())) {
                if (m_result.added > 0)
                    pack().chapters.add(chapter);
                ++chapterCount;
                chapter = {{freeId("chapter", chapterCount, 2)},
                           {},
                           chapter.order + 10,
                           {},
                           backdrops.value(chapterCount % std::max<qsizetype>(backdrops.size(), 1))};
            }
            const Record name{freeId("level", index + 1, 4)};
            write(index, {name}, {name});
            chapter.levels.append(name.id);
            ++m_result.added;
        }
        if (m_result.added > 0)
            pack().chapters.add(chapter);
    }

    const Pack &m_source;
    const Composer &m_composer;
    const std::vector<Stage> m_stages;
    QHash<QString, int> m_formationUsers;
    QSet<QString> m_taken; ///< As an id, a former id or a file's name.
    Generated m_result;
};

// A debut can fall on a level that is left alone, and a boss beyond the end.
QStringList absentFrom(const Pack &pack)
{
    const std::vector<Stage> stages = stagesOf(pack);
    QSet<QString> met;
    for (const Unit *pawn : pawnTypesIn(pack, stages))
        met.insert(pawn->id);
    for (const Stage &stage : stages) {
        for (const Placement &enemy : pack.formations.at(stage.level->formation).enemies)
            met.insert(enemy.unit);
    }
    const CampaignPlan &plan = pack.rules.plan;
    QStringList absent = plan.pawns + plan.enemies + plan.bosses;
    absent.removeIf([&](const QString &id) { return met.contains(id); });
    return absent;
}

} // namespace

QString Generated::summary() const
{
    const QStringList absent = absentFrom(pack);
    //: %1 is a list of units' ids. “Hand to the generator” is an entry of the editor's Edit menu.
    const QString warning =
        tr("No level has these units of the plan: %1. Ask for more levels or fewer to each boss, or "
           "use “Hand to the generator” on the levels that are left alone.");
    //: %L1 to %L4 are counts of levels.
    return tr("Levels: %L1 added, %L2 made anew, %L3 removed, and %L4 left alone as locked or edited by hand.")
               .arg(added)
               .arg(replaced)
               .arg(removed)
               .arg(kept)
           //: “Then” is once the generator's changes are applied.
           + ' ' + tr("The campaign then has %n level(s).", nullptr, int(stagesOf(pack).size()))
           + (absent.isEmpty() ? QString() : ' ' + warning.arg(absent.join(", ")));
}

Result<Generated> generateCampaign(const Pack &pack)
{
    return Composer::forPack(pack).transform([&](const Composer &composer) { return Generator(pack, composer).run(); });
}

} // namespace sefer
