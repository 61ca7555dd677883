#pragma once

#include "game/replay/replay.h"

namespace sefer {

/// Visits each id that the engagement names, with its kind. Some are empty, such as an empty slot's.
inline void forEachNamedRecord(const Engagement &engagement, const std::function<void(Kind, const QString &)> &visit)
{
    visit(Kind::Levels, engagement.level);
    for (const Pawn &pawn : engagement.pawns) {
        visit(Kind::Units, pawn.unit);
        for (const Item &item : pawn.gear)
            visit(Kind::Equipment, item.id);
        for (const QString &id : pawn.learned)
            visit(Kind::Abilities, id);
    }
    for (const QString &id : engagement.perks)
        visit(Kind::Perks, id);
    for (const auto *side : {&engagement.company, &engagement.horde}) {
        for (const Squad &squad : *side)
            visit(Kind::Units, squad.unit);
    }
}

} // namespace sefer
