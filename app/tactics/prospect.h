#pragma once

#include "game/tactics/happening.h"

namespace sefer {

/// What the player has in hand.
struct Grasp {
    int soldier = tactics::none;
    int order = tactics::none; ///< A compound one while its choices are open.
    int hovered = nowhere;
    int lastStand = nowhere; ///< The reachable cell that was hovered last: an attack is made from there, if it can be.
};

/// What the soldier in hand can do, and what a click on the hovered cell would bring about.
struct Prospect {
    Prospect() = default;
    Prospect(const tactics::Position &position, const Grasp &grasp);

    QSet<int> reachable;
    QSet<int> aims; ///< Of the order in hand.
    QSet<int> targets; ///< Soldiers.
    std::vector<int> area; ///< That the order would cover.
    std::vector<int> path;
    /// A move, an attack, an order, or a move and then an attack. They may be illegal, so that the rules can say why.
    std::vector<tactics::Action> actions;
    std::vector<tactics::Touch> forecast;

private:
    void foreseeOrder(const tactics::Position &position, const Grasp &grasp);
    void foreseeMove(const tactics::Position &position, const Grasp &grasp);
};

} // namespace sefer
