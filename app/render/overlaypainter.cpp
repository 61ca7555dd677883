#include "app/render/overlaypainter.h"

#include "game/figures/palette.h"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>

#include <numbers>
#include <set>

namespace sefer {
namespace {

Picture block(const QColor &colour, double height, double width = 16)
{
    const QRectF area(0, 0, width, height);
    return {area, [=](QPainter &painter) { painter.fillRect(area, colour); }};
}

} // namespace

OverlayPainter::OverlayPainter()
    : m_gridLine(block(palette::navy, 3))
    , m_occupied(block(palette::red, 128, 128))
    , m_bodyLine(block(palette::pivot, 3))
    , m_sideLines{block(palette::company.darker(150), 3), block(palette::red, 3)}
{
}

void OverlayPainter::draw(SpriteBatch &batch, const Playback &playback, const BoardProjection &board)
{
    const Overlays overlays = playback.overlays();
    const Battle &battle = *playback.battle();
    if (overlays & Overlay::Grid)
        drawGrid(batch, battle, board);

    const auto toScreen = [&](Vec at) { return board.toScreen(QPointF(at.x, at.y) / battle.setup().rules.cellSize); };
    const double size = std::clamp(board.cellHeight() / 50, 0.45, 1.0);
    const auto circle = [&](const Picture &line, Vec centre, float radius, int sides, double width) {
        const auto corner = [&](int i) {
            const float angle = 2 * std::numbers::pi_v<float> * float(i) / float(sides);
            return toScreen(centre + Vec{std::cos(angle), std::sin(angle)} * radius);
        };
        for (int i = 0; i < sides; ++i)
            batch.line(line, {corner(i), corner(i + 1)}, 1.4 * width * size);
    };
    for (int id = 0; overlays && id < std::ssize(battle.fighters()); ++id) {
        const Fighter &fighter = battle.fighters()[id];
        if (!fighter.isOnBoard())
            continue;
        const Vec at = playback.shownPosition(id);
        const Picture &sideLine = m_sideLines.at(size_t(fighter.side));
        if (overlays & Overlay::Ranges)
            circle(sideLine, at, fighter.stats->range, int(48 * size), 3.0);
        if (overlays & Overlay::Bodies)
            circle(m_bodyLine, at, fighter.stats->radius, int(24 * size), 5.0);
        if ((overlays & Overlay::Targets) && fighter.target != nobody)
            batch.line(sideLine, {toScreen(at), toScreen(playback.shownPosition(fighter.target))}, 5 * size);
        if (overlays & Overlay::States)
            batch.draw(labelFor(fighter.state), 1,
                       {.position = toScreen(at) + QPointF(0, 28 * size), .scale = {size, size}});
    }
}

void OverlayPainter::drawGrid(SpriteBatch &batch, const Battle &battle, const BoardProjection &board) const
{
    const BattleSetup &setup = battle.setup();
    std::set<std::pair<int, int>> occupied;
    for (int id = 0; id < std::ssize(battle.fighters()); ++id) {
        if (const Vec cell = battle.positionOf(id) * float(1 / setup.rules.cellSize); battle.fighters()[id].isOnBoard())
            occupied.emplace(int(cell.x), int(cell.y));
    }
    for (const auto &[column, row] : occupied)
        batch.stretch(m_occupied, board.outline(QRectF(column, row, 1, 1)), 0.25);
    for (int column = 0; column <= setup.columns; ++column)
        batch.line(m_gridLine, {board.toScreen(QPoint(column, 0)), board.toScreen(QPoint(column, setup.rows))}, 4);
    for (int row = 0; row <= setup.rows; ++row)
        batch.line(m_gridLine, {board.toScreen(QPoint(0, row)), board.toScreen(QPoint(setup.columns, row))}, 4);
}

const Picture &OverlayPainter::labelFor(State state)
{
    constexpr std::array names{"",
                               //: A small label under a unit: what it is doing.
                               QT_TRANSLATE_NOOP("State", "idle"),
                               //: A small label under a unit: what it is doing.
                               QT_TRANSLATE_NOOP("State", "moving"),
                               //: A small label under a unit: what it is doing.
                               QT_TRANSLATE_NOOP("State", "attacking"), "",
                               //: A small label under a unit that cheers after a win.
                               QT_TRANSLATE_NOOP("State", "victory")};
    const QString text = QCoreApplication::translate("State", names.at(size_t(state)));
    const auto [label, isNew] = m_labels.try_emplace(text);
    if (isNew) {
        QFont font(palette::fontFamily);
        font.setPixelSize(19);
        QPainterPath path;
        path.addText(-QFontMetricsF(font).horizontalAdvance(text) / 2, 0, font, text);
        const QRectF area(path.boundingRect().left() - 6, -17, path.boundingRect().width() + 12, 24);
        label->second = {area, [=](QPainter &painter) {
                             painter.fillRect(area, state == State::Attacking ? palette::crimson : palette::navy);
                             painter.fillPath(path, palette::ivory);
                         }};
    }
    return label->second;
}

} // namespace sefer
