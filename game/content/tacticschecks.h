#pragma once

#include "game/content/pack.h"
#include "game/content/problem.h"

// What makes a map, a behaviour tree or an order unplayable, or unlikely to be meant.
namespace sefer {

Problems checkMap(const Pack &pack, const Map &map);
Problems checkTree(const Pack &pack, const Behaviour &tree);
/// Also that no other ability has what only an order may.
Problems checkOrder(const Pack &pack, const Ability &ability);

} // namespace sefer
