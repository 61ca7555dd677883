#include "game/figures/cardpainter.h"

#include "game/figures/cardlettering.h"
#include "game/figures/palette.h"
#include "game/figures/puppet.h"

#include <QPainter>
#include <QPainterPath>

namespace sefer {
namespace {

using namespace palette;

QString duelArt(const QString &name)
{
    return ":/art/duel/" + name + ".svg";
}

// Pointed at the top, like a prayer niche.
QPainterPath archIn(const QRectF &box)
{
    const double shoulder = box.top() + (0.34 * box.width());
    const double corner = 0.08 * box.width();
    QPainterPath path({box.center().x(), box.top()});
    path.cubicTo(box.right() - (0.3 * box.width()), box.top() + (0.1 * box.width()), box.right(),
                 box.top() + (0.04 * box.width()), box.right(), shoulder);
    path.lineTo(box.right(), box.bottom() - corner);
    path.quadTo(box.bottomRight(), box.bottomRight() - QPointF(corner, 0));
    path.lineTo(box.left() + corner, box.bottom());
    path.quadTo(box.bottomLeft(), box.bottomLeft() - QPointF(0, corner));
    path.lineTo(box.left(), shoulder);
    path.cubicTo(box.left(), box.top() + (0.04 * box.width()), box.left() + (0.3 * box.width()),
                 box.top() + (0.1 * box.width()), box.center().x(), box.top());
    return path;
}

QPainterPath roundedIn(const QRectF &box, double radius)
{
    QPainterPath path;
    path.addRoundedRect(box, radius, radius);
    return path;
}

void paintShape(QPainter &painter, const QPainterPath &shape, const QBrush &fill, const QColor &line, double width)
{
    painter.setPen(QPen(line, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(fill);
    painter.drawPath(shape);
}

void paintRibbon(QPainter &painter, const QRectF &box, const QString &text, const QColor &fill, const QColor &colour)
{
    paintShape(painter, roundedIn(box, box.height() / 3), fill, ink, 1.5);
    paintLine(painter, box.adjusted(5, 0, -5, 0), text, 0.7 * box.height(), colour);
}

QColor seeThrough(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

const char *healthPlateOf(const CardFace &face)
{
    return face.type == CardType::Weapon ? "durability" : "health";
}

} // namespace

QSizeF CardPainter::sizeOf(CardForm form)
{
    constexpr std::array<QSizeF, 5> sizes{{{200, 280}, {136, 150}, {190, 200}, {84, 84}, {200, 280}}};
    return sizes.at(size_t(form));
}

void CardPainter::paint(QPainter &painter, const QRectF &area, const CardFace &face, CardForm form)
{
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(area.topLeft());
    painter.scale(area.width() / sizeOf(form).width(), area.height() / sizeOf(form).height());
    if (form == CardForm::Token)
        paintToken(painter, face);
    else if (!face.type)
        paintArt(painter, duelArt("back"), QRectF({}, sizeOf(form)).adjusted(4, 6, -4, -6));
    else if (form == CardForm::Hand || form == CardForm::Large)
        paintCard(painter, face, form == CardForm::Large);
    else
        paintPortrait(painter, face, form);
    painter.restore();
}

void CardPainter::paintCard(QPainter &painter, const CardFace &face, bool isLarge)
{
    const QRectF body(7, 7, 186, 266);
    paintShape(painter, roundedIn(body, 13), face.colour, ink, 2.5);
    paintShape(painter, roundedIn(body.adjusted(4, 4, -4, -4), 10), Qt::NoBrush,
               face.rarity == Rarity::Legendary ? paleGold : gold, face.rarity == Rarity::Legendary ? 3.5 : 1.3);
    const QRectF window(20, 16, 160, 124);
    const QPainterPath shape = face.look.figure.isEmpty() ? roundedIn(window, 10) : archIn(window);
    paintPicture(painter, shape, face, face.type == CardType::Champion);
    paintShape(painter, shape, Qt::NoBrush, ink, 2);

    const QRectF page(17, 150, 166, 110);
    paintShape(painter, roundedIn(page, 7), paper, ink, 1.5);
    paintRibbon(painter, {11, 128, 178, 28}, face.name, navy, ivory);
    paintPassages(painter, page.adjusted(5, 14, -5, face.health ? -25 : -9), face.rules,
                  isLarge || face.rules.isEmpty() ? face.flavour : QString(), isLarge ? 15.5 : 18);
    if (face.rarity)
        paintArt(painter, ":/art/ui/rarity-" + keyOf(*face.rarity) + ".svg", {92, 150, 16, 16});
    paintRibbon(painter, {58, 253, 84, 20}, face.kind, face.colour.darker(150), paleGold);
    paintPlate(painter, "cost", {26, 26}, 52, face.cost);
    paintPlate(painter, "attack", {26, 255}, 50, face.attack);
    paintPlate(painter, healthPlateOf(face), {174, 255}, 50, face.health);
    if (face.armour > 0)
        paintPlate(painter, "armour", {174, 26}, 48, CardFace::Stat{face.armour});
}

void CardPainter::paintPortrait(QPainter &painter, const CardFace &face, CardForm form)
{
    const bool isChampion = form == CardForm::Champion;
    const QSizeF size = sizeOf(form);
    const QRectF body = QRectF({}, size).adjusted(11, 6, -11, -11);
    if (face.has(Keyword::Guard))
        paintShape(painter, archIn(body.adjusted(-9, -5, 9, 9)), QColor(0xB9, 0xC2, 0xCE), ink, 2);
    paintShape(painter, archIn(body), face.colour, ink, 2.5);
    const QPainterPath window = archIn(body.adjusted(5, 7, -5, -5));
    paintPicture(painter, window, face, isChampion);
    for (const auto &[keyword, veil] :
         {std::pair(Keyword::Hidden, seeThrough(navy, 140)), std::pair(Keyword::Stunned, QColor(0xB0, 0xE4, 0xFF, 130)),
          std::pair(Keyword::Dodge, seeThrough(paleGold, 100))}) {
        if (face.has(keyword))
            painter.fillPath(window, veil);
    }
    paintShape(painter, window, Qt::NoBrush, face.has(Keyword::Dodge) ? paleGold : gold,
               face.has(Keyword::Dodge) ? 5 : 1.5);

    const double plate = isChampion ? 58 : 46;
    const double foot = size.height() - (plate / 2);
    if (!isChampion)
        paintRibbon(painter, {body.left() + 2, foot - (plate / 2) - 15, body.width() - 4, 19}, face.name, navy, ivory);
    paintBadges(painter, face, {size.width() - 17, isChampion ? 44.0 : 20.0}, isChampion ? 34 : 27, 6);
    paintPlate(painter, "attack", {plate / 2, foot}, plate, face.attack);
    paintPlate(painter, healthPlateOf(face), {size.width() - (plate / 2), foot}, plate, face.health);
    if (face.armour > 0)
        paintPlate(painter, "armour", {size.width() - (1.3 * plate), foot + 2}, 0.86 * plate,
                   CardFace::Stat{face.armour});
}

void CardPainter::paintToken(QPainter &painter, const CardFace &face)
{
    const QRectF body(5, 5, 74, 74);
    if (!face.type || face.type == CardType::Secret) {
        paintArt(painter, duelArt("secret"), body.adjusted(-3, -3, 3, 3));
        return;
    }
    const QPainterPath disc = roundedIn(body, body.width() / 2);
    paintPicture(painter, disc, face, true);
    paintShape(painter, disc, face.isUsed ? QBrush(seeThrough(ink, 170)) : Qt::NoBrush, ink, 5);
    paintShape(painter, disc, Qt::NoBrush, face.isUsed ? disabled : gold, 2.5);
    paintBadges(painter, face, {70, 13}, 24, 1);
    if (face.type == CardType::Skill && !face.isUsed)
        paintPlate(painter, "cost", {17, 17}, 34, face.cost);
    paintPlate(painter, "attack", {17, 67}, 34, face.attack);
    paintPlate(painter, healthPlateOf(face), {67, 67}, 34, face.health);
    if (!face.counter.isEmpty())
        paintRibbon(painter, {8, 52, 68, 31}, face.counter, navy, ivory);
}

// Down the right edge, and then down the left. What has befallen it comes first.
void CardPainter::paintBadges(QPainter &painter, const CardFace &face, QPointF first, double size, int most)
{
    for (int shown = 0, bit = int(Keyword::Silenced); bit >= 0 && shown < most; --bit) {
        if (!face.has(Keyword(bit)))
            continue;
        QRectF box(0, 0, size, size);
        box.moveCenter({shown < 3 ? first.x() : 17, first.y() + (shown % 3 * (size - 2))});
        paintArt(painter, duelArt(keyOf(Keyword(bit))), box);
        ++shown;
    }
}

void CardPainter::paintPicture(QPainter &painter, const QPainterPath &window, const CardFace &face, bool isBust)
{
    const QRectF box = window.boundingRect();
    const QImage picture =
        pictureOf(face, painter.deviceTransform().mapRect(box).size().toSize().expandedTo({1, 1}), isBust);
    QBrush brush(picture);
    brush.setTransform(QTransform::fromTranslate(box.x(), box.y())
                           .scale(box.width() / picture.width(), box.height() / picture.height()));
    painter.fillPath(window, brush);
}

QImage CardPainter::pictureOf(const CardFace &face, QSize size, bool isBust)
{
    const QString key =
        QStringList(face.look.gear.begin(), face.look.gear.end()).join('|') + face.look.figure + face.emblem
        + face.backdrop + face.colour.name()
        + QString("|%1|%2|%3|%4").arg(size.width()).arg(size.height()).arg(isBust).arg(int(face.look.motion));
    if (const QImage *kept = m_pictures.object(key))
        return *kept;
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(face.colour.darker(190));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF box(image.rect());
    if (face.look.figure.isEmpty()) {
        const double rays = 0.8 * box.width();
        painter.setOpacity(0.4);
        paintArt(painter, ":/art/ui/rays.svg", {box.center() - QPointF(rays, rays), QSizeF(2 * rays, 2 * rays)});
        painter.setOpacity(1);
        const double margin = isBust ? 0 : 0.06 * box.height();
        paintArt(painter, face.emblem, box.adjusted(margin, margin / 2, -margin, -2 * margin));
    } else {
        // Each figure stands before another part of its backdrop.
        const double shift = (qChecksum(face.look.figure.toUtf8()) % 100 / 100.0) - 0.5;
        paintArt(painter, face.backdrop,
                 {box.center().x() + ((shift * 3) - 20) * box.height(), 0, 40 * box.height(), box.height()});
        painter.fillRect(box, seeThrough(paper, 50));
        const Puppet puppet(m_library, face.look);
        // A portrait leaves out the legs, and a card the feet.
        const QRectF body = puppet.bodyBounds();
        const double zoom =
            std::min(box.height() / body.height() * (isBust ? 1.35 : 1.08), 1.25 * box.width() / body.width());
        const QRectF head = puppet.headBounds().isEmpty() ? body : puppet.headBounds();
        painter.translate(box.center().x(), std::max(0.04 * box.height(), 0.9 * box.height() - (zoom * body.height())));
        painter.scale(zoom, zoom);
        painter.translate(-(body.center().x() + head.center().x()) / 2, -body.top());
        puppet.paint(painter);
    }
    painter.end();
    m_pictures.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

void CardPainter::paintPlate(QPainter &painter, const char *plate, QPointF centre, double size,
                             std::optional<CardFace::Stat> stat)
{
    if (!stat)
        return;
    QRectF box(0, 0, size, size);
    box.moveCenter(centre);
    paintArt(painter, duelArt(plate), box);
    // Red would be lost on the red plate.
    if (stat->trend < 0)
        paintShape(painter, roundedIn(box.adjusted(0.17 * size, 0.2 * size, -0.17 * size, -0.14 * size), size / 3), ink,
                   ink, 1);
    paintNumber(painter, box, stat->value, stat->trend == 0 ? ivory : stat->trend > 0 ? better : worse);
}

void CardPainter::paintArt(QPainter &painter, const QString &file, const QRectF &box)
{
    const Picture *picture = m_library.picture(file);
    if (!picture)
        return;
    const double zoom = std::min(box.width() / picture->bounds.width(), box.height() / picture->bounds.height());
    painter.save();
    painter.translate(box.center());
    painter.scale(zoom, zoom);
    painter.translate(-picture->bounds.center());
    picture->paint(painter);
    painter.restore();
}

} // namespace sefer
