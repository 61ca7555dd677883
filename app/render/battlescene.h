#pragma once

#include "app/render/actor.h"
#include "app/render/boardprojection.h"
#include "app/render/marks.h"

#include <deque>

namespace sefer {

/// The picture of one battle: turns its state and its events into sprites. It never changes the battle.
class BattleScene {
public:
    /// Both must outlive the scene, and the playback must not load another battle meanwhile.
    BattleScene(const Playback &playback, ArtLibrary &library, Marks &marks);

    void setBoard(const QRectF &area);
    const BoardProjection &board() const { return m_board; }
    void takeEvents();
    void advance(double seconds);

    /// `lifted` is a fighter to draw faint, or nobody.
    void draw(SpriteBatch &batch, int lifted);

    /// What a standing fighter covers on the screen.
    QRectF boundsOf(int fighter) const;
    /// The nearest standing fighter under a point, or nobody.
    int fighterAt(QPointF point) const;

private:
    struct Effect {
        const Picture *picture = nullptr; ///< Null for a damage number.
        const Actor *actor = nullptr;
        QPointF offset; ///< From the actor's feet.
        QPointF scale{1, 1};
        double angle = 0;
        double bornAt = 0;
        double life = 0;
        int damage = 0;
        Marks::Number number = Marks::Number::Hit;
        bool onGround = false; ///< Drawn under the figures.
    };

    QPointF toScreen(Vec position) const;
    QPointF feetOf(const Actor &actor) const;
    double sizeOf(const Actor &actor) const;
    double chestHeight(const Actor &actor) const;

    void showAttack(const Actor &attacker);
    void showHit(const Actor &victim, float damage);
    void showPuff(const Actor &actor, double delay);
    void addEffect(const Actor &at, Effect effect);

    // In abilityscene.cpp.
    void showAbility(const BattleEvent &event);
    void showArea(const Actor &centre, const Ability &ability);
    void showLine(const Actor &owner, const Actor &target, const Ability &ability);
    void showHealing(const Actor &patient, float amount);
    void drawConditions(SpriteBatch &batch, const Actor &actor) const;

    void drawRemains(SpriteBatch &batch, const Actor &actor) const;
    void drawFigure(SpriteBatch &batch, const Actor &actor, double opacity) const;
    void drawShot(SpriteBatch &batch, const Shot &shot) const;
    void drawBar(SpriteBatch &batch, const Actor &actor) const;
    void drawEffect(SpriteBatch &batch, const Effect &effect) const;

    const Playback &m_playback;
    const Battle &m_battle;
    ArtLibrary &m_library;
    Marks &m_marks;
    BoardProjection m_board{{}};
    double m_figureSize = 0;
    double m_markSize = 1;
    double m_detail = 1; ///< The size that figures are rasterised for.
    std::deque<Puppet> m_puppets;
    std::vector<Actor> m_actors;
    std::vector<std::pair<double, const Actor *>> m_depthOrder;
    std::vector<Effect> m_effects;
    Random m_chance; ///< For the eye only.
};

} // namespace sefer
