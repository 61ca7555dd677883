#include "editor/maps/mapcanvas.h"

#include "game/figures/palette.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace sefer {
namespace {

constexpr double leastScale = 0.01;
constexpr double greatestScale = 2;
constexpr QMarginsF headroom(30, 80, 30, 30); // for the figures of the back row

} // namespace

MapCanvas::MapCanvas(QWidget *parent)
    : QAbstractScrollArea(parent)
{
    setObjectName("mapCanvas");
    setAccessibleName(tr("The map"));
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent); // so that scrolling paints only what comes into sight
    for (QScrollBar *bar : {horizontalScrollBar(), verticalScrollBar()})
        bar->setSingleStep(24);
}

void MapCanvas::display(const Pack &pack, const Map *map)
{
    m_stroke.reset();
    const MapDraft former = std::exchange(m_draft, map ? MapDraft(pack, *map) : MapDraft());
    const Grid &grid = m_draft.grid();
    const bool reshaped = grid.size() != former.grid().size() || grid.isHexagonal() != former.grid().isHexagonal();
    m_plan = GridPlan(grid);
    if (!map)
        m_painter.reset();
    else if (std::exchange(m_picturesAreStale, false) || reshaped || !m_painter)
        m_painter = std::make_unique<MapPainter>(pack, grid);
    if (reshaped || m_draft.map().file != former.map().file)
        fit();
    viewport()->update();
}

void MapCanvas::setKit(const MapKit &kit)
{
    m_kit = kit;
    viewport()->update();
}

QSize MapCanvas::extent() const
{
    return ((m_plan.bounds() + headroom).size() * m_scale).toSize();
}

// It moves by whole pixels, so that what is scrolled meets what is painted.
QTransform MapCanvas::view() const
{
    const QSize spare = (viewport()->size() - extent()).expandedTo({0, 0});
    const QPoint corner =
        QPoint(spare.width() / 2 - horizontalScrollBar()->value(), spare.height() / 2 - verticalScrollBar()->value())
        - ((m_plan.bounds() + headroom).topLeft() * m_scale).toPoint();
    return QTransform::fromTranslate(corner.x(), corner.y()).scale(m_scale, m_scale);
}

void MapCanvas::fitScrollBars()
{
    const QSize beyond = (extent() - viewport()->size()).expandedTo({0, 0});
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setPageStep(viewport()->height());
    horizontalScrollBar()->setMaximum(m_fitted ? 0 : beyond.width());
    verticalScrollBar()->setMaximum(m_fitted ? 0 : beyond.height());
    viewport()->update();
}

void MapCanvas::fit()
{
    const QSizeF whole = (m_plan.bounds() + headroom).size();
    m_scale =
        std::clamp(whole.scaled(maximumViewportSize(), Qt::KeepAspectRatio).width() / whole.width(), leastScale, 0.8);
    m_fitted = true;
    fitScrollBars();
}

void MapCanvas::zoomAt(double scale, QPointF anchor)
{
    const QPointF held = view().inverted().map(anchor);
    m_scale = std::clamp(scale, leastScale, greatestScale);
    m_fitted = false;
    fitScrollBars();
    scrollBy((view().map(held) - anchor).toPoint());
}

void MapCanvas::scrollBy(QPoint way)
{
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + way.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + way.y());
}

void MapCanvas::resizeEvent(QResizeEvent *)
{
    m_fitted ? fit() : fitScrollBars();
}

void MapCanvas::scrollContentsBy(int dx, int dy)
{
    viewport()->scroll(dx, dy);
}

void MapCanvas::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomAt(m_scale * std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
    else
        QAbstractScrollArea::wheelEvent(event);
}

void MapCanvas::refresh(const QRect &places)
{
    const QRectF centres(m_plan.centreOf(places.topLeft()), m_plan.centreOf(places.bottomRight()));
    viewport()->update(view().mapRect(centres.normalized() + QMarginsF(130, 160, 130, 90)).toAlignedRect()
                       + QMargins(4, 4, 4, 4));
}

void MapCanvas::moveCursor(QPoint place)
{
    if (place == m_cursor)
        return;
    const QPoint reach(m_kit.radius, m_kit.radius);
    for (const QPoint centre : {std::exchange(m_cursor, place), place})
        refresh({centre - reach, centre + reach});
    if (m_stroke)
        refresh(m_stroke->extendTo(place));
    emit pointed(place);
}

void MapCanvas::pointAt(QPoint place)
{
    moveCursor(place);
    const int margin = qCeil(GridPlan::cellWidth * m_scale);
    const QRect room = viewport()->rect() - QMargins(margin, margin, margin, margin);
    const QPoint at = centreOf(place);
    scrollBy(at
             - QPoint(std::max(room.left(), std::min(at.x(), room.right())),
                      std::max(room.top(), std::min(at.y(), room.bottom()))));
}

