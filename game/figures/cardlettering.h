#pragma once

#include "game/cards/cardwords.h"

#include <QRectF>

class QColor;
class QPainter;

// The type on a card. Each is centred in its box, and shrinks from `size` until it fits.
namespace sefer {

void paintLine(QPainter &painter, const QRectF &box, const QString &text, double size, const QColor &colour);
void paintPassages(QPainter &painter, const QRectF &box, const cards::Passages &passages, const QString &flavour,
                   double size);
/// With an outline.
void paintNumber(QPainter &painter, const QRectF &box, int number, const QColor &colour);

} // namespace sefer
