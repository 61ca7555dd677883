#include "app/render/battlefield.h"

#include "app/render/spritenode.h"

#include <QQuickWindow>

namespace sefer {

Battlefield::Battlefield(QQuickItem *parent)
    : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    connect(this, &Battlefield::appearanceChanged, this, &Battlefield::layOut);
    connect(this, &QQuickItem::widthChanged, this, &Battlefield::layOut);
    connect(this, &QQuickItem::heightChanged, this, &Battlefield::layOut);
}

void Battlefield::layOut()
{
    polish();
    if (!m_scene)
        return;
    m_scene->setStyle({m_quality, m_calm});
    m_scene->setBoard(m_board, boundingRect());
    if (std::exchange(m_detail, m_scene->detail()) != m_scene->detail())
        m_batch.forgetPictures();
}

void Battlefield::advance(double seconds)
{
    constexpr double followingSeconds = 2;
    m_scene->advance(seconds);
    m_centre = std::lerp(m_scene->centre(), m_centre, std::exp(-seconds / followingSeconds));
    polish();
    emit moved();
}

void Battlefield::setPlayback(Playback *playback)
{
    if (m_playback == playback)
        return;
    if (m_playback)
        m_playback->disconnect(this);
    m_playback = playback;
    if (playback) {
        connect(playback, &Playback::loaded, this, &Battlefield::stageBattle);
        connect(playback, &QObject::destroyed, this, &Battlefield::stageBattle);
        connect(playback, &Playback::ticked, this, [this] { m_scene->takeEvents(); });
        connect(playback, &Playback::skipped, this, &Battlefield::stageBattle);
        connect(playback, &Playback::advanced, this, &Battlefield::advance);
    }
    stageBattle();
    emit playbackChanged();
}

void Battlefield::stageBattle()
{
    m_scene.reset();
    m_batch.forgetPuppets();
    polish();
    if (!m_playback || !m_playback->battle())
        return;

    // The art stays while the player moves pawns or tries again, and goes when other enemies come.
    QSet<QString> enemyArt;
    for (int id = 0; const Casting &casting : m_playback->cast()) {
        if (m_playback->battle()->fighters()[id++].side == Side::Enemy)
            enemyArt.insert(casting.look.figure);
    }
    if (std::exchange(m_enemyArt, enemyArt) != enemyArt || !m_library) {
        m_batch.forgetPictures();
        m_library = std::make_unique<ArtLibrary>();
        m_marks = std::make_unique<Marks>(m_playback->numberStyle());
    }
    m_scene = std::make_unique<BattleScene>(*m_playback, *m_library, *m_marks);
    layOut();
    if (m_playback->battle()->ticks() > 0)
        m_scene->advance(10);
    emit moved();
    emit restaged();
}

QList<int> Battlefield::standing() const
{
    QList<int> ids;
    for (int id = 0; m_scene && id < std::ssize(m_playback->cast()); ++id) {
        if (m_playback->battle()->fighters()[id].isOnBoard())
            ids.append(id);
    }
    return ids;
}

QRectF Battlefield::cellBounds(int column, int row) const
{
    return m_scene ? m_scene->board().outline(QRectF(column, row, 1, 1)).boundingRect() : QRectF();
}

int Battlefield::fighterAt(double x, double y) const
{
    return m_scene ? m_scene->fighterAt({x, y}) : nobody;
}

QRectF Battlefield::boundsOf(int fighter) const
{
    return m_scene && fighter >= 0 && fighter < std::ssize(m_playback->cast()) ? m_scene->boundsOf(fighter) : QRectF();
}

QPoint Battlefield::cellAt(double x, double y) const
{
    const QPointF cells = m_scene ? m_scene->board().toCells({x, y}) : QPointF(-1, -1);
    return {qFloor(cells.x()), qFloor(cells.y())};
}

void Battlefield::updatePolish()
{
    m_batch.beginFrame();
    if (m_scene && !m_board.isEmpty()) {
        m_batch.setPixelRatio(m_density * window()->effectiveDevicePixelRatio());
        if (m_deploying)
            drawDeployment();
        m_scene->draw(m_batch, m_lifted);
        m_overlays.draw(m_batch, *m_playback, m_scene->board());
    }
    update();
}

void Battlefield::drawDeployment()
{
    const BoardProjection &board = m_scene->board();
    for (int column = 0; column < deploymentColumns; ++column) {
        for (int row = 0; row < boardSize; ++row) {
            const double strength = m_aimedCell == QPoint(column, row) ? 0.75 : (m_lifted == nobody ? 0.14 : 0.26);
            m_marks->drawCell(m_batch, board.outline({column + 0.02, row + 0.06, 0.96, 0.88}), strength);
        }
    }
}

QSGNode *Battlefield::updatePaintNode(QSGNode *old, UpdatePaintNodeData *)
{
    return SpriteNode::showing(m_batch, old, *window());
}

void Battlefield::itemChange(ItemChange change, const ItemChangeData &data)
{
    if (change == ItemDevicePixelRatioHasChanged)
        polish();
    QQuickItem::itemChange(change, data);
}

} // namespace sefer
