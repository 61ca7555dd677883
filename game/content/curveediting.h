#pragma once

#include "game/content/curve.h"
#include "game/content/schema.h"

#include <QEasingCurve>

// Changes to a curve that keep its keys in order and within 0..1.
namespace sefer {

/// To that many significant digits.
double tidy(double value, int digits = 6);

/// On the key's way in (-1) or out (1), whether it is given or follows from the neighbour.
double slopeAt(const Curve &curve, int key, int direction);

/// Changes the key at that place, or adds one. Gives its index.
int setKey(Curve &curve, double at, double value);

/// It stops short of its neighbours.
Curve withKeyMoved(Curve curve, int key, double at, double value);

/// An easing function from `from` to `to`, in as few keys as follow it to within a hundredth. Keys stay within `range`.
Curve curveFromEasing(const QEasingCurve &easing, double from, double to, Range range);

} // namespace sefer
