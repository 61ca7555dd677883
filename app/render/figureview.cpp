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
    if (m_portrait && puppet.has(Joint::Head))
        puppet.keepBust();
    const auto centreOn = [&](QPointF bottomCentre, double zoom) {
        painter.translate(width() / 2, height());
        painter.scale(m_facingLeft ? -zoom : zoom, zoom);
        painter.translate(-bottomCentre);
    };
    if (m_portrait && puppet.has(Joint::Helmet)) {
        centreOn(puppet.pose({})[Joint::Head].origin + QPointF(-2, 28), m_zoom);
    } else if (const QRectF head = puppet.headBounds(); m_portrait && !head.isEmpty()) {
        // A creature's head is of any size, so it is fitted to the frame.
        const double zoom = std::min(1.05 * width() / head.width(), 0.92 * height() / head.height());
        centreOn(head.center() + QPointF(0, 0.44 * height() / zoom), zoom);
    } else {
        painter.setTransform(puppet.fitInto(size(), m_zoom, m_facingLeft), true);
    }
    puppet.paint(painter);
}

} // namespace sefer
