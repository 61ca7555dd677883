#include "app/render/meadow.h"

#include "app/render/boardprojection.h"
#include "game/battle/random.h"
#include "game/figures/artlibrary.h"
#include "game/figures/palette.h"

#include <QPainter>

namespace sefer {
namespace {

void paintBoard(QPainter &painter, const BoardProjection &board, QSize cells)
{
    const QPolygonF edge = board.outline(QRectF({}, cells));
    for (const auto &[colour, width] : {std::pair(palette::boardEdge, 15.2), std::pair(palette::lightCell, 12.8)}) {
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(colour == palette::lightCell ? QBrush(colour) : Qt::NoBrush);
        painter.drawPolygon(edge);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette::darkCell);
    for (int row = 0; row < cells.height(); ++row) {
        for (int column = row % 2; column < cells.width(); column += 2)
            painter.drawPolygon(board.outline(QRectF(column, row, 1, 1)));
    }
}

// Drawn once and stamped, since a meadow has hundreds.
QImage plant(const QString &name, double size, double density)
{
    ArtLibrary library;
    const Picture &picture = *library.picture(":/art/ground/" + name + ".svg");
    QImage image((picture.bounds.size() * size * density).toSize().expandedTo({1, 1}),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(size * density, size * density);
    painter.translate(-picture.bounds.topLeft());
    picture.paint(painter);
    return image;
}

} // namespace

Meadow::Meadow(QQuickItem *parent)
    : VectorItem(parent)
{
    setOpaquePainting(true);
    setFillColor(palette::meadow);
}

void Meadow::paint(QPainter *painter)
{
    QPolygonF trodden;
    if (!m_board.isEmpty()) {
        const QSize cells = m_cells.toSize().expandedTo({1, 1});
        paintBoard(*painter, BoardProjection(m_board, cells.width(), cells.height()), cells);
        trodden = BoardProjection(m_board).outline({-0.13, -0.7, boardSize + 0.26, boardSize + 0.9});
    }

    const double density = painter->deviceTransform().m11();
    const std::array plants{plant("tuft", 0.9, density), plant("tulip", 0.9, density), plant("daisy", 0.9, density),
                            plant("hyacinth", 0.9, density)};
    const QImage trampled = plant("tuft", 0.6, density);
    Random scatter{1};
    constexpr int spacing = 46;
    for (int row = 0; row * spacing < height(); ++row) {
        for (int column = 0; column * spacing < width(); ++column) {
            const QPointF root((column + 0.5 * (row % 2)) * spacing + scatter.within(7),
                               (row + 0.75) * spacing + scatter.within(7));
            const bool onBoard = trodden.containsPoint(root, Qt::OddEvenFill);
            const QImage &image = onBoard ? trampled : plants.at(scatter.below(plants.size()));
            // Beside a board there is little room, so flowers stand close; an open meadow has fewer.
            if ((onBoard || m_board.isEmpty()) && scatter.below(onBoard ? 7 : 3) != 0)
                continue;
            const QSizeF size = QSizeF(image.size()) / density;
            painter->setOpacity(onBoard ? 0.3 : 1);
            painter->drawImage(QRectF(root - QPointF(size.width() / 2, size.height()), size), image);
        }
    }
}

} // namespace sefer
