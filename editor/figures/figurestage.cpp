#include "editor/figures/figurestage.h"

#include "game/figures/palette.h"

#include <QPainter>

namespace sefer {

FigureStage::FigureStage(QWidget *parent)
    : QWidget(parent)
{
    setMinimumSize(200, 160);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_clock.start();
}

void FigureStage::display(const Look &look, const Stats &stats)
{
    m_stats = stats;
    if (m_puppet && m_puppet->look() == look)
        return;
    m_puppet.reset();
    m_library = std::make_unique<ArtLibrary>();
    if (!look.figure.isEmpty())
        m_puppet.emplace(*m_library, look);
    update();
}

void FigureStage::setAct(Act act)
{
    m_act = act;
    m_clock.start();
}

Activity FigureStage::activityAt(double seconds) const
{
    Activity activity{.time = seconds};
    const double sinceBlow = std::fmod(seconds, m_stats.cooldown);
    switch (m_act) {
    case Act::Stand:
        break;
    case Act::Walk:
        activity.walk = 1;
        activity.stride = seconds * strideRate(m_stats);
        break;
    case Act::Attack:
        activity.ready = 1;
        activity.blow = blowAt(m_puppet->look(), sinceBlow, m_stats.cooldown - sinceBlow);
        break;
    case Act::Flinch:
        activity.flinch = std::max(0.0, 1 - std::fmod(seconds, 1) / Activity::flinchSeconds);
        break;
    case Act::Cheer:
        activity.cheer = 1;
        break;
    case Act::Fall:
        activity.fall = std::clamp((std::fmod(seconds, 2) - 0.5) / Activity::fallSeconds, 0.0, 1.0);
        break;
    }
    return activity;
}

void FigureStage::paintEvent(QPaintEvent *)
{
    constexpr int groundHeight = 22;
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.fillRect(rect(), palette::paper);
    painter.fillRect(0, height() - 2 * groundHeight, width(), 2 * groundHeight, palette::meadow);
    if (!m_puppet || m_puppet->bounds().isEmpty())
        return;

    const double seconds = double(m_clock.elapsed()) / 1000;
    const double headroom = 0.1 * height();
    const QSizeF room(width() * 0.8, height() - groundHeight - headroom);
    painter.translate(width() * 0.06, headroom);
    painter.setTransform(m_puppet->fitInto(room, room.height() / 250, false), true);
    const Activity activity = activityAt(seconds);
    m_puppet->paint(painter, activity);
    if (m_act == Act::Attack)
        paintShot(painter, seconds);
    if (m_pivotsShown)
        paintPivots(painter, activity);
}

void FigureStage::paintShot(QPainter &painter, double seconds)
{
    // A cell of 2.6 is about 285 of a drawing's units wide on the field.
    constexpr double drawingUnitsPerUnit = 110;
    const Picture *shot = m_library->shot(m_puppet->look().shot);
    if (!shot)
        return;
    painter.save();
    painter.translate(m_puppet->bounds().right()
                          + std::fmod(seconds, m_stats.cooldown) * m_stats.shotSpeed * drawingUnitsPerUnit,
                      0.45 * m_puppet->bodyBounds().top());
    shot->paint(painter);
    painter.restore();
}

void FigureStage::paintPivots(QPainter &painter, const Activity &activity) const
{
    const PerJoint<Placing> joints = m_puppet->pose(activity);
    const QTransform toScreen = painter.transform();
    painter.resetTransform();
    painter.setBrush(palette::pivot);
    for (size_t i = 1; i < jointSpecs.size(); ++i) {
        if (!m_puppet->has(Joint(i)))
            continue;
        const QPointF pivot = toScreen.map(joints[Joint(i)].origin);
        painter.setPen(QPen(palette::pivot, 1.5));
        painter.drawLine(pivot, toScreen.map(joints[jointSpecs.at(i).parent].origin));
        painter.setPen(QPen(Qt::white, 1.5));
        painter.drawEllipse(pivot, 4, 4);
    }
}

void FigureStage::showEvent(QShowEvent *)
{
    m_frames.start(1000 / 30, this);
}

void FigureStage::hideEvent(QHideEvent *)
{
    m_frames.stop();
}

void FigureStage::timerEvent(QTimerEvent *)
{
    if (m_puppet)
        update();
}

} // namespace sefer
