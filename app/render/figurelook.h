#pragma once

#include "game/figures/look.h"

#include <QtQml/qqmlregistration.h>

namespace sefer {

/// A look that QML carries from the game to a FigureView without seeing into it.
struct FigureLook : Look {
    Q_GADGET
    QML_VALUE_TYPE(figureLook)
};

} // namespace sefer
