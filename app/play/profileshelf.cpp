#include "app/play/profileshelf.h"

#include "app/platform/keychain.h"
#include "game/campaign/camp.h"
#include "game/campaign/profilefile.h"
#include "game/campaign/progress.h"

#include <QDir>
#include <QLocale>
#include <QRandomGenerator>

namespace sefer {

ProfileShelf::ProfileShelf(const Places &places)
    : m_places(places)
    , m_keyring(places.keys())
{
}

QString ProfileShelf::keyStatus() const
{
    const QString folder = QDir::toNativeSeparators(m_places.keys());
    if (m_inKeychain == false)
        //: %1 is a folder's path.
        return tr("Saves are encrypted. The system keychain did not take their key, so its only copy is in %1.")
            .arg(folder);
    if (m_inKeychain == true)
        //: %1 is a folder's path.
        return tr("Saves are encrypted. Their key is in the system keychain, with a recovery copy in %1.").arg(folder);
    //: %1 is a folder's path.
    return tr("Saves are encrypted. Their key goes to the system keychain, and a recovery copy to %1.").arg(folder);
}

void ProfileShelf::show(const Pack &pack)
{
    m_pack = &pack;
    rescan();
}

void ProfileShelf::rescan()
{
    QMultiMap<QDateTime, ProfileInfo> byTime;
    const QDir saves(m_places.savesOf(m_pack->manifest.id));
    for (const QFileInfo &entry : saves.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QString folder = entry.filePath();
        if (!holdsSaves(folder))
            continue;
        const SaveSurvey found = survey(folder);
        if (!found.current && found.current.error().kind == SaveFault::Kind::KeyMissing)
            askKeychainFor(found.current.error().keyId);
        byTime.insert(found.current ? found.current->save.savedAt : entry.lastModified(), describe(folder, found));
    }
    m_profiles = byTime.values();
    std::ranges::reverse(m_profiles);
    emit changed();
}

ProfileInfo ProfileShelf::describe(const QString &folder, const SaveSurvey &survey) const
{
    if (!survey.current) {
        return {.folder = folder,
                .name = survey.backup ? fromSaveContent(survey.backup->save.content).name : tr("Unreadable profile"),
                .summary = survey.current.error().cause};
    }
    const Save &save = survey.current->save;
    Profile profile = fromSaveContent(save.content);
    noteOpenLevels(*m_pack, profile);
    profile.level = profile.opened.constLast();
    return {.folder = folder,
            .name = profile.name,
            //: %1 is the level reached, %L2 the gold, %3 hours, %4 minutes, %5 the date and time of the save.
            .summary = tr("Level %1 · %L2 gold · %3 h %4 min played · %5")
                           .arg(currentStage(*m_pack, profile).number)
                           .arg(profile.gold)
                           .arg(save.playSeconds / 3600)
                           .arg(save.playSeconds / 60 % 60)
                           .arg(timeText(save.savedAt)),
            .readable = true,
            .wasReset = resetsIn(folder) > 0};
}

QString ProfileShelf::timeText(const QDateTime &time)
{
    return QLocale().toString(time.toLocalTime(), QLocale::ShortFormat);
}

void ProfileShelf::askKeychainFor(const QString &keyId)
{
    if (m_keysAskedFor.contains(keyId))
        return;
    m_keysAskedFor.insert(keyId);
    keychain::fetch(keyId, this, [this, keyId](const std::optional<Key> &key) {
        m_keysAskedFor.remove(keyId); // a keychain that was locked is asked again at the next scan
        if (!key)
            return;
        m_keyring.add(*key);
        std::ignore = m_keyring.secure(*key); // every save tries this again, and reports it
        rescan();
    });
}

SaveSurvey ProfileShelf::survey(const QString &folder) const
{
    return surveySaves(folder, profileFormat(), m_keyring);
}

Result<SaveFolder> ProfileShelf::create(const Profile &profile)
{
    return adopt({.savedAt = QDateTime::currentDateTimeUtc(), .saveCount = 1, .content = toSaveContent(profile)});
}

Result<SaveFolder> ProfileShelf::adopt(const Save &save)
{
    const QString parent = m_places.savesOf(fromSaveContent(save.content).packId);
    return mirrorKey(SaveFolder::create(parent, save, profileFormat(), m_keyring));
}

// Under a name that tells it from those on the shelf.
Result<Profile> ProfileShelf::adoptBeside(Save save)
{
    Profile profile = fromSaveContent(save.content);
    const QString name = profile.name;
    for (int number = 2; std::ranges::contains(m_profiles, profile.name, &ProfileInfo::name); ++number)
        profile.name = QString("%1 (%2)").arg(name, QString::number(number));
    save.content = toSaveContent(profile);
    return adopt(save).transform([&](const SaveFolder &) { return profile; });
}

Result<> ProfileShelf::reset(const QString &folder)
{
    return open(folder).and_then([this](SaveFolder &&saves) {
        const QString name = fromSaveContent(saves.save().content).name;
        return saves.reset(toSaveContent(newProfile(*m_pack, name, QRandomGenerator::system()->generate64())),
                           QDateTime::currentDateTimeUtc());
    });
}

Result<> ProfileShelf::undoReset(const QString &folder)
{
    return open(folder).and_then([this](SaveFolder &&saves) -> Result<> {
        if (!fromSaveContent(saves.save().content).cleared.isEmpty()) {
            if (const Result<Profile> kept = adoptBeside(saves.save()); !kept)
                return failure(kept.error());
        }
        return saves.undoReset(QDateTime::currentDateTimeUtc());
    });
}

Result<> ProfileShelf::exportTo(const QString &folder, const QString &file) const
{
    const auto current = survey(folder).current;
    return current ? exportProfile(file, current->save) : failure(current.error().cause);
}

Result<QString> ProfileShelf::import(const QString &file)
{
    return readExportedProfile(file)
        .and_then(std::bind_front(&ProfileShelf::adoptBeside, this))
        .transform([this](const Profile &profile) {
            return (profile.packId == m_pack->manifest.id
                        ? /*: %1 is the profile's name. */ tr("“%1” is now among your profiles.")
                        : /*: %1 is the profile's name. */
                        tr("“%1” belongs to another campaign. You will find it when you open that one."))
                .arg(profile.name);
        });
}

Result<SaveFolder> ProfileShelf::open(const QString &folder)
{
    return mirrorKey(SaveFolder::open(folder, profileFormat(), m_keyring));
}

Result<SaveFolder> ProfileShelf::restore(const QString &folder)
{
    return mirrorKey(SaveFolder::restore(folder, profileFormat(), m_keyring));
}

// Once a run for each key in use, which also refills a keychain that was wiped.
Result<SaveFolder> ProfileShelf::mirrorKey(Result<SaveFolder> folder)
{
    if (folder && !m_keysMirrored.contains(folder->key().id())) {
        m_keysMirrored.insert(folder->key().id());
        keychain::keep(folder->key(), this, [this](bool kept) {
            m_inKeychain = kept;
            emit changed();
        });
    }
    return folder;
}

} // namespace sefer
