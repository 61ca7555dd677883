#include "app/render/vectoritem.h"

namespace sefer {

VectorItem::VectorItem(QQuickItem *parent)
    : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &VectorItem::appearanceChanged, this, &VectorItem::refresh);
    connect(this, &QQuickItem::widthChanged, this, &VectorItem::refresh);
    connect(this, &QQuickItem::heightChanged, this, &VectorItem::refresh);
}

void VectorItem::refresh()
{
    setTextureSize((size() * m_density).toSize().expandedTo({1, 1}));
    update();
}

} // namespace sefer
