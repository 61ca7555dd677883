#pragma once

#include "game/figures/artlibrary.h"

#include <QImage>

namespace sefer {

/// One image that holds pictures as pixels, each rasterised when it is first asked for.
class Atlas {
public:
    struct Sprite {
        QRect pixels; ///< Empty if the atlas is full.
        QRectF bounds; ///< What those pixels cover, in the picture's coordinates.
    };

    /// `density` is pixels per unit of the picture. The picture must outlive the atlas or its next clear().
    Sprite sprite(const Picture &picture, double density);
    void clear();

    /// Premultiplied. It grows downwards, so sprites keep their places.
    const QImage &image() const { return m_image; }

private:
    QRect allocate(QSize size);

    QImage m_image;
    QHash<std::pair<const Picture *, double>, Sprite> m_sprites;
    std::vector<QRect> m_shelves; ///< Each as wide as it is filled.
};

} // namespace sefer
