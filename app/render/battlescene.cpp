#include "app/render/battlescene.h"

#include "app/platform/language.h"
#include <algorithm>

namespace sefer {
namespace {

// Screen pixels to a unit of the drawings, on the usual board with few figures.
constexpr double fullFigureSize = 0.6;
constexpr QSizeF usualCell(180, 50);
constexpr double shotHeight = 100;

} // namespace

BattleScene::BattleScene(const Playback &playback, ArtLibrary &library, Marks &marks)
    : m_playback(playback)
    , m_battle(*playback.battle())
    , m_library(library)
    , m_marks(marks)
{
    for (int id = 0; const Casting &casting : playback.cast()) {
        auto puppet = std::ranges::find(m_puppets, casting.look, &Puppet::look);
        m_actors.push_back(
            {.id = id,
             .puppet = puppet != m_puppets.end() ? &*puppet : &m_puppets.emplace_back(library, casting.look),
             .facing = m_battle.fighters()[id].side == Side::Player ? 1.0 : -1.0});
        ++id;
    }
    m_effects.reserve(3 * size_t(effectsForQuality));
}

void BattleScene::setBoard(const QRectF &area, const QRectF &view)
{
    m_view = view;
    const BattleSetup &setup = m_battle.setup();
    m_board = BoardProjection(area, setup.columns, setup.rows);
    // By the enemies alone, so that figures keep their size while the player adds and removes pawns.
    const auto starting = std::ranges::count_if(setup.combatants, [](const Combatant &combatant) {
        return combatant.side == Side::Enemy && combatant.entryTick == 0 && !combatant.isSummoned();
    });
    const double crowding = std::clamp(double(starting - 2) / 10, 0.0, 1.0);
    const double room = std::min(m_board.cellWidthAt(0) / usualCell.width(), m_board.cellHeight() / usualCell.height());
    m_figureSize = fullFigureSize * room * (1 - 0.2 * crowding);
    // On a large board all is drawn small, and so rasterised small, or it would shimmer.
    m_markSize = std::min(1.3 * room, 1.0);
    m_numberSize = m_markSize * (1 - 0.22 * crowding);
    m_detail = fullFigureSize * std::exp2(std::ceil(std::log2(std::clamp(room / 1.2, 0.05, 2.0))));
}

QPointF BattleScene::toScreen(Vec position) const
{
    return m_board.toScreen(QPointF(position.x, position.y) / m_battle.setup().rules.cellSize);
}

// Figures are taller than lanes, so those of a column stand a little to alternate sides until they leave their cells.
QPointF BattleScene::feetOf(const Actor &actor) const
{
    const Vec position = m_playback.shownPosition(actor.id);
    const Cell cell = m_battle.setup().combatants[actor.id].cell;
    const auto cellSize = float(m_battle.setup().rules.cellSize);
    const double atHome = std::max(0.F, 1 - (position - cell.centre(cellSize)).length() / (3 * cellSize));
    const double aside = (cell.row % 2 == 0 ? -0.22 : 0.22) * m_board.cellWidthAt(0) * atHome;
    return toScreen(position) + QPointF(aside, 0.15 * m_board.cellHeight());
}

double BattleScene::sizeOf(const Actor &actor) const
{
    return m_figureSize * actor.puppet->look().scale;
}

double BattleScene::chestHeight(const Actor &actor) const
{
    return -0.45 * actor.puppet->bodyBounds().top() * sizeOf(actor);
}

// Generously, for weapons and wings.
bool BattleScene::isInView(const Actor &actor) const
{
    const double reach = -2 * actor.puppet->bounds().top() * sizeOf(actor);
    return m_view.adjusted(-reach, 0, reach, reach).contains(toScreen(m_battle.positionOf(actor.id)));
}

QRectF BattleScene::boundsOf(int fighter) const
{
    const Actor &actor = m_actors.at(fighter);
    const QPointF feet = feetOf(actor);
    const double size = sizeOf(actor);
    QRectF body = actor.puppet->bodyBounds();
    body.setBottom(12);
    return QTransform(actor.facing < 0 ? -size : size, 0, 0, size, feet.x(), feet.y()).mapRect(body);
}

int BattleScene::fighterAt(QPointF point) const
{
    int found = nobody;
    double nearest = std::numeric_limits<double>::max();
    for (const Actor &actor : m_actors) {
        const QRectF bounds = boundsOf(actor.id);
        const double distance = (point - bounds.center()).manhattanLength();
        if (m_battle.fighters()[actor.id].isOnBoard() && bounds.contains(point) && distance < nearest) {
            found = actor.id;
            nearest = distance;
        }
    }
    return found;
}

void BattleScene::takeEvents()
{
    const double now = m_playback.clock();
    for (const BattleEvent &event : m_battle.events()) {
        Actor &actor = m_actors[event.subject];
        switch (event.type) {
        case BattleEvent::Type::Entered:
            actor.enteredAt = now;
            showArrival(actor);
            break;
        case BattleEvent::Type::Attacked:
            actor.attackedAt = now;
            showAttack(actor);
            break;
        case BattleEvent::Type::Hit:
            actor.hurtAt = now;
            ++actor.hitsTaken;
            actor.hurtShare = event.amount / m_battle.fighters()[actor.id].stats->health;
            showHit(actor, event);
            break;
        case BattleEvent::Type::Healed:
            showHealing(actor, event.amount);
            break;
        case BattleEvent::Type::UsedAbility:
            showAbility(event);
            break;
        case BattleEvent::Type::Died:
            actor.diedAt = now;
            showDeath(actor);
            break;
        }
    }
}

void BattleScene::advance(double seconds)
{
    double across = 0;
    int standing = 0;
    for (Actor &actor : m_actors) {
        actor.follow(m_playback, seconds);
        if (m_battle.fighters()[actor.id].isOnBoard()) {
            across += m_battle.positionOf(actor.id).x;
            ++standing;
        }
    }
    if (const BattleSetup &setup = m_battle.setup(); standing > 0)
        m_centre = 2 * across / standing / (setup.columns * setup.rules.cellSize) - 1;
    if (m_battle.outcome() != Outcome::Undecided && !std::exchange(m_celebrated, true))
        showVictory();
    std::erase_if(m_effects,
                  [this](const Effect &effect) { return effect.bornAt + effect.life <= m_playback.clock(); });
}

void BattleScene::draw(SpriteBatch &batch, int lifted)
{
    m_depthOrder.clear();
    for (const Actor &actor : m_actors) {
        const Fighter &fighter = m_battle.fighters()[actor.id];
        if (fighter.state == State::Waiting || !isInView(actor))
            continue;
        if (fighter.state == State::Dead)
            drawRemains(batch, actor);
        // An attacker is drawn over a target in the same lane.
        if (actor.opacity(m_playback) > 0)
            m_depthOrder.emplace_back(
                m_playback.shownPosition(actor.id).y - (m_playback.clock() - actor.attackedAt < 0.2 ? 0.4 : 0), &actor);
    }
    std::ranges::sort(m_depthOrder, std::greater());

    for (const auto &[depth, actor] : m_depthOrder) {
        const Fighter &fighter = m_battle.fighters()[actor->id];
        const double cells = fighter.stats->radius / m_battle.setup().rules.cellSize;
        m_marks.drawRing(batch, feetOf(*actor), 0.9 * cells * m_board.cellWidthAt(0), fighter.side,
                         actor->opacity(m_playback));
    }
    for (const Effect &effect : m_effects) {
        if (effect.onGround)
            drawEffect(batch, effect);
    }
    for (const auto &[depth, actor] : m_depthOrder) {
        drawFigure(batch, *actor, actor->opacity(m_playback) * (actor->id == lifted ? 0.3 : 1));
        drawConditions(batch, *actor);
    }
    for (const Shot &shot : m_battle.shots())
        drawShot(batch, shot);
    for (const auto &[depth, actor] : m_depthOrder)
        drawBar(batch, *actor);
    for (const bool numbers : {false, true}) {
        for (const Effect &effect : m_effects) {
            if ((effect.picture == nullptr) == numbers && !effect.onGround)
                drawEffect(batch, effect);
        }
    }
}

// The fallen leave a hat and a weapon.
void BattleScene::drawRemains(SpriteBatch &batch, const Actor &actor) const
{
    const double opacity = 1 - actor.opacity(m_playback);
    const double size = sizeOf(actor);
    for (const Puppet::Layer &layer : actor.puppet->layers()) {
        const bool isHat = layer.joint == Joint::Helmet;
        const QRectF &bounds = layer.picture->bounds;
        const bool isLong = std::max(bounds.width(), bounds.height()) > 70;
        if (!isHat && (layer.joint != Joint::Weapon || !isLong))
            continue;
        const double angle = isHat ? -20 : (bounds.height() > bounds.width() ? 84 : -4);
        const Placing lying = Placing{{isHat ? -22.0 : 8.0, isHat ? -26.0 : 0.0}} * Placing::turn(angle);
        batch.draw(*layer.picture, m_detail * actor.puppet->look().scale,
                   {.position = feetOf(actor),
                    .scale = QPointF(actor.facing < 0 ? -size : size, size) * 0.8,
                    .placing = lying * Placing{-bounds.center()},
                    .opacity = opacity * 0.9});
    }
}

void BattleScene::drawFigure(SpriteBatch &batch, const Actor &actor, double opacity) const
{
    const Activity activity = actor.activity(m_playback, m_style.calm);
    const PerJoint<Placing> joints = actor.puppet->pose(activity);
    const double size = sizeOf(actor);
    const SpriteBatch::Stamp stamp{.position = feetOf(actor),
                                   .scale = {size * actor.facing, size},
                                   .opacity = opacity,
                                   .flash = m_style.calm ? 0 : 0.55 * activity.flinch * activity.flinch};
    batch.draw(*actor.puppet, joints, m_detail * actor.puppet->look().scale, stamp);
}

void BattleScene::drawShot(SpriteBatch &batch, const Shot &shot) const
{
    const Actor &shooter = m_actors[shot.shooter];
    const Picture *picture = m_library.shot(shooter.puppet->look().shot);
    const float behind = std::min(shot.flown, float(1 - m_playback.betweenTicks()) * shot.speed * tickSeconds);
    const auto pointAt = [&](float back) {
        const double along = (shot.flown - back) / shot.range;
        const double arc = shooter.puppet->look().motion == Motion::Bow ? 14 * shot.range * along * (1 - along) : 0;
        const double height = std::lerp(chestHeight(shooter), shotHeight * m_figureSize, along);
        return toScreen(shot.position - shot.direction * back) - QPointF(0, height + arc * m_figureSize);
    };
    if (!picture)
        return;
    const QPointF tip = pointAt(behind);
    const QPointF way = tip - pointAt(behind + 0.2F);
    // It starts at the shooter's centre, so it is shown only as it clears the figure.
    batch.draw(*picture, m_detail,
               {.position = tip,
                .scale = {m_figureSize, m_figureSize},
                .placing = Placing::turn(qRadiansToDegrees(std::atan2(way.y(), way.x()))),
                .opacity = (shot.flown - behind - m_battle.fighters()[shot.shooter].stats->radius) * 1.5});
}

void BattleScene::drawBar(SpriteBatch &batch, const Actor &actor) const
{
    const Fighter &fighter = m_battle.fighters()[actor.id];
    if (!fighter.isOnBoard() || fighter.state == State::Victory)
        return;
    const QString &plate = m_playback.cast()[actor.id].plate;
    // In a crowd the bars would hide the figures, so only the wounded have one.
    if (m_battle.setup().rows > boardSize && fighter.health == fighter.stats->health && plate.isEmpty())
        return;
    const QPointF centre =
        feetOf(actor) + QPointF(0, actor.puppet->bodyBounds().top() * sizeOf(actor) - 7 * m_markSize);
    const double health = fighter.health / fighter.stats->health;
    m_marks.drawBar(batch, centre, m_markSize, !plate.isEmpty(), fighter.side, health, actor.shownHealth - health);
    if (!plate.isEmpty() && m_markSize == 1)
        m_marks.drawPlate(batch, centre - QPointF(0, 23), translated(Kind::Units, plate));
}

} // namespace sefer
