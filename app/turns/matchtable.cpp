#include "app/turns/matchtable.h"

using namespace std::chrono_literals;

namespace sefer {

using turns::LiveMatch;
using turns::Player;

MatchTable::MatchTable()
{
    m_clockFace.setInterval(100ms);
    connect(&m_clockFace, &QTimer::timeout, this, &MatchTable::clockChanged);
    connect(&m_picker, &Picker::chosen, this, &MatchTable::submit);
    connect(&m_queue, &EventQueue::drained, this, &MatchTable::rest);
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &MatchTable::keepRunning);
}

void MatchTable::play(turns::Match match, std::optional<turns::MatchSlot> slot)
{
    const bool kept = slot.has_value();
    attend(std::make_unique<turns::Referee>(std::move(match), std::move(slot)), kept);
}

void MatchTable::play(std::unique_ptr<LiveMatch> live)
{
    attend(std::move(live), false);
}

void MatchTable::attend(std::unique_ptr<LiveMatch> live, bool kept)
{
    const turns::Match &match = live->match();
    const std::vector<Player> &players = match.terms().players;
    const auto person = std::ranges::find(players, Player::Person);
    m_viewer =
        match.nextToAct(true).value_or(person == players.end() ? turns::onlooker : int(person - players.begin()));
    m_kept = kept;
    m_live = std::move(live);
    m_replay.reset();
    connect(m_live.get(), &LiveMatch::played, this, &MatchTable::showLastCommand);
    connect(m_live.get(), &LiveMatch::rewound, this, [this] {
        m_viewer = nextViewer();
        m_queue.show(m_live->match().view(m_viewer));
    });
    connect(m_live.get(), &LiveMatch::changed, this, &MatchTable::refresh);
    connect(m_live.get(), &LiveMatch::saveFaultChanged, this, &MatchTable::saveFaultChanged);
    connect(m_live.get(), &LiveMatch::hinted, this, [this](const QString &command) {
        m_hint = command.split(turns::pickSeparator);
        emit hintChanged();
    });
    lay();
}

void MatchTable::watch(turns::Match match)
{
    m_viewer = turns::onlooker;
    m_replay = std::move(match);
    m_replay->seek(0);
    m_live.reset();
    lay();
}

void MatchTable::lay()
{
    m_playing = false;
    m_turned = false;
    emit laying();
    m_queue.show(match().view(m_viewer));
    refresh();
    emit saveFaultChanged();
    emit laid();
}

void MatchTable::close()
{
    m_playing = false;
    if (m_live)
        m_live->dismiss();
}

bool MatchTable::saveToClose()
{
    return saveFault().isEmpty() || m_live->save();
}

void MatchTable::setShown(bool shown)
{
    m_shown = shown;
    keepRunning();
}

void MatchTable::setCovered(bool covered)
{
    if (std::exchange(m_covered, covered) == covered)
        return;
    keepRunning();
    emit coveredChanged();
}

// The computer, the clock and a replay all wait until what has happened has been seen. A person need not.
void MatchTable::keepRunning()
{
    const bool running = m_shown && !m_covered && !m_queue.isBusy() && !m_rest.isActive();
    if (m_live) {
        m_live->setRunning(running);
    } else if (running && m_playing) {
        m_replay->seek(position() + 1);
        m_playing = position() < length();
        showLastCommand();
        refresh();
    }
    if (secondsLeft() >= 0 && (isOnline() ? m_shown : running && awaitsPerson()))
        m_clockFace.start();
    else
        m_clockFace.stop();
}

void MatchTable::retranslate()
{
    if (!m_live && !m_replay)
        return;
    m_history.follow(match(), m_viewer);
    emit changed();
}

QList<SeatInfo> MatchTable::seats() const
{
    const turns::Match &shown = match();
    QList<SeatInfo> infos;
    for (int seat = 0; seat < shown.seatCount(); ++seat) {
        infos.append({shown.rules().seatName(seat), int(shown.terms().players[seat]), shown.mayAct(seat),
                      shown.outcome() && shown.outcome()->winners.test(seat),
                      isLive() ? m_live->occupantOf(seat) : QString()});
    }
    return infos;
}

