#include "tests/support/maps.h"

#include "game/content/outline.h"
#include "game/tactics/tactics.h"
#include "game/turns/computer.h"
#include "tests/support/packs.h"

namespace sefer::testing {

turns::Match matchOn(const Pack &pack, const QString &mapId, std::uint64_t seed)
{
    const std::vector masters(pack.maps.at(mapId).players.size(), turns::Player::Master);
    return turns::Match::begin(tactics::rules(), {tactics::Scenario::setupOf(pack, mapId), seed, masters}).value();
}

Pack evenSkirmish(GridKind grid, int side, int soldiers, std::uint64_t seed)
{
    return tactics::withSkirmish(builtInPack(), {.grid = grid, .side = side, .soldiers = soldiers, .seed = seed})
        .value();
}

double winsAgainstChance(int matches)
{
    int wins = 0;
    for (int run = 0; run < matches; ++run) {
        Pack pack = evenSkirmish(GridKind(run / 2 % 2), 10 + run % 7, 4 + run % 5, run);
        const int seat = run % 2;
        Map map = pack.maps.at(tactics::Skirmish::mapId);
        Behaviour usual = defaultBehaviour();
        Behaviour chance{.nodes = {{.type = NodeType::Function, .function = NamedFunction::ActAtRandom}}};
        map.players[seat].behaviour = usual.id = "usual";
        map.players[1 - seat].behaviour = chance.id = "chance";
        pack.behaviours.add(usual);
        pack.behaviours.add(chance);
        pack.maps.add(map);
        turns::Match match = matchOn(pack, map.id, run);
        turns::playComputers(match);
        wins += int(match.outcome().value().winners.test(seat));
    }
    return double(wins) / matches;
}

} // namespace sefer::testing
