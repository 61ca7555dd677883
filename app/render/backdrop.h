#pragma once

#include "app/render/land.h"

#include <QFutureWatcher>
#include <QQuickItem>

namespace sefer {

/// A backdrop whose layers slide against each other. It is drawn on another core, and stands on the item's bottom.
class Backdrop : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QUrl source MEMBER m_source NOTIFY requestChanged)
    /// The scale that the item is shown at.
    Q_PROPERTY(double density MEMBER m_density NOTIFY requestChanged)
    Q_PROPERTY(bool layered MEMBER m_layered NOTIFY requestChanged)
    /// From -1 to 1: where the eye stands.
    Q_PROPERTY(double sway MEMBER m_sway NOTIFY swayChanged)
    /// Whether the source is on show.
    Q_PROPERTY(bool ready READ isReady NOTIFY landChanged)

public:
    explicit Backdrop(QQuickItem *parent = nullptr);

    const Land &land() const { return m_land; }
    bool isReady() const { return m_shown.source == m_source; }

signals:
    void requestChanged();
    void swayChanged();
    void landChanged();

protected:
    void componentComplete() override;
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *) override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;

private:
    struct Request {
        bool operator==(const Request &) const = default;

        QUrl source;
        double width = 0;
        double density = 0;
        bool layered = false;
    };

    double zoom() const;
    void request();

    QUrl m_source;
    double m_density = 1;
    bool m_layered = true;
    double m_sway = 0;
    Request m_asked;
    Request m_shown;
    QFutureWatcher<Land> m_drawing;
    Land m_land;
    bool m_landIsNew = false;
};

} // namespace sefer
