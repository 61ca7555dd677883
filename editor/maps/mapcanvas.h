#pragma once

#include "editor/maps/stroke.h"
#include "game/figures/mappainter.h"

#include <QAbstractScrollArea>

namespace sefer {

/// A map to zoom, pan and paint on, with the mouse or with the arrow keys and Space.
class MapCanvas : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit MapCanvas(QWidget *parent = nullptr);

    /// Null for none. The pack may have errors.
    void display(const Pack &pack, const Map *map);
    /// Its units or their pictures have changed; the next display() draws them afresh.
    void forgetPictures() { m_picturesAreStale = true; }
    const MapDraft &draft() const { return m_draft; }
    void setKit(const MapKit &kit);

    void zoomBy(double factor) { zoomAt(m_scale * factor, QRectF(viewport()->rect()).center()); }
    /// It stays fitted until it is zoomed.
    void fit();
    /// Puts the cursor there, and that in sight.
    void pointAt(QPoint place);
    QPoint cursorPlace() const { return m_cursor; }
    /// In the viewport.
    QPoint centreOf(QPoint place) const { return view().map(m_plan.centreOf(place)).toPoint(); }

signals:
    /// The draft has changed, and should be stored.
    void stroked(const QString &name);
    void picked(QPoint place);
    void pointed(QPoint place);
    void refused(const QString &reason);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *) override;
    void scrollContentsBy(int dx, int dy) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *) override { endStroke(); }

private:
    QSize extent() const;
    QTransform view() const;
    QPoint placeAt(QPointF position) const { return m_plan.placeAt(view().inverted().map(position)); }
    void zoomAt(double scale, QPointF anchor);
    void fitScrollBars();
    void scrollBy(QPoint way);
    void refresh(const QRect &places);
    void moveCursor(QPoint place);
    void beginStroke(MapTool tool);
    void endStroke();
    void paintCursor(QPainter &painter);

    MapDraft m_draft;
    GridPlan m_plan;
    std::unique_ptr<MapPainter> m_painter; ///< Null without a map.
    bool m_picturesAreStale = true;
    MapKit m_kit;
    std::optional<Stroke> m_stroke;
    QPoint m_cursor{-1, -1};
    std::optional<QPoint> m_panningFrom;
    double m_scale = 0.5;
    bool m_fitted = true;
};

} // namespace sefer
