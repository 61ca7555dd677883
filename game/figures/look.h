#pragma once

#include "game/battle/stats.h"

namespace sefer {

/// How a unit is drawn: its art as files, with stand-ins where it has none. It needs no pack afterwards.
struct Look {
    bool operator==(const Look &) const = default;

    QString figure;
    std::array<QString, allSlots.size()> gear;
    QString shot; ///< Empty for melee.
    Motion motion = Motion::Natural;
    float scale = 1;
    float swingAngle = 0;
    float swingDuration = 1;
};

/// The named picture, or else the built-in stand-in that the id picks.
QString artOr(const Pack &pack, ArtKind kind, const QString &name, const QString &id, const QStringList &standIns);

Look lookOf(const Pack &pack, const Loadout &loadout);
QString pictureOf(const Pack &pack, const Equipment &item);
/// Of an ability or a perk.
QString iconOf(const Pack &pack, const QString &name, const QString &id);
QString backdropOf(const Pack &pack, const Stage &stage);

} // namespace sefer
