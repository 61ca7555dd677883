#include "game/figures/artlibrary.h"

#include "game/content/packfiles.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace sefer {

struct ArtLibrary::Drawing {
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
            return renderer.viewBoxF();
        return renderer.elementExists(element) ? renderer.boundsOnElement(element) : QRectF();
    }

    QSvgRenderer renderer;
    Rig rig;
    std::map<QString, Picture> pictures;
};

ArtLibrary::ArtLibrary() = default;
ArtLibrary::~ArtLibrary() = default;

ArtLibrary::Drawing &ArtLibrary::drawing(const QString &file)
{
    std::unique_ptr<Drawing> &found = m_drawings[file];
    if (!found)
        found = std::make_unique<Drawing>(readFile(file, maxPackFileBytes).value_or(QByteArray()));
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
            if (element.isEmpty())
                source.renderer.render(&painter, bounds);
            else
                source.renderer.render(&painter, element, bounds);
        };
    }
    return picture.bounds.isEmpty() ? nullptr : &picture;
}

const Rig &ArtLibrary::rig(const QString &file)
{
    return drawing(file).rig;
}

} // namespace sefer
