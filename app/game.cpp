#include "app/game.h"

#include "app/turns/rulesets.h"

#include <QTimer>

namespace sefer {

Game::OpenProfile::OpenProfile(const Pack &pack, Profile profile, std::optional<SaveFolder> folder)
    : path(folder ? folder->path() : QString())
    , session(pack, std::move(profile), std::move(folder))
    , camp(session)
    , battle(session)
    , map(session)
{
}

Game::Game(const Places &places, Preferences &preferences, Language &language, const QString &packFolder)
    : m_places(places)
    , m_preferences(preferences)
    , m_language(language)
    , m_shelf(places)
    , m_replays(places.replays())
    , m_matches(places.matches(), allRuleSets(), m_table)
{
    const QString wanted = packFolder.isEmpty() ? preferences.recentPacks().value(0, Pack::builtInFolder) : packFolder;
    if (const Result<> opened = usePack(wanted); !opened) {
        if (const Result<> builtIn = usePack(Pack::builtInFolder); !builtIn)
            qFatal("The built-in pack is broken: %s", qPrintable(builtIn.error()));
        // Later, when the scene is there to show it.
        QTimer::singleShot(0, this, [this, wanted, cause = opened.error()] {
            emit notice(tr("This campaign cannot be played"), wanted + "\n\n" + cause);
        });
    }
    connect(&language, &Language::changed, this, &Game::retranslate);
    connect(this, &Game::placeChanged, this, &Game::watchedChanged);
    connect(this, &Game::sessionChanged, this, &Game::watchedChanged);
    connect(&m_sandbox, &Sandbox::refused, this, &Game::refused);
    connect(&m_translation, &TranslationDesk::done, this, &Game::done);
    connect(&m_replays, &ReplayShelf::done, this, &Game::done);
    connect(&m_replays, &ReplayShelf::failed, this, &Game::notice);
    connect(&m_replays, &ReplayShelf::chosen, this, [this](const Replay &replay) {
        if (!leaveTable())
            return;
        m_theatre.show(replay);
        enterTheatre();
    });
    connect(&m_replays, &ReplayShelf::matchChosen, this, [this](const QString &file) {
        endPlaytest();
        if (leaveTable())
            m_matches.watch(file);
    });
    connect(&m_matches, &MatchShelf::notice, this, &Game::notice);
    connect(&m_tent, &WarTent::refused, this, &Game::refused);
    connect(&m_hall, &DuelHall::refused, this, &Game::refused);
    connect(&m_hall, &DuelHall::notice, this, &Game::notice);
    connect(&m_builder, &DeckBuilder::opened, this, [this] { moveTo(Place::Builder); });
    connect(&m_table, &MatchTable::decided, this, [this](bool won) {
        if (won && m_table.isKept())
            m_tent.noteVictory(m_table.match());
    });
    connect(&m_table, &MatchTable::refused, this, &Game::refused);
    connect(&m_table, &MatchTable::laid, this, &Game::enterTable);
    for (const auto signal : {&Game::placeChanged, &Game::shownChanged}) {
        connect(this, signal, this, [this] { m_table.setShown(m_shown && m_place == Place::Table); });
        connect(this, signal, this, &Game::catchUp, Qt::QueuedConnection);
    }
    connect(this, &Game::shownChanged, this, [this] {
        if (m_isStale && m_shown && m_place != Place::Title && !isPlaytesting())
            emit done(tr("The editor has saved this campaign. Go to the title screen to play the new version."));
    });
    attendOnline();
}

void Game::attendOnline()
{
    connect(&m_online, &OnlineDesk::refused, this, &Game::refused);
    connect(&m_online, &OnlineDesk::done, this, &Game::done);
    const auto isAtOnlineTable = [this] { return m_place == Place::Table && m_table.isOnline(); };
    m_online.takeMatch = [this, isAtOnlineTable](std::unique_ptr<turns::LiveMatch> match) {
        if (m_place == Place::Online || isAtOnlineTable())
            m_table.play(std::move(match));
    };
    // The online screen says why.
    connect(&m_online, &OnlineDesk::roomChanged, this, [this, isAtOnlineTable] {
        if (isAtOnlineTable() && (m_online.state() == OnlineDesk::State::Offline || m_online.room().code.isEmpty()))
            leaveTable();
    });
    if (m_online.holdsSeat()) {
        QTimer::singleShot(0, this, [this] {
            goOnline();
            m_online.rejoin();
        });
    }
}

BattleView *Game::watched()
{
    if (m_place == Place::Theatre)
        return theatre();
    return m_place == Place::Table ? nullptr : battle();
}

void Game::useArtOf(const Pack &pack)
{
    m_tactics.useArtOf(pack);
    m_duel.useArtOf(pack);
}

void Game::retranslate()
{
    m_shelf.rescan();
    emit m_replays.changed();
    emit m_matches.changed();
    m_table.retranslate();
    m_tactics.retranslate();
    m_tent.retranslate();
    m_hall.retranslate();
    m_online.retranslate();
    m_duel.retranslate();
    if (m_open)
        m_open->session.refresh();
    if (m_place == Place::Theatre) {
        emit m_theatre.changed();
        emit m_sandbox.changed();
    }
    emit campaignChanged();
}

void Game::goToCamp()
{
    if (!m_open || m_open->battle.phase() == BattleFlow::Phase::Fighting)
        return;
    moveTo(Place::Camp);
    m_open->battle.prepare();
}

void Game::goToField()
{
    if (m_open)
        moveTo(Place::Field);
}

void Game::goToMap()
{
    if (!m_open || m_place == Place::Map || m_open->battle.phase() != BattleFlow::Phase::Preparing)
        return;
    m_open->beforeMap = m_place;
    m_open->map.turnToCurrent();
    moveTo(Place::Map);
}

void Game::leaveMap()
{
    if (m_place == Place::Map)
        moveTo(m_open->beforeMap);
}

void Game::goToSandbox()
{
    m_sandbox.open(*m_pack);
    enterTheatre();
}

void Game::enterTheatre()
{
    if (m_place != Place::Theatre)
        m_beforeTheatre = m_place;
    moveTo(Place::Theatre);
}

void Game::leaveTheatre()
{
    m_theatre.halt();
    if (m_place == Place::Theatre)
        moveTo(m_beforeTheatre);
}

void Game::goToCoffeehouse()
{
    if (m_place == Place::Title)
        moveTo(Place::Coffeehouse);
}

void Game::goToTent()
{
    if (m_place == Place::Title)
        moveTo(Place::Tent);
}

void Game::goToHall()
{
    if (m_place != Place::Title && m_place != Place::Builder)
        return;
    const bool arrives = m_place == Place::Title;
    moveTo(Place::Hall);
    if (arrives)
        m_hall.open();
}

void Game::goOnline()
{
    if (m_place != Place::Title)
        return;
    moveTo(Place::Online);
    m_hall.open();
}

void Game::enterTable()
{
    leaveTheatre();
    const Place home = m_tactics.isLaid() ? Place::Tent : m_duel.isLaid() ? Place::Hall : Place::Coffeehouse;
    const bool skipsHall = home == Place::Hall && m_place == Place::Title;
    if (m_place != Place::Table && !isPlaytesting())
        m_beforeTable = m_table.isLive() && !m_table.isOnline() ? home : m_place;
    moveTo(Place::Table);
    if (skipsHall)
        m_hall.open();
}

bool Game::leaveTable()
{
    if (m_place != Place::Table)
        return true;
    if (isPlaytesting()) {
        emit editorWanted();
        return false;
    }
    if (m_table.isLive() && !mayLeave(false))
        return false;
    m_table.close();
    emit m_matches.changed();
    moveTo(m_beforeTable);
    return true;
}

void Game::goToTitle()
{
    if (isPlaytesting())
        emit editorWanted();
    else if (mayLeave(false))
        leave();
}

bool Game::prepareToQuit()
{
    endPlaytest();
    return mayLeave(true);
}

void Game::abandonUnsaved(bool quit)
{
    leave();
    if (quit)
        emit quitWanted();
}

bool Game::mayLeave(bool quitting)
{
    const bool profileIsSaved = !m_open || m_open->session.saveToClose();
    if (profileIsSaved && m_table.saveToClose())
        return true;
    emit unsavedChange(profileIsSaved ? m_table.saveFault() : m_open->session.saveFault(), quitting);
    return false;
}

void Game::leave()
{
    m_theatre.halt();
    m_table.close();
    if (m_online.state() != OnlineDesk::State::Offline)
        m_online.hangUp();
    emit m_matches.changed();
    if (m_open)
        m_shelf.rescan();
    // The screens go first, and what they were bound to last.
    moveTo(Place::Title);
    if (!m_open)
        return;
    const auto closing = std::move(m_open);
    emit sessionChanged();
}

void Game::show(std::unique_ptr<OpenProfile> open, Place place)
{
    m_open = std::move(open);
    if (m_open)
        connect(&m_open->session, &Session::refused, this, &Game::refused, Qt::UniqueConnection);
    emit sessionChanged();
    moveTo(place);
}

void Game::beginPlaytest(const Pack &pack, const Profile &profile)
{
    endPlaytest();
    park(pack);
    show(std::make_unique<OpenProfile>(*m_pack, profile, std::nullopt), Place::Field);
}

void Game::beginPlaytest(const Pack &pack, const turns::RuleSet &rules, turns::Terms terms)
{
    endPlaytest();
    if (!leaveTable())
        return;
    park(pack);
    emit sessionChanged();
    useArtOf(pack);
    m_matches.beginOn(rules, std::move(terms), false);
}

void Game::park(const Pack &pack)
{
    leaveTheatre();
    const Place place = m_place;
    moveTo(Place::Nowhere);
    m_parked.emplace(std::exchange(m_pack, std::make_unique<const Pack>(pack)), std::move(m_open), place);
    m_language.usePack(pack, true);
}

void Game::endPlaytest()
{
    if (!m_parked)
        return;
    if (m_place == Place::Table)
        m_table.close();
    moveTo(Place::Nowhere);
    Parked parked = *std::exchange(m_parked, {});
    const Parked ended{std::exchange(m_pack, std::move(parked.pack)), std::move(m_open), m_place};
    m_language.usePack(*m_pack);
    useArtOf(*m_pack);
    if (parked.open)
        parked.open->session.refresh();
    show(std::move(parked.open), parked.place);
}

void Game::moveTo(Place place)
{
    if (std::exchange(m_place, place) != place)
        emit placeChanged();
}

} // namespace sefer
