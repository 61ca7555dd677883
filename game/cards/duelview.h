#pragma once

#include "game/cards/duel.h"

#include <QJsonArray>

// A duel as JSON. Give these only what Duel::seenBy() has left.
namespace sefer::cards {

/// So that a zone that several see alike is written once. It must not outlive the duels.
using WrittenZones = QVarLengthArray<std::pair<const Pieces *, QJsonArray>, 8>;

/// With `before`, only what differs from it: each zone whole or not at all.
QJsonObject viewOf(const Duel &duel, const Duel *before = nullptr, WrittenZones *written = nullptr);
/// Overwrites what the JSON has. It may come from a stranger: any JSON gives a duel that can be shown.
void read(Duel &duel, const QJsonObject &view);

inline Duel duelOf(const Catalogue &catalogue, const QJsonObject &view)
{
    Duel duel{.catalogue = &catalogue};
    read(duel, view);
    return duel;
}

} // namespace sefer::cards
