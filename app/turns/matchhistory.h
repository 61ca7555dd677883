#pragma once

#include "game/turns/match.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace sefer {

/// A match's commands, the undone ones too, as one seat saw them: each a `turn`, a `seat` and a `line`.
class MatchHistory : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The table owns it")

public:
    /// After every change. The match must live until the next call.
    void follow(const turns::Match &match, int viewer);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    const turns::Match *m_match = nullptr;
    int m_viewer = turns::onlooker;
    int m_rows = 0;
};

} // namespace sefer
