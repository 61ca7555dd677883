#pragma once

#include "editor/formations/lineup.h"

#include <QWidget>

namespace sefer {

/// The 8 × 8 board with one wave's figures on it, and the mouse work of the three tools.
class BoardView : public QWidget {
    Q_OBJECT

public:
    enum class Tool { Select, Paint, Erase };

    explicit BoardView(const Pack &pack, QWidget *parent = nullptr);

    const Lineup &lineup() const { return m_lineup; }
    /// `level` gives the enemies' rank, and may be null.
    void display(const Lineup &lineup, int wave, const Level *level);
    /// Shown above the board; may be empty.
    void setBackdrop(const QString &file) { m_backdrop = file; }
    void setTool(Tool tool);
    void setBrush(const QString &unit) { m_brush = unit; }
    void setRangesShown(bool shown);

    QRectF rectOf(Cell cell) const;
    QSize sizeHint() const override { return {560, 400}; }

signals:
    void gestureBegan();
    void edited(const sefer::Lineup &lineup, const QString &action);
    void selectionChanged();
    void refused(const QString &reason);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    enum class Drag { None, Paint, Erase, Move, Box };

    QRectF boardRect() const;
    Cell cellAt(QPointF point) const;
    void dragTo(QPointF point);
    void select(const std::function<bool(const Lineup::Enemy &)> &wanted);
    void copySelection() const;
    void paste();
    std::optional<Stats> statsFor(const QString &unit) const;
    void paintCells(QPainter &painter) const;
    void paintRange(QPainter &painter, const Lineup::Enemy &enemy) const;
    void paintFigure(QPainter &painter, const QString &unit, Cell cell, double opacity) const;

    const Pack &m_pack;
    Lineup m_lineup;
    int m_wave = 1;
    int m_rank = 1;
    double m_strength = 1;
    Tool m_tool = Tool::Select;
    QString m_brush;
    QString m_backdrop;
    bool m_rangesShown = false;
    Drag m_drag = Drag::None;
    Lineup m_beforeDrag;
    QPointF m_pressedAt;
    std::optional<QPointF> m_mouse;
};

} // namespace sefer
