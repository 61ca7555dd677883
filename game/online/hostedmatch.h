#pragma once

#include "game/online/protocol.h"
#include "game/online/roomstore.h"
#include "game/turns/referee.h"

namespace sefer::online {

/// A match on a server. It stores each command, and words it for each viewer with only what that viewer may know.
class HostedMatch {
public:
    /// Gives each member of the room the message for its seat. That is made only if someone is there to get it.
    using Tell = std::function<void(const std::function<QByteArray(int viewer)> &)>;

    /// The store has all of it that is played.
    HostedMatch(qint64 id, turns::Match match, RoomStore &store, Tell tell);

    qint64 id() const { return m_id; }
    const turns::Match &match() const { return m_referee.match(); }
    turns::Referee &referee() { return m_referee; }

    /// A seat's commands are numbered from 0. One that has been played under that number is granted again.
    Granted<> take(int seat, int number, const QString &command);

    /// It stands still until this.
    void run();

    /// From its setup on.
    QByteArray wholeFor(int viewer) const;
    QByteArray standingFor(int viewer) const;

private:
    struct Extras {
        bool view;
        bool legal;
    };
    /// JSON for each viewer.
    using Wordings = std::array<QByteArray, turns::maxSeats + 1>;

    Wordings note(int index);
    void tellLast();
    QJsonObject clock() const;
    QByteArray entryFor(int index, int viewer, const QByteArrayList &events) const;
    QJsonObject standing() const;
    QJsonObject seatsPart(int viewer, Extras extras) const;

    qint64 m_id;
    RoomStore &m_store;
    Tell m_tell;
    bool m_isRunning = false;
    turns::Referee m_referee;
    std::array<std::vector<int>, turns::maxSeats> m_made; ///< Each seat's commands, as places in the log.
    Wordings m_told; ///< With secrets, all the entries, which thus take a tenth of the memory of their events.
};

} // namespace sefer::online
