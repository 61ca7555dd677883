#include "app/render/battlescene.h"

#include <QEasingCurve>

#include <algorithm>

// How the scene shows blows, arrivals, deaths and victory.
namespace sefer {
namespace {

constexpr double shakeSeconds = 0.28;
constexpr double flurrySeconds = 0.3;

} // namespace

const Picture *BattleScene::effectPicture(std::string_view name) const
{
    const Picture *&picture = m_effectPictures[name];
    if (!picture)
        picture =
            m_library.picture(QString(":/art/effects/%1.svg").arg(QLatin1String(name.data(), qsizetype(name.size()))));
    return picture;
}

// Splinters and petals, which tell nothing that the rest does not.
int BattleScene::flourishes(int most) const
{
    return m_style.calm || isCrowd() ? 0 : most * m_style.quality / 2;
}

void BattleScene::showAttack(const Actor &attacker)
{
    const Look &look = attacker.puppet->look();
    const double size = sizeOf(attacker);
    const double side = attacker.facing < 0 ? -1 : 1;
    if (look.shot.isEmpty() && look.motion != Motion::Thrust) {
        addEffect(attacker, {.picture = effectPicture("slash"),
                             .offset = {side * (attacker.puppet->bodyBounds().right() + 70) * size,
                                        -1.15 * chestHeight(attacker)},
                             .scale = {side * 0.8, 0.8},
                             .life = 0.16});
    } else if (look.motion == Motion::Gun) {
        addEffect(attacker, {.picture = effectPicture("muzzle"),
                             .offset = QPointF(side * 125, -112) * size,
                             .scale = {side, 1},
                             .life = 0.14});
    }
}

void BattleScene::showHit(const Actor &victim, const BattleEvent &hit)
{
    const bool heavy = m_playback.isHeavy(hit);
    const bool metal = m_playback.ringsOnMetal(hit);
    const double size = heavy ? 0.85 : 0.5;
    const QPointF wound = QPointF(victim.facing * 14 + m_chance.within(8), m_chance.within(12)) * m_markSize
                          - QPointF(0, chestHeight(victim));
    addEffect(victim, {.picture = effectPicture(metal ? "spark" : "thud"),
                       .offset = wound,
                       .scale = {size, size},
                       .angle = m_chance.within(180),
                       .life = 0.2});
    for (int i = 0; i < flourishes(heavy ? 6 : 2); ++i) {
        const QPointF flight(m_chance.within(150) - 50 * victim.facing, m_chance.within(70) - 110);
        addEffect(victim, {.picture = effectPicture(metal ? "glint" : "tuft"),
                           .offset = wound,
                           .flight = flight,
                           .fall = 110,
                           .scale = {1.5, 1.5},
                           .angle = qRadiansToDegrees(std::atan2(flight.y(), flight.x())),
                           .spin = metal ? 0 : m_chance.within(300),
                           .life = metal ? 0.3 : 0.45});
    }
    if (heavy && !isCrowd() && m_playback.clock() - m_shakenAt > 2 * shakeSeconds)
        m_shakenAt = m_playback.clock();
    showNumber(victim, hit.amount, heavy ? Marks::Number::BigHit : Marks::Number::Hit);
}

// Those of a flurry add up in one number, and the next takes another place, so that they do not run together.
void BattleScene::showNumber(const Actor &actor, float amount, Marks::Number kind)
{
    if (isCrowd())
        return;
    const auto running = std::ranges::find_if(m_effects, [&](const Effect &effect) {
        return effect.actor == &actor && !effect.picture && effect.number == kind
               && m_playback.clock() - effect.bornAt < flurrySeconds;
    });
    if (running != m_effects.end()) {
        running->amount += amount;
        return;
    }
    static constexpr std::array<QPointF, 5> places{{{-16, 0}, {30, 14}, {-42, 28}, {8, 40}, {46, -16}}};
    const QPointF place = places.at(actor.hitsTaken % places.size());
    addEffect(actor, {.offset = QPointF(actor.facing * place.x(), place.y()) * m_markSize
                                - QPointF(0, (kind == Marks::Number::Healing ? 1.1 : 1.6) * chestHeight(actor)),
                      .life = m_playback.numberStyle().duration,
                      .amount = amount,
                      .number = kind});
}

void BattleScene::showArrival(const Actor &actor)
{
    const double size = chestHeight(actor) / (90 * m_figureSize);
    addEffect(actor, {.picture = effectPicture("gate"), .scale = {size, size}, .life = 0.8, .onGround = true});
    addEffect(actor, {.picture = effectPicture("puff"),
                      .offset = {0, -0.5 * chestHeight(actor)},
                      .scale = {size, size},
                      .life = 0.55});
}

void BattleScene::showDeath(const Actor &actor)
{
    const double size = 1.3 * chestHeight(actor) / (100 * m_figureSize);
    Effect effect{.picture = effectPicture("puff"),
                  .offset = {-actor.facing * chestHeight(actor), -0.5 * chestHeight(actor)},
                  .scale = {size, size},
                  .bornAt = Actor::fadeSeconds / 2,
                  .life = 0.55};
    addEffect(actor, effect);
    effect.picture = effectPicture("spirit");
    effect.flight = {0, -150};
    effect.life = 1.2;
    if (flourishes(2) > 0)
        addEffect(actor, effect);
}

void BattleScene::showVictory()
{
    constexpr int mostPetals = 140;
    constexpr std::array petals{"petal-1", "petal-2", "petal-3"};
    std::vector<const Actor *> winners;
    for (const Actor &actor : m_actors) {
        if (m_battle.fighters()[actor.id].state == State::Victory && isInView(actor))
            winners.push_back(&actor);
    }
    const int count = std::min(flourishes(mostPetals), 30 * int(winners.size()));
    for (int i = 0; i < count; ++i) {
        const Actor &winner = *winners[i % winners.size()];
        addEffect(winner, {.picture = effectPicture(petals.at(m_chance.below(petals.size()))),
                           .offset = {0, -2 * chestHeight(winner)},
                           .flight = {m_chance.within(330), m_chance.within(160) - 520},
                           .fall = 620,
                           .scale = {1.2, 1.2},
                           .angle = m_chance.within(180),
                           .spin = m_chance.within(500),
                           .bornAt = 0.1 + 1.6 * m_chance.fraction(),
                           .life = 1.7});
    }
}

QPointF BattleScene::shake() const
{
    const double since = m_playback.clock() - m_shakenAt;
    if (m_style.calm || since > shakeSeconds)
        return {};
    return QPointF(std::sin(since * 70), std::cos(since * 55)) * 5 * (1 - since / shakeSeconds);
}

// The effect's birth is given from now. The pool is fixed: when it is full, a new effect is not shown.
void BattleScene::addEffect(const Actor &at, Effect effect)
{
    effect.bornAt += m_playback.clock();
    effect.actor = &at;
    effect.offset /= m_figureSize;
    if (std::ssize(m_effects) < effectsForQuality * (1 + m_style.quality) && isInView(at))
        m_effects.push_back(effect);
}

void BattleScene::drawEffect(SpriteBatch &batch, const Effect &effect) const
{
    static const QEasingCurve growing(QEasingCurve::OutCubic);
    const double progress = (m_playback.clock() - effect.bornAt) / effect.life;
    if (progress < 0)
        return;
    const QPointF flown = effect.flight * progress + QPointF(0, effect.fall * progress * progress);
    const QPointF position = feetOf(*effect.actor) + (effect.offset + flown) * m_figureSize;
    if (!effect.picture) {
        m_marks.drawNumber(batch, position, m_numberSize, std::max(qRound(effect.amount), 1), effect.number, progress);
        return;
    }
    batch.draw(*effect.picture, m_detail,
               {.position = position,
                .scale = effect.scale * m_figureSize * (0.6 + 0.5 * growing.valueForProgress(progress)),
                .placing = Placing::turn(effect.angle + effect.spin * progress),
                .opacity = (1 - progress) * 2.5});
}

} // namespace sefer
