#pragma once

#include "game/online/protocol.h"
#include "game/turns/livematch.h"

#include <QDeadlineTimer>

namespace sefer::online {

class Mirror;

/// A client's copy of a server's match. An open game is run here too, so that a move shows at once and the server is
/// checked; it goes back if the server disagrees. Any other shows only what the server has told.
class RemoteMatch : public turns::LiveMatch {
    Q_OBJECT

public:
    /// Sends a seat's command under its number, or says why it cannot now.
    using Post = std::function<Result<>(int number, const QString &command)>;

    /// From a `match` message, which may be anything.
    static Result<std::unique_ptr<RemoteMatch>> from(const QJsonObject &message, const turns::RuleSets &games,
                                                     Post post);
    RemoteMatch(turns::Match match, Mirror *mirror, int seat, Post post);

    /// A `played` message. After a failure the match can no longer be followed.
    Result<> follow(const QJsonObject &message);
    /// The server has refused a command, so all that it has not confirmed are void.
    void retract();
    void setClock(const QJsonObject &message);
    void setOccupants(const QStringList &names);

    int seat() const { return m_seat; }
    const turns::Match &match() const override { return m_match; }
    Result<> play(int seat, const QString &command) override;
    std::optional<std::chrono::milliseconds> timeLeft() const override;
    void dismiss() override { m_post = {}; }
    bool isDismissed() const { return !m_post; }
    bool isOnline() const override { return true; }
    QString occupantOf(int seat) const override { return m_occupants.value(seat); }

private:
    /// Whether it was new here.
    Result<bool> confirm(const QJsonValue &entry);
    void reflect(const QJsonObject &standing);

    turns::Match m_match;
    Mirror *m_mirror; ///< The match's state, unless the game is open.
    int m_seat;
    Post m_post;
    int m_confirmed = 0; ///< Of the match's commands.
    int m_number = 0; ///< How many of those are this seat's.
    bool m_awaitsAnswer = false;
    QDeadlineTimer m_clock;
    std::optional<qint64> m_pausedAt;
    QStringList m_occupants;
};

} // namespace sefer::online
