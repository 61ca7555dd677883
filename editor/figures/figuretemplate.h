#pragma once

#include <QByteArray>

namespace sefer {

/// A soldier to draw over: the janissary's SVG with a layer of guides that names each part and marks its pivot.
/// The game draws only the parts, so the guides may stay in the file.
QByteArray figureTemplate();

} // namespace sefer
