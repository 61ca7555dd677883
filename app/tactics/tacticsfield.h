#pragma once

#include "app/tactics/mapscene.h"

#include <QPointer>
#include <QQuickItem>
#include <QVariantAnimation>

namespace sefer {

/// Shows the desk's match in one scene-graph node, through a camera that follows what happens.
class TacticsField : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sefer::TacticsDesk *desk READ desk WRITE setDesk NOTIFY deskChanged)
    /// As Theme.tactics.
    Q_PROPERTY(QVariantMap colours MEMBER m_colours NOTIFY appearanceChanged)
    /// The scale that the item is shown at.
    Q_PROPERTY(double density MEMBER m_density NOTIFY appearanceChanged)
    Q_PROPERTY(bool reducedMotion MEMBER m_calm NOTIFY appearanceChanged)
    /// What it shows, in the lengths of the map's plan.
    Q_PROPERTY(QRectF view READ view NOTIFY moved)
    Q_PROPERTY(bool showsAll READ showsAll NOTIFY moved)

public:
    explicit TacticsField(QQuickItem *parent = nullptr);

    TacticsDesk *desk() const { return m_desk; }
    void setDesk(TacticsDesk *desk);
    QRectF view() const;
    bool showsAll() const { return m_scene && view().contains(m_scene->plan().bounds()); }

    Q_INVOKABLE int cellAt(double x, double y) const;
    Q_INVOKABLE QPointF centreOf(int cell) const;
    /// The cells in view that the keyboard and the gamepad step between: the soldiers', and those that can be picked.
    Q_INVOKABLE QList<int> stops() const;

    Q_INVOKABLE void panBy(double right, double down);
    /// What lies under that point of the item stays there.
    Q_INVOKABLE void zoomBy(double factor, double x, double y);
    /// A point of the plan.
    Q_INVOKABLE void centreOn(QPointF point);

signals:
    void deskChanged();
    void appearanceChanged();
    void moved();

protected:
    void updatePolish() override;
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *) override;
    void geometryChange(const QRectF &now, const QRectF &before) override;

private:
    void stage();
    void frame();
    void look(QPointF centre, double zoom);
    void bringIntoView(int cell);

    QPointer<TacticsDesk> m_desk;
    QVariantMap m_colours;
    double m_density = 1;
    bool m_calm = false;
    QPointF m_centre;
    double m_zoom = 1;
    bool m_zoomedByHand = false;
    QVariantAnimation m_glide;
    std::unique_ptr<MapScene> m_scene;
    SpriteBatch m_batch;
};

} // namespace sefer
