#pragma once

#include "game/content/curve.h"
#include "game/content/schema.h"

#include <QWidget>

namespace sefer {

QPixmap curveThumbnail(const Curve &curve, QSize size);

/// Draws curves over one grid, and lets the keys and tangents of the first be dragged.
class CurveCanvas : public QWidget {
    Q_OBJECT

public:
    struct Series {
        Curve curve;
        QColor colour;
    };

    explicit CurveCanvas(QWidget *parent = nullptr);

    /// The first is the one being edited, and its values must stay within `range`.
    void setSeries(std::vector<Series> series, Range range);
    /// With two or more the axis is labelled by rank or level, and keys snap to those.
    void setRanks(int ranks);
    void setSnapping(bool on) { m_snapping = on; }
    /// Labels the values in percent.
    void setShowsShares(bool on) { m_showsShares = on; }
    void fit();

    /// -1 if none.
    int selectedKey() const { return m_key; }
    void selectKey(int key);
    QPointF toScreen(QPointF point) const;
    QSize sizeHint() const override { return {520, 320}; }

signals:
    void gestureBegan();
    void edited(const sefer::Curve &curve);
    void keySelected();

protected:
    void paintEvent(QPaintEvent *) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    enum class Grip { None, Key, In, Out, View };

    const Curve &curve() const;
    QRectF plot() const;
    QPointF toCurve(QPointF screen) const;
    QPointF snapped(QPointF point) const;
    std::optional<QPointF> handleOf(Grip side) const;
    Grip grab(QPointF screen);
    void dragTangent(QPointF screen, bool alone);
    void paintGrid(QPainter &painter) const;
    void paintKeys(QPainter &painter) const;

    std::vector<Series> m_series;
    Range m_range;
    int m_ranks = 0;
    bool m_snapping = true;
    bool m_showsShares = false;
    QRectF m_view{0, 0, 1, 1}; ///< In the curves' own coordinates.
    int m_key = -1;
    Grip m_grip = Grip::None;
    QPointF m_lastMouse;
    bool m_dragged = false;
};

} // namespace sefer
