#include "app/play/roadmap.h"

#include "app/platform/language.h"
#include "app/play/descriptions.h"
#include "game/battle/phrases.h"
#include "game/campaign/progress.h"

namespace sefer {

RoadMap::RoadMap(Session &session)
    : m_session(session)
{
    for (const Stage &stage : stagesOf(session.pack())) {
        if (m_pages.empty() || m_pages.back().size() == levelsOnPage || m_pages.back().back().chapter != stage.chapter)
            m_pages.emplace_back();
        m_pages.back().push_back(stage);
    }
    connect(&session, &Session::changed, this, &RoadMap::changed);
}

QList<LevelInfo> RoadMap::levels() const
{
    QList<LevelInfo> infos;
    for (const Stage &stage : stagesShown())
        infos.append(describeLevel(m_session.pack(), m_session.profile(), stage));
    return infos;
}

QString RoadMap::caption() const
{
    //: %1 is the chapter's number, %2 how many there are.
    return tr("Chapter %1 of %2").arg(stagesShown().front().chapterNumber).arg(m_pages.back().back().chapterNumber);
}

QString RoadMap::title() const
{
    return nameOf(m_session.pack().chapters, *stagesShown().front().chapter);
}

QString RoadMap::stars() const
{
    const Profile &profile = m_session.profile();
    int here = 0;
    for (const Stage &stage : stagesShown())
        here += starsHeld(profile, stage.level->id).count();
    qsizetype all = 0;
    for (const QStringList *held : {&profile.cleared, &profile.flawless, &profile.handicapped})
        all += std::ranges::count_if(*held, [this](const QString &id) { return m_session.pack().levels.find(id); });
    //: Counts stars: %L1 earned of the %L2 on this page of the map, and %L3 earned in the whole campaign.
    return tr("%L1 of %L2 here · %L3 in all").arg(here).arg(Stars::most * stagesShown().size()).arg(all);
}

Tip RoadMap::endless() const
{
    const double growth = m_session.pack().rules.campaign.endlessGrowth;
    if (growth == 0)
        return {};
    return {
        //: The name of the mode that goes on after the campaign's last level.
        .title = tr("The endless road"),
        .subtitle = isEndlessOpen() ? tr("%n level(s) won", nullptr, m_session.profile().endlessWins)
                                    : tr("Opens when the campaign is won"),
        //: %1 is a percentage, with its percent sign.
        .note =
            tr("The last chapter’s levels come round again and again. Each step adds %1 to the enemies’ strength and to the reward.")
                .arg(percentText(growth))};
}

bool RoadMap::isEndlessOpen() const
{
    return sefer::isEndlessOpen(m_session.pack(), m_session.profile());
}

void RoadMap::turnToCurrent()
{
    const auto holdsIt = [this](const std::vector<Stage> &stages) {
        return std::ranges::contains(stages, m_session.profile().level,
                                     [](const Stage &stage) { return stage.level->id; });
    };
    m_page = int(std::ranges::find_if(m_pages, holdsIt) - m_pages.begin());
    emit changed();
}

QList<UnitInfo> RoadMap::enemiesAt(const QString &levelId) const
{
    const Level *level = m_session.pack().levels.find(levelId);
    return level ? describeEnemies(m_session.pack(), *level) : QList<UnitInfo>();
}

bool RoadMap::choose(const QString &levelId)
{
    return m_session.transact([&](Profile &profile) { return chooseLevel(profile, levelId); });
}

bool RoadMap::chooseEndless()
{
    return m_session.transact([&](Profile &profile) { return chooseEndlessLevel(m_session.pack(), profile); });
}

} // namespace sefer
