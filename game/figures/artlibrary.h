#pragma once

#include "game/figures/skeleton.h"

#include <QHash>
#include <QRectF>

#include <functional>
#include <map>
#include <memory>
#include <optional>

class QPainter;

namespace sefer {

/// Something to draw, in its own coordinates with its pivot at (0, 0).
struct Picture {
    QRectF bounds;
    std::function<void(QPainter &)> paint;
};

/// A figure's parts, back to front, and where each stands in the figure as drawn.
struct Rig {
    std::vector<Joint> order;
    PerJoint<std::optional<Placing>> rest;
};

/// SVG and PNG files, each parsed once, at first need. For one thread. What it returns lives as long as it does.
class ArtLibrary {
public:
    ArtLibrary();
    ~ArtLibrary();
    Q_DISABLE_COPY_MOVE(ArtLibrary)

    /// One element of a file, or the whole. Null if it is absent or empty.
    const Picture *picture(const QString &file, const QString &element = {});
    /// The whole of a file, scaled to fit a box. A file is fitted to one box only.
    const Picture *fitted(const QString &file, const QRectF &box, Qt::Alignment alignment);
    /// With its tip at (0, 0).
    const Picture *shot(const QString &file);
    /// Without parts if the file is a single picture.
    const Rig &rig(const QString &file);

private:
    struct Drawing;

    Drawing &drawing(const QString &file);

    std::map<QString, std::unique_ptr<Drawing>> m_drawings;
};

} // namespace sefer
