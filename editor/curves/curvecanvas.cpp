#include "editor/curves/curvecanvas.h"

#include "editor/document/wording.h"
#include "game/battle/phrases.h"
#include "game/content/curveediting.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace sefer {
namespace {

constexpr double grabDistance = 9;
constexpr double handleLength = 56;

// The 1, 2 or 5 times a power of ten that is next above `least`.
double roundStep(double least)
{
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least)
            return factor * power;
    }
    return 10 * power;
}

// Top and bottom are the least and the greatest value.
QRectF boundsOf(const Curve &curve)
{
    Range values{evaluate(curve, 0), evaluate(curve, 0)};
    for (int i = 0; i <= 200; ++i)
        values = {std::min(values.min, evaluate(curve, i / 200.0)), std::max(values.max, evaluate(curve, i / 200.0))};
    return {0, values.min, 1, std::max({values.max - values.min, std::abs(values.max) / 5, 0.01})};
}

} // namespace

QPixmap curveThumbnail(const Curve &curve, QSize size)
{
    if (curve.empty())
        return {};
    QPixmap pixmap(size * 2);
    pixmap.fill(Qt::transparent);
    const QRectF bounds = boundsOf(curve);
    QPolygonF line;
    for (int x = 0; x <= pixmap.width(); ++x)
        line << QPointF(x, 2
                               + (pixmap.height() - 4) * (bounds.bottom() - evaluate(curve, double(x) / pixmap.width()))
                                     / bounds.height());
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QApplication::palette().highlight(), 3.5));
    painter.drawPolyline(line);
    return pixmap;
}

CurveCanvas::CurveCanvas(QWidget *parent)
    : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(200, 110);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

const Curve &CurveCanvas::curve() const
{
    static const Curve none;
    return m_series.empty() ? none : m_series.front().curve;
}

void CurveCanvas::setSeries(std::vector<Series> series, Range range)
{
    m_series = std::move(series);
    m_range = range;
    selectKey(std::min(m_key, int(curve().size()) - 1));
}

void CurveCanvas::setRanks(int ranks)
{
    m_ranks = ranks;
    update();
}

void CurveCanvas::selectKey(int key)
{
    m_key = key;
    update();
    emit keySelected();
}

void CurveCanvas::fit()
{
    QRectF bounds;
    for (const Series &series : m_series) {
        if (!series.curve.empty())
            bounds |= boundsOf(series.curve);
    }
    if (bounds.isEmpty() || !std::isfinite(bounds.height()))
        bounds = {0, m_range.min, 1, std::clamp(m_range.max - m_range.min, 0.01, 100.0)};
    m_view = bounds.adjusted(-0.06, -0.15 * bounds.height(), 0.06, 0.15 * bounds.height());
    update();
}

QRectF CurveCanvas::plot() const
{
    return QRectF(rect()).adjusted(52, 1, -1, -22);
}

QPointF CurveCanvas::toScreen(QPointF point) const
{
    const QRectF area = plot();
    return {area.left() + (point.x() - m_view.left()) / m_view.width() * area.width(),
            area.bottom() - (point.y() - m_view.top()) / m_view.height() * area.height()};
}

QPointF CurveCanvas::toCurve(QPointF screen) const
{
    const QRectF area = plot();
    return {m_view.left() + (screen.x() - area.left()) / area.width() * m_view.width(),
            m_view.top() + (area.bottom() - screen.y()) / area.height() * m_view.height()};
}

// Without snapping, still no finer than a pixel, so that files do not fill with digits.
QPointF CurveCanvas::snapped(QPointF point) const
{
    const double across =
        m_snapping ? (m_ranks > 1 ? 1.0 / (m_ranks - 1) : 0.05) : roundStep(m_view.width() / plot().width());
    const double up = roundStep(m_view.height() / plot().height() * (m_snapping ? 8 : 1));
    return {std::round(point.x() / across) * across,
            std::clamp(tidy(std::round(point.y() / up) * up), m_range.min, m_range.max)};
}

