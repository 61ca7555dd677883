#pragma once

#include "app/game.h"
#include "app/sound/effects.h"
#include "app/sound/music.h"

namespace sefer {

/// Says what is to be heard, by following the game. It never changes the game.
class Soundtrack : public QObject {
    Q_OBJECT

public:
    explicit Soundtrack(Game &game);

    sound::Tune tune() const;

signals:
    /// `pan` runs from -1, the left, to 1.
    void cued(sefer::sound::Cue cue, float pan = 0);
    void tuneChanged();

private:
    void followSession();
    void hearProfile();
    void hearPhase();
    void hearTick();

    Game &m_game;
    QList<QMetaObject::Connection> m_connections; ///< To the open profile and the watched battle.
    Profile m_before;
    BattleView::Phase m_phase = BattleView::Phase::Preparing;
};

} // namespace sefer