void MapCanvas::beginStroke(MapTool tool)
{
    if (m_stroke || !m_painter)
        return;
    if (tool == MapTool::Pipette) {
        emit picked(m_cursor);
        return;
    }
    MapKit kit = m_kit;
    kit.tool = tool;
    m_stroke.emplace(m_draft, kit, m_cursor);
    tool == MapTool::Fill ? viewport()->update() : refresh(m_stroke->extendTo(m_cursor));
}

void MapCanvas::endStroke()
{
    if (!m_stroke)
        return;
    m_stroke->finish();
    const QString name = m_stroke->name();
    if (!m_stroke->refusal().isEmpty())
        emit refused(m_stroke->refusal());
    m_stroke.reset();
    viewport()->update();
    emit stroked(name);
}

void MapCanvas::mousePressEvent(QMouseEvent *event)
{
    moveCursor(placeAt(event->position()));
    const MapTool tool = event->modifiers().testFlag(Qt::AltModifier) ? MapTool::Pipette : m_kit.tool;
    const bool grabsNothing = tool == MapTool::Select && !m_draft.hasPiece(m_cursor);
    if (event->button() == Qt::RightButton)
        beginStroke(MapTool::Eraser);
    else if (event->button() == Qt::MiddleButton || grabsNothing)
        m_panningFrom = event->pos();
    else if (event->button() == Qt::LeftButton)
        beginStroke(tool);
}

void MapCanvas::mouseMoveEvent(QMouseEvent *event)
{
    if (m_panningFrom)
        scrollBy(std::exchange(*m_panningFrom, event->pos()) - event->pos());
    else if (m_stroke && !viewport()->rect().contains(event->pos()))
        pointAt(placeAt(event->position()));
    else
        moveCursor(placeAt(event->position()));
}

void MapCanvas::mouseReleaseEvent(QMouseEvent *event)
{
    if (!std::exchange(m_panningFrom, {}))
        moveCursor(placeAt(event->position()));
    endStroke();
}

// A stroke is not in the history yet, so no command may act on the map in the middle of one.
bool MapCanvas::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride && m_stroke) {
        event->accept();
        return true;
    }
    return QAbstractScrollArea::event(event);
}

void MapCanvas::keyPressEvent(QKeyEvent *event)
{
    const QHash<int, QPoint> ways{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const QSize last = (m_draft.grid().size() - QSize(1, 1)).expandedTo({0, 0});
    if (ways.contains(event->key())) {
        const QPoint next = m_cursor + ways[event->key()];
        pointAt({std::clamp(next.x(), 0, last.width()), std::clamp(next.y(), 0, last.height())});
    } else if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Delete) {
        if (!event->isAutoRepeat())
            beginStroke(event->key() == Qt::Key_Space ? m_kit.tool : MapTool::Eraser);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void MapCanvas::keyReleaseEvent(QKeyEvent *event)
{
    if (!event->isAutoRepeat() && (event->key() == Qt::Key_Space || event->key() == Qt::Key_Delete))
        endStroke();
}

void MapCanvas::paintEvent(QPaintEvent *event)
{
    QPainter painter(viewport());
    painter.fillRect(event->rect(), palette().dark());
    if (!m_painter)
        return;
    painter.setTransform(view());
    painter.fillRect(m_plan.bounds(), palette().mid());
    m_painter->paint(painter, m_draft.ground(), m_draft.map(), view().inverted().mapRect(QRectF(event->rect())));
    paintCursor(painter);
}

void MapCanvas::paintCursor(QPainter &painter)
{
    QColor wash = m_kit.terrain ? QColor::fromString(m_kit.terrain->colour) : palette::ivory;
    wash.setAlpha(150);
    QPen pen(palette::ink, 2);
    pen.setCosmetic(true);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    const QPolygonF outline = m_painter->tiles().outline(0.05);
    if (const std::optional<QRect> places = m_stroke ? m_stroke->pending() : std::nullopt) {
        const auto boundsAt = [&](QPoint place) { return outline.boundingRect().translated(m_plan.centreOf(place)); };
        painter.setBrush(wash);
        painter.drawRect(boundsAt(places->topLeft()) | boundsAt(places->bottomRight()));
        return;
    }
    painter.setBrush(QColor(255, 255, 255, 70));
    for (const int cell : m_kit.footprint(m_draft.grid(), m_cursor))
        painter.drawPolygon(outline.translated(m_plan.centreOf(cell)));
}

} // namespace sefer
