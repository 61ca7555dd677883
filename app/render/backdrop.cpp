#include "app/render/backdrop.h"

#include <QGuiApplication>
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
        m_land = m_drawing.result();
        m_shown = m_asked;
        emit landChanged();
        request();
    });
}

double Backdrop::zoom() const
{
    return std::max({1.0, width() / m_size.width(), height() / m_size.height()});
}

QTransform Backdrop::placement() const
{
    const double down = m_centred ? 0.5 : 1;
    return QTransform::fromTranslate(width() / 2, height() * down)
        .scale(zoom(), zoom())
        .translate(-m_size.width() / 2, -m_size.height() * down);
}

bool Backdrop::isReady() const
{
    return m_shown.file == QQmlFile::urlToLocalFileOrQrc(m_source);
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
    if (!isComponentComplete() || m_source.isEmpty() || width() <= 0 || m_asked != m_shown)
        return;
    // The first screen is made before it has a window, and its picture should not wait for one.
    const double pixelRatio = window() ? window()->effectiveDevicePixelRatio() : qApp->devicePixelRatio();
    constexpr double shaken = 8;
    const QRectF shown = placement().inverted().mapRect(boundingRect().adjusted(-shaken, -shaken, shaken, 0));
    m_asked = {QQmlFile::urlToLocalFileOrQrc(m_source), m_size, shown, m_density * zoom() * pixelRatio, m_layered};
    if (m_asked != m_shown)
        m_drawing.setFuture(QtConcurrent::run(&Land::draw, m_asked));
}

QSGNode *Backdrop::updatePaintNode(QSGNode *old, UpdatePaintNodeData *)
{
    QSGNode *root = old;
    // Here and no earlier, so that the other items are painted meanwhile.
    if (m_awaited && m_land.layers.empty() && m_asked != m_shown)
        m_land = m_drawing.result();
    const qint64 version = m_land.layers.empty() ? 0 : m_land.layers.front().image.cacheKey();
    if (std::exchange(m_uploaded, version) != version || !root) {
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
    const QTransform place = placement();
    for (int i = 0; const Land::Layer &layer : m_land.layers) {
        const QRectF slid = layer.area.translated(std::clamp(m_sway, -1.0, 1.0) * layer.travel, 0);
        static_cast<QSGImageNode *>(root->childAtIndex(i++))->setRect(place.mapRect(slid));
    }
    return root;
}

} // namespace sefer
