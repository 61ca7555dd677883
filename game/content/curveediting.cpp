#include "game/content/curveediting.h"

#include <algorithm>
#include <cmath>

namespace sefer {
namespace {

constexpr double keyGap = 0.001;

// Splits where it is furthest off, which finds the corners of a bounce.
void follow(const QEasingCurve &easing, Curve &keys, double end)
{
    constexpr double tolerance = 0.006;
    constexpr double nudge = 1e-4;
    const auto slope = [&](double at) {
        return (easing.valueForProgress(at + nudge) - easing.valueForProgress(at)) / nudge;
    };
    const double start = keys.back().at;
    keys.back().out = slope(start + nudge);
    const Curve piece{keys.back(), {end, easing.valueForProgress(end), slope(end - 2 * nudge)}};

    double worstAt = start;
    double worst = tolerance;
    for (int step = int(std::lround(start / keyGap)) + 1; step * keyGap < end - keyGap / 2; ++step) {
        if (const double error = std::abs(evaluate(piece, step * keyGap) - easing.valueForProgress(step * keyGap));
            error > worst) {
            worst = error;
            worstAt = step * keyGap;
        }
    }
    if (worstAt == start) {
        keys.push_back(piece.back());
        return;
    }
    follow(easing, keys, worstAt);
    follow(easing, keys, end);
}

// On a bend it takes the bend's slope, so that it makes no kink. Between straight keys it is straight too.
CurveKey keyBetween(const Curve &curve, Curve::const_iterator next, double at)
{
    if (next == curve.begin() || next == curve.end() || (!next->in && !std::prev(next)->out))
        return {at};
    const double slope = tidy((evaluate(curve, at + keyGap / 2) - evaluate(curve, at - keyGap / 2)) / keyGap, 4);
    return {at, 0, slope, slope};
}

} // namespace

double tidy(double value, int digits)
{
    return QString::number(value, 'g', digits).toDouble();
}

double slopeAt(const Curve &curve, int key, int direction)
{
    const CurveKey &own = curve.at(key);
    const CurveKey &neighbour = curve.at(std::clamp(key + direction, 0, int(curve.size()) - 1));
    const double straight = neighbour.at == own.at ? 0 : (neighbour.value - own.value) / (neighbour.at - own.at);
    return (direction < 0 ? own.in : own.out).value_or(straight);
}

int setKey(Curve &curve, double at, double value)
{
    at = tidy(std::clamp(at, 0.0, 1.0), 9);
    auto key = std::ranges::find_if(curve, [&](const CurveKey &one) { return one.at > at - keyGap / 2; });
    if (key == curve.end() || key->at > at + keyGap / 2)
        key = curve.insert(key, keyBetween(curve, key, at));
    key->value = value;
    return int(key - curve.begin());
}

Curve withKeyMoved(Curve curve, int key, double at, double value)
{
    const double least = key > 0 ? curve.at(key - 1).at + keyGap : 0;
    const double most = key + 1 < std::ssize(curve) ? curve.at(key + 1).at - keyGap : 1;
    if (least <= most)
        curve.at(key).at = tidy(std::clamp(at, least, most), 9);
    curve.at(key).value = value;
    return curve;
}

Curve curveFromEasing(const QEasingCurve &easing, double from, double to, Range range)
{
    if (easing.type() == QEasingCurve::Linear)
        return {{0, from}, {1, to}};
    Curve keys{{0, 0}};
    follow(easing, keys, 1);
    for (CurveKey &key : keys) {
        const double value = tidy(std::lerp(from, to, key.value), 5);
        const double held = std::clamp(value, range.min, range.max);
        const auto scaled = [&](std::optional<double> slope) {
            return slope ? std::optional(held == value ? tidy(*slope * (to - from), 4) : 0) : std::nullopt;
        };
        key = {tidy(key.at), held, scaled(key.in), scaled(key.out)};
    }
    keys.front().value = from;
    keys.back().value = to;
    return keys;
}

} // namespace sefer
