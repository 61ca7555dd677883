#include "game/figures/pose.h"

#include <QEasingCurve>

#include <algorithm>

namespace sefer {
namespace {

using enum Joint;

constexpr double upperArmLength = 25;
constexpr double forearmLength = 26;

// Where the hands are on the torso, and the weapon's angle to it.
struct Grip {
    Grip towards(const Grip &other, double share) const
    {
        return {farHand + (other.farHand - farHand) * share, nearHand + (other.nearHand - nearHand) * share,
                std::lerp(weapon, other.weapon, share)};
    }

    QPointF farHand;
    QPointF nearHand;
    double weapon = 0;
};

struct Drill {
    Grip easy;
    Grip ready;
    Grip woundUp;
    Grip struck;
};

Drill drillFor(const Look &look)
{
    const QPointF guard(-20, -14);
    const QPointF raisedGuard(-6, -16);
    const double swing = look.swingAngle;
    switch (look.motion) {
    case Motion::Thrust:
        return {{{52, -34}, guard, 16}, {{44, -28}, guard, 72}, {{20, -24}, raisedGuard, 78}, {{64, -38}, guard, 76}};
    case Motion::Bow:
        return {{{56, -32}, {14, -18}, 12},
                {{64, -45}, {36, -45}, 0},
                {{65, -47}, {4, -49}, -2},
                {{64, -44}, {-2, -42}, 5}};
    case Motion::Gun:
        return {{{54, -34}, {30, -18}, -22},
                {{60, -40}, {35, -33}, -2},
                {{60, -42}, {35, -35}, 0},
                {{50, -48}, {27, -35}, -14}};
    default:
        return {{{52, -34}, guard, 14},
                {{56, -44}, guard, 22},
                {{56, -76}, raisedGuard, 22 - swing * 0.35},
                {{62, -32}, guard, 22 + swing * 0.85}};
    }
}

// Turns an arm so that its hand is at `hand`, elbow down. Gives the forearm's angle to the torso.
double reach(Pose &pose, const PerJoint<Placing> &rest, Joint upper, Joint lower, QPointF hand)
{
    const QPointF way = hand - rest[upper].origin;
    const double length = std::clamp(std::hypot(way.x(), way.y()), 4.0, upperArmLength + forearmLength - 0.01);
    const auto bend = [length](double side, double opposite) {
        return qRadiansToDegrees(
            std::acos((side * side + length * length - opposite * opposite) / (2 * side * length)));
    };
    const double line = qRadiansToDegrees(std::atan2(way.y(), way.x())) - 90;
    const double upperAngle = line + bend(upperArmLength, forearmLength);
    const double lowerAngle = line - bend(forearmLength, upperArmLength);
    pose.turns[upper] = upperAngle - rest[upper].degrees();
    pose.turns[lower] = lowerAngle - upperAngle - rest[lower].degrees();
    return lowerAngle;
}

void poseSoldierArms(Pose &pose, const Look &look, const PerJoint<Placing> &rest, const Activity &activity)
{
    const Drill drill = drillFor(look);
    const Grip raised{{52, -78}, drill.easy.nearHand, look.motion == Motion::Gun ? -70.0 : 8.0};
    Grip grip = drill.easy.towards(drill.ready, activity.ready)
                    .towards(activity.blow < 0 ? drill.woundUp : drill.struck, std::abs(activity.blow))
                    .towards(raised, activity.cheer);
    const double sway = std::sin(activity.stride) * activity.walk;
    grip.farHand += QPointF(4 * sway, std::sin(activity.time * 2.1));
    grip.nearHand.rx() -= 4 * sway;

    pose.turns[Weapon] = grip.weapon - reach(pose, rest, ArmFar, ForearmFar, grip.farHand) - rest[Weapon].degrees();
    pose.turns[Shield] = -reach(pose, rest, ArmNear, ForearmNear, grip.nearHand) - rest[Shield].degrees();
}

void poseNaturalArms(Pose &pose, const Look &look, const Activity &activity)
{
    const double sway = std::sin(activity.stride) * activity.walk * 9 + std::sin(activity.time * 2.1) * 2.5;
    const double swing = activity.blow * look.swingAngle;
    pose.turns[ArmFar] = sway + swing * 0.55 - 35 * activity.cheer;
    pose.turns[ForearmFar] = swing * 0.3;
    pose.turns[Weapon] = swing * 0.15;
    pose.turns[ArmNear] = -sway - activity.blow * 14 + 25 * activity.cheer;
}

void poseLegs(Pose &pose, const Activity &activity, double lunge)
{
    const double step = std::sin(activity.stride) * activity.walk;
    const double lift = std::cos(activity.stride) * activity.walk;
    // The stance is drawn with the far foot ahead; a walk swings about the middle.
    pose.turns[ThighFar] = 12 * activity.walk - 24 * step - 16 * lunge;
    pose.turns[ThighNear] = -12 * activity.walk + 24 * step + 14 * lunge;
    pose.turns[ShinFar] = 30 * std::max(lift, 0.0) + 14 * lunge;
    pose.turns[ShinNear] = 30 * std::max(-lift, 0.0) + 8 * lunge;
    pose.turns[HindFar] = 20 * step;
    pose.turns[HindNear] = -20 * step;
    pose.shift.ry() -= 3.5 * std::abs(lift);
}

} // namespace

double strideRate(const Stats &stats)
{
    return 3.4 * stats.speed / std::sqrt(std::max(stats.radius / 0.6, 1.0));
}

double blowAt(const Look &look, double since, double until)
{
    static const QEasingCurve rising(QEasingCurve::OutQuad);
    static const QEasingCurve whipping(QEasingCurve::InQuad);
    static const QEasingCurve recovering(QEasingCurve::InOutQuad);
    const double half = look.swingDuration / 2;
    const double after = 1 - recovering.valueForProgress(since / half);
    const double progress = 1 - until / half;
    // A blade is on its way before the blow lands; a bow is held drawn until it looses.
    const double peak = look.shot.isEmpty() ? 0.7 : 1;
    if (progress <= peak)
        return std::lerp(after, -1.0, rising.valueForProgress(progress / peak));
    return peak < 1 ? 2 * whipping.valueForProgress((progress - peak) / (1 - peak)) - 1 : -1;
}

bool hasSoldierArms(const PerJoint<bool> &parts, const Look &look)
{
    return look.motion != Motion::Natural && parts[Vest] && parts[Weapon] && parts[Shield];
}

Pose poseFor(const Look &look, const PerJoint<bool> &parts, const PerJoint<Placing> &rest, const Activity &activity)
{
    static const QEasingCurve toppling(QEasingCurve::OutBounce);
    const bool soldier = hasSoldierArms(parts, look);
    const double breath = std::sin(activity.time * 2.1);
    const double lunge = look.shot.isEmpty() ? activity.blow : (soldier ? -0.25 : 0.5) * activity.blow;
    const double lean = 11 * lunge + 4 * activity.walk - 11 * activity.flinch;

    Pose pose;
    poseLegs(pose, activity, std::max(lunge, 0.0));
    if (soldier)
        poseSoldierArms(pose, look, rest, activity);
    else
        poseNaturalArms(pose, look, activity);

    // A four-legged body cannot lean far without leaving its legs behind.
    pose.turns[Torso] = (lean + breath * 0.8) * (parts[HindNear] ? 0.3 : 1);
    pose.turns[Head] = -0.5 * lean - breath - 12 * activity.flinch - 10 * activity.cheer;
    pose.turns[Jaw] = 3 + 2 * breath + 10 * std::max({activity.blow, activity.flinch, activity.cheer});
    pose.turns[Tail] = 6 * std::sin(activity.time * 2.7) + 6 * std::sin(activity.stride) * activity.walk;
    pose.turns[Wing] = 7 * std::sin(activity.time * 3.4) + 10 * activity.blow;
    pose.shift +=
        QPointF(16 * lunge - 7 * activity.flinch, -26 * std::abs(std::sin(activity.time * 5)) * activity.cheer);
    if (!parts[ThighNear] && parts[Tail])
        pose.shift.ry() += 5 * breath; // it floats
    if (!parts[Torso])
        pose.turns[Ground] = lean + 4 * std::sin(activity.stride) * activity.walk; // a single picture rocks whole
    pose.turns[Ground] -= (parts[HindNear] ? 25 : 82) * toppling.valueForProgress(activity.fall);
    return pose;
}

} // namespace sefer
