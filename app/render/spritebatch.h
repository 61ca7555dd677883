#pragma once

#include "game/figures/atlas.h"
#include "game/figures/puppet.h"

#include <span>

namespace sefer {

/// One frame's sprites, back to front, as quads into one atlas.
class SpriteBatch {
public:
    struct Vertex {
        float x;
        float y;
        float u; ///< In the atlas's pixels.
        float v;
        std::array<std::uint8_t, 4> tint;
    };

    /// Where a picture goes: placed, then scaled (a negative x mirrors), then moved to `position`.
    struct Stamp {
        QPointF position;
        QPointF scale{1, 1};
        Placing placing;
        double opacity = 1;
        double flash = 0;
    };

    /// Screen pixels for each unit of the frame's coordinates. A change drops the atlas.
    void setPixelRatio(double ratio);
    void forgetPictures();
    void forgetPuppets() { m_puppetSprites.clear(); }

    void beginFrame() { m_used = 0; }
    /// `size` is the scale that the picture is usually drawn at, which sets how finely it is rasterised.
    void draw(const Picture &picture, double size, const Stamp &stamp);
    /// Each of its layers on its joint. The puppet must outlive the next forgetPuppets().
    void draw(const Puppet &puppet, const PerJoint<Placing> &joints, double size, const Stamp &stamp);
    /// The middle of the picture's pixels, stretched over a rectangle.
    void fill(const Picture &picture, const QRectF &area);
    /// The middle of the picture's pixels, as a line.
    void line(const Picture &picture, const QLineF &line, double width);
    /// The whole picture, between four corners given in order round it.
    void stretch(const Picture &picture, const QPolygonF &corners, double opacity);

    /// Four to a quad: top left, top right, bottom left, bottom right.
    std::span<const Vertex> vertices() const { return {m_vertices.data(), m_used}; }
    const QImage &atlasImage() const { return m_atlas.image(); }

private:
    using Tint = std::array<std::uint8_t, 4>;

    void addQuad(const QRectF &bounds, const QRectF &pixels, const Stamp &stamp);
    void addQuad(const QRectF &bounds, const QRectF &pixels, const Stamp &stamp, const Placing &placing, Tint tint);

    Atlas m_atlas;
    double m_pixelRatio = 1;
    QHash<std::pair<const Puppet *, double>, std::vector<Atlas::Sprite>> m_puppetSprites;
    std::vector<Vertex> m_vertices; ///< It only grows.
    size_t m_used = 0;
};

} // namespace sefer
