#pragma once

#include "game/content/pack.h"

namespace sefer {

/// One copy of a piece of equipment. Without an id it stands for an empty slot.
struct Item {
    bool isNone() const { return id.isEmpty(); }
    bool operator==(const Item &) const = default;

    QString id;
    int tier = 1; ///< Rises when two alike are merged.
};

/// By slot.
using Gear = std::array<Item, allSlots.size()>;

/// A unit as it takes the field: everything that its stats and its look follow from.
struct Loadout {
    QString unit;
    int rank = 1;
    Gear gear;
    QStringList learned; ///< One ability of each pair that its ranks have offered, in their order.
    QStringList perks; ///< Its army's.

    const Item &wornIn(Slot slot) const { return gear.at(size_t(slot)); }
    Item &wornIn(Slot slot) { return gear.at(size_t(slot)); }
    bool operator==(const Loadout &) const = default;
};

AttackKind attackKindOf(const Pack &pack, const Loadout &loadout);
int piecesWorn(const Pack &pack, const Loadout &loadout, const QString &setId);

/// The item's bonuses at that tier. A drawback does not grow.
Bonuses bonusesAt(const Pack &pack, const Equipment &item, int tier);

} // namespace sefer
