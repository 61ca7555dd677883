#include "app/soundtrack.h"

namespace sefer {
namespace {

using sound::Cue;

Cue cueOfAttack(const Look &look)
{
    if (look.shot.isEmpty())
        return Cue::Swing;
    if (look.motion == Motion::Gun)
        return Cue::Gun;
    return look.motion == Motion::Bow ? Cue::Bow : Cue::Throw;
}

// By its first effect that has a sound of its own; damage is heard as it lands.
std::optional<Cue> cueOfAbility(const Ability &ability)
{
    if (ability.trigger == Trigger::Aura)
        return {};
    for (const Effect &effect : ability.effects) {
        switch (effect.kind) {
        case EffectKind::Knockback:
            return ability.shape == Shape::Target ? Cue::HeavyHit : Cue::Blast;
        case EffectKind::Burn:
            return Cue::Fire;
        case EffectKind::Stun:
        case EffectKind::Slow:
            return Cue::Stun;
        case EffectKind::Shield:
        case EffectKind::Haste:
        case EffectKind::Might:
            return Cue::Ward;
        default:
            break;
        }
    }
    return {};
}

std::optional<Cue> cueOf(const BattleEvent &event, const Playback &playback)
{
    switch (event.type) {
    case BattleEvent::Type::Entered:
        return Cue::Spawn;
    case BattleEvent::Type::Attacked:
        return cueOfAttack(playback.cast()[event.subject].look);
    case BattleEvent::Type::Hit:
        if (playback.isHeavy(event))
            return Cue::HeavyHit;
        return playback.ringsOnMetal(event) ? Cue::HitMetal : Cue::HitFlesh;
    case BattleEvent::Type::Healed:
        return Cue::Heal;
    case BattleEvent::Type::UsedAbility:
        return cueOfAbility(*event.ability);
    case BattleEvent::Type::Died:
        break;
    }
    return Cue::Death;
}

std::optional<Cue> cueOf(const tactics::Happening &happening, const TacticsDesk &desk)
{
    using enum tactics::Deed;
    if (happening.deed == Attacked)
        return cueOfAttack(desk.lookOf(happening.soldier));
    if (happening.deed == Ordered)
        return cueOfAbility(*desk.position().troopOf(happening.soldier).orders[happening.order].ability);
    const int health =
        happening.deed == Struck ? std::ranges::min(happening.touches, {}, &tactics::Touch::health).health : 0;
    if (health == 0)
        return {};
    return health < 0 ? Cue::HitFlesh : Cue::Heal;
}

// The most notable thing that a transaction has done.
std::optional<Cue> cueOf(const Profile &before, const Profile &after)
{
    const auto anyPawn = [&](const auto &differs) {
        return std::ranges::any_of(after.pawns, [&](const Pawn &pawn) {
            return before.pawn(pawn.id) && differs(*before.pawn(pawn.id), pawn);
        });
    };
    if (before.offer.isEmpty() && !after.offer.isEmpty())
        return Cue::Chest;
    if (anyPawn([](const Pawn &a, const Pawn &b) {
            return a.rank != b.rank || a.learned != b.learned || a.perks != b.perks;
        }))
        return Cue::Promote;
    if (before.gold != after.gold)
        return Cue::Coins;
    if (before.stash != after.stash || anyPawn(std::not_equal_to()))
        return Cue::Equip;
    return {};
}

} // namespace

Soundtrack::Soundtrack(Game &game)
    : m_game(game)
{
    connect(&game, &Game::watchedChanged, this, &Soundtrack::followSession);
    connect(&game, &Game::shownChanged, this, &Soundtrack::tuneChanged);
    connect(&game, &Game::tapped, this, [this] { emit cued(Cue::Click); });
    connect(&game, &Game::refused, this, [this] { emit cued(Cue::Refuse); });
    connect(game.table(), &MatchTable::decided, this,
            [this](bool won) { emit cued(won ? Cue::Victory : Cue::Defeat); });
    connect(game.tactics(), &TacticsDesk::happens, this, [this](const tactics::Happening &happening) {
        if (const auto cue = cueOf(happening, *m_game.tactics()))
            emit cued(*cue);
    });
    connect(game.duel(), &DuelDesk::eventChanged, this, [this] {
        static const QHash<QString, Cue> cues{
            {"attacked", Cue::Swing}, {"fired", Cue::Throw},        {"damaged", Cue::HitFlesh},
            {"healed", Cue::Heal},    {"died", Cue::Death},         {"armoured", Cue::HitMetal},
            {"dodged", Cue::Ward},    {"deflected", Cue::HitMetal}, {"changed", Cue::Ward},
            {"revealed", Cue::Chest}, {"countered", Cue::Stun},     {"discarded", Cue::Fire}};
        if (const QString type = m_game.duel()->shownEvent().type; cues.contains(type))
            emit cued(cues[type]);
    });
    connect(game.table()->queue(), &EventQueue::shown, this, [this](const QString &type) {
        static const QHash<QString, Cue> cues{
            {"moved", Cue::Place}, {"captured", Cue::Capture}, {"marched", Cue::Place},
            {"fell", Cue::Death},  {"summoned", Cue::Spawn},   {"held", Cue::Coins},
            {"drew", Cue::Place},  {"played", Cue::Equip},     {"began", Cue::Click}};
        if (cues.contains(type))
            emit cued(cues[type]);
    });
}

sound::Tune Soundtrack::tune() const
{
    if (!m_game.isShown())
        return sound::Tune::None;
    return m_phase == BattleView::Phase::Fighting ? sound::Tune::Battle : sound::Tune::Camp;
}

void Soundtrack::followSession()
{
    // A profile that waits through a playtest lives on, but is not the one that plays.
    for (const QMetaObject::Connection &connection : std::exchange(m_connections, {}))
        disconnect(connection);
    BattleView *flow = m_game.watched();
    m_phase = flow ? flow->phase() : BattleView::Phase::Preparing;
    emit tuneChanged();
    if (!flow)
        return;
    m_connections = {connect(flow, &BattleView::changed, this, &Soundtrack::hearPhase),
                     connect(flow->playback(), &Playback::ticked, this, &Soundtrack::hearTick)};
    if (const Session *session = m_game.session()) {
        m_before = session->profile();
        m_connections.append(connect(session, &Session::changed, this, &Soundtrack::hearProfile));
    }
}

void Soundtrack::hearProfile()
{
    const Profile &profile = m_game.session()->profile();
    if (const auto cue = cueOf(std::exchange(m_before, profile), profile))
        emit cued(*cue);
}

void Soundtrack::hearPhase()
{
    const BattleView &flow = *m_game.watched();
    const BattleView::Phase before = std::exchange(m_phase, flow.phase());
    if (before == m_phase)
        return;
    emit tuneChanged();
    if (m_phase == BattleView::Phase::Fighting && before == BattleView::Phase::Preparing)
        emit cued(Cue::War);
    else if (m_phase == BattleView::Phase::Decided)
        emit cued(flow.won() ? Cue::Victory : Cue::Defeat);
}

// Each cue once a tick, however great the crowd.
void Soundtrack::hearTick()
{
    constexpr float widestPan = 0.7F;
    const Playback &playback = *m_game.watched()->playback();
    const Battle &battle = *playback.battle();
    const auto width = float(battle.setup().columns * battle.setup().rules.cellSize);
    std::array<bool, sound::cueCount> heard{};
    for (const BattleEvent &event : battle.events()) {
        if (const auto cue = cueOf(event, playback); cue && !std::exchange(heard.at(size_t(*cue)), true))
            emit cued(*cue, widestPan * (2 * battle.positionOf(event.subject).x / width - 1));
    }
}

} // namespace sefer
