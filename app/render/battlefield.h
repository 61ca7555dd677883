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
    Q_PROPERTY(QPointF aimedCell MEMBER m_aimedCell NOTIFY appearanceChanged)
    /// As the preferences have them.
    Q_PROPERTY(int effectQuality MEMBER m_quality NOTIFY appearanceChanged)
    Q_PROPERTY(bool reducedMotion MEMBER m_calm NOTIFY appearanceChanged)
    Q_PROPERTY(QPointF shake READ shake NOTIFY moved)
    /// Where the fight is, from -1 at the left to 1, followed slowly.
    Q_PROPERTY(double centre READ centre NOTIFY moved)

public:
    explicit Battlefield(QQuickItem *parent = nullptr);

    Playback *playback() const { return m_playback; }
    void setPlayback(Playback *playback);

    QPointF shake() const { return m_scene ? m_scene->shake() : QPointF(); }
    double centre() const { return m_centre; }

    /// The fighters on the board.
    Q_INVOKABLE QList<int> standing() const;
    Q_INVOKABLE QRectF cellBounds(int column, int row) const;
    /// -1 if there is none.
    Q_INVOKABLE int fighterAt(double x, double y) const;
    Q_INVOKABLE QRectF boundsOf(int fighter) const;
    /// Column and row, which may lie outside the board.
    Q_INVOKABLE QPoint cellAt(double x, double y) const;

signals:
    void playbackChanged();
    void appearanceChanged();
    void moved();
    /// Who stands where is no longer as it was.
    void restaged();

protected:
    void updatePolish() override;
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *) override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;

private:
    void stageBattle();
    void layOut();
    void advance(double seconds);
    void drawDeployment();

    QPointer<Playback> m_playback;
    QRectF m_board;
    double m_density = 1;
    int m_lifted = nobody;
    bool m_deploying = false;
    int m_quality = 2;
    bool m_calm = false;
    double m_centre = 0;
    double m_detail = 0;
    QPointF m_aimedCell{-1, -1};
    std::unique_ptr<ArtLibrary> m_library;
    std::unique_ptr<Marks> m_marks;
    std::unique_ptr<BattleScene> m_scene;
    QSet<QString> m_enemyArt;
    OverlayPainter m_overlays;
    SpriteBatch m_batch;
};

} // namespace sefer
