#pragma once

#include "app/cards/duelhall.h"
#include "app/online/onlineinfos.h"
#include "app/online/seattokens.h"
#include "app/platform/places.h"

namespace sefer {

namespace online {
class Client;
struct RoomView;
} // namespace online
struct Host;

/// The player's connection to one server, which may be the window's own, and the room that it is in.
class OnlineDesk : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(State state READ state NOTIFY stateChanged)
    /// The state in a few words, and why if it is not well.
    Q_PROPERTY(QString status READ status NOTIFY stateChanged)
    Q_PROPERTY(QString cause READ cause NOTIFY stateChanged)
    /// Whether a server has let the player in, though the link may be down for now.
    Q_PROPERTY(bool admitted MEMBER m_admitted NOTIFY stateChanged)
    Q_PROPERTY(bool hosting READ isHosting NOTIFY stateChanged)
    /// As they were last used.
    Q_PROPERTY(QString name READ name NOTIFY stateChanged)
    Q_PROPERTY(QString address READ address NOTIFY stateChanged)
    Q_PROPERTY(QList<sefer::RoomInfo> rooms READ rooms NOTIFY roomsChanged)
    Q_PROPERTY(sefer::RoomInfo room READ room NOTIFY roomChanged)
    Q_PROPERTY(QList<sefer::ChairInfo> chairs READ chairs NOTIFY roomChanged)
    /// To the room, or else to the server.
    Q_PROPERTY(QString invitation READ invitation NOTIFY roomChanged)
    /// The keys of the decks that have been chosen, by seat.
    Q_PROPERTY(QStringList decks READ decks NOTIFY roomChanged)

public:
    enum class State { Offline, Connecting, Online, Retrying };
    Q_ENUM(State)

    OnlineDesk(const Places &places, DuelHall &hall);
    ~OnlineDesk() override;
    Q_DISABLE_COPY_MOVE(OnlineDesk)

    void usePack(const Pack &pack);
    void retranslate();
    /// Whether Sefer was closed with a seat in a match on someone else's server.
    bool holdsSeat() const { return m_settings.value("online/seated").toBool(); }
    void rejoin() { dial(QUrl(address()), {}); }
    online::Client *client() const { return m_client.get(); }

    State state() const;
    QString status() const;
    QString cause() const;
    bool isHosting() const { return m_host != nullptr; }
    QString name() const { return m_settings.value("online/name").toString(); }
    QString address() const { return m_settings.value("online/address").toString(); }
    QList<RoomInfo> rooms() const;
    RoomInfo room() const;
    QList<ChairInfo> chairs() const;
    QString invitation() const;
    QStringList decks() const;
    Q_INVOKABLE QList<sefer::MapChoice> mapsOf(const QString &game) const;

    /// To an address, or by an invitation.
    Q_INVOKABLE void connectTo(const QString &name, const QString &text);
    Q_INVOKABLE void host(const QString &name);
    /// A seat is kept. Hosting ends.
    Q_INVOKABLE void hangUp();
    Q_INVOKABLE void copyInvitation();

    Q_INVOKABLE void refresh();
    Q_INVOKABLE void create(const QString &game, const QString &map, bool isPublic, int turnSeconds);
    Q_INVOKABLE void matchQuickly(const QString &game, const QString &map);
    /// By a code, or by an invitation to any server.
    Q_INVOKABLE void join(const QString &text, bool watches);
    /// Negative to watch.
    Q_INVOKABLE void sit(int seat);
    /// With a turns::Player; a person frees it.
    Q_INVOKABLE void fill(int seat, int player);
    Q_INVOKABLE void chooseDeck(int seat, const QString &key);
    Q_INVOKABLE void setReady(bool isReady);
    Q_INVOKABLE void returnToMatch();
    Q_INVOKABLE void leave();

    /// Gets each new copy of the room's match.
    std::function<void(std::unique_ptr<turns::LiveMatch>)> takeMatch;

signals:
    void stateChanged();
    void roomsChanged();
    void roomChanged();
    void refused(const QString &reason);
    void done(const QString &text);

private:
    bool takeName(const QString &name);
    void dial(const QUrl &server, const QString &code);
    void followState();
    void followRoom();
    void request(const char *type, const QJsonObject &fields = {});
    const online::RoomView *joined() const;
    RoomInfo infoOf(const online::RoomView &room) const;
    QString ownDeck() const;
    QJsonObject choiceOf(const QString &deckKey) const;

    Places m_places;
    DuelHall &m_hall;
    QSettings m_settings;
    SeatTokens m_tokens;
    Pack m_pack;
    std::unique_ptr<Host> m_host;
    std::unique_ptr<QObject> m_attempt; ///< From the moment of connecting, which begins with the keychain.
    std::unique_ptr<online::Client> m_client;
    QUrl m_server;
    QString m_invitedTo;
    QString m_fault;
    QString m_lastRoom;
    QMap<int, QString> m_computersDecks;
    bool m_admitted = false;
};

} // namespace sefer
