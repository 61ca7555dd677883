#pragma once

#include "app/tactics/tacticsinfos.h"
#include "game/tactics/happening.h"
#include "game/turns/match.h"

// Puts tactics into words for the player. The pack is the scenario's, with whatever pictures are at hand.
namespace sefer {

struct TacticsWords {
    Q_DECLARE_TR_FUNCTIONS(TacticsWords)
};

QString nameOfSoldier(const tactics::Position &position, int id);
Tip describeSoldier(const tactics::Position &position, int id);
/// The cost is for that soldier, if there is one.
QString describeCell(const tactics::Position &position, int cell, int id);
OrderInfo describeOrder(const Pack &pack, const tactics::Position &position, int id, int order);
/// What would become of each that an action touches.
QString describeForecast(const tactics::Position &position, const std::vector<tactics::Touch> &touches);
/// Who acts next in this round, on a map that goes by initiative; else nothing.
QString describeQueue(const tactics::Position &position);
SideInfo describeSide(const Map &map, int seat, turns::Player player);
/// What has happened since that seat's last turn.
QList<RecapLine> recapOf(const turns::Match &match, int seat);

} // namespace sefer
