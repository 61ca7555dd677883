#include "app/render/marks.h"

#include "app/render/ornaments.h"
#include "game/figures/palette.h"

#include <QEasingCurve>
#include <QFontMetricsF>
#include <QPainter>

namespace sefer {
namespace {

constexpr double ringHalfWidth = 40;
constexpr QRectF bar(-25, -3.5, 50, 7);
constexpr QRectF bossBar(-65, -5, 130, 10);

QFont fontOf(double size, QFont::Weight weight)
{
    QFont font(palette::fontFamily);
    font.setPixelSize(qRound(size));
    font.setWeight(weight);
    return font;
}

// The sides differ in shape as well as in colour: the company's marks are round, and the horde's barbed.
Picture makeRing(Side side)
{
    constexpr QRectF ellipse(-ringHalfWidth, -9, 2 * ringHalfWidth, 18);
    constexpr int points = 28;
    QPainterPath path;
    QPolygonF star;
    for (int i = 0; i <= points; ++i) {
        const QPointF way = Placing::turn(360.0 * i / points).map({i % 2 == 0 ? 1.12 : 0.86, 0});
        star.append({way.x() * ellipse.right(), way.y() * ellipse.bottom() * 1.1});
    }
    side == Side::Player ? path.addEllipse(ellipse) : path.addPolygon(star);
    return {path.boundingRect().adjusted(-1, -1, 1, 1), [=](QPainter &painter) {
                painter.setPen(QPen(side == Side::Player ? palette::company : palette::horde, 2));
                painter.setBrush(palette::groundShadow);
                painter.drawPath(path);
            }};
}

Picture makeBarFrame(const QRectF &inside, Side side)
{
    const QRectF frame = inside.adjusted(-2, -2, 2, 2);
    const QPointF barb(frame.right() + 7, 0);
    QPainterPath path;
    if (side == Side::Player)
        path.addRoundedRect(frame, 3, 3);
    else
        path.addPolygon({{frame.topLeft(), frame.topRight(), barb, frame.bottomRight(), frame.bottomLeft(), -barb,
                          frame.topLeft()}});
    return {path.boundingRect().adjusted(-0.5, -0.5, 0.5, 0.5), [=](QPainter &painter) {
                painter.setPen(QPen(palette::ivory, 1));
                painter.setBrush(palette::ink);
                painter.drawPath(path);
                painter.fillRect(inside, palette::empty);
            }};
}

Picture makeFill(const QColor &colour)
{
    return {{0, 0, 8, 10}, [=](QPainter &painter) {
                painter.fillRect(QRectF(0, 0, 8, 10), colour);
                painter.fillRect(QRectF(0, 1.5, 8, 2.5), QColor(255, 255, 255, 90));
            }};
}

Picture makeCell()
{
    constexpr QRectF area(0, 0, 170, 46);
    return {area, [=](QPainter &painter) {
                painter.setPen(Qt::NoPen);
                painter.setBrush(palette::company);
                painter.drawRoundedRect(area, 5, 5);
            }};
}

Picture makePlate(const QString &name)
{
    const QFont font = fontOf(18, QFont::Normal);
    const QString shown = QFontMetricsF(font).elidedText(name, Qt::ElideRight, 260);
    const double width = QFontMetricsF(font).horizontalAdvance(shown) + 64;
    const QRectF area(-width / 2, -12, width, 24);
    QPainterPath text;
    text.addText(area.left() + 32, 5.5, font, shown);
    return {area.adjusted(-5, -5, 5, 5), [=](QPainter &painter) {
                paintRimmed(painter, cartouchePath(area), palette::crimson, giltBrush(area), 3.4);
                painter.fillPath(text, palette::ivory);
            }};
}

} // namespace

Marks::Marks(const DamageNumberStyle &style)
    : m_rise(style.rise)
    , m_digits{makeDigits(style.size, QColor(style.colour), QColor(style.outlineColour)),
               makeDigits(style.bigSize, QColor(style.bigColour), QColor(style.outlineColour)),
               makeDigits(style.size, palette::healing, QColor(style.outlineColour))}
    , m_rings{makeRing(Side::Player), makeRing(Side::Enemy)}
    , m_barFrames{makeBarFrame(bar, Side::Player), makeBarFrame(bar, Side::Enemy)}
    , m_bossBarFrames{makeBarFrame(bossBar, Side::Player), makeBarFrame(bossBar, Side::Enemy)}
    , m_companyFill(makeFill(palette::company))
    , m_lowFill(makeFill(palette::saffron))
    , m_hordeFill(makeFill(palette::horde))
    , m_lostFill(makeFill(palette::ivory))
    , m_cell(makeCell())
{
}

Marks::Digits Marks::makeDigits(double size, const QColor &fill, const QColor &outline)
{
    const QFont font = fontOf(size, QFont::Bold);
    const double edge = 1.5 + size / 26;
    Digits digits{.advance = QFontMetricsF(font).horizontalAdvance('0') + edge / 2};
    for (int digit = 0; Picture &glyph : digits.glyphs) {
        QPainterPath path;
        path.addText(0, size * 0.3, font, QString::number(digit++));
        glyph = {path.boundingRect().adjusted(-edge, -edge, edge, edge), [=](QPainter &painter) {
                     painter.strokePath(path, QPen(outline, 2 * edge, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
                     painter.fillPath(path, fill);
                 }};
    }
    return digits;
}

void Marks::drawCell(SpriteBatch &batch, const QPolygonF &outline, double opacity) const
{
    batch.stretch(m_cell, outline, opacity);
}

void Marks::drawRing(SpriteBatch &batch, QPointF centre, double halfWidth, Side side, double opacity) const
{
    const double scale = halfWidth / ringHalfWidth;
    batch.draw(
        m_rings.at(size_t(side)), 1.5,
        {.position = centre, .scale = {scale, std::min(std::sqrt(scale), 1.4 * scale)}, .opacity = 0.85 * opacity});
}

void Marks::drawBar(SpriteBatch &batch, QPointF centre, double size, bool boss, Side side, double health,
                    double lost) const
{
    const QRectF inside = QTransform(size, 0, 0, size, centre.x(), centre.y()).mapRect(boss ? bossBar : bar);
    const auto part = [&](double share) {
        return QRectF(inside.topLeft(), QSizeF(inside.width() * share, inside.height()));
    };
    const Picture &ours = health < palette::lowHealth ? m_lowFill : m_companyFill;
    batch.draw((boss ? m_bossBarFrames : m_barFrames).at(size_t(side)), 1, {.position = centre, .scale = {size, size}});
    if (lost > 0)
        batch.fill(m_lostFill, part(health + lost));
    batch.fill(side == Side::Player ? ours : m_hordeFill, part(health));
}

void Marks::drawPlate(SpriteBatch &batch, QPointF centre, const QString &name)
{
    const auto [plate, isNew] = m_plates.try_emplace(name);
    if (isNew)
        plate->second = makePlate(name);
    batch.draw(plate->second, 1, {.position = centre});
}

void Marks::drawNumber(SpriteBatch &batch, QPointF start, double size, int value, Number kind, double progress) const
{
    static const QEasingCurve popping(QEasingCurve::OutBack);
    static const QEasingCurve rising(QEasingCurve::OutCubic);
    const Digits &digits = m_digits.at(size_t(kind));
    const double scale = std::max(size, 0.35) * (0.5 + 0.5 * popping.valueForProgress(progress * 6));
    const QByteArray text = QByteArray::number(value);
    SpriteBatch::Stamp stamp{.position = start - QPointF(0, size * m_rise * rising.valueForProgress(progress)),
                             .scale = {scale, scale},
                             .placing = {{-digits.advance * double(text.size()) / 2, 0}},
                             .opacity = (1 - progress) * 4};
    for (const char digit : text) {
        batch.draw(digits.glyphs.at(digit - '0'), 1, stamp);
        stamp.placing.origin.rx() += digits.advance;
    }
}

} // namespace sefer
