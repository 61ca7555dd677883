#include "editor/widgets/icons.h"

#include "game/figures/cardface.h"
#include "game/figures/puppet.h"
#include "game/figures/tileset.h"
#include "game/storage/files.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace sefer {
namespace {

QPixmap cached(const QString &name, QSize size, const std::function<void(QPainter &)> &paint)
{
    const QString key = QString("%1 %2 ").arg(size.width()).arg(size.height()) + name;
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap) || size.isEmpty() || name.isEmpty())
        return pixmap;
    pixmap = QPixmap(size * 2);
    pixmap.setDevicePixelRatio(2);
    pixmap.fill(Qt::transparent);
    {
        QPainter painter(&pixmap);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        paint(painter);
    }
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

QPixmap terrainPixmap(const Pack &pack, const Terrain &terrain, QSize size)
{
    const QString art = findArt(pack, ArtKind::Terrain, terrain.art);
    return cached(terrain.colour + art, size, [&](QPainter &painter) {
        const QColor colour = QColor::fromString(terrain.colour);
        painter.setPen(colour.darker(120));
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF({}, size).adjusted(1, 1, -1, -1), 4, 4);
        painter.drawPixmap(2, 1, picturePixmap(art, size - QSize(4, 4)));
    });
}

template<class R>
QPixmap cardPixmap(const Pack &pack, const R &record, QSize size)
{
    const CardFace face =
        CardFace::of(pack, cards::CardWords(pack, [](Kind, const QString &source) { return source; }), record);
    return face.look.figure.isEmpty() ? picturePixmap(face.emblem, size) : figurePixmap(face.look, size);
}

} // namespace

QIcon icon(const QString &name)
{
    QIcon result;
    for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Disabled}) {
        const QByteArray colour = QApplication::palette()
                                      .color(mode == QIcon::Normal ? QPalette::WindowText : QPalette::Mid)
                                      .name()
                                      .toLatin1();
        for (const int side : {8, 10, 16, 20}) {
            const auto paint = [&](QPainter &painter) {
                QByteArray svg = readFile(":/art/editor/" + name + ".svg", 1 << 16).value_or(QByteArray());
                QSvgRenderer(svg.replace("#2B1A22", colour)).render(&painter, QRectF(0, 0, side, side));
            };
            result.addPixmap(cached(name + colour, {side, side}, paint), mode);
        }
    }
    return result;
}

QPixmap figurePixmap(const Look &look, QSize size, bool facingLeft)
{
    const QString key = QStringList(look.gear.begin(), look.gear.end()).join('|') + look.figure
                        + QString(" %1 %2 %3").arg(int(look.motion)).arg(look.scale).arg(int(facingLeft));
    return cached(key, size, [&](QPainter &painter) {
        ArtLibrary library;
        const Puppet puppet(library, look);
        painter.setTransform(puppet.fitInto(size, size.height() / 250.0, facingLeft), true);
        puppet.paint(painter);
    });
}

QPixmap picturePixmap(const QString &file, QSize size, Qt::AspectRatioMode mode)
{
    return cached(file, size, [&](QPainter &painter) {
        ArtLibrary library;
        const Picture *picture = library.picture(file);
        if (!picture)
            return;
        const double scale = picture->bounds.size().scaled(size, mode).width() / picture->bounds.width();
        painter.translate(size.width() / 2.0, size.height() / 2.0);
        painter.scale(scale, scale);
        painter.translate(-picture->bounds.center());
        picture->paint(painter);
    });
}

QPixmap ownerPixmap(int owner)
{
    return cached(QString("owner %1").arg(owner), {20, 20}, [owner](QPainter &painter) {
        painter.translate(10, 10);
        makeBadge(owner).paint(painter);
    });
}

QIcon recordIcon(const Pack &pack, const QString &file)
{
    constexpr QSize size(40, 40);
    if (const Unit *unit = pack.units.inFile(file))
        return figurePixmap(lookOf(pack, {unit->id}), size);
    if (const Equipment *item = pack.equipment.inFile(file))
        return picturePixmap(pictureOf(pack, *item), size);
    if (const Ability *ability = pack.abilities.inFile(file))
        return picturePixmap(iconOf(pack, ability->icon, ability->id), size);
    if (const Perk *perk = pack.perks.inFile(file))
        return picturePixmap(iconOf(pack, perk->icon, perk->id), size);
    if (const Terrain *terrain = pack.terrains.inFile(file))
        return terrainPixmap(pack, *terrain, size);
    if (const Card *card = pack.cards.inFile(file))
        return cardPixmap(pack, *card, size);
    if (const Champion *champion = pack.champions.inFile(file))
        return cardPixmap(pack, *champion, size);
    return {};
}

} // namespace sefer
