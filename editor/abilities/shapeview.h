#pragma once

#include "game/content/records.h"

#include <QWidget>

namespace sefer {

/// A board from above, with a pawn, its target and the ground that its ability covers.
class ShapeView : public QWidget {
public:
    using QWidget::QWidget;

    void display(const std::optional<Ability> &ability, double cellSize);

protected:
    void paintEvent(QPaintEvent *) override;

private:
    std::optional<Ability> m_ability;
    double m_cellSize = 1;
};

} // namespace sefer
