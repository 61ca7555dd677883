#pragma once

#include "app/platform/places.h"
#include "app/play/infos.h"
#include "game/campaign/profile.h"
#include "game/storage/savefolder.h"

namespace sefer {

/// One pack's saved profiles, and the keys to them.
class ProfileShelf : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    /// The last played first.
    Q_PROPERTY(QList<sefer::ProfileInfo> profiles READ profiles NOTIFY changed)
    /// Where the key is, in a sentence.
    Q_PROPERTY(QString keyStatus READ keyStatus NOTIFY changed)

public:
    explicit ProfileShelf(const Places &places);

    QList<ProfileInfo> profiles() const { return m_profiles; }
    QString keyStatus() const;

    /// The pack must live until the next call.
    void show(const Pack &pack);
    /// Reads the folders again, and asks the keychain for any key that is missing.
    Q_INVOKABLE void rescan();

    SaveSurvey survey(const QString &folder) const;
    Result<SaveFolder> create(const Profile &profile);
    Result<SaveFolder> open(const QString &folder);
    Result<SaveFolder> restore(const QString &folder);

    // These two are for a profile that is not open.
    Result<> reset(const QString &folder);
    /// What has been won since the reset becomes a profile of its own.
    Result<> undoReset(const QString &folder);
    Result<> exportTo(const QString &folder, const QString &file) const;
    /// As a new profile of the campaign that it belongs to. Gives a sentence that says so.
    Result<QString> import(const QString &file);

    static QString timeText(const QDateTime &time);

signals:
    void changed();

private:
    ProfileInfo describe(const QString &folder, const SaveSurvey &survey) const;
    Result<SaveFolder> adopt(const Save &save);
    Result<Profile> adoptBeside(Save save);
    void askKeychainFor(const QString &keyId);
    Result<SaveFolder> mirrorKey(Result<SaveFolder> folder);

    Places m_places;
    const Pack *m_pack = nullptr;
    Keyring m_keyring;
    QList<ProfileInfo> m_profiles;
    QSet<QString> m_keysAskedFor;
    QSet<QString> m_keysMirrored;
    std::optional<bool> m_inKeychain;
};

} // namespace sefer
