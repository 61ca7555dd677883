#pragma once

#include "game/battle/stats.h"

#include <QDialog>

class QComboBox;
class QSpinBox;

namespace sefer {

/// The pawns that a playtest begins with.
class ArmyDialog : public QDialog {
    Q_OBJECT

public:
    ArmyDialog(const Pack &pack, const std::vector<Loadout> &army, QWidget *parent);

    std::vector<Loadout> army() const;

private:
    struct Row {
        QComboBox *unit;
        QSpinBox *rank;
        std::array<QComboBox *, allSlots.size()> gear;
    };

    std::vector<Row> m_rows;
};

} // namespace sefer
