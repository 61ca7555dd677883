#pragma once

#include "app/render/land.h"

#include <QFutureWatcher>
#include <QQuickItem>

namespace sefer {

/// A backdrop whose layers slide against each other. It is drawn on another core, and covers the item.
class Backdrop : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QUrl source MEMBER m_source NOTIFY requestChanged)
    Q_PROPERTY(QSizeF pictureSize MEMBER m_size NOTIFY requestChanged)
    /// Whether the picture's middle is at the item's, and not its bottom at the item's bottom.
    Q_PROPERTY(bool centred MEMBER m_centred NOTIFY requestChanged)
    /// The scale that the item is shown at.
    Q_PROPERTY(double density MEMBER m_density NOTIFY requestChanged)
    Q_PROPERTY(bool layered MEMBER m_layered NOTIFY requestChanged)
    /// Whether the first frame waits for it.
    Q_PROPERTY(bool awaited MEMBER m_awaited NOTIFY requestChanged)
    /// From -1 to 1: where the eye stands.
    Q_PROPERTY(double sway MEMBER m_sway NOTIFY swayChanged)
    /// Whether the source is on show.
    Q_PROPERTY(bool ready READ isReady NOTIFY landChanged)

public:
    explicit Backdrop(QQuickItem *parent = nullptr);

    const Land &land() const { return m_land; }
    bool isReady() const;

signals:
    void requestChanged();
    void swayChanged();
    void landChanged();

protected:
    void componentComplete() override;
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *) override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;

private:
    double zoom() const;
    QTransform placement() const;
    void request();

    QUrl m_source;
    QSizeF m_size{2400, 340};
    bool m_centred = false;
    bool m_awaited = false;
    double m_density = 1;
    bool m_layered = true;
    double m_sway = 0;
    Land::Request m_asked;
    Land::Request m_shown;
    QFutureWatcher<Land> m_drawing;
    Land m_land;
    qint64 m_uploaded = 0;
};

} // namespace sefer
