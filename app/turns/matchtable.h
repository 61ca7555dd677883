#pragma once

#include "app/turns/eventqueue.h"
#include "app/turns/matchhistory.h"
#include "app/turns/picker.h"
#include "app/turns/turninfos.h"
#include "game/turns/referee.h"

namespace sefer {

/// The match on the screen, of any game: a live one, or a replay. It has none until the first is laid on it, and no
/// screen may ask about it before; after that it keeps the last.
class MatchTable : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(sefer::EventQueue *queue READ queue CONSTANT)
    Q_PROPERTY(sefer::Picker *picker READ picker CONSTANT)
    Q_PROPERTY(sefer::MatchHistory *history READ history CONSTANT)
    Q_PROPERTY(QString gameId READ gameId NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(bool live READ isLive NOTIFY changed)
    Q_PROPERTY(bool online READ isOnline NOTIFY changed)
    /// Whether a person at this screen has a seat.
    Q_PROPERTY(bool seated READ isSeated NOTIFY changed)
    /// Whether all of the match is known here, as a replay needs.
    Q_PROPERTY(bool whole READ isWhole NOTIFY changed)
    Q_PROPERTY(QList<sefer::SeatInfo> seats READ seats NOTIFY changed)
    /// Whether a person at this screen is to act.
    Q_PROPERTY(bool awaitsPerson READ awaitsPerson NOTIFY changed)
    /// The seat whose view and history are shown: the person who is to act, or was last. When that changes what may be
    /// seen, the queue has a `handedOver` event, with the `seat`, ahead of the new view.
    Q_PROPERTY(int viewer READ viewer NOTIFY changed)
    /// Whether the board is seen from the other side.
    Q_PROPERTY(bool turned MEMBER m_turned NOTIFY changed)
    /// Both are empty until the match is over.
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    Q_PROPERTY(QString reason READ reason NOTIFY changed)
    /// How many commands are played, and how many there are with the undone.
    Q_PROPERTY(int position READ position NOTIFY changed)
    Q_PROPERTY(int length READ length NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    /// The picks of the command that the computer advises, once asked.
    Q_PROPERTY(QStringList hint READ hint NOTIFY hintChanged)
    /// Negative without a clock.
    Q_PROPERTY(int secondsLeft READ secondsLeft NOTIFY clockChanged)
    /// Whether a replay goes on by itself.
    Q_PROPERTY(bool playing READ isPlaying WRITE setPlaying NOTIFY changed)
    /// While a dialog or the curtain covers the table, the match stands still.
    Q_PROPERTY(bool covered READ isCovered WRITE setCovered NOTIFY coveredChanged)
    Q_PROPERTY(QString saveFault READ saveFault NOTIFY saveFaultChanged)

public:
    MatchTable();

    /// Without a slot, nothing is saved.
    void play(turns::Match match, std::optional<turns::MatchSlot> slot);
    void play(std::unique_ptr<turns::LiveMatch> live);
    void watch(turns::Match match);
    /// Stops the match for good, and lets go of its slot.
    void close();
    /// Whether all that has been played is on the disk, after one more try.
    bool saveToClose();
    void setShown(bool shown);
    void retranslate();

    const turns::Match &match() const { return m_live ? m_live->match() : m_replay.value(); }
    EventQueue *queue() { return &m_queue; }
    Picker *picker() { return &m_picker; }
    MatchHistory *history() { return &m_history; }
    QString gameId() const { return match().rules().id(); }
    QString title() const { return match().rules().title(); }
    bool isLive() const { return m_live != nullptr; }
    bool isOnline() const { return isLive() && m_live->isOnline(); }
    bool isSeated() const { return isLive() && m_viewer != turns::onlooker; }
    bool isWhole() const { return !isOnline() || match().rules().isOpen(); }
    bool isKept() const { return m_kept; }
    QList<SeatInfo> seats() const;
    bool awaitsPerson() const { return isLive() && match().nextToAct(true); }
    int viewer() const { return m_viewer; }
    /// Empty until it is over.
    QString verdict() const;
    QString reason() const { return match().reason(); }
    int position() const { return match().position(); }
    int length() const { return int(match().log().size()); }
    bool canUndo() const { return isLive() && !isOnline() && match().positionToUndo(); }
    bool canRedo() const { return isLive() && !isOnline() && match().positionToRedo(); }
    QStringList hint() const { return m_hint; }
    int secondsLeft() const;
    bool isPlaying() const { return m_playing; }
    void setPlaying(bool playing);
    bool isCovered() const { return m_covered; }
    void setCovered(bool covered);
    QString saveFault() const { return m_live ? m_live->saveFault() : QString(); }

    // For a live match.
    /// For the viewer. False if it is refused.
    bool submit(const QString &command);
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    Q_INVOKABLE void askForHint();
    Q_INVOKABLE void resign();
    /// For a replay. A step forward is animated.
    Q_INVOKABLE void seek(int position);
    /// Shows a replay as that seat saw it.
    Q_INVOKABLE void lookAs(int seat);

signals:
    /// Another match lies on it: first before any other signal tells of that match, and then after them.
    void laying();
    void laid();
    void changed();
    void hintChanged();
    void clockChanged();
    void coveredChanged();
    void saveFaultChanged();
    void refused(const QString &reason);
    /// The last move of a live match has been shown, and a person has won or has lost.
    void decided(bool won);

private:
    void attend(std::unique_ptr<turns::LiveMatch> live, bool kept);
    void lay();
    void showLastCommand();
    void refresh();
    void rest();
    void keepRunning();
    int nextViewer() const { return isLive() ? match().nextToAct(true).value_or(m_viewer) : m_viewer; }

    EventQueue m_queue;
    Picker m_picker;
    MatchHistory m_history;
    std::unique_ptr<turns::LiveMatch> m_live;
    std::optional<turns::Match> m_replay;
    QTimer m_clockFace;
    QTimer m_rest;
    QStringList m_hint;
    int m_viewer = turns::onlooker;
    bool m_kept = false;
    bool m_turned = false;
    bool m_playing = false;
    bool m_shown = false;
    bool m_covered = false;
};

} // namespace sefer
