#include "game/figures/puppet.h"

#include <QPainter>

#include <algorithm>

namespace sefer {
namespace {

std::optional<Slot> slotAt(Joint joint)
{
    switch (joint) {
    case Joint::Helmet:
        return Slot::Helmet;
    case Joint::Vest:
        return Slot::Vest;
    case Joint::ThighFar:
    case Joint::ThighNear:
        return Slot::Pants;
    case Joint::Weapon:
        return Slot::Weapon;
    case Joint::Shield:
        return Slot::Shield;
    default:
        return {};
    }
}

// An item that is a single picture is fitted to where such an item sits.
const Picture *wornPicture(ArtLibrary &library, const QString &file, Slot slot)
{
    constexpr std::array<QRectF, allSlots.size()> places{
        {{-36, -58, 72, 72}, {-28, -48, 56, 50}, {-20, -10, 40, 46}, {-45, -100, 90, 120}, {-25, -25, 50, 50}}};
    const Picture *worn = library.picture(file, "worn");
    return worn ? worn : library.fitted(file, places.at(size_t(slot)), Qt::AlignBottom | Qt::AlignHCenter);
}

QTransform toTransform(const Placing &placing)
{
    return {placing.cos, placing.sin, -placing.sin, placing.cos, placing.origin.x(), placing.origin.y()};
}

} // namespace

Puppet::Puppet(ArtLibrary &library, Look look, bool eyesShut)
    : m_look(std::move(look))
{
    const Rig &rig = library.rig(m_look.figure);
    PerJoint<Placing> drawn;
    for (size_t i = 1; i < jointSpecs.size(); ++i) {
        const auto joint = Joint(i);
        const Placing &parent = drawn[jointSpecs.at(i).parent];
        m_parts[joint] = rig.rest[joint].has_value();
        drawn[joint] = rig.rest[joint].value_or(parent);
        m_rest[joint] = parent.inverted() * drawn[joint];
    }

    if (!rig.order.empty()) {
        dress(library, rig, eyesShut);
    } else if (const Picture *whole =
                   library.fitted(m_look.figure, {-130, -210, 260, 210}, Qt::AlignBottom | Qt::AlignHCenter)) {
        m_layers.push_back({whole, Joint::Ground, {}});
    }
    if (hasSoldierArms(m_parts, m_look) && (m_look.motion == Motion::Bow || m_look.motion == Motion::Gun))
        arrangeForShooting();
    measure();
}

void Puppet::dress(ArtLibrary &library, const Rig &rig, bool eyesShut)
{
    for (const Joint joint : rig.order) {
        const Picture *picture = nullptr;
        if (const auto slot = slotAt(joint); slot && m_parts[Joint::Vest])
            picture = wornPicture(library, m_look.gear.at(size_t(*slot)), *slot);
        if (joint == Joint::Head && eyesShut)
            picture = library.picture(m_look.figure, "head-fallen");
        if (!picture)
            picture = library.picture(m_look.figure, jointSpecs.at(size_t(joint)).name);
        if (picture)
            m_layers.push_back({picture, joint, {}});
    }
}

// Both hands are on the weapon: the shield is slung on the back, and a gun lies across the chest.
void Puppet::arrangeForShooting()
{
    const auto layerAt = [this](Joint joint) { return std::ranges::find(m_layers, joint, &Layer::joint); };
    if (const auto shield = layerAt(Joint::Shield); shield != m_layers.end()) {
        *shield = {shield->picture, Joint::Torso, {{-27, -36}}};
        std::rotate(m_layers.begin(), shield, shield + 1);
    }
    if (const auto weapon = layerAt(Joint::Weapon), arm = layerAt(Joint::ArmNear);
        m_look.motion == Motion::Gun && weapon < arm)
        std::rotate(weapon, weapon + 1, arm);
}

void Puppet::keepBust()
{
    std::erase_if(m_layers, [](const Layer &layer) {
        return layer.joint == Joint::Weapon || layer.joint == Joint::Back || layer.joint >= Joint::ThighFar;
    });
}

void Puppet::measure()
{
    const PerJoint<Placing> joints = pose({});
    for (const Layer &layer : m_layers) {
        const QRectF area = toTransform(joints[layer.joint] * layer.offset).mapRect(layer.picture->bounds);
        m_bounds |= area;
        if (layer.joint < Joint::ArmFar || layer.joint > Joint::Shield)
            m_bodyBounds |= area;
        if (layer.joint == Joint::Head || layer.joint == Joint::Jaw)
            m_headBounds |= area;
    }
}

PerJoint<Placing> Puppet::pose(const Activity &activity) const
{
    const Pose pose = poseFor(m_look, m_parts, m_rest, activity);
    PerJoint<Placing> joints;
    joints[Joint::Ground] = Placing{pose.shift} * Placing::turn(pose.turns[Joint::Ground]);
    for (size_t i = 1; i < jointSpecs.size(); ++i) {
        const auto joint = Joint(i);
        joints[joint] = joints[jointSpecs.at(i).parent] * m_rest[joint];
        if (m_parts[joint] && pose.turns[joint] != 0)
            joints[joint] = joints[joint] * Placing::turn(pose.turns[joint]);
    }
    return joints;
}

QTransform Puppet::fitInto(QSizeF size, double zoom, bool facingLeft) const
{
    if (m_bounds.isEmpty())
        return {};
    const double ground = std::max(m_bounds.bottom(), 0.0) + 2;
    zoom = std::min({zoom * m_look.scale, size.height() / (ground - m_bounds.top()), size.width() / m_bounds.width()});
    const double half = size.width() / 2 / zoom;
    const double middle = std::max(m_bounds.right() - half, std::min(0.0, m_bounds.left() + half));
    return QTransform::fromTranslate(size.width() / 2, size.height())
        .scale(facingLeft ? -zoom : zoom, zoom)
        .translate(-middle, -ground);
}

void Puppet::paint(QPainter &painter, const Activity &activity) const
{
    const PerJoint<Placing> joints = pose(activity);
    for (const Layer &layer : m_layers) {
        painter.save();
        painter.setTransform(toTransform(joints[layer.joint] * layer.offset), true);
        layer.picture->paint(painter);
        painter.restore();
    }
}

} // namespace sefer
