#pragma once

#include "game/figures/atlas.h"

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

    void beginFrame() { m_vertices.clear(); }
    /// `size` is the scale that the picture is usually drawn at, which sets how finely it is rasterised.
    void draw(const Picture &picture, double size, const Stamp &stamp);
    /// The middle of the picture's pixels, stretched over a rectangle.
    void fill(const Picture &picture, const QRectF &area);
    /// The middle of the picture's pixels, as a line.
    void line(const Picture &picture, const QLineF &line, double width);
    /// The whole picture, between four corners given in order round it.
    void stretch(const Picture &picture, const QPolygonF &corners, double opacity);

    /// Four to a quad: top left, top right, bottom left, bottom right.
    const std::vector<Vertex> &vertices() const { return m_vertices; }
    const QImage &atlasImage() const { return m_atlas.image(); }

private:
    void addQuad(const QRectF &bounds, const QRectF &pixels, const Stamp &stamp);

    Atlas m_atlas;
    double m_pixelRatio = 1;
    std::vector<Vertex> m_vertices;
};

} // namespace sefer
