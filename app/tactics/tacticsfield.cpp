#include "app/tactics/tacticsfield.h"

#include "app/render/spritenode.h"

#include <QQuickWindow>
#include <QSGTransformNode>

namespace sefer {
namespace {

// The least bounds the cells in view, and so a frame's cost; the minimap shows the rest.
constexpr double leastZoom = 0.34;
constexpr double mostZoom = 1.7;
// A map that would be smaller than this when it is shown whole starts nearer, on a part of it.
constexpr double leastStartingZoom = 0.5;
// Room for the heads of the back row, and for the buttons below the front one.
constexpr QMarginsF margins(30, 90, 30, 110);

} // namespace

TacticsField::TacticsField(QQuickItem *parent)
    : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    m_glide.setDuration(260);
    m_glide.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this](const QVariant &centre) {
        if (m_glide.state() == QAbstractAnimation::Running)
            look(centre.toPointF(), m_zoom);
    });
    connect(this, &TacticsField::appearanceChanged, this, &QQuickItem::polish);
}

void TacticsField::setDesk(TacticsDesk *desk)
{
    m_desk = desk;
    if (desk) {
        connect(desk, &TacticsDesk::laid, this, &TacticsField::stage);
        connect(desk, &TacticsDesk::prospectChanged, this, &QQuickItem::polish);
        connect(desk->table().queue(), &EventQueue::progressChanged, this, &QQuickItem::polish);
        connect(desk, &TacticsDesk::attentionWanted, this, &TacticsField::bringIntoView);
        connect(desk, &TacticsDesk::happens, this, [this](const tactics::Happening &happening) {
            m_scene->begin(happening);
            const int id = happening.touches.empty() ? happening.soldier : happening.touches.front().soldier;
            if (id != tactics::none)
                bringIntoView(m_desk->position().soldiers[id].cell);
            polish();
        });
    }
    stage();
    emit deskChanged();
}

void TacticsField::stage()
{
    m_batch.forgetPictures();
    m_scene = m_desk ? std::make_unique<MapScene>(*m_desk) : nullptr;
    m_zoomedByHand = false;
    frame();
}

// The whole map, or else the soldiers whose turn it is.
void TacticsField::frame()
{
    if (!m_scene || size().isEmpty())
        return;
    const QRectF bounds = m_scene->plan().bounds() + margins;
    const double whole = std::min(width() / bounds.width(), height() / bounds.height());
    const std::vector<tactics::Soldier> &soldiers = m_desk->position().soldiers;
    const auto first = std::ranges::find(soldiers, true, &tactics::Soldier::active);
    look(first == soldiers.end() ? bounds.center() : m_scene->plan().centreOf(first->cell),
         whole < leastStartingZoom ? 0.7 : std::min(whole, 1.25));
}

void TacticsField::geometryChange(const QRectF &now, const QRectF &before)
{
    QQuickItem::geometryChange(now, before);
    m_zoomedByHand ? look(m_centre, m_zoom) : frame();
}

QRectF TacticsField::view() const
{
    const QSizeF shown = size() / m_zoom;
    return {m_centre - QPointF(shown.width(), shown.height()) / 2, shown};
}

void TacticsField::look(QPointF centre, double zoom)
{
    if (!m_scene)
        return;
    m_zoom = std::clamp(zoom, leastZoom, mostZoom);
    const QRectF bounds = m_scene->plan().bounds() + margins;
    const auto within = [](double wanted, double middle, double slack) {
        return middle + std::clamp(wanted - middle, -std::max(slack, 0.0), std::max(slack, 0.0));
    };
    m_centre = {within(centre.x(), bounds.center().x(), (bounds.width() - width() / m_zoom) / 2),
                within(centre.y(), bounds.center().y(), (bounds.height() - height() / m_zoom) / 2)};
    polish();
    emit moved();
}

void TacticsField::bringIntoView(int cell)
{
    const QPointF point = m_scene->plan().centreOf(cell);
    const QRectF shown = view();
    if (shown.marginsRemoved(QMarginsF(shown.width(), shown.height(), shown.width(), shown.height()) / 6)
            .contains(point))
        return;
    m_glide.stop();
    if (m_calm) {
        look(point, m_zoom);
        return;
    }
    m_glide.setStartValue(m_centre);
    m_glide.setEndValue(point);
    m_glide.start();
}

void TacticsField::centreOn(QPointF point)
{
    m_glide.stop();
    look(point, m_zoom);
}

void TacticsField::panBy(double right, double down)
{
    centreOn(m_centre - QPointF(right, down) / m_zoom);
}

void TacticsField::zoomBy(double factor, double x, double y)
{
    const QPointF offset = QPointF(x, y) - boundingRect().center();
    const double zoom = std::clamp(m_zoom * factor, leastZoom, mostZoom);
    m_zoomedByHand = true;
    m_glide.stop();
    look(m_centre + offset / m_zoom - offset / zoom, zoom);
}

int TacticsField::cellAt(double x, double y) const
{
    return m_scene
               ? m_desk->position().grid().cellAt(m_scene->plan().placeAt(view().topLeft() + QPointF(x, y) / m_zoom))
               : nowhere;
}

QPointF TacticsField::centreOf(int cell) const
{
    return m_scene ? (m_scene->plan().centreOf(cell) - view().topLeft()) * m_zoom : QPointF();
}

QList<int> TacticsField::stops() const
{
    if (!m_scene)
        return {};
    QSet<int> cells = m_desk->prospect().reachable + m_desk->prospect().aims;
    for (const tactics::Soldier &soldier : m_desk->position().soldiers) {
        if (soldier.isAlive())
            cells.insert(soldier.cell);
    }
    QList<int> shown = cells.values();
    shown.removeIf([this](int cell) { return !boundingRect().contains(centreOf(cell)); });
    std::ranges::sort(shown);
    return shown;
}

void TacticsField::updatePolish()
{
    m_batch.beginFrame();
    if (m_scene && m_desk && !size().isEmpty()) {
        // In coarse steps, so that zooming seldom rasterises anew.
        const double ratio = m_zoom * m_density * window()->effectiveDevicePixelRatio();
        m_batch.setPixelRatio(std::exp2(std::round(2 * std::log2(ratio)) / 2));
        m_scene->draw(m_batch, view(), {m_colours, m_calm});
    }
    update();
}

QSGNode *TacticsField::updatePaintNode(QSGNode *old, UpdatePaintNodeData *)
{
    auto *camera = old ? static_cast<QSGTransformNode *>(old) : new QSGTransformNode;
    camera->setMatrix(QTransform::fromScale(m_zoom, m_zoom).translate(-view().left(), -view().top()));
    if (QSGNode *sprites = SpriteNode::showing(m_batch, camera->firstChild(), *window()); sprites && !sprites->parent())
        camera->appendChildNode(sprites);
    return camera;
}

} // namespace sefer
