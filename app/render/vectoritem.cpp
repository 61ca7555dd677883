#include "app/render/vectoritem.h"

#include <QSGNode>

namespace sefer {

VectorItem::VectorItem(QQuickItem *parent)
    : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &VectorItem::appearanceChanged, this, &VectorItem::refresh);
    connect(this, &QQuickItem::widthChanged, this, &VectorItem::refresh);
    connect(this, &QQuickItem::heightChanged, this, &VectorItem::refresh);
    connect(this, &QQuickItem::visibleChanged, this, &VectorItem::refresh);
}

// Qt would paint a hidden item too, and keep its texture.
QSGNode *VectorItem::updatePaintNode(QSGNode *old, UpdatePaintNodeData *data)
{
    if (isVisible())
        return QQuickPaintedItem::updatePaintNode(old, data);
    delete old;
    return nullptr;
}

void VectorItem::refresh()
{
    setTextureSize((size() * m_density).toSize().expandedTo({1, 1}));
    update();
}

} // namespace sefer
