#include "editor/formations/boardview.h"

#include "editor/document/wording.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/labels.h"
#include "game/content/schemabuilder.h"
#include "game/figures/palette.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace sefer {
namespace {

constexpr QLatin1String enemiesMimeType("application/x-sefer-enemies");
constexpr int labelMargin = 18;
// In cells, for the backdrop and the heads of the far row.
constexpr double headroom = 1.3;

QColor faded(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

} // namespace

BoardView::BoardView(const Pack &pack, QWidget *parent)
    : QWidget(parent)
    , m_pack(pack)
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(260, 90);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    //: The grid on which enemies are placed.
    setAccessibleName(tr("Board"));
}

void BoardView::display(const Lineup &lineup, int wave, const Level *level)
{
    m_lineup = lineup;
    m_wave = wave;
    m_rank = level ? level->enemyRank : 1;
    m_strength = level ? level->strength : 1;
    update();
    emit selectionChanged();
}

void BoardView::setTool(Tool tool)
{
    m_tool = tool;
    setCursor(tool == Tool::Select ? Qt::ArrowCursor : Qt::CrossCursor);
    update();
}

void BoardView::setRangesShown(bool shown)
{
    m_rangesShown = shown;
    update();
}

QRectF BoardView::boardRect() const
{
    const double cellHeight = std::floor(
        std::min((height() - labelMargin) / (boardSize + headroom), (width() - labelMargin - 2.0) / boardSize));
    const double cellWidth = std::floor(std::min((width() - labelMargin - 2.0) / boardSize, 2.8 * cellHeight));
    const QSizeF size = QSizeF(cellWidth, cellHeight) * boardSize;
    return {QPointF(std::floor((width() + labelMargin - size.width()) / 2),
                    std::floor((height() - labelMargin - size.height() + headroom * cellHeight) / 2)),
            size};
}

QRectF BoardView::rectOf(Cell cell) const
{
    const QRectF board = boardRect();
    const QSizeF size = board.size() / boardSize;
    return {{board.left() + cell.column * size.width(), board.bottom() - (cell.row + 1) * size.height()}, size};
}

Cell BoardView::cellAt(QPointF point) const
{
    const QRectF board = boardRect();
    return {qFloor((point.x() - board.left()) / board.width() * boardSize),
            qFloor((board.bottom() - point.y()) / board.height() * boardSize)};
}

void BoardView::select(const std::function<bool(const Lineup::Enemy &)> &wanted)
{
    m_lineup.select([&](const Lineup::Enemy &enemy) { return enemy.wave == m_wave && wanted(enemy); });
    update();
    emit selectionChanged();
}

void BoardView::mousePressEvent(QMouseEvent *event)
{
    m_mouse = m_pressedAt = event->position();
    const Cell cell = cellAt(m_pressedAt);
    const Lineup::Enemy *hit = m_lineup.at(cell, m_wave);
    const bool adding = event->modifiers() & (Qt::ShiftModifier | Qt::ControlModifier);
    if (event->button() == Qt::RightButton || m_tool == Tool::Erase) {
        m_drag = Drag::Erase;
    } else if (m_tool == Tool::Paint) {
        m_drag = Drag::Paint;
        if (m_brush.isEmpty())
            emit refused(tr("Add a unit first, to paint with."));
        else if (!Lineup::isEnemyCell(cell))
            emit refused(tr("Enemies start in columns 4 to 7."));
    } else {
        m_drag = hit && !adding ? Drag::Move : Drag::Box;
        if (!adding && !(hit && hit->selected))
            select([&](const Lineup::Enemy &enemy) { return &enemy == hit; });
    }
    m_beforeDrag = m_lineup;
    emit gestureBegan();
    dragTo(m_pressedAt);
}

