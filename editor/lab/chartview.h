#pragma once

#include "game/balance/chart.h"

#include <QWidget>

namespace sefer {

/// The report's own charts, two to a row, in the palette's light or dark.
class ChartView : public QWidget {
public:
    using QWidget::QWidget;

    void display(const std::vector<Chart> &charts);
    QSize sizeHint() const override { return Chart::size; }

protected:
    void paintEvent(QPaintEvent *) override;

private:
    std::vector<QByteArray> m_svgs;
};

} // namespace sefer
