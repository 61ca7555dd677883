#pragma once

#include <QQuickPaintedItem>

namespace sefer {

/// A painted item that stays sharp under the scale that fits the scene to the window.
class VectorItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ANONYMOUS
    /// The scale that the item is shown at.
    Q_PROPERTY(double density MEMBER m_density NOTIFY appearanceChanged)

public:
    explicit VectorItem(QQuickItem *parent = nullptr);

signals:
    /// For every property that a subclass paints from.
    void appearanceChanged();

protected:
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *data) override;

private:
    void refresh();

    double m_density = 1;
};

} // namespace sefer
