#pragma once

#include "app/cards/cardinfos.h"

#include <QAbstractListModel>

namespace sefer {

/// The cards of one zone, each a `card`.
class ZoneModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")

public:
    /// Gets there by the fewest removals, moves and insertions, so that a card that stays keeps its item.
    /// No two of the cards have one key.
    void follow(const QList<CardInfo> &cards);
    const QList<CardInfo> &cards() const { return m_cards; }

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_cards.size()); }
    QVariant data(const QModelIndex &index, int role) const override
    {
        return role == Qt::UserRole ? QVariant::fromValue(m_cards.at(index.row())) : QVariant();
    }
    QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "card"}}; }

private:
    QList<CardInfo> m_cards;
};

} // namespace sefer
