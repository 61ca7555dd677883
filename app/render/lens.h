#pragma once

#include <QQuickItem>

namespace sefer {

/// An item that is shown larger, and says by how much, so that the pictures in it are drawn finely enough.
class Lens : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(double zoom MEMBER m_zoom NOTIFY zoomChanged)

public:
    explicit Lens(QQuickItem *parent = nullptr)
        : QQuickItem(parent)
    {
        connect(this, &Lens::zoomChanged, this, [this] { setScale(m_zoom); });
    }

signals:
    void zoomChanged();

private:
    double m_zoom = 1;
};

} // namespace sefer
