#pragma once

#include <QColor>
#include <QPainterPath>

class QPainter;

// The outlines of the interface's panels, and their gilt rim.
namespace sefer {

/// Lobed at both ends, with a point at each.
QPainterPath cartouchePath(const QRectF &area);
/// A rectangle with scooped corners.
QPainterPath panelPath(const QRectF &area);
/// A pointed arch.
QPainterPath archPath(const QRectF &area);

QBrush giltBrush(const QRectF &area);

/// Fills the path, with an ink-edged rim `width` wide outside it.
void paintRimmed(QPainter &painter, const QPainterPath &path, const QBrush &fill, const QBrush &rim, double width);

} // namespace sefer