void BoardView::mouseMoveEvent(QMouseEvent *event)
{
    // A quick stroke jumps over cells, so the way to the new point is followed.
    const QLineF way(m_mouse.value_or(event->position()), event->position());
    const int steps = m_drag == Drag::Paint || m_drag == Drag::Erase ? 1 + int(way.length() / 10) : 1;
    m_mouse = event->position();
    for (int step = 1; step <= steps; ++step)
        dragTo(way.pointAt(double(step) / steps));
    update();
}

void BoardView::dragTo(QPointF point)
{
    const Cell cell = cellAt(point);
    const Lineup::Enemy *there = m_lineup.at(cell, m_wave);
    Lineup changed = m_lineup;
    if (m_drag == Drag::Paint && Lineup::isEnemyCell(cell) && !m_brush.isEmpty()
        && (!there || there->unit != m_brush)) {
        if (changed.put(m_brush, cell, m_wave))
            //: A step to undo: placing enemies with the brush.
            emit edited(changed, tr("Paint enemies"));
        else
            emit refused(tr("This wave is full. Add another."));
    } else if (m_drag == Drag::Erase && there) {
        changed.erase(cell, m_wave);
        if (changed.countIn(m_wave) == 0)
            m_drag = Drag::None; // the next wave now takes this one's place
        //: A step to undo.
        emit edited(changed, tr("Erase enemies"));
    } else if (m_drag == Drag::Move) {
        const Cell from = cellAt(m_pressedAt);
        changed = m_beforeDrag;
        if (changed.moveSelected({cell.column - from.column, cell.row - from.row})
            && changed.placements() != m_lineup.placements())
            //: A step to undo.
            emit edited(changed, tr("Move enemies"));
    } else if (m_drag == Drag::Box) {
        const QRectF box = QRectF(m_pressedAt, point).normalized().adjusted(0, 0, 0.1, 0.1);
        select([&](const Lineup::Enemy &enemy) {
            const Lineup::Enemy *before = m_beforeDrag.at(enemy.cell, m_wave);
            return (before && before->selected) != rectOf(enemy.cell).intersects(box);
        });
    }
}

void BoardView::mouseReleaseEvent(QMouseEvent *)
{
    m_drag = Drag::None;
    update();
}

void BoardView::leaveEvent(QEvent *)
{
    m_mouse.reset();
    update();
}

bool BoardView::event(QEvent *event)
{
    // While the board has the focus these keys mean enemies, and never the record.
    if (event->type() == QEvent::ShortcutOverride) {
        for (const auto key : {QKeySequence::Delete, QKeySequence::Cut, QKeySequence::Copy, QKeySequence::Paste,
                               QKeySequence::SelectAll}) {
            if (static_cast<QKeyEvent *>(event)->matches(key)) {
                event->accept();
                return true;
            }
        }
    } else if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        const Lineup::Enemy *enemy = m_lineup.at(cellAt(help->pos()), m_wave);
        const auto stats = enemy ? statsFor(enemy->unit) : std::nullopt;
        QString text = enemy ? enemy->unit : QString();
        if (stats) {
            text += '\n'
                    //: %1 is an enemy's rank, %2 its health, %3 a blow's damage, %4 the seconds between blows, %5 its
                    //: range.
                    + tr("Rank %1: health %2, damage %3 every %4 s, range %5")
                          .arg(m_rank)
                          .arg(numberText(std::round(stats->health)), numberText(std::round(stats->damage * 10.0) / 10),
                               numberText(std::round(stats->cooldown * 100.0) / 100),
                               numberText(std::round(stats->range * 100.0) / 100));
        }
        QToolTip::showText(help->globalPos(), plainTip(text), this);
        return true;
    }
    return QWidget::event(event);
}

