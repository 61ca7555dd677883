#pragma once

#include "game/sheets/import.h"

// An import's differences in words, for the command line and the editor's preview.
namespace sefer::sheets {

enum DifferenceColumn { What, Table, Id, Column, InPack, InSheet, DifferenceColumnCount };

QString titleOf(DifferenceColumn column);
QString describe(const Difference &difference, DifferenceColumn column);

} // namespace sefer::sheets
