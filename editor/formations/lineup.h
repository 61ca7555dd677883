#pragma once

#include "game/battle/setup.h"

#include <QPoint>

namespace sefer {

/// A formation's enemies while they are being edited: each in the cell and the wave in which it really enters,
/// and some of them selected. Waves count from 1. A change that cannot be made leaves everything as it was.
class Lineup {
public:
    struct Enemy {
        QString unit;
        Cell cell;
        int wave = 1;
        bool selected = false;
    };

    Lineup() = default;
    Lineup(const Pack &pack, const Formation &formation);

    static bool isEnemyCell(Cell cell);

    const std::vector<Enemy> &enemies() const { return m_enemies; }
    /// When each wave enters, in seconds.
    const std::vector<double> &waveTimes() const { return m_waveTimes; }
    const Enemy *at(Cell cell, int wave) const;
    int countIn(int wave) const;
    bool hasSelection() const;
    std::vector<Placement> placements() const;

    void select(const std::function<bool(const Enemy &)> &wanted);

    /// In place of whoever is there. False if the cell is not the enemy's, or the wave is full.
    bool put(const QString &unit, Cell cell, int wave);
    void erase(Cell cell, int wave);
    void eraseSelected();
    /// A single enemy swaps with one in its way; several need free cells.
    bool moveSelected(QPoint by);
    /// To the nearest free cells of that wave, if they have room.
    bool sendSelectedTo(int wave);
    /// Top for bottom: the selection, or else the whole wave. With `keep`, as a copy into the cells that are free.
    bool mirror(int wave, bool keep);

private:
    std::vector<Enemy> takeSelected();

    std::vector<Enemy> m_enemies;
    std::vector<double> m_waveTimes;
    int m_waveLimit = 1;
};

} // namespace sefer