void BoardView::keyPressEvent(QKeyEvent *event)
{
    static const QHash<int, QPoint> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};
    emit gestureBegan();
    Lineup changed = m_lineup;
    if (event->matches(QKeySequence::Copy) || event->matches(QKeySequence::Cut))
        copySelection();
    if ((event->matches(QKeySequence::Delete) || event->matches(QKeySequence::Cut)) && changed.hasSelection()) {
        changed.eraseSelected();
        emit edited(changed, tr("Erase enemies"));
    } else if (event->matches(QKeySequence::Paste)) {
        paste();
    } else if (event->matches(QKeySequence::SelectAll) || event->key() == Qt::Key_Escape) {
        select([&](const Lineup::Enemy &) { return event->key() != Qt::Key_Escape; });
    } else if (arrows.contains(event->key()) && changed.hasSelection() && changed.moveSelected(arrows[event->key()])) {
        emit edited(changed, tr("Move enemies"));
    } else {
        QWidget::keyPressEvent(event);
    }
}

void BoardView::copySelection() const
{
    Lineup chosen = m_lineup;
    chosen.select([](const Lineup::Enemy &enemy) { return !enemy.selected; });
    chosen.eraseSelected();
    if (chosen.enemies().empty())
        return;
    auto *mime = new QMimeData;
    mime->setData(enemiesMimeType,
                  QJsonDocument(Codec<std::vector<Placement>>::write(chosen.placements()).toArray()).toJson());
    QGuiApplication::clipboard()->setMimeData(mime);
}

void BoardView::paste()
{
    const QMimeData *mime = QGuiApplication::clipboard()->mimeData();
    std::vector<Placement> placements;
    Codec<std::vector<Placement>>::read(
        QJsonDocument::fromJson(mime ? mime->data(enemiesMimeType) : QByteArray()).array(), placements);
    // Through a wave 0, from which they find the nearest free cells.
    Lineup changed = m_lineup;
    for (const Placement &enemy : placements)
        changed.put(enemy.unit, {enemy.column.value_or(0), enemy.row.value_or(0)}, 0);
    changed.select([](const Lineup::Enemy &enemy) { return enemy.wave == 0; });
    if (!changed.sendSelectedTo(m_wave))
        emit refused(tr("This wave is full. Add another."));
    else if (!placements.empty())
        //: A step to undo.
        emit edited(changed, tr("Paste enemies"));
}

std::optional<Stats> BoardView::statsFor(const QString &unit) const
{
    return m_pack.units.find(unit) ? std::optional(statsOf(m_pack, {unit, m_rank}, m_strength)) : std::nullopt;
}

