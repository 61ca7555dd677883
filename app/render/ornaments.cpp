#include "app/render/ornaments.h"

#include "game/figures/palette.h"

#include <QPainter>

namespace sefer {

QPainterPath cartouchePath(const QRectF &area)
{
    const double half = area.height() / 2;
    const double lobe = std::min(half, 44.0);
    const double body = area.width() / 2 - 1.3 * lobe;
    QPainterPath path;
    path.moveTo(area.center() + QPointF(-body, -half));
    for (const double side : {1, -1}) {
        const auto at = [&](double along, double up) {
            return area.center() + QPointF(body + along * lobe, -up * half) * side;
        };
        path.lineTo(at(0, 1));
        path.cubicTo(at(0.45, 1), at(0.6, 0.8), at(0.58, 0.55));
        path.cubicTo(at(1, 0.55), at(0.9, 0.15), at(1.3, 0));
        path.cubicTo(at(0.9, -0.15), at(1, -0.55), at(0.58, -0.55));
        path.cubicTo(at(0.6, -0.8), at(0.45, -1), at(0, -1));
    }
    path.closeSubpath();
    return path;
}

QPainterPath panelPath(const QRectF &area)
{
    constexpr double scoop = 13;
    const auto round = [](QPointF corner) {
        return QRectF(corner - QPointF(scoop, scoop), QSizeF(2 * scoop, 2 * scoop));
    };
    QPainterPath path;
    path.moveTo(area.topLeft() + QPointF(scoop, 0));
    path.arcTo(round(area.topRight()), 180, 90);
    path.arcTo(round(area.bottomRight()), 90, 90);
    path.arcTo(round(area.bottomLeft()), 0, 90);
    path.arcTo(round(area.topLeft()), 270, 90);
    path.closeSubpath();
    return path;
}

QPainterPath archPath(const QRectF &area)
{
    const auto at = [&](double across, double down) { return area.topLeft() + QPointF(across, down) * area.width(); };
    QPainterPath path(area.bottomLeft());
    path.lineTo(at(0, 0.4));
    path.cubicTo(at(0, 0.17), at(0.31, 0.14), at(0.5, 0));
    path.cubicTo(at(0.69, 0.14), at(1, 0.17), at(1, 0.4));
    path.lineTo(area.bottomRight());
    path.closeSubpath();
    return path;
}

QBrush giltBrush(const QRectF &area)
{
    QLinearGradient gradient(area.topLeft(), area.bottomLeft());
    gradient.setStops({{0, palette::paleGold}, {0.5, palette::gold}, {1, palette::darkGold}});
    return gradient;
}

void paintRimmed(QPainter &painter, const QPainterPath &path, const QBrush &fill, const QBrush &rim, double width)
{
    constexpr double inkWidth = 1.6;
    const auto pen = [](const QBrush &brush, double penWidth) {
        return QPen(brush, penWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    };
    painter.strokePath(path, pen(palette::ink, 2 * width + inkWidth));
    painter.strokePath(path, pen(rim, 2 * width - inkWidth));
    painter.fillPath(path, fill);
    painter.strokePath(path, pen(palette::ink, 0.9));
}

} // namespace sefer
