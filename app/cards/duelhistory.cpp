#include "app/cards/duelhistory.h"

#include "game/cards/happening.h"

namespace sefer {
namespace {

enum Role { LineRole = Qt::UserRole, SeatRole, OpensRole, CardRole };

} // namespace

void DuelHistory::reset(const cards::Catalogue &catalogue, const CardStudio &studio)
{
    beginResetModel();
    m_catalogue = &catalogue;
    m_studio = &studio;
    m_events.clear();
    m_position = 0;
    endResetModel();
}

void DuelHistory::follow(const turns::Match &match, int viewer)
{
    if (viewer != m_viewer || match.rewinds() != m_rewinds)
        reset(*m_catalogue, *m_studio);
    m_viewer = viewer;
    m_rewinds = match.rewinds();
    QList<QJsonObject> added;
    for (const turns::Entry &entry : match.played().subspan(std::exchange(m_position, match.position()))) {
        for (const turns::Event &event : entry.eventsFor(viewer)) {
            if (const QJsonObject json = event.toJson(); !lineOf(json).isEmpty())
                added.append(json);
        }
    }
    if (added.isEmpty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + int(added.size()) - 1);
    m_events += added;
    endInsertRows();
}

QString DuelHistory::lineOf(const QJsonObject &event) const
{
    return cards::lineOf(event, [this](const QString &key) {
        const Champion *champion = (*m_catalogue)[m_catalogue->indexOf(key)].champion;
        const Pack &pack = m_studio->pack();
        return champion ? m_studio->words().nameOf(pack.champions, champion->id)
                        : m_studio->words().nameOf(pack.cards, key);
    });
}

QVariant DuelHistory::data(const QModelIndex &index, int role) const
{
    const cards::Happening happening = cards::happeningOf(*m_catalogue, m_events.at(index.row())).value();
    switch (role) {
    case LineRole:
        return lineOf(m_events.at(index.row()));
    case SeatRole:
        return happening.seat;
    case OpensRole:
        return happening.deed == cards::Deed::Began;
    case CardRole:
        return QVariant::fromValue(m_studio->infoOf((*m_catalogue)[happening.card]));
    default:
        return {};
    }
}

QHash<int, QByteArray> DuelHistory::roleNames() const
{
    return {{LineRole, "line"}, {SeatRole, "seat"}, {OpensRole, "opens"}, {CardRole, "card"}};
}

} // namespace sefer
