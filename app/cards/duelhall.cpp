#include "app/cards/duelhall.h"

#include "game/cards/cards.h"
#include "game/content/cardchecks.h"

#include <QUuid>

#include <ranges>

namespace sefer {
namespace {

// No id has a colon.
constexpr QLatin1String ownPrefix("own:");

} // namespace

DuelHall::DuelHall(QString folder, MatchShelf &shelf)
    : m_folder(std::move(folder))
    , m_shelf(shelf)
{
}

void DuelHall::usePack(const Pack &pack)
{
    m_studio = std::make_unique<CardStudio>(pack);
    m_own.clear();
    emit changed();
}

void DuelHall::open()
{
    QStringList faults;
    m_own = folder().read(m_studio->pack(), faults);
    emit changed();
    if (!faults.isEmpty())
        emit notice(tr("A deck cannot be read"), faults.mid(0, 5).join("\n\n"));
}

void DuelHall::retranslate()
{
    m_studio->retranslate();
    emit changed();
}

DeckInfo DuelHall::infoOf(const Deck &deck, bool isOwn) const
{
    const Pack &pack = m_studio->pack();
    const Problems problems = checkDeck(pack, deck);
    const cards::ManaCurve curve = cards::manaCurveOf(pack, deck);
    return {isOwn ? ownPrefix + deck.id : deck.id,
            isOwn ? deck.name : m_studio->words().nameOf(pack.decks, deck.id),
            isOwn,
            problems.empty() ? QString() : problems.front().message,
            m_studio->championOf(deck.champion),
            {curve.begin(), curve.end()}};
}

QList<DeckInfo> DuelHall::decks() const
{
    QList<DeckInfo> infos;
    for (const Deck &deck : m_own)
        infos.append(infoOf(deck, true));
    std::ranges::stable_sort(
        infos, [](const DeckInfo &a, const DeckInfo &b) { return a.name.localeAwareCompare(b.name) < 0; });
    for (const Deck *deck : cards::playableDecks(m_studio->pack()) | std::views::reverse)
        infos.prepend(infoOf(*deck, false));
    return infos;
}

QList<CardInfo> DuelHall::champions() const
{
    QList<CardInfo> infos;
    for (const Champion &champion : m_studio->pack().champions)
        infos.append(m_studio->championOf(champion.id));
    return infos;
}

const Deck *DuelHall::deckOf(const QString &key) const
{
    if (!key.startsWith(ownPrefix))
        return m_studio->pack().decks.find(key);
    const auto own = m_own.constFind(key.sliced(ownPrefix.size()));
    return own == m_own.cend() ? nullptr : &*own;
}

void DuelHall::keep(Deck &deck)
{
    if (deck.id.isEmpty())
        deck.id = QUuid::createUuid().toString(QUuid::Id128).left(12);
    m_own.insert(deck.id, deck);
    emit changed();
    if (const Result<> written = folder().write(deck); !written)
        emit notice(tr("The deck cannot be saved"), written.error());
}

void DuelHall::remove(const QString &key)
{
    const QString id = key.mid(ownPrefix.size());
    if (const Result<> removed = folder().remove(id); !removed) {
        emit refused(removed.error());
        return;
    }
    m_own.remove(id);
    emit changed();
}

void DuelHall::begin(const QStringList &keys, const QList<int> &players, int turnSeconds)
{
    std::array<Deck, cards::duelSeats> chosen;
    turns::Terms terms{.turnSeconds = turnSeconds};
    for (int seat = 0; seat < cards::duelSeats; ++seat) {
        const Deck *deck = deckOf(keys.value(seat));
        const QString fault = deck ? infoOf(*deck, true).fault : cards::DuelText::tr("The pack has no finished deck.");
        if (!fault.isEmpty()) {
            emit refused(fault);
            return;
        }
        chosen.at(seat) = *deck;
        terms.players.push_back(turns::Player(players.value(seat)));
    }
    terms.setup = cards::setupOf(m_studio->pack(), chosen);
    m_shelf.beginOn(cards::rules(), std::move(terms));
}

} // namespace sefer