std::optional<QPointF> CurveCanvas::handleOf(Grip side) const
{
    const int direction = side == Grip::In ? -1 : 1;
    if (m_key < 0 || m_key + direction < 0 || m_key + direction >= std::ssize(curve()))
        return {};
    const QPointF key(curve()[m_key].at, curve()[m_key].value);
    QLineF handle(toScreen(key), toScreen(key + QPointF(1, slopeAt(curve(), m_key, direction)) * direction));
    handle.setLength(handleLength);
    return handle.p2();
}

CurveCanvas::Grip CurveCanvas::grab(QPointF screen)
{
    for (const Grip side : {Grip::In, Grip::Out}) {
        if (const auto handle = handleOf(side); handle && QLineF(*handle, screen).length() < grabDistance)
            return side;
    }
    const auto distance = [&](const CurveKey &key) { return QLineF(toScreen({key.at, key.value}), screen).length(); };
    const auto nearest = std::ranges::min_element(curve(), {}, distance);
    selectKey(nearest != curve().end() && distance(*nearest) < grabDistance ? int(nearest - curve().begin()) : -1);
    return m_key < 0 ? Grip::View : Grip::Key;
}

void CurveCanvas::mousePressEvent(QMouseEvent *event)
{
    m_lastMouse = event->position();
    m_dragged = false;
    m_grip = event->button() == Qt::MiddleButton ? Grip::View : grab(event->position());
    emit gestureBegan();
    if (event->button() != Qt::RightButton || m_grip == Grip::View)
        return;
    Curve changed = curve();
    if (m_grip == Grip::Key)
        changed.erase(changed.begin() + m_key);
    else
        (m_grip == Grip::In ? changed[m_key].in : changed[m_key].out).reset();
    m_grip = Grip::None;
    emit edited(changed);
}

void CurveCanvas::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF mouse = event->position();
    m_dragged = m_dragged || (mouse - m_lastMouse).manhattanLength() > 3;
    if (!m_dragged)
        return;
    if (m_grip == Grip::View) {
        m_view.translate(toCurve(m_lastMouse) - toCurve(mouse));
        update();
    } else if (m_grip == Grip::Key && m_key >= 0) {
        const QPointF place = snapped(toCurve(mouse));
        emit edited(withKeyMoved(curve(), m_key, place.x(), place.y()));
    } else if (m_grip != Grip::None && m_key >= 0) {
        dragTangent(mouse, event->modifiers() & Qt::ShiftModifier);
    }
    m_lastMouse = mouse;
}

void CurveCanvas::dragTangent(QPointF screen, bool alone)
{
    Curve changed = curve();
    CurveKey &key = changed[m_key];
    const double keyX = toScreen({key.at, key.value}).x();
    screen.setX(m_grip == Grip::In ? std::min(screen.x(), keyX - 2) : std::max(screen.x(), keyX + 2));
    const QPointF point = toCurve(screen);
    const double slope = std::clamp(tidy((point.y() - key.value) / (point.x() - key.at), 3), -1e9, 1e9);
    if (m_grip == Grip::In || !alone)
        key.in = slope;
    if (m_grip == Grip::Out || !alone)
        key.out = slope;
    emit edited(changed);
}

void CurveCanvas::mouseReleaseEvent(QMouseEvent *)
{
    m_grip = Grip::None;
}

void CurveCanvas::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || m_series.empty() || grab(event->position()) != Grip::View)
        return;
    const QPointF place = snapped(toCurve(event->position()));
    Curve changed = curve();
    const int key = setKey(changed, place.x(), place.y());
    emit gestureBegan();
    emit edited(changed);
    selectKey(key);
}

void CurveCanvas::wheelEvent(QWheelEvent *event)
{
    const double factor = std::pow(0.85, (event->angleDelta().x() + event->angleDelta().y()) / 120.0);
    const double across = event->modifiers() & Qt::ShiftModifier ? 1 : factor;
    const double up = event->modifiers() & Qt::ControlModifier ? 1 : factor;
    const QPointF fixed = toCurve(event->position());
    const QRectF zoomed(fixed.x() - (fixed.x() - m_view.left()) * across, fixed.y() - (fixed.y() - m_view.top()) * up,
                        m_view.width() * across, m_view.height() * up);
    if (zoomed.width() > 0.005 && zoomed.width() < 8 && zoomed.height() > 1e-3 && zoomed.height() < 1e9)
        m_view = zoomed;
    update();
}

