#pragma once

#include "app/cards/cardstudio.h"
#include "game/turns/match.h"

#include <QAbstractListModel>

namespace sefer {

/// What has been done in a duel, as one seat saw it: each a `line`, its `seat`, whether it `opens` a turn, and its
/// `card`.
class DuelHistory : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")

public:
    /// Forgets all. Both must live until the next call.
    void reset(const cards::Catalogue &catalogue, const CardStudio &studio);
    /// After every change to the match.
    void follow(const turns::Match &match, int viewer);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_events.size()); }
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    QString lineOf(const QJsonObject &event) const;

    const cards::Catalogue *m_catalogue = nullptr;
    const CardStudio *m_studio = nullptr;
    QList<QJsonObject> m_events;
    int m_position = 0;
    int m_viewer = turns::onlooker;
    int m_rewinds = 0;
};

} // namespace sefer
