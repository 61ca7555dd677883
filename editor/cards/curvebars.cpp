#include "editor/cards/curvebars.h"

#include <QPainter>

namespace sefer {

void CurveBars::display(const cards::ManaCurve &curve)
{
    m_curve = curve;
    update();
}

void CurveBars::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const double line = fontMetrics().height();
    const double step = double(width()) / double(m_curve.size());
    const double foot = height() - line;
    const double perCard = (foot - line) / std::max(std::ranges::max(m_curve), 6);
    for (int cost = 0; const int count : m_curve) {
        const QRectF bar(cost * step, foot - (count * perCard), step, count * perCard);
        painter.fillRect(bar.adjusted(2, 0, -2, 1), palette().highlight());
        if (count > 0)
            painter.drawText(QRectF(bar.x(), bar.y() - line, step, line), Qt::AlignCenter, QString::number(count));
        const QString label = QString::number(cost) + (cost + 1 == std::ssize(m_curve) ? "+" : "");
        painter.drawText(QRectF(bar.x(), foot, step, line), Qt::AlignCenter, label);
        ++cost;
    }
}

} // namespace sefer