void CurveCanvas::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Delete) && m_key >= 0) {
        Curve changed = curve();
        changed.erase(changed.begin() + m_key);
        emit gestureBegan();
        emit edited(changed);
    } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        selectKey(std::min(std::max(m_key + (event->key() == Qt::Key_Left ? -1 : 1), 0), int(curve().size()) - 1));
    } else if (event->key() == Qt::Key_F) {
        fit();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void CurveCanvas::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintGrid(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(plot());
    for (auto series = m_series.rbegin(); series != m_series.rend(); ++series) {
        const bool isEdited = &*series == &m_series.front();
        QPolygonF line;
        for (int x = int(plot().left()); x <= plot().right() && !series->curve.empty(); ++x) {
            const double y = toScreen({0, evaluate(series->curve, toCurve(QPointF(x, 0)).x())}).y();
            line << QPointF(x, std::isfinite(y) ? std::clamp(y, -1e4, 1e4) : 0);
        }
        painter.setPen(QPen(series->colour, isEdited ? 2.6 : 1.4));
        painter.drawPolyline(line);
    }
    paintKeys(painter);
    if (curve().empty() && !m_series.empty()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(plot(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("This curve is not in use.\nPick a preset, or double-click to add a key."));
    }
}

void CurveCanvas::paintGrid(QPainter &painter) const
{
    const QRectF area = plot();
    painter.fillRect(area, palette().alternateBase());
    painter.fillRect(QRectF(toScreen({0, m_range.max}), toScreen({1, m_range.min})) & area, palette().base());
    QColor faint = palette().color(QPalette::Text);
    faint.setAlpha(30);
    const auto mark = [&](const QLineF &line, const QRectF &label, int alignment, const QString &text) {
        painter.setPen(faint);
        painter.drawLine(line);
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(label, alignment, text);
    };

    const double up = roundStep(m_view.height() / area.height() * 36);
    for (auto step = qint64(std::ceil(m_view.top() / up)); double(step) * up <= m_view.bottom(); ++step) {
        const double y = toScreen({0, double(step) * up}).y();
        mark({area.left(), y, area.right(), y}, {0, y - 10, area.left() - 5, 20}, Qt::AlignRight | Qt::AlignVCenter,
             m_showsShares ? percentText(double(step) * up) : numberText(double(step) * up));
    }
    const int parts = m_ranks > 1 ? m_ranks - 1 : 10;
    const int stride = int(std::max(1.0, roundStep(m_view.width() / area.width() * 40 * parts)));
    for (int part = 0; part <= parts; part += stride) {
        if (const double x = toScreen({double(part) / parts, 0}).x(); x >= area.left() && x <= area.right())
            mark({x, area.top(), x, area.bottom()}, {x - 30, area.bottom(), 60, 21}, Qt::AlignCenter,
                 numberText(m_ranks > 1 ? part + 1 : part / 10.0));
    }
    painter.setPen(palette().color(hasFocus() ? QPalette::Highlight : QPalette::Mid));
    painter.drawRect(area);
}

void CurveCanvas::paintKeys(QPainter &painter) const
{
    for (int i = 0; const CurveKey &key : curve()) {
        const QPointF centre = toScreen({key.at, key.value});
        const QColor colour = m_series.front().colour;
        const bool selected = i++ == m_key;
        painter.setBrush(palette().base());
        for (const Grip side : {Grip::In, Grip::Out}) {
            if (const auto handle = selected ? handleOf(side) : std::nullopt) {
                painter.setPen(
                    QPen(palette().text(), 1, (side == Grip::In ? key.in : key.out) ? Qt::SolidLine : Qt::DashLine));
                painter.drawLine(centre, *handle);
                painter.setPen(QPen(palette().text(), 1.4));
                painter.drawRect(QRectF(*handle - QPointF(4, 4), QSizeF(8, 8)));
            }
        }
        painter.setPen(QPen(colour, 2));
        if (selected)
            painter.setBrush(colour);
        painter.drawEllipse(centre, 5, 5);
    }
}

} // namespace sefer
