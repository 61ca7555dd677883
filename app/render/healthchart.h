#pragma once

#include "app/render/playback.h"
#include "app/render/vectoritem.h"

#include <QPointer>

namespace sefer {

/// Both armies' health over a battle, each as a share of its most, with a mark at every death.
class HealthChart : public sefer::VectorItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sefer::Playback *playback READ playback WRITE setPlayback NOTIFY appearanceChanged)

public:
    using VectorItem::VectorItem;

    Playback *playback() const { return m_playback; }
    void setPlayback(Playback *playback);
    void paint(QPainter *painter) override;

private:
    QPointer<Playback> m_playback;
};

} // namespace sefer
