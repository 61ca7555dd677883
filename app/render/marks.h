#pragma once

#include "app/render/spritebatch.h"
#include "game/battle/setup.h"

namespace sefer {

/// What the battlefield draws besides figures: marked cells, rings, health bars, name plates and damage numbers.
class Marks {
public:
    enum class Number { Hit, BigHit, Healing };

    explicit Marks(const DamageNumberStyle &style);

    void drawCell(SpriteBatch &batch, const QPolygonF &outline, double opacity) const;
    void drawRing(SpriteBatch &batch, QPointF centre, double halfWidth, Side side, double opacity) const;
    /// `lost` is the share just lost, shown beyond the `health` that is left.
    void drawBar(SpriteBatch &batch, QPointF centre, double size, bool boss, Side side, double health,
                 double lost) const;
    void drawPlate(SpriteBatch &batch, QPointF centre, const QString &name);
    /// `progress` runs from 0 to 1 over the number's life.
    void drawNumber(SpriteBatch &batch, QPointF start, double size, int value, Number kind, double progress) const;

private:
    struct Digits {
        std::array<Picture, 10> glyphs;
        double advance = 0;
    };

    static Digits makeDigits(double size, const QColor &fill, const QColor &outline);

    double m_rise;
    std::array<Digits, 3> m_digits; ///< By the kind of number.
    std::array<Picture, 2> m_rings;
    std::array<Picture, 2> m_barFrames;
    std::array<Picture, 2> m_bossBarFrames;
    Picture m_companyFill;
    Picture m_lowFill;
    Picture m_hordeFill;
    Picture m_lostFill;
    Picture m_cell;
    std::map<QString, Picture> m_plates;
};

} // namespace sefer
