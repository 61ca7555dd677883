#include "app/tactics/minimap.h"

#include "app/tactics/mappreview.h"
#include "game/figures/mappainter.h"
#include "game/figures/palette.h"

#include <QPainter>

namespace sefer {

void Minimap::setDesk(TacticsDesk *desk)
{
    m_desk = desk;
    if (desk)
        connect(desk, &TacticsDesk::changed, this, [this] { update(); });
    emit appearanceChanged();
}

QTransform Minimap::transform() const
{
    return m_desk ? fitting(GridPlan(m_desk->position().grid()).bounds(), size()) : QTransform();
}

void Minimap::paint(QPainter *painter)
{
    if (!m_desk)
        return;
    const tactics::Position &position = m_desk->position();
    const GridPlan plan(position.grid());
    painter->setTransform(transform(), true);
    painter->setRenderHint(QPainter::SmoothPixmapTransform, false);
    paintOverview(*painter, position.scenario->ground, {{}, position.grid().size()});
    for (const int place : position.scenario->places)
        paintDot(*painter, plan.centreOf(place), palette::ivory);
    for (const tactics::Soldier &soldier : position.soldiers) {
        if (soldier.isAlive())
            paintDot(*painter, plan.centreOf(soldier.cell), palette::owners.at(soldier.seat + 1));
    }
}

} // namespace sefer