void BoardView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintCells(painter);
    if (!isEnabled())
        return;

    std::vector<Lineup::Enemy> enemies = m_lineup.enemies();
    std::erase_if(enemies,
                  [this](const Lineup::Enemy &enemy) { return enemy.wave != m_wave && enemy.wave != m_wave - 1; });
    std::ranges::sort(enemies, {}, [](const Lineup::Enemy &enemy) { return std::pair(enemy.wave, -enemy.cell.row); });
    for (const Lineup::Enemy &enemy : enemies) {
        if (enemy.wave == m_wave && m_rangesShown && (enemy.selected || !m_lineup.hasSelection()))
            paintRange(painter, enemy);
        if (enemy.selected) {
            painter.setPen(QPen(QWidget::palette().highlight(), 2));
            painter.setBrush(faded(QWidget::palette().color(QPalette::Highlight), 80));
            painter.drawRoundedRect(rectOf(enemy.cell).adjusted(1, 1, -1, -1), 4, 4);
        }
    }
    for (const Lineup::Enemy &enemy : enemies)
        paintFigure(painter, enemy.unit, enemy.cell, enemy.wave == m_wave ? 1 : 0.18);

    if (!m_mouse)
        return;
    painter.setPen(QPen(QWidget::palette().highlight(), 1.5, m_drag == Drag::Box ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(Qt::NoBrush);
    if (m_drag == Drag::Box) {
        painter.drawRect(QRectF(m_pressedAt, *m_mouse));
    } else if (const Cell cell = cellAt(*m_mouse); Lineup::isEnemyCell(cell)) {
        painter.drawRect(rectOf(cell));
        if (m_tool == Tool::Paint && m_drag == Drag::None && !m_brush.isEmpty())
            paintFigure(painter, m_brush, cell, 0.5);
    }
}

void BoardView::paintCells(QPainter &painter) const
{
    painter.setOpacity(isEnabled() ? 1 : 0.35);
    const QRect sky = QRectF(boardRect().topLeft(), boardRect().topRight() - QPointF(0, headroom * rectOf({}).height()))
                          .normalized()
                          .toRect();
    const QPixmap backdrop =
        picturePixmap(m_backdrop, {sky.width(), sky.width() * 340 / 2400}, Qt::KeepAspectRatioByExpanding);
    const int shown = std::min(backdrop.height(), 2 * sky.height());
    painter.drawPixmap(sky, backdrop, {0, std::max(backdrop.height() * 9 / 10 - shown, 0), backdrop.width(), shown});
    painter.setPen(colourOf(Tone::Quiet));
    const bool hasRoomForLabels = rectOf({0, 0}).height() >= fontMetrics().ascent();
    for (int i = 0; i < boardSize * boardSize; ++i) {
        const Cell cell{i % boardSize, i / boardSize};
        const QRectF area = rectOf(cell);
        painter.fillRect(area, (cell.column + cell.row) % 2 ? palette::lightCell : palette::darkCell);
        if (cell.column < deploymentColumns || cell.column >= firstEnemyColumn)
            painter.fillRect(area,
                             cell.column < deploymentColumns ? faded(palette::company, 44) : faded(palette::horde, 20));
        if (cell.row == 0)
            painter.drawText(QRectF(area.bottomLeft(), QSizeF(area.width(), labelMargin)), Qt::AlignCenter,
                             QString::number(cell.column));
        if (cell.column == 0 && hasRoomForLabels)
            painter.drawText(QRectF(area.left() - labelMargin, area.top(), labelMargin, area.height()), Qt::AlignCenter,
                             QString::number(cell.row));
    }
    painter.setPen(faded(palette::ink, 90));
    if (hasRoomForLabels)
        painter.drawText(rectOf({0, 0}) | rectOf({deploymentColumns - 1, boardSize - 1}),
                         Qt::AlignCenter | Qt::TextWordWrap, tr("The player’s pawns"));
    painter.setPen(hasFocus() ? QPen(QWidget::palette().highlight(), 1.5) : QPen(palette::boardEdge));
    painter.drawRect(boardRect());
}

void BoardView::paintRange(QPainter &painter, const Lineup::Enemy &enemy) const
{
    const QRectF cell = rectOf(enemy.cell);
    const double cells = statsFor(enemy.unit).value_or(Stats()).range / std::max(m_pack.rules.battle.cellSize, 1.0);
    painter.save();
    painter.setClipRect(boardRect());
    painter.setPen(QPen(faded(palette::red, 150), 1.2));
    painter.setBrush(faded(palette::horde, 22));
    painter.drawEllipse(cell.center(), cells * cell.width(), cells * cell.height());
    painter.restore();
}

void BoardView::paintFigure(QPainter &painter, const QString &unit, Cell cell, double opacity) const
{
    const QRectF area = rectOf(cell);
    painter.setOpacity(opacity);
    if (const Unit *known = m_pack.units.find(unit)) {
        const QSize size = (QSizeF(1.7, 1.45) * area.height() * (known->boss ? 1.3 : 1)).toSize();
        painter.drawPixmap(QPointF(area.center().x() - size.width() / 2.0, area.bottom() - 2 - size.height()),
                           figurePixmap(lookOf(m_pack, {unit}), size, true));
    } else {
        painter.setPen(palette::red);
        painter.drawText(area, Qt::AlignCenter | Qt::TextWrapAnywhere, unit + '?');
    }
    painter.setOpacity(1);
}

} // namespace sefer
