#include "app/render/healthchart.h"

#include "game/battle/phrases.h"
#include "game/figures/palette.h"

#include <QPainter>

namespace sefer {
namespace {

// The sides differ in shape as well as in colour.
void paintDeath(QPainter &painter, QPointF at, Side side)
{
    constexpr double size = 6;
    if (side == Side::Player)
        painter.drawEllipse(at, size, size);
    else
        painter.drawPolygon(QPolygonF({{0, -size}, {size, 0}, {0, size}, {-size, 0}}).translated(at));
}

} // namespace

void HealthChart::setPlayback(Playback *playback)
{
    m_playback = playback;
    emit appearanceChanged();
}

void HealthChart::paint(QPainter *painter)
{
    if (!m_playback || !m_playback->battle())
        return;
    const Tally &tally = m_playback->tally();
    const QRectF plot = boundingRect().adjusted(52, 12, -22, -28);
    const int lastTick = std::max(int(tally.health.size()) - 1, 1);
    const auto pointAt = [&](int tick, double share) {
        return QPointF(plot.left() + plot.width() * tick / lastTick, plot.bottom() - plot.height() * share);
    };
    QFont font(palette::fontFamily);
    font.setPixelSize(16);
    painter->setFont(font);
    const auto rule = [&](QPointF from, QPointF to, const QRectF &label, int alignment, const QString &text) {
        painter->setPen(QPen(palette::shade, 1));
        painter->drawLine(from, to);
        painter->setPen(palette::empty);
        painter->drawText(label.translated(from), alignment, text);
    };
    for (const double share : {0.0, 0.5, 1.0})
        rule(pointAt(0, share), pointAt(lastTick, share), {-52, -12, 46, 24}, Qt::AlignRight | Qt::AlignVCenter,
             percentText(share));
    const int stride = 5 * (1 + lastTick / (60 * ticksPerSecond));
    for (int second = stride; second * ticksPerSecond <= lastTick; second += stride)
        rule(pointAt(second * ticksPerSecond, 0), pointAt(second * ticksPerSecond, 1), {-40, 4, 80, 24},
             //: On a chart's axis: %1 is a number of seconds.
             Qt::AlignCenter, tr("%1 s").arg(second));

    for (const Side side : {Side::Enemy, Side::Player}) {
        const auto healthOf = [side](const std::array<double, 2> &both) { return both.at(size_t(side)); };
        const double most = std::max(healthOf(std::ranges::max(tally.health, {}, healthOf)), 1.0);
        const QColor colour = side == Side::Player ? palette::company : palette::horde;
        QPolygonF line;
        for (const std::array<double, 2> &both : tally.health)
            line.append(pointAt(int(line.size()), healthOf(both) / most));
        painter->setPen(QPen(colour, side == Side::Player ? 4 : 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->drawPolyline(line);
        painter->setPen(QPen(palette::ink, 1.5));
        painter->setBrush(colour);
        for (const Tally::Death &death : tally.deaths) {
            if (death.side == side)
                paintDeath(*painter, line[death.tick], side);
        }
    }
}

} // namespace sefer
