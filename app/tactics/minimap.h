#pragma once

#include "app/render/vectoritem.h"
#include "app/tactics/tacticsdesk.h"

#include <QPointer>

namespace sefer {

/// The whole of the desk's map, with a dot for each soldier and place. Scrolling does not repaint it.
class Minimap : public sefer::VectorItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sefer::TacticsDesk *desk READ desk WRITE setDesk NOTIFY appearanceChanged)

public:
    using VectorItem::VectorItem;

    TacticsDesk *desk() const { return m_desk; }
    void setDesk(TacticsDesk *desk);
    void paint(QPainter *painter) override;

    /// Between the lengths of the map's plan and the item's.
    Q_INVOKABLE QRectF fromPlan(const QRectF &area) const { return transform().mapRect(area); }
    Q_INVOKABLE QPointF toPlan(double x, double y) const { return transform().inverted().map(QPointF(x, y)); }

private:
    QTransform transform() const;

    QPointer<TacticsDesk> m_desk;
};

} // namespace sefer
