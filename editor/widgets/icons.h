#pragma once

#include "game/figures/look.h"

#include <QIcon>

namespace sefer {

/// One of art/editor, in the palette's text colour.
QIcon icon(const QString &name);

/// These are cached, and twice as fine as their size.
QPixmap figurePixmap(const Look &look, QSize size, bool facingLeft = false);
QPixmap picturePixmap(const QString &file, QSize size, Qt::AspectRatioMode mode = Qt::KeepAspectRatio);

/// The disc with the number of a map's player, from 1, or of none.
QPixmap ownerPixmap(int owner);

/// Its figure or picture; null for the kinds that have none.
QIcon recordIcon(const Pack &pack, const QString &file);

} // namespace sefer
