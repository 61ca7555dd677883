#pragma once

#include "game/figures/artlibrary.h"
#include "game/figures/palette.h"

#include <QImage>

namespace sefer {

/// A backdrop as pixels, with the ground that it gives.
struct Land {
    static constexpr QSizeF size{2400, 340};

    struct Layer {
        QImage image;
        QRectF area; ///< In the backdrop.
        double travel = 0; ///< How far it slides each way.
    };

    /// Only the middle `width` of it, at `density` pixels a unit; as one layer unless `layered`. For any thread.
    static Land draw(const QString &file, double width, double density, bool layered);

    std::vector<Layer> layers; ///< Back to front; the first is opaque.
    QColor ground = palette::meadow;
    std::vector<Picture> sprigs; ///< The first is the plainest.
};

} // namespace sefer
