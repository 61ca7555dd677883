#include "app/render/meadow.h"

#include "app/render/boardprojection.h"
#include "app/render/spritenode.h"
#include "game/content/random.h"

#include <QQuickWindow>
#include <QSGFlatColorMaterial>

namespace sefer {
namespace {

QColor blend(const QColor &from, const QColor &to, float share)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

QSGNode *newFlatNode(const QColor &colour, const std::vector<QSGGeometry::Point2D> &triangles)
{
    auto *node = new QSGGeometryNode;
    node->setGeometry(new QSGGeometry(QSGGeometry::defaultAttributes_Point2D(), int(triangles.size())));
    node->geometry()->setDrawingMode(QSGGeometry::DrawTriangles);
    std::ranges::copy(triangles, node->geometry()->vertexDataAsPoint2D());
    auto *material = new QSGFlatColorMaterial;
    material->setColor(colour);
    node->setMaterial(material);
    node->setFlags(QSGNode::OwnsGeometry | QSGNode::OwnsMaterial);
    return node;
}

} // namespace

Meadow::Meadow(QQuickItem *parent)
    : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    connect(this, &Meadow::appearanceChanged, this, &QQuickItem::polish);
    connect(this, &QQuickItem::widthChanged, this, &QQuickItem::polish);
    connect(this, &QQuickItem::heightChanged, this, &QQuickItem::polish);
}

void Meadow::setBackdrop(Backdrop *backdrop)
{
    m_backdrop = backdrop;
    connect(backdrop, &Backdrop::landChanged, this, [this] {
        m_sprigs.forgetPictures();
        polish();
    });
    emit appearanceChanged();
}

void Meadow::updatePolish()
{
    if (!m_backdrop)
        return;
    const Land &land = m_backdrop->land();
    m_coats.clear();
    fill(boundingRect().adjusted(-8, 0, 8, 8), land.ground); // a little over, for when the field shakes
    if (!m_board.isEmpty())
        layBoard(land.ground);
    m_sprigs.beginFrame();
    m_sprigs.setPixelRatio(m_density * window()->effectiveDevicePixelRatio());
    if (!land.sprigs.empty())
        strewSprigs(land.sprigs);
    update();
}

void Meadow::fill(const QPolygonF &corners, const QColor &colour)
{
    if (m_coats.empty() || m_coats.back().colour != colour)
        m_coats.push_back({colour});
    for (const int corner : {0, 1, 2, 0, 2, 3})
        m_coats.back().triangles.push_back({float(corners[corner].x()), float(corners[corner].y())});
}

void Meadow::layBoard(const QColor &ground)
{
    const QSize cells = m_cells.toSize().expandedTo({1, 1});
    const BoardProjection board(m_board, cells.width(), cells.height());
    const auto rimmed = [&](double width) {
        const double across = width / board.cellWidthAt(0);
        const double along = width / board.cellHeight();
        return board.outline(QRectF({}, cells).adjusted(-across, -along, across, along));
    };
    fill(rimmed(7.6), blend(ground, palette::ink, 0.1F));
    fill(rimmed(6.2), blend(ground, palette::ivory, 0.3F).lighter(106));
    const QColor dark = blend(ground, palette::ivory, 0.15F).lighter(102);
    for (int row = 0; row < cells.height(); ++row) {
        for (int column = row % 2; column < cells.width(); column += 2)
            fill(board.outline(QRectF(column, row, 1, 1)), dark);
    }
}

// On a grid that is fixed to the board, so that they move with it.
void Meadow::strewSprigs(const std::vector<Picture> &sprigs)
{
    const double spacing = m_board.isEmpty() ? 46 : m_board.height() / 8.7;
    const QPointF origin(m_board.center().x(), m_board.isEmpty() ? 0 : m_board.top() - 12);
    const QPolygonF trodden = m_board.isEmpty()
                                  ? QPolygonF()
                                  : BoardProjection(m_board).outline({-0.13, -0.7, boardSize + 0.26, boardSize + 0.9});
    for (int row = std::max(qFloor(-origin.y() / spacing), 0); origin.y() + row * spacing < height(); ++row) {
        for (int column = qFloor(-origin.x() / spacing); origin.x() + column * spacing < width(); ++column) {
            Random scatter{mixed(row, column)};
            const QPointF root =
                origin
                + QPointF(column + 0.5 * (row % 2) + scatter.within(0.15F), row + 0.75 + scatter.within(0.15F))
                      * spacing;
            const bool onBoard = trodden.containsPoint(root, Qt::OddEvenFill);
            // Beside a board there is little room, so they stand close; an open meadow has fewer.
            if ((onBoard || m_board.isEmpty()) && scatter.below(onBoard ? 7 : 6) != 0)
                continue;
            const double size = onBoard ? 0.6 : 0.9;
            m_sprigs.draw(sprigs.at(onBoard ? 0 : scatter.below(sprigs.size())), size,
                          {.position = root, .scale = {size, size}, .opacity = onBoard ? 0.3 : 1});
        }
    }
}

QSGNode *Meadow::updatePaintNode(QSGNode *old, UpdatePaintNodeData *)
{
    QSGNode *root = old ? old : new QSGNode;
    delete root->firstChild();
    QSGNode *sprigs = SpriteNode::showing(m_sprigs, root->firstChild(), *window());
    if (sprigs && !sprigs->parent())
        root->appendChildNode(sprigs);
    auto *ground = new QSGNode;
    for (const Coat &coat : m_coats)
        ground->appendChildNode(newFlatNode(coat.colour, coat.triangles));
    root->prependChildNode(ground);
    return root;
}

} // namespace sefer
