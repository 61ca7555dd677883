#include "editor/lab/chartview.h"

#include <QPainter>
#include <QSvgRenderer>

namespace sefer {

void ChartView::display(const std::vector<Chart> &charts)
{
    const bool dark = palette().base().color().lightnessF() < 0.5;
    m_svgs.resize(charts.size());
    std::ranges::transform(charts, m_svgs.begin(), [&](const Chart &chart) { return chart.svg(dark); });
    update();
}

void ChartView::paintEvent(QPaintEvent *)
{
    const int count = int(m_svgs.size());
    const int columns = std::clamp(count, 1, 2);
    const int rows = std::max((count + 1) / 2, 1);
    const QSizeF size =
        QSizeF(Chart::size).scaled(double(width()) / columns, double(height()) / rows, Qt::KeepAspectRatio);
    QPainter painter(this);
    for (int i = 0; i < count; ++i) {
        const int row = i / columns;
        const QPointF corner((width() - columns * size.width()) / 2 + i % columns * size.width(), row * size.height());
        QSvgRenderer(m_svgs[i]).render(&painter, QRectF(corner, size).adjusted(3, 2, -3, -2));
    }
}

} // namespace sefer
