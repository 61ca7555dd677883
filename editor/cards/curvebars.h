#pragma once

#include "game/cards/decks.h"

#include <QWidget>

namespace sefer {

/// A deck's mana curve.
class CurveBars : public QWidget {
public:
    void display(const cards::ManaCurve &curve);
    QSize minimumSizeHint() const override { return {160, 90}; }

protected:
    void paintEvent(QPaintEvent *) override;

private:
    cards::ManaCurve m_curve{};
};

} // namespace sefer
