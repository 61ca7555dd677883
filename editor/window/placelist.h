#pragma once

#include "game/content/problem.h"

#include <QTreeView>

namespace sefer {

/// Places in a pack, each with a sentence: the problems, or the uses of a record. A click or Enter chooses one.
class PlaceList : public QTreeView {
    Q_OBJECT

public:
    enum class Content { Faults, Uses };

    explicit PlaceList(Content content, QWidget *parent = nullptr);

    void setPlaces(Problems places);
    QSize sizeHint() const override { return {400, 90}; }

signals:
    void chosen(const QString &file, const QString &field);

private:
    class Model;

    Model *m_model;
};

} // namespace sefer
