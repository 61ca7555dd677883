#pragma once

#include <optional>
#include <vector>

namespace sefer {

/// A tangent that is left out points straight at the neighbouring key.
struct CurveKey {
    double at = 0;
    double value = 0;
    std::optional<double> in;
    std::optional<double> out;

    bool operator==(const CurveKey &) const = default;
};

/// Cubic Hermite keys in rising order over 0..1. A curve with no keys is not in use.
using Curve = std::vector<CurveKey>;

/// Flat outside the keys; `unused` if there are none.
double evaluate(const Curve &curve, double at, double unused = 0);

} // namespace sefer
