#include "editor/formations/wavetimeline.h"

#include "editor/document/wording.h"
#include "editor/widgets/labels.h"

#include <QMouseEvent>
#include <QPainter>

namespace sefer {

WaveTimeline::WaveTimeline(QWidget *parent)
    : QWidget(parent)
{
    setFixedHeight(2 * fontMetrics().height() + 14);
    setFocusPolicy(Qt::TabFocus);
    //: Groups of enemies that arrive one after another.
    setAccessibleName(tr("Waves"));
    setToolTip(tr(
        "The waits between waves come from the spawn pacing curve of the formation’s progression, or of the rules."));
}

void WaveTimeline::display(const Lineup &lineup, int wave)
{
    m_lineup = lineup;
    m_wave = wave;
    update();
}

// Each wave has room for its label, and the width that is left over is shared out by time.
QRectF WaveTimeline::rectOf(int wave) const
{
    const std::vector<double> &times = m_lineup.waveTimes();
    const double wanted = std::max(112, fontMetrics().horizontalAdvance(tr("+ New wave")) + 24);
    const double room = std::min(wanted, (width() - 2.0) / newWave());
    const double spare = width() - 2 - room * newWave();
    const double share =
        times.empty() ? 0 : (wave < newWave() ? times[wave - 1] / std::max(times.back() + 4, 20.0) : 1);
    return {1 + room * (wave - 1) + spare * share, 1, room - 4, fontMetrics().height() + 8.0};
}

void WaveTimeline::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().mid(), 2));
    painter.drawLine(QLineF(1, rectOf(1).center().y(), rectOf(newWave()).left(), rectOf(1).center().y()));
    for (int wave = 1; wave <= newWave(); ++wave) {
        const QRectF area = rectOf(wave);
        const bool current = wave == m_wave && isEnabled();
        const bool isNew = wave == newWave();
        painter.setPen(
            QPen(hasFocus() && current ? palette().text() : palette().dark(), 1, isNew ? Qt::DashLine : Qt::SolidLine));
        painter.setBrush(current ? palette().highlight() : palette().base());
        painter.drawRoundedRect(area, 9, 9);
        painter.setPen(palette().color(current ? QPalette::HighlightedText : QPalette::Text));
        const QString label =
            isNew
                ? tr("+ New wave")
                : /*: %1 is its number, %2 its enemy count. */ tr("Wave %1 · %2").arg(wave).arg(m_lineup.countIn(wave));
        const bool fits = fontMetrics().horizontalAdvance(label) < area.width();
        painter.drawText(area, Qt::AlignCenter, fits ? label : (isNew ? "+" : QString::number(wave)));
        painter.setPen(colourOf(Tone::Quiet));
        if (!isNew)
            painter.drawText(area.translated(0, area.height() - 2), Qt::AlignCenter,
                             //: %1 is the number of seconds after which a wave arrives.
                             tr("%1 s").arg(numberText(std::round(m_lineup.waveTimes()[wave - 1] * 10) / 10)));
    }
}

void WaveTimeline::mousePressEvent(QMouseEvent *event)
{
    for (int wave = 1; wave <= newWave(); ++wave) {
        if (const QRectF area = rectOf(wave);
            event->position().x() >= area.left() && event->position().x() <= area.right())
            emit chosen(wave);
    }
}

void WaveTimeline::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        emit chosen(std::clamp(m_wave + (event->key() == Qt::Key_Left ? -1 : 1), 1, newWave()));
    else
        QWidget::keyPressEvent(event);
}

} // namespace sefer
