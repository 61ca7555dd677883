#pragma once

#include "app/render/vectoritem.h"
#include "app/tactics/wartent.h"

#include <QPointer>

namespace sefer {

/// The whole of the map that is chosen in the tent.
class MapPreview : public sefer::VectorItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sefer::WarTent *tent READ tent WRITE setTent NOTIFY appearanceChanged)

public:
    using VectorItem::VectorItem;

    WarTent *tent() const { return m_tent; }
    void setTent(WarTent *tent);
    void paint(QPainter *painter) override;

private:
    QPointer<WarTent> m_tent;
};

/// From a plan's lengths to those of an area that shows the whole of it, in its middle.
QTransform fitting(const QRectF &bounds, QSizeF room);

} // namespace sefer
