#pragma once

namespace sefer {

enum class Appearance { Light, Dark };

/// For all of the application's widgets.
void applyAppearance(Appearance appearance);

} // namespace sefer
