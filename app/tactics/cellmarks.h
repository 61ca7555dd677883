#pragma once

#include "app/render/spritebatch.h"
#include "game/figures/tileset.h"

namespace sefer {

/// What is drawn on a map's cells in any colour: washes, outlines, arrows and health bars.
class CellMarks {
public:
    /// The tiles must outlive it.
    explicit CellMarks(const TileSet &tiles)
        : m_tiles(tiles)
    {
    }

    void drawWash(SpriteBatch &batch, QPointF centre, const QColor &colour);
    void drawOutline(SpriteBatch &batch, QPointF centre, const QColor &colour);
    /// Through the points, with its head on the last.
    void drawArrow(SpriteBatch &batch, const std::vector<QPointF> &points, const QColor &colour);
    /// `lost` is the share that is just lost, or about to be, beyond the `health` that is left.
    void drawBar(SpriteBatch &batch, QPointF centre, const QColor &colour, double health, double lost);

private:
    enum class Form { Wash, Outline, Flat, Joint, Head };

    const Picture &picture(Form form, const QColor &colour);

    const TileSet &m_tiles;
    std::map<std::pair<Form, QRgb>, Picture> m_pictures;
};

} // namespace sefer
