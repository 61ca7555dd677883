#include "game/figures/look.h"

#include <algorithm>

namespace sefer {
namespace {

QStringList figureStandIns(const Pack &pack, const Unit &unit)
{
    const bool isPawn = std::ranges::any_of(
        pack.levels, [&](const Level &level) { return level.playerMelee == unit.id || level.playerRanged == unit.id; });
    if (unit.kind == AttackKind::Melee) {
        return isPawn ? QStringList{"janissary", "sipahi"}
                      : QStringList{"karakoncolos", "karakoncolos-brown", "itbarak"};
    }
    return isPawn ? QStringList{"archer"} : QStringList{"cin", "cin-rose", "gulyabani", "gulyabani-blue"};
}

QStringList gearStandIns(const Equipment &item)
{
    switch (item.slot) {
    case Slot::Helmet:
        return {"kavuk", "chichak", "tombak-helmet"};
    case Slot::Vest:
        return {"quilted-vest", "mail-shirt", "mirror-armour"};
    case Slot::Pants:
        return {"shalwar", "kispet", "plated-cuisses"};
    case Slot::Shield:
        return {"wicker-kalkan", "iron-kalkan", "tombak-kalkan"};
    case Slot::Weapon:
        break;
    }
    if (item.motion == Motion::Gun)
        return {"musket"};
    return {item.attackKind == AttackKind::Ranged ? "war-bow" : "kilij"};
}

} // namespace

QString artOr(const Pack &pack, ArtKind kind, const QString &name, const QString &id, const QStringList &standIns)
{
    const QString file = findArt(pack, kind, name);
    return file.isEmpty() ? findArt(Pack(), kind, standIns[qChecksum(id.toUtf8()) % standIns.size()]) : file;
}

Look lookOf(const Pack &pack, const Loadout &loadout)
{
    const Unit &unit = pack.units.at(loadout.unit);
    const Equipment *weapon = pack.equipment.find(loadout.wornIn(Slot::Weapon).id);
    const bool ranged = attackKindOf(pack, loadout) == AttackKind::Ranged;
    Look look{.figure = findArt(pack, ArtKind::Figures, unit.art),
              .motion = (weapon ? weapon->motion : unit.motion).value_or(ranged ? Motion::Bow : Motion::Swing),
              .scale = float(unit.artScale),
              .swingAngle = float(unit.swingAngle),
              .swingDuration = float(unit.swingDuration)};
    if (look.figure.isEmpty())
        look.figure = artOr(pack, ArtKind::Figures, {}, unit.id, figureStandIns(pack, unit));
    for (const Slot slot : allSlots) {
        if (const Equipment *item = pack.equipment.find(loadout.wornIn(slot).id))
            look.gear.at(size_t(slot)) = pictureOf(pack, *item);
    }
    if (ranged) {
        const QString &name = weapon && !weapon->shotArt.isEmpty() ? weapon->shotArt : unit.shotArt;
        look.shot = artOr(pack, ArtKind::Shots, name, unit.id, {look.motion == Motion::Gun ? "bullet" : "arrow"});
    }
    return look;
}

QString pictureOf(const Pack &pack, const Equipment &item)
{
    return artOr(pack, ArtKind::Gear, item.art, item.id, gearStandIns(item));
}

QString iconOf(const Pack &pack, const QString &name, const QString &id)
{
    return artOr(pack, ArtKind::Icons, name, id, {"amulet", "banner", "anvil"});
}

QString backdropOf(const Pack &pack, const Stage &stage)
{
    const QString &name = stage.level->background.isEmpty() ? stage.chapter->background : stage.level->background;
    return artOr(pack, ArtKind::Backdrops, name, stage.chapter->id, {"city", "mountain", "steppe"});
}

} // namespace sefer
