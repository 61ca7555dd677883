#include "app/tactics/cellmarks.h"

#include "game/figures/palette.h"

#include <QPainter>

namespace sefer {
namespace {

constexpr double arrowWidth = 15;

} // namespace

const Picture &CellMarks::picture(Form form, const QColor &colour)
{
    const auto [entry, isNew] = m_pictures.try_emplace({form, colour.rgba()});
    if (!isNew)
        return entry->second;
    const QPolygonF cell = m_tiles.outline(0.09);
    const QPolygonF head({{20, 0}, {-10, -20}, {-10, 20}});
    const QRectF flat(-arrowWidth / 2, -arrowWidth / 2, arrowWidth, arrowWidth);
    const QRectF bounds = form == Form::Flat || form == Form::Joint
                              ? flat
                              : (form == Form::Head ? head : cell).boundingRect().adjusted(-5, -5, 5, 5);
    entry->second = {bounds, [=](QPainter &painter) {
                         const auto pen = [](const QColor &ink, double width) {
                             return QPen(ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
                         };
                         painter.setBrush(form == Form::Outline ? QBrush() : colour);
                         if (form == Form::Wash) {
                             painter.setPen(pen(QColor(colour.rgb()).darker(150), 2.4));
                             painter.drawPolygon(cell);
                         } else if (form == Form::Outline) {
                             for (const QPen &stroke : {pen(colour.darker(220), 7), pen(colour, 4.4)}) {
                                 painter.setPen(stroke);
                                 painter.drawPolygon(cell);
                             }
                         } else {
                             painter.setPen(Qt::NoPen);
                             if (form == Form::Head)
                                 painter.drawPolygon(head);
                             else
                                 form == Form::Joint ? painter.drawEllipse(flat) : painter.drawRect(flat);
                         }
                     }};
    return entry->second;
}

void CellMarks::drawWash(SpriteBatch &batch, QPointF centre, const QColor &colour)
{
    batch.draw(picture(Form::Wash, colour), 1, {centre});
}

void CellMarks::drawOutline(SpriteBatch &batch, QPointF centre, const QColor &colour)
{
    batch.draw(picture(Form::Outline, colour), 1, {centre});
}

// Twice: a little wider in ink first, for its outline.
void CellMarks::drawArrow(SpriteBatch &batch, const std::vector<QPointF> &points, const QColor &colour)
{
    if (points.size() < 2)
        return;
    const QLineF last(points[points.size() - 2], points.back());
    for (const auto &[ink, scale] : {std::pair(palette::ink, 1.0), {colour, 0.7}}) {
        for (size_t i = 1; i < points.size(); ++i) {
            batch.draw(picture(Form::Joint, ink), 1, {points[i - 1], {scale, scale}});
            batch.line(picture(Form::Flat, ink), {points[i - 1], points[i]}, 1.2 * arrowWidth * scale);
        }
        const double headScale = (1.3 + scale) / 2;
        batch.draw(
            picture(Form::Head, ink), 1,
            {points.back(), QPointF(headScale, headScale) * (scale < 1 ? 0.92 : 1), Placing::turn(-last.angle())});
    }
}

void CellMarks::drawBar(SpriteBatch &batch, QPointF centre, const QColor &colour, double health, double lost)
{
    const QRectF inside = QRectF(-27, -3.5, 54, 7).translated(centre);
    const auto fill = [&](const QColor &paint, double share) {
        batch.fill(picture(Form::Flat, paint), {inside.topLeft(), QSizeF(inside.width() * share, inside.height())});
    };
    // The rim parts it from a base of the same colour.
    batch.fill(picture(Form::Flat, palette::ivory), inside.adjusted(-3.5, -3.5, 3.5, 3.5));
    batch.fill(picture(Form::Flat, palette::ink), inside.adjusted(-2, -2, 2, 2));
    fill(palette::empty, 1);
    fill(palette::ivory, health + lost);
    fill(colour, health);
}

} // namespace sefer
