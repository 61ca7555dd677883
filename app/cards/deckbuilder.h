#pragma once

#include "app/cards/duelhall.h"

namespace sefer {

/// The player's deck that is being built. Each change is saved at once.
class DeckBuilder : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(sefer::DeckInfo deck READ deck NOTIFY changed)
    Q_PROPERTY(QList<sefer::CardInfo> entries READ entries NOTIFY changed)
    /// Whether it has been saved, which it is at its first change.
    Q_PROPERTY(bool kept READ isKept NOTIFY changed)
    Q_PROPERTY(int size READ size NOTIFY changed)
    Q_PROPERTY(int fullSize READ fullSize NOTIFY changed)
    /// The cards that it may hold and that pass both filters: a page of them.
    Q_PROPERTY(QList<sefer::CardInfo> offered READ offered NOTIFY changed)
    Q_PROPERTY(int page READ page WRITE turnTo NOTIFY changed)
    Q_PROPERTY(int pages READ pages NOTIFY changed)
    Q_PROPERTY(QString search MEMBER m_search NOTIFY filterChanged)
    /// A bar of the mana curve; negative for all.
    Q_PROPERTY(int cost MEMBER m_cost NOTIFY filterChanged)

public:
    static constexpr int pageSize = 10;

    explicit DeckBuilder(DuelHall &hall);

    DeckInfo deck() const { return m_hall.infoOf(m_deck, true); }
    QList<CardInfo> entries() const;
    bool isKept() const { return !m_deck.id.isEmpty(); }
    int size() const;
    int fullSize() const { return m_hall.studio().pack().rules.duel.deckSize; }
    QList<CardInfo> offered() const;
    int page() const { return m_page; }
    void turnTo(int page);
    int pages() const { return std::max(int(m_matching.size() + pageSize - 1) / pageSize, 1); }

    /// One of the pack's is copied, at its first change.
    Q_INVOKABLE void edit(const QString &key);
    Q_INVOKABLE void create(const QString &championId);
    Q_INVOKABLE void rename(const QString &name);
    Q_INVOKABLE void add(const QString &cardId);
    Q_INVOKABLE void remove(const QString &cardId);

signals:
    void opened();
    void changed();
    void filterChanged();

private:
    void open(const Deck &deck);
    void filter();
    CardInfo infoOf(const QString &cardId) const;

    DuelHall &m_hall;
    Deck m_deck;
    QStringList m_matching;
    QString m_search;
    int m_cost = -1;
    int m_page = 0;
};

} // namespace sefer
