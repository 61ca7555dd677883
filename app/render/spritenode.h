#pragma once

#include "app/render/spritebatch.h"

#include <QSGGeometryNode>

class QQuickWindow;

namespace sefer {

/// Draws a whole batch in one call.
class SpriteNode : public QSGGeometryNode {
public:
    /// For updatePaintNode(): `old` brought up to date, a new node, or null with `old` deleted if the batch is empty.
    static QSGNode *showing(const SpriteBatch &batch, QSGNode *old, QQuickWindow &window);

private:
    SpriteNode();
    void sync(QQuickWindow &window, const SpriteBatch &batch);

    qint64 m_atlasVersion = 0;
};

} // namespace sefer
