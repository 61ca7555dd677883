#pragma once

#include "app/play/battleflow.h"
#include "app/play/campdesk.h"
#include "app/play/profileshelf.h"

namespace sefer {

/// The Play tab's root: the open campaign, the open profile, and which screen shows.
class Game : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window owns it")
    Q_PROPERTY(Place place READ place NOTIFY placeChanged)
    Q_PROPERTY(sefer::Preferences *preferences READ preferences CONSTANT)
    Q_PROPERTY(sefer::ProfileShelf *shelf READ shelf CONSTANT)
    /// These three are null on the title screen.
    Q_PROPERTY(sefer::Session *session READ session NOTIFY sessionChanged)
    Q_PROPERTY(sefer::CampDesk *camp READ camp NOTIFY sessionChanged)
    Q_PROPERTY(sefer::BattleFlow *battle READ battle NOTIFY sessionChanged)
    Q_PROPERTY(QString campaignTitle READ campaignTitle NOTIFY campaignChanged)
    /// The built-in campaign and those opened lately.
    Q_PROPERTY(QList<sefer::CampaignInfo> campaigns READ campaigns NOTIFY campaignChanged)
    /// A few of the campaign's figures, for the title screen.
    Q_PROPERTY(QList<sefer::FigureLook> heroes READ heroes NOTIFY campaignChanged)
    Q_PROPERTY(QList<sefer::FigureLook> villains READ villains NOTIFY campaignChanged)

public:
    enum class Place { Title, Camp, Field };
    Q_ENUM(Place)

    /// Opens `packFolder`, or if that is empty the campaign last played.
    Game(const Places &places, Preferences &preferences, Language &language, const QString &packFolder);

    Place place() const { return m_place; }
    Preferences *preferences() { return &m_preferences; }
    ProfileShelf *shelf() { return &m_shelf; }
    Session *session() { return m_open ? &m_open->session : nullptr; }
    CampDesk *camp() { return m_open ? &m_open->camp : nullptr; }
    BattleFlow *battle() { return m_open ? &m_open->battle : nullptr; }
    QString campaignTitle() const { return titleOf(*m_pack); }
    QList<CampaignInfo> campaigns() const;
    QList<FigureLook> heroes() const;
    QList<FigureLook> villains() const;

    /// From the title screen. A pack that cannot be played is explained, and the open one stays.
    Q_INVOKABLE bool openCampaign(const QString &folder);
    Q_INVOKABLE QString suggestedName() const;
    Q_INVOKABLE bool newGame(const QString &name);
    Q_INVOKABLE void openProfile(const QString &folder);
    Q_INVOKABLE void restoreProfile(const QString &folder);

    Q_INVOKABLE void goToCamp();
    Q_INVOKABLE void goToField();
    /// Asks first, through unsavedChange(), if a change would be lost.
    Q_INVOKABLE void goToTitle();
    bool prepareToQuit();
    /// The answer to unsavedChange().
    Q_INVOKABLE void abandonUnsaved(bool quit);

signals:
    void placeChanged();
    void sessionChanged();
    void campaignChanged();

    void refused(const QString &reason);
    void notice(const QString &title, const QString &text);
    void backupOffered(const QString &folder, const QString &text);
    void unsavedChange(const QString &cause, bool quitting);

    /// For the window.
    void campaignFolderWanted();
    void quitWanted();

private:
    struct OpenProfile {
        OpenProfile(const Pack &pack, Profile profile, SaveFolder folder, Preferences &preferences);

        Session session;
        CampDesk camp;
        BattleFlow battle;
    };

    Result<> usePack(const QString &folder);
    bool enter(Result<SaveFolder> folder, const QString &failureTitle);
    bool mayLeave(bool quitting);
    void leave();
    void moveTo(Place place);
    void retranslate();

    Preferences &m_preferences;
    Language &m_language;
    std::unique_ptr<const Pack> m_pack;
    ProfileShelf m_shelf;
    std::unique_ptr<OpenProfile> m_open;
    Place m_place = Place::Title;
};

} // namespace sefer
