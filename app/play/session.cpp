#include "app/play/session.h"

#include "app/play/descriptions.h"
#include "game/campaign/progress.h"

namespace sefer {

Session::Session(const Pack &pack, Profile profile, std::optional<SaveFolder> folder)
    : m_pack(pack)
    , m_profile(std::move(profile))
{
    if (folder)
        connect(&m_saver.emplace(std::move(*folder)), &Autosaver::faultChanged, this, &Session::saveFaultChanged);
    refresh();
}

LevelInfo Session::level() const
{
    return describeLevel(m_pack, m_profile, currentStage(m_pack, m_profile), m_profile.endlessLevel);
}

bool Session::mayTransact()
{
    if (!m_saver || m_saver->settle())
        return true;
    emit refused(tr("Nothing more can be done until your last change is saved."));
    return false;
}

bool Session::transact(const std::function<Verdict<>(Profile &)> &rule)
{
    if (!mayTransact())
        return false;
    if (const Verdict<> verdict = rule(m_profile); !verdict) {
        emit refused(verdict.error().text());
        return false;
    }
    if (m_saver)
        m_saver->submit(toSaveContent(m_profile));
    refresh();
    return true;
}

bool Session::saveToClose()
{
    if (!m_saver)
        return true;
    if (!m_saver->settle())
        return false;
    m_saver->submit(toSaveContent(m_profile));
    m_saver->settle(); // only play time is at stake, which is no reason to hold the player
    return true;
}

void Session::refresh()
{
    m_pawns.clear();
    for (const Pawn &pawn : m_profile.pawns)
        m_pawns.append(describePawn(m_pack, pawn));
    emit changed();
}

} // namespace sefer
