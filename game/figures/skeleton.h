#pragma once

#include <QPointF>
#include <QtMath>

#include <array>
#include <cstdint>

namespace sefer {

/// Every part that a figure may have, parents first. A figure's SVG names its groups as `jointSpecs` does.
enum class Joint : std::uint8_t {
    Ground,
    Torso,
    Back,
    Vest,
    Sash,
    Tail,
    Wing,
    Head,
    Jaw,
    Helmet,
    ArmFar,
    ForearmFar,
    Weapon,
    ArmNear,
    ForearmNear,
    Shield,
    ThighFar,
    ShinFar,
    ThighNear,
    ShinNear,
    HindFar,
    HindNear,
};

struct JointSpec {
    const char *name;
    Joint parent;
};

inline constexpr std::array jointSpecs{
    JointSpec{"", Joint::Ground},
    JointSpec{"torso", Joint::Ground},
    JointSpec{"back", Joint::Torso},
    JointSpec{"vest", Joint::Torso},
    JointSpec{"sash", Joint::Torso},
    JointSpec{"tail", Joint::Torso},
    JointSpec{"wing", Joint::Torso},
    JointSpec{"head", Joint::Torso},
    JointSpec{"jaw", Joint::Head},
    JointSpec{"helmet", Joint::Head},
    JointSpec{"arm-far", Joint::Torso},
    JointSpec{"forearm-far", Joint::ArmFar},
    JointSpec{"weapon", Joint::ForearmFar},
    JointSpec{"arm-near", Joint::Torso},
    JointSpec{"forearm-near", Joint::ArmNear},
    JointSpec{"shield", Joint::ForearmNear},
    JointSpec{"thigh-far", Joint::Ground},
    JointSpec{"shin-far", Joint::ThighFar},
    JointSpec{"thigh-near", Joint::Ground},
    JointSpec{"shin-near", Joint::ThighNear},
    JointSpec{"hind-far", Joint::Ground},
    JointSpec{"hind-near", Joint::Ground},
};

template<class T>
struct PerJoint : std::array<T, jointSpecs.size()> {
    T &operator[](Joint joint) { return this->data()[size_t(joint)]; }
    const T &operator[](Joint joint) const { return this->data()[size_t(joint)]; }
};

/// A turn and a shift, with y down and clockwise angles. Far cheaper than QTransform over thousands of parts.
struct Placing {
    static Placing turn(double degrees)
    {
        return {{}, std::cos(qDegreesToRadians(degrees)), std::sin(qDegreesToRadians(degrees))};
    }

    QPointF map(QPointF point) const
    {
        return origin + QPointF(cos * point.x() - sin * point.y(), sin * point.x() + cos * point.y());
    }
    /// `inner`, given relative to this, in this one's own outer space.
    Placing operator*(const Placing &inner) const
    {
        return {map(inner.origin), cos * inner.cos - sin * inner.sin, sin * inner.cos + cos * inner.sin};
    }
    Placing inverted() const { return {Placing{{}, cos, -sin}.map(-origin), cos, -sin}; }
    double degrees() const { return qRadiansToDegrees(std::atan2(sin, cos)); }

    QPointF origin;
    double cos = 1;
    double sin = 0;
};

} // namespace sefer
