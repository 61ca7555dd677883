#pragma once

#include "app/render/backdrop.h"
#include "app/render/spritebatch.h"

#include <QPointer>
#include <QSGGeometry>

namespace sefer {

/// The opaque ground of a backdrop's land, with its sprigs, and the board if `board` is not empty.
class Meadow : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sefer::Backdrop *backdrop READ backdrop WRITE setBackdrop NOTIFY appearanceChanged)
    /// It may reach beyond the item.
    Q_PROPERTY(QRectF board MEMBER m_board NOTIFY appearanceChanged)
    /// Columns and rows.
    Q_PROPERTY(QSizeF cells MEMBER m_cells NOTIFY appearanceChanged)
    /// The scale that the item is shown at.
    Q_PROPERTY(double density MEMBER m_density NOTIFY appearanceChanged)

public:
    explicit Meadow(QQuickItem *parent = nullptr);

    Backdrop *backdrop() const { return m_backdrop; }
    void setBackdrop(Backdrop *backdrop);

signals:
    void appearanceChanged();

protected:
    void updatePolish() override;
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *) override;

private:
    struct Coat {
        QColor colour;
        std::vector<QSGGeometry::Point2D> triangles;
    };

    void fill(const QPolygonF &corners, const QColor &colour);
    void layBoard(const QColor &ground);
    void strewSprigs(const std::vector<Picture> &sprigs);

    QPointer<Backdrop> m_backdrop;
    QRectF m_board;
    QSizeF m_cells{1, 1};
    double m_density = 1;
    std::vector<Coat> m_coats;
    SpriteBatch m_sprigs;
};

} // namespace sefer
