#pragma once

#include "app/sound/effects.h"
#include "app/sound/music.h"

#include <array>

namespace sefer::sound {

/// Turns cues and a tune into a stereo stream. It belongs to one thread, and only `prepare()` allocates.
class Mixer {
public:
    static constexpr int mostVoices = 20;

    /// Renders every effect and tune. Until then nothing sounds.
    void prepare();
    /// `pan` goes from -1, the left, to 1. A battle's cue is dropped if it follows its like too closely.
    void play(Cue cue, float pan = 0, float gain = 1);
    void playTune(Tune tune) { m_tune = tune; }
    /// Linear gains, from 0 to 1.
    void setVolumes(float effects, float music);
    /// Overwrites the buffer.
    void mix(std::span<float> interleavedStereo);
    int voices() const;
    /// Whether the stream may stop until the next cue, tune or volume.
    bool isSilent() const;

private:
    using Recording = std::vector<std::int16_t>; ///< Half the memory of Samples.

    struct Frame {
        float left = 0;
        float right = 0;
    };

    struct Voice {
        void addNextTo(Frame &frame, float fade);

        /// Null while the voice is free.
        const Recording *sound = nullptr;
        Cue cue = Cue::Click;
        Frame gain;
        double speed = 1;
        std::size_t age = 0;
    };

    struct Loop {
        Recording sound;
        std::size_t at = 0;
        float fade = 0;
    };

    struct Volume {
        float wanted = 1;
        float now = 1;
    };

    Voice &takeVoice();
    float nextOfMusic();
    Frame limited(Frame frame);

    std::array<std::array<Recording, variants>, cueCount> m_effects;
    std::array<int, cueCount> m_lastVariants{};
    std::array<Voice, mostVoices> m_voices{};
    /// A ring with the last moments of the voices that gave way, already faded.
    std::array<Frame, 256> m_tails{};
    std::size_t m_tailAt = 0;
    std::array<Loop, tuneCount> m_loops{};
    Tune m_tune = Tune::None;
    Volume m_effectsVolume;
    Volume m_musicVolume;
    float m_heldPeak = 0;
    float m_limiterGain = 1;
    Random m_random;
};

} // namespace sefer::sound
