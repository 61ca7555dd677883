#pragma once

class QWidget;

namespace sefer {

class Game;

/// Answers each of the game's wishes for a file with the platform's dialog, over `window`.
void offerFileDialogs(Game &game, QWidget &window);

} // namespace sefer