int MatchTable::secondsLeft() const
{
    const auto left = m_live ? m_live->timeLeft() : std::nullopt;
    return left ? int(std::chrono::ceil<std::chrono::seconds>(*left).count()) : -1;
}

void MatchTable::setPlaying(bool playing)
{
    if (!m_replay)
        return;
    if (playing && position() == length())
        seek(0);
    m_playing = playing && length() > 0;
    emit changed();
    keepRunning();
}

void MatchTable::undo()
{
    if (isOnline() || position() == 0)
        return;
    if (canUndo())
        m_live->undo();
    else if (secondsLeft() < 0 || match().played().back().effects.irreversible)
        emit refused(tr("That cannot be taken back."));
    else
        emit refused(tr("With a clock, an earlier turn cannot be taken back."));
}

void MatchTable::redo()
{
    if (m_live)
        m_live->redo();
}

void MatchTable::askForHint()
{
    if (m_live)
        m_live->askForHint();
}

void MatchTable::resign()
{
    submit(turns::resignation);
}

void MatchTable::seek(int position)
{
    if (!m_replay)
        return;
    m_playing = false;
    const int before = m_replay->position();
    m_replay->seek(position);
    if (m_replay->position() == before + 1 && !m_queue.isBusy())
        showLastCommand();
    else
        m_queue.show(m_replay->view(m_viewer));
    refresh();
}

void MatchTable::lookAs(int seat)
{
    if (!m_replay)
        return;
    m_viewer = seat;
    m_queue.show(m_replay->view(seat));
    refresh();
}

bool MatchTable::submit(const QString &command)
{
    const Result<> played = m_live ? m_live->play(m_viewer, command) : Result<>();
    if (!played)
        emit refused(played.error());
    return played.has_value();
}

void MatchTable::showLastCommand()
{
    m_queue.add(match().played().back().eventsFor(m_viewer),
                match().rules().isLarge() ? QJsonObject() : match().view(m_viewer));
    keepRunning();
}

// After every change to the match.
void MatchTable::refresh()
{
    if (const int former = std::exchange(m_viewer, nextViewer());
        former != m_viewer && match().view(former) != match().view(m_viewer))
        m_queue.add({{"handedOver", {{"seat", m_viewer}}}}, match().view(m_viewer));
    m_picker.offer(isLive() ? match().choicesOf(m_viewer) : QStringList());
    m_history.follow(match(), m_viewer);
    m_hint.clear();
    // A server's clock does not wait for what is still being shown, so that gets a tenth of the turn at most.
    if (const int seconds = match().terms().turnSeconds; isOnline() && seconds > 0 && match().mayAct(m_viewer)) {
        QTimer::singleShot(100 * seconds, m_live.get(), [this, waiting = position()] {
            if (position() == waiting)
                m_queue.skip();
        });
    }
    keepRunning();
    emit hintChanged();
    emit clockChanged();
    emit changed();
}

// When all that has happened has been shown.
void MatchTable::rest()
{
    m_rest.start(m_queue.rest / std::max(m_queue.speed, 1));
    if ((isOnline() ? isSeated() : isLive()) && m_shown && match().outcome() && match().outcome()->winners.any()) {
        emit decided(std::ranges::any_of(
            seats(), [](const SeatInfo &seat) { return seat.winner && Player(seat.player) == Player::Person; }));
    }
}

QString MatchTable::verdict() const
{
    const std::vector<Player> &players = match().terms().players;
    const std::optional<turns::Outcome> &outcome = match().outcome();
    const bool playsAlone = isLive() && std::ranges::count(players, Player::Person) == 1;
    if (playsAlone && outcome && outcome->winners.any()
        && !outcome->winners.test(std::ranges::find(players, Player::Person) - players.begin()))
        //: The one player at this screen has lost the match.
        return tr("Defeat");
    return match().verdict();
}

} // namespace sefer
