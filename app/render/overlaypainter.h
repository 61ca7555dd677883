#pragma once

#include "app/render/boardprojection.h"
#include "app/render/playback.h"
#include "app/render/spritebatch.h"

namespace sefer {

/// Draws the overlays that a playback asks for: the rules' own view of the battle, at the bodies' real places.
class OverlayPainter {
public:
    OverlayPainter();

    void draw(SpriteBatch &batch, const Playback &playback, const BoardProjection &board);

private:
    void drawGrid(SpriteBatch &batch, const Battle &battle, const BoardProjection &board) const;
    const Picture &labelFor(State state);

    Picture m_gridLine;
    Picture m_occupied;
    Picture m_bodyLine;
    std::array<Picture, 2> m_sideLines;
    std::map<QString, Picture> m_labels;
};

} // namespace sefer
