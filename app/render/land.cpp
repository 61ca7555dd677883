#include "app/render/land.h"

#include <QPainter>

#include <span>

namespace sefer {
namespace {

struct Part {
    const Picture *picture;
    double travel;
};

// On whole pixels, so that a layer at rest is sharp.
Land::Layer rasterise(std::span<const Part> parts, const QRectF &wanted, double density, bool opaque)
{
    const QRect pixels = QTransform::fromScale(density, density).mapRect(wanted).toRect();
    QImage image(pixels.size(), opaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return {};
    image.fill(opaque ? palette::meadow : QColor(Qt::transparent));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-pixels.topLeft());
    painter.scale(density, density);
    for (const Part &part : parts)
        part.picture->paint(painter);
    painter.end();
    return {image, QTransform::fromScale(1 / density, 1 / density).mapRect(QRectF(pixels)), parts.back().travel};
}

std::vector<Picture> sprigsOf(ArtLibrary &library, const QString &file, double density)
{
    std::vector<Picture> sprigs;
    for (int number = 1; const char *plant : {"tuft", "tulip", "daisy", "hyacinth"}) {
        const Picture *own = library.picture(file, QString("sprig-%1").arg(number++));
        const Part part{own ? own : library.picture(QString(":/art/ground/%1.svg").arg(plant)), 0};
        constexpr QRectF largest(-50, -90, 100, 100);
        const Land::Layer drawn = rasterise({&part, 1}, part.picture->bounds & largest, 2 * density, false);
        sprigs.push_back({drawn.area, [drawn](QPainter &painter) {
                              painter.setRenderHint(QPainter::SmoothPixmapTransform);
                              painter.drawImage(drawn.area, drawn.image);
                          }});
    }
    return sprigs;
}

} // namespace

Land Land::draw(const Request &request)
{
    const auto &[file, size, shown, density, layered] = request;
    ArtLibrary library;
    std::vector<Part> parts{
        {library.picture(file, "far"), 90}, {library.picture(file, "middle"), 45}, {library.picture(file, "near"), 0}};
    const bool hasLayers = std::ranges::all_of(parts, &Part::picture);
    if (const Picture *whole = hasLayers ? nullptr : library.picture(file)) {
        QRectF covering({}, whole->bounds.size().scaled(size, Qt::KeepAspectRatioByExpanding));
        covering.moveCenter(QRectF({}, size).center());
        parts = {{library.fitted(file, covering, Qt::AlignCenter), 0}};
    } else if (!hasLayers) {
        return {};
    }

    Land land{.sprigs = sprigsOf(library, file, density)};
    if (!layered)
        land.layers.push_back(rasterise(parts, shown, density, true));
    for (size_t i = 0; layered && i < parts.size(); ++i) {
        const QRectF reached = shown.adjusted(-parts[i].travel, 0, parts[i].travel, 0);
        Layer layer = rasterise({&parts[i], 1}, i == 0 ? reached : reached & parts[i].picture->bounds, density, i == 0);
        if (!layer.image.isNull())
            land.layers.push_back(std::move(layer));
    }
    if (const QImage &front = land.layers.back().image; hasLayers && front.height() > 2)
        land.ground = QColor(front.pixel(front.width() / 2, front.height() - 2));
    return land;
}

} // namespace sefer
