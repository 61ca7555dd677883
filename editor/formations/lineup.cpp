#include "editor/formations/lineup.h"

#include <algorithm>

namespace sefer {

Lineup::Lineup(const Pack &pack, const Formation &formation)
    : m_enemies(formation.enemies.size())
    , m_waveLimit(pack.rules.battle.maxStartingEnemies)
{
    for (const Arrival &arrival : arrivalsOf(pack, formation)) {
        const Cell onBoard{std::clamp(arrival.cell.column, 0, boardSize - 1),
                           std::clamp(arrival.cell.row, 0, boardSize - 1)};
        m_enemies[arrival.enemy - formation.enemies.data()] = {arrival.enemy->unit, onBoard, arrival.wave + 1};
        m_waveTimes.resize(arrival.wave + 1, arrival.seconds);
    }
}

bool Lineup::isEnemyCell(Cell cell)
{
    return cell.column >= firstEnemyColumn && cell.column < boardSize && cell.row >= 0 && cell.row < boardSize;
}

const Lineup::Enemy *Lineup::at(Cell cell, int wave) const
{
    const auto found =
        std::ranges::find_if(m_enemies, [&](const Enemy &enemy) { return enemy.cell == cell && enemy.wave == wave; });
    return found == m_enemies.end() ? nullptr : &*found;
}

int Lineup::countIn(int wave) const
{
    return int(std::ranges::count(m_enemies, wave, &Enemy::wave));
}

bool Lineup::hasSelection() const
{
    return std::ranges::any_of(m_enemies, &Enemy::selected);
}

std::vector<Placement> Lineup::placements() const
{
    std::vector<Placement> placements(m_enemies.size());
    std::ranges::transform(m_enemies, placements.begin(), [](const Enemy &enemy) {
        return Placement{enemy.unit, enemy.cell.column, enemy.cell.row, enemy.wave};
    });
    return placements;
}

void Lineup::select(const std::function<bool(const Enemy &)> &wanted)
{
    for (Enemy &enemy : m_enemies)
        enemy.selected = wanted(enemy);
}

bool Lineup::put(const QString &unit, Cell cell, int wave)
{
    if (const Enemy *there = at(cell, wave))
        m_enemies[there - m_enemies.data()].unit = unit;
    else if (isEnemyCell(cell) && countIn(wave) < m_waveLimit)
        m_enemies.push_back({unit, cell, wave});
    else
        return false;
    return true;
}

void Lineup::erase(Cell cell, int wave)
{
    if (const Enemy *there = at(cell, wave))
        m_enemies.erase(m_enemies.begin() + (there - m_enemies.data()));
}

void Lineup::eraseSelected()
{
    std::erase_if(m_enemies, [](const Enemy &enemy) { return enemy.selected; });
}

std::vector<Lineup::Enemy> Lineup::takeSelected()
{
    std::vector<Enemy> taken;
    std::ranges::copy_if(m_enemies, std::back_inserter(taken), &Enemy::selected);
    eraseSelected();
    return taken;
}

bool Lineup::moveSelected(QPoint by)
{
    const bool alone = std::ranges::count(m_enemies, true, &Enemy::selected) == 1;
    std::vector<Enemy> moved = m_enemies;
    for (Enemy &enemy : moved) {
        if (!enemy.selected)
            continue;
        const Cell target{enemy.cell.column + by.x(), enemy.cell.row + by.y()};
        const Enemy *there = at(target, enemy.wave);
        if (!isEnemyCell(target) || (there && !there->selected && !alone))
            return false;
        if (there && !there->selected)
            moved[there - m_enemies.data()].cell = enemy.cell;
        enemy.cell = target;
    }
    m_enemies = moved;
    return true;
}

bool Lineup::sendSelectedTo(int wave)
{
    Lineup after = *this;
    for (const Enemy &enemy : after.takeSelected()) {
        std::vector<Cell> free;
        for (int i = 0; i < boardSize * boardSize; ++i) {
            if (const Cell cell{i / boardSize, i % boardSize}; isEnemyCell(cell) && !after.at(cell, wave))
                free.push_back(cell);
        }
        const auto nearest = std::ranges::min_element(
            free, {}, [&](Cell cell) { return (cell.centre(1) - enemy.cell.centre(1)).squared(); });
        if (nearest == free.end() || !after.put(enemy.unit, *nearest, wave))
            return false;
        after.m_enemies.back().selected = true;
    }
    *this = after;
    return true;
}

bool Lineup::mirror(int wave, bool keep)
{
    const auto isMirrored = [&, whole = !hasSelection()](const Enemy &enemy) {
        return enemy.wave == wave && (whole || enemy.selected);
    };
    Lineup after = *this;
    for (size_t i = 0; i < m_enemies.size(); ++i) {
        const Enemy &enemy = m_enemies[i];
        const Cell opposite{enemy.cell.column, boardSize - 1 - enemy.cell.row};
        const Enemy *there = at(opposite, wave);
        if (!isMirrored(enemy) || (keep && there))
            continue;
        if (keep ? !after.put(enemy.unit, opposite, wave) : there && !isMirrored(*there))
            return false;
        if (!keep)
            after.m_enemies[i].cell = opposite;
    }
    *this = after;
    return true;
}

} // namespace sefer
