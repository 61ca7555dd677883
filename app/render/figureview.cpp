#include "app/render/figureview.h"

#include "game/figures/palette.h"
#include "game/figures/puppet.h"

#include <QPainter>

namespace sefer {

void FigureView::paint(QPainter *painter)
{
    if (!m_fallen) {
        paintFigure(*painter);
        return;
    }
    QImage image(painter->deviceTransform().mapRect(boundingRect()).size().toSize(),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter offscreen(&image);
    offscreen.setRenderHint(QPainter::Antialiasing);
    offscreen.scale(image.width() / width(), image.height() / height());
    paintFigure(offscreen);
    offscreen.resetTransform();
    const QImage grey = image.convertToFormat(QImage::Format_Grayscale8);
    offscreen.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    offscreen.drawImage(0, 0, grey);
    offscreen.setOpacity(0.35);
    offscreen.fillRect(image.rect(), palette::navy);
    painter->drawImage(boundingRect(), image);
}

void FigureView::paintFigure(QPainter &painter) const
{
    ArtLibrary library;
    Puppet puppet(library, m_look, m_fallen);
    if (m_portrait)
        puppet.disarm();
    const QRectF bounds = puppet.bounds();
    if (bounds.isEmpty())
        return;

    // The point of the figure that goes at the bottom centre.
    QPointF anchor(0, std::max(bounds.bottom(), 0.0) + 2);
    double zoom = m_zoom * m_look.scale;
    if (m_portrait && puppet.has(Joint::Helmet)) {
        anchor = puppet.pose({})[Joint::Head].origin + QPointF(-2, 28);
        zoom = m_zoom;
    } else if (m_portrait && !puppet.headBounds().isEmpty()) {
        // A creature's head is of any size, so it is fitted to the frame.
        const QRectF head = puppet.headBounds();
        zoom = std::min(1.05 * width() / head.width(), 0.92 * height() / head.height());
        anchor = head.center() + QPointF(0, 0.44 * height() / zoom);
    } else {
        zoom = std::min({zoom, height() / (anchor.y() - bounds.top()), width() / bounds.width()});
        const double half = width() / 2 / zoom;
        anchor.setX(std::max(bounds.right() - half, std::min(0.0, bounds.left() + half)));
    }
    painter.translate(width() / 2, height());
    painter.scale(m_facingLeft ? -zoom : zoom, zoom);
    painter.translate(-anchor);
    puppet.paint(painter);
}

} // namespace sefer
