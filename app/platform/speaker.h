#pragma once

#include "app/sound/mixer.h"

#include <QThread>

namespace sefer {

/// Plays a mixer on the system's default output, on a thread of its own. Without an output, or with one that goes away,
/// it is silent until there is one.
class Speaker {
public:
    Speaker();
    ~Speaker();
    Q_DISABLE_COPY_MOVE(Speaker)

    /// A cue is dropped if there is no output; the rest hold until there is.
    void play(sound::Cue cue, float pan = 0);
    void playTune(sound::Tune tune);
    void setVolumes(float effects, float music);

private:
    class Stream;

    QThread m_thread;
    Stream *m_stream;
};

} // namespace sefer
