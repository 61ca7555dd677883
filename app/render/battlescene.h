#pragma once

#include "app/render/actor.h"
#include "app/render/boardprojection.h"
#include "app/render/marks.h"

#include <deque>

namespace sefer {

/// The picture of one battle: turns its state and its events into sprites. It never changes the battle.
class BattleScene {
public:
    /// All three must outlive the scene, and the playback must not load another battle meanwhile.
    BattleScene(const Playback &playback, ArtLibrary &library, Marks &marks);

    struct Style {
        int quality = 2; ///< From 0.
        bool calm = false; ///< No shake, flash or flourish.
    };

    void setStyle(Style style) { m_style = style; }
    /// What lies outside `view` is not drawn.
    void setBoard(const QRectF &area, const QRectF &view);
    /// The size that pictures are rasterised for.
    double detail() const { return m_detail; }
    const BoardProjection &board() const { return m_board; }
    void takeEvents();
    void advance(double seconds);

    /// `lifted` is a fighter to draw faint, or nobody.
    void draw(SpriteBatch &batch, int lifted);

    /// How far a heavy blow has thrown the whole picture.
    QPointF shake() const;
    /// Of those who stand: from -1, the left edge, to 1.
    double centre() const { return m_centre; }

    /// What a standing fighter covers on the screen.
    QRectF boundsOf(int fighter) const;
    /// The nearest standing fighter under a point, or nobody.
    int fighterAt(QPointF point) const;

private:
    static constexpr int effectsForQuality = 160;

    struct Effect {
        const Picture *picture = nullptr; ///< Null for a damage number.
        const Actor *actor = nullptr;
        QPointF offset; ///< From the actor's feet.
        QPointF flight; ///< Over its life, in the drawings' units; and it drops by `fall`.
        double fall = 0;
        QPointF scale{1, 1};
        double angle = 0;
        double spin = 0;
        double bornAt = 0;
        double life = 0;
        float amount = 0;
        Marks::Number number = Marks::Number::Hit;
        bool onGround = false; ///< Drawn under the figures.
    };

    QPointF toScreen(Vec position) const;
    QPointF feetOf(const Actor &actor) const;
    double sizeOf(const Actor &actor) const;
    double chestHeight(const Actor &actor) const;
    bool isInView(const Actor &actor) const;
    /// The figures are too small for numbers and flourishes.
    bool isCrowd() const { return m_markSize < 0.45; }

    // In sceneeffects.cpp.
    const Picture *effectPicture(std::string_view name) const;
    int flourishes(int most) const;
    void showAttack(const Actor &attacker);
    void showHit(const Actor &victim, const BattleEvent &hit);
    void showNumber(const Actor &actor, float amount, Marks::Number kind);
    void showArrival(const Actor &actor);
    void showDeath(const Actor &actor);
    void showVictory();
    void addEffect(const Actor &at, Effect effect);
    void drawEffect(SpriteBatch &batch, const Effect &effect) const;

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

    const Playback &m_playback;
    const Battle &m_battle;
    ArtLibrary &m_library;
    Marks &m_marks;
    BoardProjection m_board{{}};
    double m_figureSize = 0;
    double m_markSize = 1;
    double m_numberSize = 1;
    double m_detail = 1;
    QRectF m_view;
    Style m_style;
    double m_centre = 0;
    double m_shakenAt = Actor::longAgo;
    bool m_celebrated = false;
    mutable std::map<std::string_view, const Picture *> m_effectPictures; ///< By names that are literals.
    std::deque<Puppet> m_puppets;
    std::vector<Actor> m_actors;
    std::vector<std::pair<double, const Actor *>> m_depthOrder;
    std::vector<Effect> m_effects;
    Random m_chance; ///< For the eye only.
};

} // namespace sefer
