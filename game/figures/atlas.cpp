#include "game/figures/atlas.h"

#include <QPainter>

namespace sefer {
namespace {

constexpr int width = 1024;
constexpr int maxHeight = 8192;
constexpr int heightStep = 128;
constexpr double maxSpriteSide = 1000;
// Clear pixels round each sprite, so that its edge is smooth at any angle and takes nothing from a neighbour.
constexpr int margin = 2;

} // namespace

Atlas::Sprite Atlas::sprite(const Picture &picture, double density)
{
    const std::pair key(&picture, density);
    if (const auto found = m_sprites.constFind(key); found != m_sprites.cend())
        return *found;

    const double scale = std::min(density, maxSpriteSide / std::max(picture.bounds.width(), picture.bounds.height()));
    const QSize size(qCeil(picture.bounds.width() * scale) + 2 * margin,
                     qCeil(picture.bounds.height() * scale) + 2 * margin);
    const Sprite sprite{allocate(size),
                        {picture.bounds.topLeft() - QPointF(margin, margin) / scale, QSizeF(size) / scale}};
    if (!sprite.pixels.isEmpty()) {
        QPainter painter(&m_image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setClipRect(sprite.pixels.adjusted(1, 1, -1, -1));
        painter.translate(sprite.pixels.topLeft());
        painter.scale(scale, scale);
        painter.translate(-sprite.bounds.topLeft());
        picture.paint(painter);
    }
    return *m_sprites.insert(key, sprite);
}

void Atlas::clear()
{
    *this = {};
}

QRect Atlas::allocate(QSize size)
{
    auto shelf = std::ranges::find_if(m_shelves, [&](const QRect &row) {
        return row.height() >= size.height() && row.height() <= size.height() * 3 / 2
               && row.width() + size.width() <= width;
    });
    if (shelf == m_shelves.end()) {
        const QRect row(0, m_shelves.empty() ? 0 : m_shelves.back().bottom() + 1, 0, size.height() * 9 / 8);
        if (row.bottom() >= maxHeight)
            return {};
        shelf = m_shelves.insert(m_shelves.end(), row);
    }
    if (shelf->bottom() >= m_image.height()) {
        if (m_image.isNull()) {
            m_image = QImage(width, 1, QImage::Format_ARGB32_Premultiplied);
            m_image.fill(Qt::transparent);
        }
        m_image = m_image.copy(0, 0, width, (shelf->bottom() / heightStep + 1) * heightStep); // pads with zeros
    }
    const QRect place(QPoint(shelf->width(), shelf->y()), size);
    shelf->setWidth(shelf->width() + size.width());
    return place;
}

} // namespace sefer
