#include "app/tactics/mapscene.h"

#include "game/figures/palette.h"

#include <numbers>
#include <ranges>

namespace sefer {
namespace {

using namespace tactics;

constexpr QPointF chest(0, -22);

QPointF between(QPointF from, QPointF to, double share)
{
    return from + (to - from) * share;
}

// Up from 0 and down again.
double swell(double progress)
{
    return std::sin(std::numbers::pi * progress);
}

} // namespace

MapScene::MapScene(const TacticsDesk &desk)
    : m_desk(desk)
    , m_plan(desk.position().grid())
    , m_tiles(desk.pack(), desk.position().grid(), m_library)
    , m_marks(desk.pack().rules.damageNumbers)
{
    for (int id = 0; const Soldier &soldier : desk.position().soldiers)
        m_facesLeft.insert(id++, m_plan.centreOf(soldier.cell).x() > m_plan.bounds().center().x());
}

void MapScene::begin(const Happening &happening)
{
    if (happening.deed == Deed::Marched || happening.deed == Deed::Attacked || happening.deed == Deed::Ordered) {
        const bool marches = happening.deed == Deed::Marched;
        const double across =
            m_plan.centreOf(marches ? happening.path.back() : happening.cell).x()
            - m_plan.centreOf(marches ? happening.path.front() : m_desk.position().soldiers[happening.soldier].cell)
                  .x();
        if (across != 0)
            m_facesLeft.insert(happening.soldier, across < 0);
    }
}

const Picture &MapScene::effect(const char *name)
{
    return *m_library.picture(QString(":/art/effects/%1.svg").arg(name));
}

std::vector<MapScene::Player> MapScene::cast() const
{
    std::vector<Player> players;
    for (int id = 0; const Soldier &soldier : m_desk.position().soldiers)
        players.push_back({id++, m_plan.centreOf(soldier.cell), soldier.health, soldier.isAlive()});
    const Happenings &pending = m_desk.pending();
    for (const Happening &happening : pending | std::views::reverse) {
        if (!happening.path.empty())
            players[happening.soldier].at = m_plan.centreOf(happening.path.front());
        if (happening.deed == Deed::Summoned)
            players[happening.soldier].present = false;
        for (const Touch &touch : happening.touches) {
            players[touch.soldier].health -= touch.health;
            players[touch.soldier].present = true;
        }
    }
    if (!pending.empty())
        act(players, pending.front());
    return players;
}

void MapScene::act(std::vector<Player> &players, const Happening &happening) const
{
    const double now = progress();
    for (const Touch &touch : happening.touches) {
        Player &victim = players[touch.soldier];
        if (happening.deed == Deed::Fell) {
            victim.activity.fall = now;
            victim.opacity = 3 * (1 - now);
        } else if (touch.health < 0) {
            victim.activity.flinch = std::max(1 - 2 * now, 0.0);
            victim.flash = m_style.calm ? 0 : 0.55 * victim.activity.flinch;
            victim.state = "defending";
        }
    }
    if (happening.soldier == none)
        return;
    Player &actor = players[happening.soldier];
    if (!happening.path.empty()) {
        const double steps = now * double(happening.path.size() - 1);
        const size_t step = std::min(size_t(steps), happening.path.size() - 2);
        actor.at = between(m_plan.centreOf(happening.path[step]), m_plan.centreOf(happening.path[step + 1]),
                           steps - double(step));
        actor.activity.stride = 3 * steps;
        (happening.deed == Deed::Marched ? actor.activity.walk : actor.activity.flinch) = std::min(3 * swell(now), 1.0);
    } else if (happening.deed == Deed::Attacked || happening.deed == Deed::Ordered) {
        actor.state = "attacking";
        actor.activity.ready = std::min(4 * now, 1.0);
        actor.activity.blow = now < 0.4 ? -now / 0.4 : std::min((now - 0.4) * 10 - 1, 1.0);
        if (m_desk.lookOf(actor.id).shot.isEmpty() && !m_style.calm) {
            QLineF lunge(actor.at, m_plan.centreOf(happening.cell));
            lunge.setLength(34 * swell(now * now));
            actor.at = lunge.p2();
        }
    } else if (happening.deed == Deed::Summoned) {
        actor.present = true;
        actor.opacity = now;
    } else if (happening.deed == Deed::Held && !m_style.calm) {
        actor.activity.cheer = swell(now);
        actor.activity.time = now;
    }
}

const char *MapScene::stateOf(int id) const
{
    if (m_desk.prospect().targets.contains(id))
        return "targetable";
    if (m_desk.grasp().soldier == id)
        return "selected";
    const Position &position = m_desk.position();
    if (!m_desk.isCommanding())
        return nullptr;
    if (!position.soldiers[id].active)
        return position.teamOf(id) == position.scenario->teamOf(position.seat) ? "allied" : nullptr;
    return isFinished(position, id) ? "finished" : "friendly";
}

double MapScene::scaleOf(int id) const
{
    const Puppet &puppet = m_puppets.at(m_desk.position().soldiers[id].troop);
    return puppet.look().scale * TileSet::figureScale(puppet.look().scale * puppet.bounds().height());
}

void MapScene::draw(SpriteBatch &batch, const QRectF &area, const Style &style)
{
    m_style = style;
    const Position &position = m_desk.position();
    const Ground &ground = position.scenario->ground;
    const QRect places = m_plan.placesIn(area);
    const std::vector<Player> players = cast();
    std::vector<Player> shown;
    for (Player player : players) {
        if (!player.present || !area.adjusted(-100, -50, 100, 150).contains(player.at))
            continue;
        m_puppets.try_emplace(position.soldiers[player.id].troop, m_library, m_desk.lookOf(player.id));
        player.state = player.state ? player.state : stateOf(player.id);
        shown.push_back(player);
    }
    std::ranges::stable_sort(shown, {}, [](const Player &player) { return player.at.y(); });

    ground.forEachIn(places, [&](QPoint place, const Terrain &terrain) {
        batch.draw(m_tiles.groundOf(terrain), 1, {m_plan.centreOf(place)});
    });
    drawCells(batch, places);
    ground.forEachIn(places, [&](QPoint place, const Terrain &terrain) {
        if (const Picture *scenery = m_tiles.sceneryOf(terrain))
            batch.draw(*scenery, 1, {m_plan.centreOf(place), {TileSet::isMirrored(place) ? -1.0 : 1.0, 1}});
    });
    drawHeat(batch);
    for (const Player &player : shown) {
        if (player.state && player.state != std::string_view("finished"))
            m_cellMarks.drawOutline(batch, player.at, colourOf(player.state));
    }
    if (m_desk.grasp().hovered != nowhere)
        m_cellMarks.drawOutline(batch, m_plan.centreOf(m_desk.grasp().hovered), colourOf("hovered"));
    drawPlaces(batch);
    std::vector<QPointF> path;
    for (const int cell : m_desk.pending().empty() ? m_desk.prospect().path : std::vector<int>())
        path.push_back(m_plan.centreOf(cell) + QPointF(0, 8));
    m_cellMarks.drawArrow(batch, path, colourOf("arrow"));
    for (const Player &player : shown)
        drawFigure(batch, player);
    for (const Player &player : shown)
        drawSigns(batch, player);
    if (m_desk.pending().empty())
        drawNumbers(batch, players, m_desk.prospect().forecast, 0.25);
    else
        drawDeed(batch, players, m_desk.pending().front());
}

void MapScene::drawCells(SpriteBatch &batch, const QRect &places)
{
    const Prospect &prospect = m_desk.prospect();
    const auto wash = [&](const auto &cells, const char *state) {
        const QColor colour = colourOf(state);
        for (const int cell : cells) {
            if (const QPoint place = m_desk.position().grid().placeOf(cell);
                places.contains(place) && m_desk.position().scenario->ground.at(cell))
                m_cellMarks.drawWash(batch, m_plan.centreOf(place), colour);
        }
    };
    if (!m_desk.pending().empty())
        return;
    // Where the two would mix into a third colour, a threatened cell that can be reached has one of its own.
    wash(m_desk.threat() - prospect.reachable, "threatened");
    wash(prospect.reachable - m_desk.threat(), "reachable");
    wash(prospect.reachable & m_desk.threat(), "risky");
    wash(prospect.path, "path");
    wash(prospect.aims, "aim");
    wash(prospect.area, "area");
}

// From blue for the worst of the cells to red for the best.
void MapScene::drawHeat(SpriteBatch &batch)
{
    constexpr int shades = 11;
    const QHash<int, double> &heat = m_desk.heat();
    if (heat.isEmpty() || m_desk.isHolding())
        return;
    const auto [least, most] = std::ranges::minmax(heat.values());
    for (const auto [cell, score] : heat.asKeyValueRange()) {
        const int shade = most > least ? qRound(shades * (score - least) / (most - least)) : 0;
        m_cellMarks.drawWash(batch, m_plan.centreOf(cell),
                             QColor::fromHsv(230 * (shades - shade) / shades, 210, 245, 150));
    }
    m_cellMarks.drawOutline(batch, m_plan.centreOf(m_desk.heatChoice()), colourOf("selected"));
}

void MapScene::drawPlaces(SpriteBatch &batch)
{
    const Position &position = m_desk.position();
    for (int place = 0; const int cell : position.scenario->places) {
        const QPointF centre = m_plan.centreOf(cell);
        batch.draw(m_tiles.standard(), 1, {centre});
        if (const std::optional<int> team = position.scenario->map.places[place].team)
            batch.draw(m_tiles.badgeOf(*team), 1, {centre + QPointF(32, 20)});
        if (const int rounds = position.holds[place].rounds; rounds > 0 && position.scenario->map.holdRounds > 0)
            m_marks.drawNumber(batch, centre + QPointF(36, -40), 0.7, rounds, Marks::Number::BigHit, 0.25);
        ++place;
    }
}

void MapScene::drawFigure(SpriteBatch &batch, const Player &player)
{
    const Soldier &soldier = m_desk.position().soldiers[player.id];
    const Puppet &puppet = m_puppets.at(soldier.troop);
    const QPointF feet = player.at + TileSet::feet;
    const double scale = scaleOf(player.id);
    const bool finished = player.state && player.state == std::string_view("finished");
    if (finished)
        m_cellMarks.drawWash(batch, player.at, colourOf("finished"));
    batch.draw(m_tiles.ringOf(soldier.seat + 1), 1, {.position = feet, .opacity = player.opacity});
    batch.draw(puppet, puppet.pose(player.activity), scale,
               {.position = feet,
                .scale = {m_facesLeft.value(player.id) ? -scale : scale, scale},
                .opacity = player.opacity,
                .flash = finished ? 0.4 : player.flash});
}

void MapScene::drawSigns(SpriteBatch &batch, const Player &player)
{
    const Soldier &soldier = m_desk.position().soldiers[player.id];
    const QPointF feet = player.at + TileSet::feet;
    if (player.activity.fall > 0)
        return;
    const bool isStruck = !m_desk.pending().empty() && m_desk.pending().front().deed == Deed::Struck;
    const std::vector<Touch> &touches = isStruck ? m_desk.pending().front().touches : m_desk.prospect().forecast;
    const auto touch = std::ranges::find(touches, player.id, &Touch::soldier);
    const double change = touch == touches.end() ? 0 : touch->health;
    const double full = m_desk.position().troopOf(player.id).health;
    m_cellMarks.drawBar(batch, feet + QPointF(4, 11), palette::owners.at(soldier.seat + 1),
                        (player.health + std::min(change, 0.0)) / full, std::abs(change) / full);
    batch.draw(m_tiles.badgeOf(soldier.seat + 1), 1, {feet + QPointF(-33, 10)});
    if (soldier.leader)
        batch.draw(m_tiles.crown(), 1, {feet + QPointF(-34, -14)});
    // In the order of the lasting effects.
    constexpr std::array icons{"ward", "frost", "haste", "rage", "stun", "fire"};
    for (QPointF at = feet + QPointF(36, -8); const Condition &condition : soldier.conditions) {
        const QString file = findArt({}, ArtKind::Icons, icons.at(int(condition.kind) - int(EffectKind::Shield)));
        batch.draw(*m_library.fitted(file, {-12, -12, 24, 24}, Qt::AlignCenter), 1, {at});
        at.ry() -= 22;
    }
}

void MapScene::drawDeed(SpriteBatch &batch, const std::vector<Player> &players, const Happening &happening)
{
    const double now = progress();
    if (happening.deed == Deed::Struck) {
        for (const Touch &touch : happening.touches) {
            const double size = touch.health < 0 ? 0.35 + now : 1;
            batch.draw(effect(touch.health < 0   ? "thud"
                              : touch.health > 0 ? "leaf"
                                                 : "glint"),
                       0.6,
                       {.position = players[touch.soldier].at + chest, .scale = {size, size}, .opacity = 2 - 5 * now});
        }
        drawNumbers(batch, players, happening.touches, now);
    }
    if (happening.deed != Deed::Attacked && happening.deed != Deed::Ordered)
        return;
    const QPointF from = players[happening.soldier].at + chest;
    const QPointF to = m_plan.centreOf(happening.cell) + chest;
    if (happening.deed == Deed::Ordered) {
        for (const int cell : areaOf(m_desk.position(), happening.soldier, happening.order, happening.cell)) {
            if (m_desk.position().scenario->ground.at(cell))
                m_cellMarks.drawWash(batch, m_plan.centreOf(cell), colourOf("area"));
        }
        const Ability &ability = *m_desk.position().troopOf(happening.soldier).orders[happening.order].ability;
        const Picture *icon =
            m_library.fitted(iconOf(m_desk.pack(), ability.icon, ability.id), {-12, -12, 24, 24}, Qt::AlignCenter);
        if (icon)
            batch.draw(*icon, 2,
                       {.position = between(from, to, now * now) - QPointF(0, 60 * swell(now)),
                        .scale = {2, 2},
                        .opacity = 5 * now});
    } else if (const Picture *shot = m_library.shot(m_desk.lookOf(happening.soldier).shot); shot && now > 0.5) {
        batch.draw(*shot, 0.5, {between(from, to, 2 * now - 1), {0.5, 0.5}, Placing::turn(-QLineF(from, to).angle())});
    }
}

void MapScene::drawNumbers(SpriteBatch &batch, const std::vector<Player> &players, const std::vector<Touch> &touches,
                           double progress)
{
    for (const Touch &touch : touches) {
        const Player &player = players[touch.soldier];
        const Marks::Number hit = player.health + touch.health <= 0 ? Marks::Number::BigHit : Marks::Number::Hit;
        if (touch.health != 0)
            m_marks.drawNumber(batch, player.at + chest, hit == Marks::Number::Hit ? 1 : 0.75, std::abs(touch.health),
                               touch.health > 0 ? Marks::Number::Healing : hit, progress);
    }
}

} // namespace sefer
