#pragma once

#include "app/render/vectoritem.h"

#include <QPainterPath>

namespace sefer {

/// A gilt-rimmed panel, button or arch of any size. Its rim and shadow lie inside the item.
class Ornament : public sefer::VectorItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Shape shape MEMBER m_shape NOTIFY appearanceChanged)
    Q_PROPERTY(QColor fill MEMBER m_fill NOTIFY appearanceChanged)
    /// Transparent for gilt.
    Q_PROPERTY(QColor rim MEMBER m_rim NOTIFY appearanceChanged)
    Q_PROPERTY(bool shadow MEMBER m_shadow NOTIFY appearanceChanged)

public:
    enum Shape { Cartouche, Panel, Button, Arch };
    Q_ENUM(Shape)

    using VectorItem::VectorItem;

    void paint(QPainter *painter) override;

private:
    QPainterPath outline(const QRectF &area) const;

    Shape m_shape = Panel;
    QColor m_fill;
    QColor m_rim = Qt::transparent;
    bool m_shadow = true;
};

} // namespace sefer
