#pragma once

#include "editor/document/edits.h"

// Each gives nothing if it is cancelled.
namespace sefer {

std::optional<MapSketch> askForNewMap(const Pack &pack, QWidget *parent);
std::optional<QSize> askForMapSize(QSize present, QWidget *parent);

} // namespace sefer
