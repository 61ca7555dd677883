#pragma once

#include "game/content/records.h"

// What a pack holds for tactics alone. tacticsschemas.cpp gives each field its key, range and label.
namespace sefer {

constexpr int maxPlayers = 8;
/// As an owner: of no player.
constexpr int neutral = 0;

struct Terrain : Record {
    QString name;
    int cost = 1;
    bool obstacle = false;
    int defence = 0;
    // Each replaces the cost for one gait, on an obstacle too. 0 keeps that gait out.
    std::optional<int> horseCost;
    std::optional<int> wingCost;
    std::optional<int> swimCost;
    bool wild = false; ///< Skirmishes are strewn with it.
    QString colour = "#D5DDAE";
    QString art;
};

/// A tree is an outline: a node's children follow it, one deeper.
struct Node {
    bool operator==(const Node &) const = default;

    int depth = 0;
    NodeType type = NodeType::Sequence;
    double amount = 0.5; ///< What it measures depends on the type: see docs/tactics-design.md.
    QString ability;
    NamedFunction function = NamedFunction::OnPlace;
    QString note;
    int column = 0;
    int row = 0;
    // The weights of a move's evaluators.
    double dealt = 1;
    double received = -0.1;
    double distance = -0.1;
    double objective = 1.2;
    double advance = 1;
    double random = 0;
    // Those of an attack's.
    double wounds = 1;
    double damage = 1;
};

struct Behaviour : Record {
    QString name;
    std::vector<Node> nodes;
};

struct LegendEntry {
    QString symbol;
    QString terrain;
};

struct MapPlayer {
    Control control = Control::Computer;
    std::optional<int> team; ///< Without one, the player's own number.
    QString behaviour; ///< In place of its units' own.
    UnitOrder unitOrder = UnitOrder::NearestFirst;
};

struct MapUnit {
    bool operator==(const MapUnit &) const = default;

    QString unit;
    int owner = 1; ///< A player, from 1, or neutral.
    int column = 0;
    int row = 0;
    bool leader = false;
};

/// A cell that is worth holding.
struct MapPlace {
    bool operator==(const MapPlace &) const = default;

    int column = 0;
    int row = 0;
    std::optional<int> team; ///< The only one for which it counts.
};

struct Map : Record {
    /// In `rows`: there is no cell here.
    static constexpr QChar gap = u' ';

    /// Of a player, from 1.
    int teamOf(int owner) const { return owner == neutral ? neutral : players.at(owner - 1).team.value_or(owner); }

    QString name;
    QString description;
    int order = 1;
    bool tutorial = false;
    GridKind grid = GridKind::Square;
    TurnOrder turnOrder = TurnOrder::ByPlayer;
    bool lastStanding = true;
    int roundLimit = 40;
    std::optional<int> limitWinner; ///< A team. Without one, the highest score wins at the limit.
    int holdRounds = 0; ///< 0 turns this way of winning off, as it does the next.
    int scoreToWin = 0;
    int killScore = 1;
    int placeScore = 1;
    std::vector<LegendEntry> legend;
    QStringList rows;
    std::vector<MapPlayer> players;
    std::vector<MapUnit> units;
    std::vector<MapPlace> places;
};

} // namespace sefer
