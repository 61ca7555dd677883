#pragma once

#include "app/sound/synth.h"

namespace sefer::sound {

enum class Tune { None, Camp, Battle };

constexpr int tuneCount = int(Tune::Battle) + 1;

/// A loop whose end runs into its start; nothing for `Tune::None`.
Samples render(Tune tune);

} // namespace sefer::sound
