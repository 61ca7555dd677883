#pragma once

#include "app/render/figurelook.h"
#include "app/render/vectoritem.h"

namespace sefer {

/// A still figure in its gear, standing at the bottom centre of the item, or its portrait.
class FigureView : public sefer::VectorItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sefer::FigureLook look MEMBER m_look NOTIFY appearanceChanged)
    /// The most pixels to a unit of the drawing; a figure that would not fit is drawn smaller.
    Q_PROPERTY(double zoom MEMBER m_zoom NOTIFY appearanceChanged)
    Q_PROPERTY(bool portrait MEMBER m_portrait NOTIFY appearanceChanged)
    Q_PROPERTY(bool facingLeft MEMBER m_facingLeft NOTIFY appearanceChanged)
    Q_PROPERTY(bool fallen MEMBER m_fallen NOTIFY appearanceChanged)

public:
    using VectorItem::VectorItem;

    void paint(QPainter *painter) override;

private:
    void paintFigure(QPainter &painter) const;

    FigureLook m_look;
    double m_zoom = 1;
    bool m_portrait = false;
    bool m_facingLeft = false;
    bool m_fallen = false;
};

} // namespace sefer
