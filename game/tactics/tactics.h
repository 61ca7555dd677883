#pragma once

#include "game/tactics/scenario.h"

namespace sefer::tactics {

/// Its setup is Scenario::setupOf(), and its matches' constants are a Scenario.
const turns::RuleSet &rules();

} // namespace sefer::tactics
