#pragma once

#include "game/figures/artlibrary.h"
#include "game/figures/palette.h"

#include <QImage>

namespace sefer {

/// A backdrop as pixels, with the ground that it gives.
struct Land {
    struct Request {
        bool operator==(const Request &) const = default;

        QString file;
        QSizeF size; ///< The picture is made to cover this.
        QRectF shown; ///< The part of that which is wanted.
        double density = 0; ///< Pixels to a unit.
        bool layered = false;
    };

    struct Layer {
        QImage image;
        QRectF area; ///< In the backdrop.
        double travel = 0; ///< How far it slides each way.
    };

    /// For any thread.
    static Land draw(const Request &request);

    std::vector<Layer> layers; ///< Back to front; the first is opaque.
    QColor ground = palette::meadow;
    std::vector<Picture> sprigs; ///< The first is the plainest.
};

} // namespace sefer
