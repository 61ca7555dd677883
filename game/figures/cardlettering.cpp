#include "game/figures/cardlettering.h"

#include "game/figures/palette.h"

#include <QPainter>
#include <QPainterPath>
#include <QTextLayout>

namespace sefer {
namespace {

// Type is set at this size and scaled, since a font's pixel size is whole.
constexpr int setSize = 40;
constexpr double leading = 1.1;

QFont cardFont(bool isBold)
{
    QFont font(palette::fontFamily);
    font.setPixelSize(setSize);
    font.setBold(isBold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

// Gives its height. The typeface's own leading is too wide for a card.
double breakLines(QTextLayout &layout, double width)
{
    double height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height + (0.84 * setSize) - line.ascent()});
        height += leading * setSize;
    }
    layout.endLayout();
    return height;
}

} // namespace

void paintLine(QPainter &painter, const QRectF &box, const QString &text, double size, const QColor &colour)
{
    const QFont font = cardFont(true);
    const QFontMetricsF metrics(font);
    const double zoom =
        std::clamp(box.width() / std::max(metrics.horizontalAdvance(text), 1.0), 0.6 * size / setSize, size / setSize);
    const QString fitting = metrics.elidedText(text, Qt::ElideRight, (box.width() / zoom) + 1);
    painter.save();
    painter.translate(box.center());
    painter.scale(zoom, zoom);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(QPointF(-metrics.horizontalAdvance(fitting) / 2, 0.29 * setSize), fitting);
    painter.restore();
}

void paintPassages(QPainter &painter, const QRectF &box, const cards::Passages &passages, const QString &flavour,
                   double size)
{
    QString text;
    QList<QTextLayout::FormatRange> formats;
    const auto add = [&](QString words, const QTextCharFormat &format) {
        words.replace('/', "/\u2060"); // no line breaks in "+1/+1"
        formats.append({int(text.size()), int(words.size()), format});
        text += words + (words.isEmpty() ? "" : " ");
    };
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    bold.setForeground(palette::crimson);
    QTextCharFormat italic;
    italic.setFontItalic(true);
    italic.setForeground(palette::empty);
    for (const cards::Passage &passage : passages) {
        add(passage.lead, bold);
        add(passage.body, {});
    }
    text += text.isEmpty() || flavour.isEmpty() ? QString() : QString(QChar::LineSeparator);
    add(flavour, italic);

    QTextLayout layout(text, cardFont(false));
    QTextOption option(Qt::AlignHCenter);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.setFormats(formats);
    layout.setCacheEnabled(true);
    double zoom = size / setSize;
    while (breakLines(layout, box.width() / zoom) * zoom > box.height() && zoom > 0.05)
        zoom *= 0.94;
    painter.save();
    painter.translate(box.left(), box.center().y());
    painter.scale(zoom, zoom);
    painter.setPen(palette::ink);
    layout.draw(&painter, {0, -layout.lineCount() * leading * setSize / 2});
    painter.restore();
}

void paintNumber(QPainter &painter, const QRectF &box, int number, const QColor &colour)
{
    QPainterPath digits;
    digits.addText(0, 0, cardFont(true), QString::number(number));
    const QRectF bounds = digits.boundingRect();
    if (bounds.isEmpty())
        return;
    const double zoom = std::min(0.44 * box.height() / bounds.height(), 0.66 * box.width() / bounds.width());
    painter.save();
    painter.translate(box.center() + QPointF(0, 0.02 * box.height()));
    painter.scale(zoom, zoom);
    painter.translate(-bounds.center());
    painter.strokePath(digits, QPen(palette::ink, 6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(digits, colour);
    painter.restore();
}

} // namespace sefer
