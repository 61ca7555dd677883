#include "app/render/spritebatch.h"

#include <algorithm>

namespace sefer {
namespace {

std::uint8_t toByte(double share)
{
    return std::uint8_t(255.5 * std::clamp(share, 0.0, 1.0));
}

std::array<std::uint8_t, 4> tintOf(const SpriteBatch::Stamp &stamp)
{
    const std::uint8_t flash = toByte(stamp.flash);
    return {flash, flash, flash, toByte(stamp.opacity)};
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
    forgetPuppets();
    beginFrame();
}

void SpriteBatch::draw(const Picture &picture, double size, const Stamp &stamp)
{
    if (const Atlas::Sprite sprite = m_atlas.sprite(picture, size * m_pixelRatio); !sprite.pixels.isEmpty())
        addQuad(sprite.bounds, sprite.pixels, stamp);
}

void SpriteBatch::draw(const Puppet &puppet, const PerJoint<Placing> &joints, double size, const Stamp &stamp)
{
    const std::vector<Puppet::Layer> &layers = puppet.layers();
    std::vector<Atlas::Sprite> &sprites = m_puppetSprites[{&puppet, size}];
    while (sprites.size() < layers.size())
        sprites.push_back(m_atlas.sprite(*layers[sprites.size()].picture, size * m_pixelRatio));
    const Tint tint = tintOf(stamp);
    for (size_t i = 0; i < layers.size(); ++i) {
        if (!sprites[i].pixels.isEmpty())
            addQuad(sprites[i].bounds, sprites[i].pixels, stamp, joints[layers[i].joint] * layers[i].offset, tint);
    }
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
    const size_t first = m_used;
    draw(picture, 1, {.opacity = opacity});
    constexpr std::array cornerOfVertex{0, 1, 3, 2};
    for (size_t i = first; i < m_used; ++i) {
        const QPointF corner = corners.at(cornerOfVertex.at(i - first));
        m_vertices[i].x = float(corner.x());
        m_vertices[i].y = float(corner.y());
    }
}

void SpriteBatch::addQuad(const QRectF &bounds, const QRectF &pixels, const Stamp &stamp)
{
    addQuad(bounds, pixels, stamp, stamp.placing, tintOf(stamp));
}

void SpriteBatch::addQuad(const QRectF &bounds, const QRectF &pixels, const Stamp &stamp, const Placing &placing,
                          Tint tint)
{
    if (m_used == m_vertices.size())
        m_vertices.resize(2 * m_used + 4);
    const auto scaled = [&](QPointF way) { return QPointF(way.x() * stamp.scale.x(), way.y() * stamp.scale.y()); };
    const QPointF corner = stamp.position + scaled(placing.map(bounds.topLeft()));
    const QPointF across = scaled(QPointF(placing.cos, placing.sin) * bounds.width());
    const QPointF down = scaled(QPointF(-placing.sin, placing.cos) * bounds.height());
    const auto vertex = [tint](QPointF at, QPointF pixel) {
        return Vertex{float(at.x()), float(at.y()), float(pixel.x()), float(pixel.y()), tint};
    };
    Vertex *quad = &m_vertices[std::exchange(m_used, m_used + 4)];
    quad[0] = vertex(corner, pixels.topLeft());
    quad[1] = vertex(corner + across, pixels.topRight());
    quad[2] = vertex(corner + down, pixels.bottomLeft());
    quad[3] = vertex(corner + across + down, pixels.bottomRight());
}

} // namespace sefer
