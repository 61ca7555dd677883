#include "app/game.h"
#include "game/campaign/camp.h"
#include "game/campaign/reconcile.h"

#include <QRandomGenerator>

// Making, opening and passing on profiles.
namespace sefer {

QString Game::suggestedName() const
{
    for (int number = 1;; ++number) {
        //: A new profile's name. %1 is a number.
        if (const QString name = tr("Company %1").arg(number);
            !std::ranges::contains(m_shelf.profiles(), name, &ProfileInfo::name))
            return name;
    }
}

bool Game::newGame(const QString &name)
{
    const Verdict<QString> tidy = checkedName(name);
    if (!tidy) {
        emit refused(tidy.error().text());
        return false;
    }
    const Profile profile = newProfile(*m_pack, *tidy, QRandomGenerator::system()->generate64());
    return enter(m_shelf.create(profile), tr("The new game cannot be saved"));
}

void Game::openProfile(const QString &folder)
{
    const SaveSurvey survey = m_shelf.survey(folder);
    if (survey.current) {
        enter(m_shelf.open(folder), tr("This profile cannot be opened"));
        return;
    }
    m_shelf.rescan();
    const QString cause = survey.current.error().cause + "\n\n";
    if (survey.backup) {
        emit backupOffered(folder,
                           cause + /*: %1 is a date and a time. */ tr(
                                       "You can go on from the backup of %1. The save that cannot be read is kept.")
                                       .arg(ProfileShelf::timeText(survey.backup->save.savedAt)));
    } else {
        emit notice(
            tr("This profile cannot be opened"),
            cause + /*: %1 is a folder. */ tr("No backup can be read either. The files are left as they are, in %1.")
                        .arg(folder));
    }
}

void Game::restoreProfile(const QString &folder)
{
    enter(m_shelf.restore(folder), tr("This profile cannot be opened"));
}

void Game::resetProfile(const QString &folder)
{
    changeShelf(folder, [&] { return m_shelf.reset(folder); }, tr("The profile starts again. You can take this back."));
}

void Game::undoReset(const QString &folder)
{
    changeShelf(folder, [&] { return m_shelf.undoReset(folder); }, tr("The profile is as it was before the reset."));
}

void Game::changeShelf(const QString &folder, const std::function<Result<>()> &change, const QString &success)
{
    const bool isOpen = m_open && m_open->path == folder;
    if (isOpen && !mayLeave(false))
        return;
    if (isOpen)
        leave();
    const Result<> changed = change();
    m_shelf.rescan();
    if (changed)
        emit done(success);
    else
        emit notice(tr("The profile cannot be changed"), changed.error());
}

void Game::exportProfile(const QString &folder, const QString &file)
{
    if (m_open && !m_open->session.mayTransact())
        return;
    if (const Result<> written = m_shelf.exportTo(folder, file))
        emit done(tr("The profile is exported. Any Sefer can import it."));
    else
        emit notice(tr("The profile cannot be exported"), file + "\n\n" + written.error());
}

void Game::importProfile(const QString &file)
{
    const Result<QString> imported = m_shelf.import(file);
    m_shelf.rescan();
    if (imported)
        emit done(*imported);
    else
        emit notice(tr("The profile cannot be imported"), file + "\n\n" + imported.error());
}

bool Game::enter(Result<SaveFolder> folder, const QString &failureTitle)
{
    if (!folder) {
        emit notice(failureTitle, folder.error());
        return false;
    }
    leave();
    Profile profile = fromSaveContent(folder->save().content);
    const QStringList changes = reconcile(*m_pack, profile).sentences();
    auto open = std::make_unique<OpenProfile>(*m_pack, std::move(profile), std::move(*folder));
    BattleFlow *flow = &open->battle;
    flow->setSpeed(m_preferences.speed());
    connect(flow, &BattleFlow::paceChanged, this, [this, flow] { m_preferences.setSpeed(flow->speed()); });
    show(std::move(open), Place::Camp);
    if (!changes.isEmpty())
        emit notice(tr("The campaign has changed"), changes.join("\n\n"));
    return true;
}

} // namespace sefer
