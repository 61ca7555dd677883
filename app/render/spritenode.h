#pragma once

#include "app/render/spritebatch.h"

#include <QSGGeometryNode>

class QQuickWindow;

namespace sefer {

/// Draws a whole batch in one call.
class SpriteNode : public QSGGeometryNode {
public:
    SpriteNode();

    /// On the render thread, while the GUI thread waits.
    void sync(QQuickWindow &window, const SpriteBatch &batch);

private:
    qint64 m_atlasVersion = 0;
};

} // namespace sefer
