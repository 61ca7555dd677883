#include "app/cards/deckbuilder.h"

#include "game/cards/decks.h"
#include "game/content/cardchecks.h"
#include "game/content/folding.h"

namespace sefer {
namespace {

constexpr int longestName = 40;

} // namespace

DeckBuilder::DeckBuilder(DuelHall &hall)
    : m_hall(hall)
{
    connect(this, &DeckBuilder::filterChanged, this, &DeckBuilder::filter);
    connect(&hall, &DuelHall::changed, this, &DeckBuilder::changed);
}

void DeckBuilder::edit(const QString &key)
{
    const Deck *deck = m_hall.deckOf(key);
    const Pack &pack = m_hall.studio().pack();
    if (!deck || deck != pack.decks.find(key)) {
        open(deck ? *deck : Deck());
        return;
    }
    //: The name of a deck that the player has copied. %1 is the original's.
    const QString name = tr("%1 (mine)").arg(m_hall.studio().words().nameOf(pack.decks, key));
    open({.name = name, .champion = deck->champion, .cards = deck->cards});
}

void DeckBuilder::create(const QString &championId)
{
    open({.name = tr("My deck"), .champion = championId});
}

void DeckBuilder::open(const Deck &deck)
{
    m_deck = deck;
    m_search.clear();
    m_cost = -1;
    emit filterChanged();
    emit opened();
}

void DeckBuilder::filter()
{
    m_matching.clear();
    const QString wanted = folded(m_search.trimmed());
    for (const Card *card : cards::collectionOf(m_hall.studio().pack(), m_deck.champion)) {
        const int bar = std::min(card->cost, int(cards::ManaCurve().size()) - 1);
        if ((m_cost < 0 || m_cost == bar)
            && (wanted.isEmpty() || folded(m_hall.studio().cardOf(card->id).summary).contains(wanted)))
            m_matching.append(card->id);
    }
    turnTo(0);
}

void DeckBuilder::turnTo(int page)
{
    m_page = std::clamp(page, 0, pages() - 1);
    emit changed();
}

CardInfo DeckBuilder::infoOf(const QString &cardId) const
{
    const Pack &pack = m_hall.studio().pack();
    const Card *card = pack.cards.find(cardId);
    CardInfo info = m_hall.studio().cardOf(cardId);
    info.copies = cards::copiesIn(m_deck, cardId);
    info.allowed = card ? copiesAllowed(pack, *card, m_deck.champion) : 0;
    return info;
}

QList<CardInfo> DeckBuilder::entries() const
{
    QList<CardInfo> infos;
    for (const DeckEntry &entry : m_deck.cards)
        infos.append(infoOf(entry.card));
    return infos;
}

QList<CardInfo> DeckBuilder::offered() const
{
    QList<CardInfo> infos;
    for (const QString &id : m_matching.mid(qsizetype(m_page) * pageSize, pageSize))
        infos.append(infoOf(id));
    return infos;
}

int DeckBuilder::size() const
{
    return cards::sizeOf(m_deck);
}

void DeckBuilder::rename(const QString &name)
{
    const QString tidy = name.simplified().left(longestName);
    if (!tidy.isEmpty() && std::exchange(m_deck.name, tidy) != tidy)
        m_hall.keep(m_deck);
}

void DeckBuilder::add(const QString &cardId)
{
    if (const Result<> added = cards::addCard(m_hall.studio().pack(), m_deck, cardId))
        m_hall.keep(m_deck);
    else
        emit m_hall.refused(added.error());
}

void DeckBuilder::remove(const QString &cardId)
{
    cards::removeCard(m_deck, cardId);
    m_hall.keep(m_deck);
}

} // namespace sefer
