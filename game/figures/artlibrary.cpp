#include "game/figures/artlibrary.h"

#include "game/content/assets.h"
#include "game/content/packfiles.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace sefer {

struct ArtLibrary::Drawing {
    explicit Drawing(QImage png)
        : image(std::move(png))
    {
    }

    explicit Drawing(const QByteArray &svg)
        : renderer(svg)
    {
        // The renderer knows where each part is, but not their order.
        for (QXmlStreamReader xml(svg); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            const QString id = xml.attributes().value("id").toString();
            const auto *spec =
                std::ranges::find_if(jointSpecs, [&](const JointSpec &joint) { return id == joint.name; });
            if (id.isEmpty() || spec == jointSpecs.end() || !renderer.elementExists(id))
                continue;
            const auto joint = Joint(spec - jointSpecs.begin());
            const QTransform place = renderer.transformForElement(id);
            Placing rest = Placing::turn(qRadiansToDegrees(std::atan2(place.m12(), place.m11())));
            rest.origin = {place.dx(), place.dy()};
            if (!std::exchange(rig.rest[joint], rest))
                rig.order.push_back(joint);
        }
    }

    QRectF boundsOf(const QString &element) const
    {
        if (element.isEmpty())
            return image.isNull() ? renderer.viewBoxF() : QRectF(image.rect());
        return renderer.elementExists(element) ? renderer.boundsOnElement(element) : QRectF();
    }

    void paint(QPainter &painter, const QString &element, const QRectF &area)
    {
        if (!image.isNull()) {
            // The painter alone would skip most of a large picture's pixels.
            const QSize size = (area.size() * std::sqrt(std::abs(painter.deviceTransform().determinant()))).toSize();
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.drawImage(
                area, image.scaled(size.boundedTo(image.size()), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        } else if (element.isEmpty()) {
            renderer.render(&painter, area);
        } else {
            renderer.render(&painter, element, area);
        }
    }

    QImage image;
    QSvgRenderer renderer;
    Rig rig;
    std::map<QString, Picture> pictures;
    Picture fitted;
};

ArtLibrary::ArtLibrary() = default;
ArtLibrary::~ArtLibrary() = default;

ArtLibrary::Drawing &ArtLibrary::drawing(const QString &file)
{
    std::unique_ptr<Drawing> &found = m_drawings[file];
    if (!found) {
        QByteArray bytes = readFile(file, maxPackFileBytes).value_or(QByteArray());
        // What is on the disk now need not be what was checked when the pack was read.
        if (!file.startsWith(':') && !inspectPicture(file, bytes))
            bytes.clear();
        found = file.endsWith(".png") ? std::make_unique<Drawing>(QImage::fromData(bytes, "png"))
                                      : std::make_unique<Drawing>(bytes);
    }
    return *found;
}

const Picture *ArtLibrary::picture(const QString &file, const QString &element)
{
    if (file.isEmpty())
        return nullptr;
    Drawing &source = drawing(file);
    const auto [entry, isNew] = source.pictures.try_emplace(element);
    Picture &picture = entry->second;
    if (isNew) {
        picture.bounds = source.boundsOf(element);
        picture.paint = [&source, element, bounds = picture.bounds](QPainter &painter) {
            source.paint(painter, element, bounds);
        };
    }
    return picture.bounds.isEmpty() ? nullptr : &picture;
}

const Picture *ArtLibrary::fitted(const QString &file, const QRectF &box, Qt::Alignment alignment)
{
    const Picture *whole = picture(file);
    if (!whole)
        return nullptr;
    Drawing &source = drawing(file);
    QRectF area({}, whole->bounds.size().scaled(box.size(), Qt::KeepAspectRatio));
    area.moveCenter(box.center());
    if (alignment & Qt::AlignBottom)
        area.moveBottom(box.bottom());
    if (alignment & Qt::AlignRight)
        area.moveRight(box.right());
    source.fitted = {area, [&source, area](QPainter &painter) { source.paint(painter, {}, area); }};
    return &source.fitted;
}

const Picture *ArtLibrary::shot(const QString &file)
{
    const Picture *whole = picture(file);
    return whole && whole->bounds.left() >= 0 ? fitted(file, {-90, -25, 90, 50}, Qt::AlignRight) : whole;
}

const Rig &ArtLibrary::rig(const QString &file)
{
    return drawing(file).rig;
}

} // namespace sefer
