#pragma once

#include "game/sheets/import.h"

namespace sefer::sheets {

/// The pack's files with the differences that are taken. Each keeps the keys that do not change.
Outcome<FileChanges> revise(const LivePack &live, const std::vector<Difference> &differences);

/// Of the record that a difference is about.
QString fileOf(const Pack &pack, const Difference &difference);

} // namespace sefer::sheets
