#include "app/render/backdrop.h"

#include <QQmlFile>
#include <QQuickWindow>
#include <QSGImageNode>
#include <QtConcurrentRun>

namespace sefer {

Backdrop::Backdrop(QQuickItem *parent)
    : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    connect(this, &Backdrop::swayChanged, this, &QQuickItem::update);
    connect(this, &Backdrop::requestChanged, this, &Backdrop::landChanged);
    // Queued, so that the properties of one resize make one request.
    connect(this, &Backdrop::requestChanged, this, &Backdrop::request, Qt::QueuedConnection);
    connect(this, &QQuickItem::widthChanged, this, &Backdrop::requestChanged);
    connect(this, &QQuickItem::heightChanged, this, &Backdrop::requestChanged);
    connect(&m_drawing, &QFutureWatcherBase::finished, this, [this] {
        m_land = m_drawing.future().takeResult();
        m_shown = m_asked;
        m_landIsNew = true;
        emit landChanged();
        request();
    });
}

double Backdrop::zoom() const
{
    return std::max({1.0, width() / Land::size.width(), height() / Land::size.height()});
}

void Backdrop::componentComplete()
{
    QQuickItem::componentComplete();
    request();
}

void Backdrop::itemChange(ItemChange change, const ItemChangeData &data)
{
    if (change == ItemDevicePixelRatioHasChanged || change == ItemSceneChange)
        emit requestChanged();
    QQuickItem::itemChange(change, data);
}

// One at a time; the last picture stays up until the next is ready.
void Backdrop::request()
{
    update();
    if (!window() || !isComponentComplete() || m_source.isEmpty() || width() <= 0 || m_asked != m_shown)
        return;
    m_asked = {m_source, width() / zoom(), m_density * zoom() * window()->effectiveDevicePixelRatio(), m_layered};
    if (m_asked != m_shown) {
        m_drawing.setFuture(QtConcurrent::run(&Land::draw, QQmlFile::urlToLocalFileOrQrc(m_source), m_asked.width,
                                              m_asked.density, m_layered));
    }
}

QSGNode *Backdrop::updatePaintNode(QSGNode *old, UpdatePaintNodeData *)
{
    QSGNode *root = old;
    if (std::exchange(m_landIsNew, false) || !root) {
        delete old;
        root = new QSGNode;
        for (const Land::Layer &layer : m_land.layers) {
            QSGImageNode *node = window()->createImageNode();
            node->setTexture(window()->createTextureFromImage(layer.image));
            node->setOwnsTexture(true);
            node->setFiltering(QSGTexture::Linear);
            root->appendChildNode(node);
        }
    }
    const QTransform place = QTransform::fromTranslate(width() / 2, height())
                                 .scale(zoom(), zoom())
                                 .translate(-Land::size.width() / 2, -Land::size.height());
    for (int i = 0; const Land::Layer &layer : m_land.layers) {
        const QRectF slid = layer.area.translated(std::clamp(m_sway, -1.0, 1.0) * layer.travel, 0);
        static_cast<QSGImageNode *>(root->childAtIndex(i++))->setRect(place.mapRect(slid));
    }
    return root;
}

} // namespace sefer
