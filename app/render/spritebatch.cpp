#include "app/render/spritebatch.h"

#include <algorithm>

namespace sefer {
namespace {

std::uint8_t toByte(double share)
{
    return std::uint8_t(std::lround(255 * std::clamp(share, 0.0, 1.0)));
}

} // namespace

void SpriteBatch::setPixelRatio(double ratio)
{
    // Finer than the screen where that is cheap, because turning blurs a sprite; and in steps, so that dragging
    // the window's edge does not rasterise at every pixel.
    const double wanted = std::max(ratio, std::min(ratio * 1.25, 2.0));
    const double stepped = std::exp2(std::ceil(std::log2(wanted) * 4) / 4);
    if (std::exchange(m_pixelRatio, stepped) != stepped)
        forgetPictures();
}

void SpriteBatch::forgetPictures()
{
    m_atlas.clear();
    m_vertices.clear();
}

void SpriteBatch::draw(const Picture &picture, double size, const Stamp &stamp)
{
    if (const Atlas::Sprite sprite = m_atlas.sprite(picture, size * m_pixelRatio); !sprite.pixels.isEmpty())
        addQuad(sprite.bounds, sprite.pixels, stamp);
}

void SpriteBatch::fill(const Picture &picture, const QRectF &area)
{
    const QRectF pixels = m_atlas.sprite(picture, m_pixelRatio).pixels;
    if (!pixels.isEmpty() && !area.isEmpty())
        addQuad(area, QRectF(pixels.center().x(), pixels.top() + 3, 0, pixels.height() - 6), {});
}

void SpriteBatch::line(const Picture &picture, const QLineF &line, double width)
{
    const QRectF pixels = m_atlas.sprite(picture, m_pixelRatio).pixels;
    const double length = line.length();
    if (!pixels.isEmpty() && length > 0)
        addQuad({0, -width / 2, length, width}, {pixels.center().x(), pixels.top(), 0, pixels.height()},
                {.placing = {line.p1(), line.dx() / length, line.dy() / length}});
}

void SpriteBatch::stretch(const Picture &picture, const QPolygonF &corners, double opacity)
{
    const size_t first = m_vertices.size();
    draw(picture, 1, {.opacity = opacity});
    constexpr std::array cornerOfVertex{0, 1, 3, 2};
    for (size_t i = first; i < m_vertices.size(); ++i) {
        const QPointF corner = corners.at(cornerOfVertex.at(i - first));
        m_vertices[i].x = float(corner.x());
        m_vertices[i].y = float(corner.y());
    }
}

void SpriteBatch::addQuad(const QRectF &bounds, const QRectF &pixels, const Stamp &stamp)
{
    const std::uint8_t flash = toByte(stamp.flash);
    const std::array tint{flash, flash, flash, toByte(stamp.opacity)};
    const auto addCorner = [&](QPointF corner, QPointF pixel) {
        const QPointF placed = stamp.placing.map(corner);
        m_vertices.push_back({float(stamp.position.x() + placed.x() * stamp.scale.x()),
                              float(stamp.position.y() + placed.y() * stamp.scale.y()), float(pixel.x()),
                              float(pixel.y()), tint});
    };
    addCorner(bounds.topLeft(), pixels.topLeft());
    addCorner(bounds.topRight(), pixels.topRight());
    addCorner(bounds.bottomLeft(), pixels.bottomLeft());
    addCorner(bounds.bottomRight(), pixels.bottomRight());
}

} // namespace sefer
