#include "app/cards/zonemodel.h"

namespace sefer {
namespace {

// Its size if there is none.
int rowIn(const QList<CardInfo> &cards, const QString &key)
{
    return int(std::ranges::find(cards, key, &CardInfo::key) - cards.begin());
}

// The keys of a longest run of `now` that is already in the order of `wanted`.
QStringList longestInOrder(const QList<CardInfo> &now, const QList<CardInfo> &wanted)
{
    QList<QStringList> endingAt;
    for (const CardInfo &card : now) {
        QStringList longest;
        for (const QStringList &run : std::as_const(endingAt)) {
            if (run.size() > longest.size() && rowIn(wanted, run.constLast()) < rowIn(wanted, card.key))
                longest = run;
        }
        endingAt.append(longest << card.key);
    }
    return endingAt.isEmpty() ? QStringList() : std::ranges::max(endingAt, {}, &QStringList::size);
}

} // namespace

void ZoneModel::follow(const QList<CardInfo> &cards)
{
    for (int row = rowCount() - 1; row >= 0; --row) {
        if (rowIn(cards, m_cards[row].key) < cards.size())
            continue;
        beginRemoveRows({}, row, row);
        m_cards.remove(row);
        endRemoveRows();
    }
    // From the end, each goes just before the one that follows it.
    const QStringList staying = longestInOrder(m_cards, cards);
    for (qsizetype place = cards.size() - 1; place >= 0; --place) {
        const int next = place + 1 < cards.size() ? rowIn(m_cards, cards[place + 1].key) : rowCount();
        const int row = rowIn(m_cards, cards[place].key);
        if (row == rowCount()) {
            beginInsertRows({}, next, next);
            m_cards.insert(next, cards[place]);
            endInsertRows();
        } else if (!staying.contains(cards[place].key) && beginMoveRows({}, row, row, {}, next)) {
            m_cards.move(row, next > row ? next - 1 : next);
            endMoveRows();
        }
    }
    for (int row = 0; row < rowCount(); ++row) {
        if (std::exchange(m_cards[row], cards[row]) != cards[row])
            emit dataChanged(index(row), index(row));
    }
}

} // namespace sefer
