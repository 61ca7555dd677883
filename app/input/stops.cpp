#include "app/input/stops.h"

#include <algorithm>

namespace sefer {
namespace {

// Qt Quick has no public C++ class for either.
bool isList(const QQuickItem &item)
{
    return item.inherits("QQuickFlickable");
}

bool isDropArea(const QQuickItem &item)
{
    return item.inherits("QQuickDropArea");
}

QSizeF overflowOf(const QQuickItem &list)
{
    return QSizeF(list.property("contentWidth").toDouble(), list.property("contentHeight").toDouble()) - list.size();
}

QRectF areaOf(const QQuickItem &item)
{
    return item.mapRectToScene({QPointF(), item.size()});
}

void gather(Reach &reach, QQuickItem &item, QQuickItem *list, bool carrying)
{
    if (!item.isVisible() || !item.isEnabled())
        return;
    if (auto *verb = qobject_cast<Verb *>(&item)) {
        reach.verbs.at(verb->action) = verb;
    } else if (qobject_cast<Fence *>(&item)) {
        reach = {};
    } else if (item.activeFocusOnTab() && isDropArea(item) == carrying
               && (!isList(item) || overflowOf(item).height() > 1)) {
        const QRectF area = areaOf(item);
        reach.stops.push_back({&item, area, list, list && !areaOf(*list).contains(area.center())});
    }
    QList<QQuickItem *> children = item.childItems();
    if (!std::ranges::is_sorted(std::as_const(children), {}, &QQuickItem::z))
        std::ranges::stable_sort(children, {}, &QQuickItem::z);
    for (QQuickItem *child : std::as_const(children))
        gather(reach, *child, item.clip() && isList(item) ? &item : list, carrying);
}

double gapBetween(double start, double end, double otherStart, double otherEnd)
{
    return std::max({otherStart - end, start - otherEnd, 0.0});
}

template<class Cost>
const Stop *cheapest(const std::vector<Stop> &stops, const Cost &costOf)
{
    const Stop *best = nullptr;
    double least = std::numeric_limits<double>::max();
    for (const Stop &stop : stops) {
        if (const std::optional<double> cost = costOf(stop); cost && *cost < least) {
            best = &stop;
            least = *cost;
        }
    }
    return best;
}

} // namespace

Reach Reach::of(QQuickItem &root, bool carrying)
{
    Reach reach;
    gather(reach, root, nullptr, carrying);
    return reach;
}

const Stop *Reach::holding(const QQuickItem *item) const
{
    for (; item; item = item->parentItem()) {
        if (const auto stop = std::ranges::find(stops, item, [](const Stop &one) { return one.item.data(); });
            stop != stops.end())
            return &*stop;
    }
    return nullptr;
}

const Stop *Reach::nearest(QPointF point) const
{
    return cheapest(stops, [point](const Stop &stop) -> std::optional<double> {
        if (stop.scrolledAway)
            return {};
        return gapBetween(point.x(), point.x(), stop.area.left(), stop.area.right())
               + gapBetween(point.y(), point.y(), stop.area.top(), stop.area.bottom())
               + (stop.area.center() - point).manhattanLength() / 100;
    });
}

const Stop *Reach::beyond(const Stop &from, QPoint direction) const
{
    // Turned so that the way is to the right.
    const QTransform turn(direction.x(), -direction.y(), direction.y(), direction.x(), 0, 0);
    const QRectF start = turn.mapRect(from.area);
    const auto costOf = [&](const Stop &stop) -> std::optional<double> {
        const QRectF end = turn.mapRect(stop.area);
        if (end.left() <= start.left() + 1 || end.right() <= start.right() + 1)
            return {};
        const double ahead = gapBetween(start.left(), start.right(), end.left(), end.right());
        const double aside = gapBetween(start.top(), start.bottom(), end.top(), end.bottom());
        const QPointF way = end.center() - start.center();
        return ahead + way.x() / 8 + 4 * aside + std::abs(way.y()) / 2;
    };
    // A list is gone through to its end before it is left.
    const Stop *inList = cheapest(
        stops, [&](const Stop &stop) { return from.list && stop.list == from.list ? costOf(stop) : std::nullopt; });
    return inList ? inList
                  : cheapest(stops, [&](const Stop &stop) { return stop.scrolledAway ? std::nullopt : costOf(stop); });
}

bool scroll(QQuickItem &list, QPointF distance)
{
    const auto move = [&](const char *position, const char *origin, double by, double overflow) {
        const double least = list.property(origin).toDouble();
        const double before = list.property(position).toDouble();
        const double after = std::clamp(before + by, least, least + std::max(overflow, 0.0));
        return by != 0 && after != before && list.setProperty(position, after);
    };
    if (!isList(list))
        return false;
    const bool across = move("contentX", "originX", distance.x(), overflowOf(list).width());
    return move("contentY", "originY", distance.y(), overflowOf(list).height()) || across;
}

void scrollIntoView(const Stop &stop)
{
    if (!stop.list)
        return;
    const QRectF area = stop.list->mapRectFromScene(stop.area);
    const auto excess = [](double start, double end, double room) {
        return start < 0 ? start : std::max(end - room, 0.0);
    };
    scroll(*stop.list, {excess(area.left(), area.right(), stop.list->width()),
                        excess(area.top(), area.bottom(), stop.list->height())});
}

} // namespace sefer
