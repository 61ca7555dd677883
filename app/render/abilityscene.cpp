#include "app/render/battlescene.h"

#include <algorithm>
#include <numbers>

// How the scene shows abilities as they go off, and the conditions that they leave.
namespace sefer {
namespace {

using enum EffectKind;

bool has(const Ability &ability, EffectKind kind)
{
    return std::ranges::contains(ability.effects, kind, &sefer::Effect::kind);
}

} // namespace

void BattleScene::showAbility(const BattleEvent &event)
{
    const Ability &ability = *event.ability;
    const Actor &owner = m_actors[event.subject];
    if (ability.trigger == Trigger::Aura)
        return;
    if (ability.shape == Shape::Circle || ability.shape == Shape::Blast)
        showArea(ability.shape == Shape::Blast ? m_actors[event.other] : owner, ability);
    else if (ability.shape == Shape::Line)
        showLine(owner, m_actors[event.other], ability);

    // One that comes with nearly every blow is part of the unit's look, and needs no sign.
    if (ability.trigger == Trigger::Blow && ability.every < 3)
        return;
    static constexpr QRectF iconBox(-30, -60, 60, 60);
    const int place = int(std::ranges::find(m_battle.fighters()[owner.id].stats->abilities, &ability)
                          - m_battle.fighters()[owner.id].stats->abilities.begin());
    if (const Picture *icon =
            m_library.fitted(m_playback.cast()[owner.id].icons.value(&ability), iconBox, Qt::AlignCenter)) {
        addEffect(owner, {.picture = icon,
                          .offset = {(place % 3 - 1) * iconBox.width() * m_figureSize,
                                     owner.puppet->bodyBounds().top() * sizeOf(owner) - 12 * m_markSize},
                          .life = 0.9});
    }
}

void BattleScene::showArea(const Actor &centre, const Ability &ability)
{
    const Picture *ring = effectPicture("ring");
    const double cells = 2 * ability.reach / m_battle.setup().rules.cellSize;
    const QPointF size(cells * m_board.cellWidthAt(0) / ring->bounds.width(),
                       cells * m_board.cellHeight() / ring->bounds.height());
    addEffect(centre, {.picture = ring, .scale = size / m_figureSize, .life = 0.45, .onGround = true});
    if (has(ability, Damage) && has(ability, Knockback))
        addEffect(centre, {.picture = effectPicture("blast"), .offset = {0, -50 * m_figureSize}, .life = 0.35});
}

void BattleScene::showLine(const Actor &owner, const Actor &target, const Ability &ability)
{
    constexpr float spacing = 0.9F;
    constexpr double secondsToTheEnd = 0.25;
    const bool burns = has(ability, Burn);
    const Vec from = m_battle.positionOf(owner.id);
    const Vec way = m_battle.positionOf(target.id) - from;
    for (int step = 2; step * spacing <= ability.reach && way != Vec(); ++step) {
        const float along = float(step) * spacing;
        addEffect(owner, {.picture = effectPicture(burns ? "flame" : "spark"),
                          .offset = toScreen(from + way * (along / way.length())) - toScreen(from)
                                    - QPointF(0, 70 * m_figureSize),
                          .scale = burns ? QPointF(2, 2) : QPointF(0.22, 0.22),
                          .bornAt = secondsToTheEnd * along / ability.reach,
                          .life = burns ? 0.5 : 0.15});
    }
}

void BattleScene::showHealing(const Actor &patient, float amount)
{
    addEffect(patient, {.picture = effectPicture("leaf"),
                        .offset = {-30 * m_markSize, -chestHeight(patient)},
                        .scale = {1.4, 1.4},
                        .life = 0.6});
    showNumber(patient, amount, Marks::Number::Healing);
}

void BattleScene::drawConditions(SpriteBatch &batch, const Actor &actor) const
{
    const Fighter &fighter = m_battle.fighters()[actor.id];
    const int tick = m_battle.ticks();
    if (tick >= fighter.affectedUntil || !fighter.isOnBoard() || m_battle.outcome() != Outcome::Undecided)
        return;
    const double time = m_playback.clock() + actor.id;
    const double height = -actor.puppet->bodyBounds().top() * sizeOf(actor);
    const auto holds = [&](EffectKind kind) { return fighter.amountOf(kind, tick) > 0; };
    // `place` is in the figure's heights, from its feet.
    const auto stamp = [&](const char *name, QPointF place, double size, double opacity = 1) {
        batch.draw(*effectPicture(name), m_detail,
                   {.position = feetOf(actor) + QPointF(place.x(), -place.y()) * height,
                    .scale = {size, size},
                    .opacity = opacity});
    };
    if (holds(Shield))
        stamp("ward", {0, 0.5}, height / 175, 0.5);
    if (holds(Slow))
        stamp("frost", {-0.2 * actor.facing, 0.08}, m_figureSize);
    if (holds(Haste) || holds(Might)) {
        const double rise = time - std::floor(time);
        stamp("beat", {-0.28 * actor.facing, 0.3 + 0.4 * rise}, 0.8 * m_figureSize, 4 * rise * (1 - rise));
    }
    if (holds(Charge))
        stamp("puff", {-0.35 * actor.facing, 0.1}, m_figureSize * (0.5 + 0.1 * std::sin(20 * time)), 0.8);
    for (int i = 0; i < 3; ++i) {
        const double turn = 6 * time + i * 2 * std::numbers::pi / 3;
        if (holds(Stun))
            stamp("daze", {0.2 * std::cos(turn), 0.92 + 0.05 * std::sin(turn)}, m_figureSize);
        if (holds(Burn))
            stamp("flame", {0.14 * (i - 1), 0.3 + 0.15 * (i % 2)}, m_figureSize * (0.9 + 0.2 * std::sin(2 * turn)));
    }
}

} // namespace sefer
