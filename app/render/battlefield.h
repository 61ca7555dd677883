#pragma once

#include "app/render/battlescene.h"
#include "app/render/overlaypainter.h"

#include <QPointer>
#include <QQuickItem>

namespace sefer {

/// Shows a playback: every figure, shot, bar and number in one scene-graph node, from one atlas.
class Battlefield : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sefer::Playback *playback READ playback WRITE setPlayback NOTIFY playbackChanged)
    /// Where the board lies in the item.
    Q_PROPERTY(QRectF board MEMBER m_board NOTIFY appearanceChanged)
    /// The scale that the item is shown at.
    Q_PROPERTY(double density MEMBER m_density NOTIFY appearanceChanged)
    /// The fighter that the player is holding, or -1.
    Q_PROPERTY(int lifted MEMBER m_lifted NOTIFY appearanceChanged)
    /// Marks the cells that pawns may start in, and among them `aimedCell`.
    Q_PROPERTY(bool deploying MEMBER m_deploying NOTIFY appearanceChanged)
    Q_PROPERTY(QPoint aimedCell MEMBER m_aimedCell NOTIFY appearanceChanged)

public:
    explicit Battlefield(QQuickItem *parent = nullptr);

    Playback *playback() const { return m_playback; }
    void setPlayback(Playback *playback);

    /// -1 if there is none.
    Q_INVOKABLE int fighterAt(double x, double y) const;
    Q_INVOKABLE QRectF boundsOf(int fighter) const;
    /// Column and row, which may lie outside the board.
    Q_INVOKABLE QPoint cellAt(double x, double y) const;

signals:
    void playbackChanged();
    void appearanceChanged();

protected:
    void updatePolish() override;
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *) override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;

private:
    void stageBattle();
    void drawDeployment();

    QPointer<Playback> m_playback;
    QRectF m_board;
    double m_density = 1;
    int m_lifted = nobody;
    bool m_deploying = false;
    QPoint m_aimedCell{-1, -1};
    std::unique_ptr<ArtLibrary> m_library;
    std::unique_ptr<Marks> m_marks;
    std::unique_ptr<BattleScene> m_scene;
    QStringList m_enemyArt;
    OverlayPainter m_overlays;
    SpriteBatch m_batch;
};

} // namespace sefer
