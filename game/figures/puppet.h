#pragma once

#include "game/figures/artlibrary.h"
#include "game/figures/pose.h"

#include <QTransform>

namespace sefer {

/// A figure put together in its gear, facing right with its feet at (0, 0), ready to be posed.
class Puppet {
public:
    struct Layer {
        const Picture *picture;
        Joint joint;
        Placing offset; ///< On the joint.
    };

    /// The library must outlive the puppet.
    Puppet(ArtLibrary &library, Look look, bool eyesShut = false);

    const Look &look() const { return m_look; }
    /// Back to front.
    const std::vector<Layer> &layers() const { return m_layers; }
    bool has(Joint joint) const { return m_parts[joint]; }
    /// At rest, before the look's scale: everything; the body without its arms and what they hold; the head.
    QRectF bounds() const { return m_bounds; }
    QRectF bodyBounds() const { return m_bodyBounds; }
    QRectF headBounds() const { return m_headBounds; }

    /// Leaves out what a portrait does not show.
    void keepBust();

    PerJoint<Placing> pose(const Activity &activity) const;
    /// Stands it at the bottom of an area of that size, at `zoom` pixels a unit or as much less as it takes to fit.
    QTransform fitInto(QSizeF size, double zoom, bool facingLeft) const;
    /// Draws it as vectors, for still pictures.
    void paint(QPainter &painter, const Activity &activity = {}) const;

private:
    void dress(ArtLibrary &library, const Rig &rig, bool eyesShut);
    void arrangeForShooting();
    void measure();

    Look m_look;
    PerJoint<bool> m_parts{};
    PerJoint<Placing> m_rest; ///< On the parent.
    std::vector<Layer> m_layers;
    QRectF m_bounds;
    QRectF m_bodyBounds;
    QRectF m_headBounds;
};

} // namespace sefer
