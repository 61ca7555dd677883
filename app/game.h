#pragma once

#include "app/cards/deckbuilder.h"
#include "app/cards/dueldesk.h"
#include "app/online/onlinedesk.h"
#include "app/play/battleflow.h"
#include "app/play/campdesk.h"
#include "app/play/preferences.h"
#include "app/play/profileshelf.h"
#include "app/play/replayshelf.h"
#include "app/play/roadmap.h"
#include "app/play/sandbox.h"
#include "app/play/translationdesk.h"
#include "app/tactics/tacticsdesk.h"
#include "app/tactics/wartent.h"

namespace sefer {

/// The Play tab's root: the open campaign, the open profile, and which screen shows.
class Game : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window owns it")
    Q_PROPERTY(Place place READ place NOTIFY placeChanged)
    Q_PROPERTY(sefer::Preferences *preferences READ preferences CONSTANT)
    Q_PROPERTY(sefer::ProfileShelf *shelf READ shelf CONSTANT)
    Q_PROPERTY(sefer::ReplayShelf *replays READ replays CONSTANT)
    Q_PROPERTY(sefer::Theatre *theatre READ theatre CONSTANT)
    Q_PROPERTY(sefer::Sandbox *sandbox READ sandbox CONSTANT)
    Q_PROPERTY(sefer::MatchShelf *matches READ matches CONSTANT)
    Q_PROPERTY(sefer::MatchTable *table READ table CONSTANT)
    Q_PROPERTY(sefer::WarTent *tent READ tent CONSTANT)
    Q_PROPERTY(sefer::TacticsDesk *tactics READ tactics CONSTANT)
    Q_PROPERTY(sefer::DuelHall *hall READ hall CONSTANT)
    Q_PROPERTY(sefer::DeckBuilder *builder READ builder CONSTANT)
    Q_PROPERTY(sefer::DuelDesk *duel READ duel CONSTANT)
    Q_PROPERTY(sefer::OnlineDesk *online READ online CONSTANT)
    Q_PROPERTY(sefer::TranslationDesk *translation READ translation CONSTANT)
    /// Whether the Play tab is the one in front.
    Q_PROPERTY(bool shown MEMBER m_shown NOTIFY shownChanged)
    Q_PROPERTY(bool playtesting READ isPlaytesting NOTIFY sessionChanged)
    /// These four are null on the title screen.
    Q_PROPERTY(sefer::Session *session READ session NOTIFY sessionChanged)
    Q_PROPERTY(sefer::CampDesk *camp READ camp NOTIFY sessionChanged)
    Q_PROPERTY(sefer::BattleFlow *battle READ battle NOTIFY sessionChanged)
    Q_PROPERTY(sefer::RoadMap *map READ map NOTIFY sessionChanged)
    Q_PROPERTY(sefer::BattleView *watched READ watched NOTIFY watchedChanged)
    Q_PROPERTY(QString campaignTitle READ campaignTitle NOTIFY campaignChanged)
    /// The built-in campaign and those opened lately.
    Q_PROPERTY(QList<sefer::CampaignInfo> campaigns READ campaigns NOTIFY campaignChanged)
    /// A few of the campaign's figures, for the title screen.
    Q_PROPERTY(QList<sefer::FigureLook> heroes READ heroes NOTIFY campaignChanged)
    Q_PROPERTY(QList<sefer::FigureLook> villains READ villains NOTIFY campaignChanged)

public:
    /// Nowhere is for the moment in which one profile takes another's place.
    enum class Place { Title, Camp, Field, Map, Theatre, Coffeehouse, Tent, Hall, Builder, Online, Table, Nowhere };
    Q_ENUM(Place)

    /// Opens `packFolder`, or if that is empty the campaign last played.
    Game(const Places &places, Preferences &preferences, Language &language, const QString &packFolder);

    Place place() const { return m_place; }
    bool isShown() const { return m_shown; }
    Preferences *preferences() { return &m_preferences; }
    ProfileShelf *shelf() { return &m_shelf; }
    ReplayShelf *replays() { return &m_replays; }
    Theatre *theatre() { return &m_theatre; }
    Sandbox *sandbox() { return &m_sandbox; }
    MatchShelf *matches() { return &m_matches; }
    MatchTable *table() { return &m_table; }
    WarTent *tent() { return &m_tent; }
    TacticsDesk *tactics() { return &m_tactics; }
    DuelHall *hall() { return &m_hall; }
    DeckBuilder *builder() { return &m_builder; }
    DuelDesk *duel() { return &m_duel; }
    OnlineDesk *online() { return &m_online; }
    TranslationDesk *translation() { return &m_translation; }
    /// The battle on the screen or behind it; null on the title screen and at the table.
    BattleView *watched();
    Session *session() { return m_open ? &m_open->session : nullptr; }
    CampDesk *camp() { return m_open ? &m_open->camp : nullptr; }
    BattleFlow *battle() { return m_open ? &m_open->battle : nullptr; }
    RoadMap *map() { return m_open ? &m_open->map : nullptr; }
    QString campaignTitle() const { return titleOf(*m_pack); }
    QList<CampaignInfo> campaigns() const;
    QList<FigureLook> heroes() const;
    QList<FigureLook> villains() const;

