#include "game/content/curve.h"

#include <algorithm>

namespace sefer {

double evaluate(const Curve &curve, double at, double unused)
{
    if (curve.empty())
        return unused;
    if (at <= curve.front().at)
        return curve.front().value;
    if (at >= curve.back().at)
        return curve.back().value;

    const auto next = std::ranges::upper_bound(curve, at, {}, &CurveKey::at);
    const CurveKey &from = *std::prev(next);
    const double span = next->at - from.at;
    const double rise = next->value - from.value;
    const double leaving = from.out ? *from.out * span : rise;
    const double arriving = next->in ? *next->in * span : rise;
    const double t = (at - from.at) / span;
    return from.value + t * (leaving + t * (3 * rise - 2 * leaving - arriving + t * (leaving + arriving - 2 * rise)));
}

} // namespace sefer
