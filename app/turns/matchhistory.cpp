#include "app/turns/matchhistory.h"

namespace sefer {
namespace {

enum Role { TurnRole = Qt::UserRole, SeatRole, LineRole };

} // namespace

void MatchHistory::follow(const turns::Match &match, int viewer)
{
    m_match = &match;
    m_viewer = viewer;
    const int rows = int(match.log().size());
    if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    } else if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    }
    if (rows > 0)
        emit dataChanged(index(0), index(rows - 1));
}

QVariant MatchHistory::data(const QModelIndex &index, int role) const
{
    // The match changes a moment before this hears of it.
    if (index.row() >= std::ssize(m_match->log()))
        return {};
    const turns::Entry &entry = m_match->log()[index.row()];
    switch (role) {
    case TurnRole:
        return entry.turn;
    case SeatRole:
        return entry.seat;
    case LineRole:
        return m_match->describe(entry, m_viewer);
    default:
        return {};
    }
}

QHash<int, QByteArray> MatchHistory::roleNames() const
{
    return {{TurnRole, "turn"}, {SeatRole, "seat"}, {LineRole, "line"}};
}

} // namespace sefer