    /// From the title screen. A pack that cannot be played is explained, and the open one stays.
    /// An exported pack is first unpacked into the data folder, over any earlier version of itself.
    Q_INVOKABLE bool openCampaign(const QString &path);
    /// If that is the open campaign, it is read again once the title screen shows.
    void noteSaved(const QString &folder);
    Q_INVOKABLE QString suggestedName() const;
    Q_INVOKABLE bool newGame(const QString &name);
    Q_INVOKABLE void openProfile(const QString &folder);
    Q_INVOKABLE void restoreProfile(const QString &folder);
    /// These two close the profile first, if it is the open one.
    Q_INVOKABLE void resetProfile(const QString &folder);
    Q_INVOKABLE void undoReset(const QString &folder);
    void exportProfile(const QString &folder, const QString &file);
    void importProfile(const QString &file);

    Q_INVOKABLE void goToCamp();
    Q_INVOKABLE void goToField();
    Q_INVOKABLE void goToMap();
    /// Back to where the map was opened from.
    Q_INVOKABLE void leaveMap();
    Q_INVOKABLE void goToSandbox();
    /// Back to where the replay or the sandbox was opened from.
    Q_INVOKABLE void leaveTheatre();
    Q_INVOKABLE void goToCoffeehouse();
    Q_INVOKABLE void goToTent();
    Q_INVOKABLE void goToHall();
    Q_INVOKABLE void goOnline();
    /// Back to where the match was opened from; to its game's home, if it was played. It asks as goToTitle() does.
    Q_INVOKABLE bool leaveTable();
    /// Asks first, through unsavedChange(), if a change would be lost.
    Q_INVOKABLE void goToTitle();
    bool prepareToQuit();
    /// The answer to unsavedChange().
    Q_INVOKABLE void abandonUnsaved(bool quit);

    /// Plays a valid pack with a profile that is never saved. What was open waits, untouched, until endPlaytest().
    void beginPlaytest(const Pack &pack, const Profile &profile);
    /// The same for a match with its content. A match that lay on the table is left first.
    void beginPlaytest(const Pack &pack, const turns::RuleSet &rules, turns::Terms terms);
    void endPlaytest();
    bool isPlaytesting() const { return m_parked.has_value(); }

signals:
    void shownChanged();
    void placeChanged();
    void sessionChanged();
    void watchedChanged();
    void campaignChanged();

    void refused(const QString &reason);
    void done(const QString &text);
    void notice(const QString &title, const QString &text);
    void backupOffered(const QString &folder, const QString &text);
    void unsavedChange(const QString &cause, bool quitting);

    void settingsWanted();
    /// A control was worked.
    void tapped();

    /// For the window.
    void campaignFolderWanted();
    void campaignFileWanted();
    void replayFileWanted();
    void importWanted();
    void exportWanted(const QString &folder, const QString &name);
    void editorWanted();
    void quitWanted();

private:
    struct OpenProfile {
        OpenProfile(const Pack &pack, Profile profile, std::optional<SaveFolder> folder);

        QString path;
        Session session;
        CampDesk camp;
        BattleFlow battle;
        RoadMap map;
        Place beforeMap = Place::Camp;
    };

    struct Parked {
        std::unique_ptr<const Pack> pack;
        std::unique_ptr<OpenProfile> open;
        Place place;
    };

    Result<> usePack(const QString &path);
    void catchUp();
    void show(std::unique_ptr<OpenProfile> open, Place place);
    bool enter(Result<SaveFolder> folder, const QString &failureTitle);
    bool mayLeave(bool quitting);
    void leave();
    void park(const Pack &pack);
    void useArtOf(const Pack &pack);
    void attendOnline();
    void enterTheatre();
    void enterTable();
    void changeShelf(const QString &folder, const std::function<Result<>()> &change, const QString &success);
    void moveTo(Place place);
    void retranslate();

    Places m_places;
    Preferences &m_preferences;
    Language &m_language;
    TranslationDesk m_translation{m_preferences, m_language};
    std::unique_ptr<const Pack> m_pack;
    ProfileShelf m_shelf;
    ReplayShelf m_replays;
    Theatre m_theatre;
    Sandbox m_sandbox{m_theatre};
    MatchTable m_table;
    MatchShelf m_matches;
    WarTent m_tent{m_matches, m_preferences};
    TacticsDesk m_tactics{m_table};
    DuelHall m_hall{m_places.decks(), m_matches};
    DeckBuilder m_builder{m_hall};
    DuelDesk m_duel{m_table, m_preferences};
    OnlineDesk m_online{m_places, m_hall};
    std::unique_ptr<OpenProfile> m_open;
    Place m_place = Place::Title;
    Place m_beforeTheatre = Place::Title;
    Place m_beforeTable = Place::Title;
    std::optional<Parked> m_parked;
    bool m_shown = true;
    bool m_isStale = false; ///< The campaign has been saved since it was read.
};

} // namespace sefer
