#pragma once

#include "app/render/vectoritem.h"

namespace sefer {

/// The opaque ground: grass with flowers, and the board if `board` is not empty.
class Meadow : public sefer::VectorItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QRectF board MEMBER m_board NOTIFY appearanceChanged)
    /// Columns and rows.
    Q_PROPERTY(QSizeF cells MEMBER m_cells NOTIFY appearanceChanged)

public:
    explicit Meadow(QQuickItem *parent = nullptr);

    void paint(QPainter *painter) override;

private:
    QRectF m_board;
    QSizeF m_cells;
};

} // namespace sefer
