#pragma once

#include "game/figures/look.h"
#include "game/figures/skeleton.h"

namespace sefer {

/// What a figure is doing, as weights from 0 to 1 that blend.
struct Activity {
    static constexpr double flinchSeconds = 0.22;
    static constexpr double fallSeconds = 0.6;

    double time = 0; ///< Seconds, for breathing and hopping.
    double walk = 0;
    double stride = 0; ///< Radians; a full turn is two steps.
    double ready = 0; ///< Squared up to a target.
    double blow = 0; ///< -1 wound up, 1 struck.
    double flinch = 0;
    double cheer = 0;
    double fall = 0;
};

/// Radians of stride a second, at full speed.
double strideRate(const Stats &stats);

/// The blow's value for a figure whose last attack was `since` seconds ago and whose next is in `until`.
double blowAt(const Look &look, double since, double until);

/// Degrees by which each joint turns from its rest, and the shift of the whole figure.
struct Pose {
    PerJoint<double> turns{};
    QPointF shift;
};

/// Whether the look's motion, not its drawing, decides how the arms are held.
bool hasSoldierArms(const PerJoint<bool> &parts, const Look &look);

/// `rest` is each joint's place on its parent.
Pose poseFor(const Look &look, const PerJoint<bool> &parts, const PerJoint<Placing> &rest, const Activity &activity);

} // namespace sefer
