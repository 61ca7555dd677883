#pragma once

#include "game/content/pack.h"
#include "game/storage/files.h"

// Maps that the program lays out: a blank one for a designer, and a whole one for a skirmish.
namespace sefer::tactics {

enum class Outline { Rectangle, Oval, Diamond, Triangle };

/// The cheapest open ground that gives no cover; null if the pack has no terrain that can be walked on.
const Terrain *plainTerrainOf(const Pack &pack);
/// The legend and rows of a map that is all of one terrain.
Map blankMap(const Terrain &terrain, GridKind grid, QSize size, Outline outline);

struct SkirmishSide {
    int team = 1;
    bool horde = false; ///< Creatures, in place of the campaign's soldiers.
};

struct Skirmish {
    static constexpr QLatin1String mapId{"skirmish"};

    /// From such as "skirmish:hexagons:4:77": the grid, 2 to 8 players who are each for themselves, and perhaps a seed.
    static std::optional<Skirmish> named(const QString &name);

    GridKind grid = GridKind::Square;
    int side = 14; ///< In cells. It grows if the armies need it to.
    int soldiers = 6; ///< Of each player.
    std::vector<SkirmishSide> players{{1}, {2}};
    std::uint64_t seed = 1;
};

/// A valid pack with the skirmish's map added. The map is the same when it is turned half round, and so even for two
/// players; every army can walk to the middle.
Result<Pack> withSkirmish(Pack pack, const Skirmish &skirmish);

} // namespace sefer::tactics
