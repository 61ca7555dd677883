#pragma once

#include "app/cards/cardstudio.h"
#include "app/turns/matchshelf.h"
#include "game/cards/deckfolder.h"

namespace sefer {

/// The open pack's decks and the player's own, and where a duel between two of them begins.
class DuelHall : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(QList<sefer::DeckInfo> decks READ decks NOTIFY changed)
    Q_PROPERTY(QList<sefer::CardInfo> champions READ champions NOTIFY changed)

public:
    DuelHall(QString folder, MatchShelf &shelf);

    void usePack(const Pack &pack);
    /// Reads the player's decks again, and tells of those that it cannot.
    void open();
    void retranslate();

    const CardStudio &studio() const { return *m_studio; }
    QList<DeckInfo> decks() const;
    QList<CardInfo> champions() const;
    DeckInfo infoOf(const Deck &deck, bool isOwn) const;
    /// Null if there is none.
    const Deck *deckOf(const QString &key) const;
    /// One of the player's own, under its id or a new one. It is kept until the next open() even if it cannot be saved.
    void keep(Deck &deck);

    Q_INVOKABLE void remove(const QString &key);
    /// Each of `players` is a turns::Player.
    Q_INVOKABLE void begin(const QStringList &keys, const QList<int> &players, int turnSeconds);

signals:
    void changed();
    void refused(const QString &reason);
    void notice(const QString &title, const QString &text);

private:
    cards::DeckFolder folder() const { return cards::DeckFolder(m_folder + '/' + m_studio->pack().manifest.id); }

    QString m_folder;
    MatchShelf &m_shelf;
    std::unique_ptr<CardStudio> m_studio = std::make_unique<CardStudio>();
    QMap<QString, Deck> m_own;
};

} // namespace sefer
