#pragma once

#include "game/content/random.h"

#include <cstddef>
#include <span>
#include <vector>

namespace sefer::sound {

constexpr int sampleRate = 44100;
/// Mono.
using Samples = std::vector<float>;

/// In hertz. Both tunes and the fanfares share it, so that they agree when they overlap.
constexpr float tonic = 293.66F;

/// In seconds: a rise, then a fall of 60 dB.
struct Envelope {
    float attack = 0;
    float decay = 0;
};

/// In hertz: a pitch that moves quickly at first and then settles.
struct Glide {
    float from = 0;
    float to = from;
};

/// What tells one wind instrument from another.
struct Pipe {
    /// The resonance that colours every note, in hertz. Harmonics above it fall away.
    float formant = 0;
    float evenHarmonics = 1;
    float breath = 0;
    float attack = 0;
    float vibrato = 0;
};

constexpr Pipe zurna{.formant = 1400, .evenHarmonics = 0.8F, .breath = 0.04F, .attack = 0.018F, .vibrato = 0.006F};
constexpr Pipe ney{.formant = 480, .evenHarmonics = 0.45F, .breath = 0.2F, .attack = 0.08F, .vibrato = 0.008F};
constexpr Pipe horn{.formant = 650, .evenHarmonics = 1, .breath = 0.03F, .attack = 0.05F, .vibrato = 0.002F};

constexpr std::size_t samplesIn(double seconds)
{
    return std::size_t(seconds * sampleRate);
}

/// Turkish music divides the octave into 53 commas.
float commasAbove(float hertz, int commas);

Samples tone(Glide pitch, Envelope envelope);
/// A band of noise, as loud as a tone however narrow `sharpness` makes it.
Samples noise(Glide centre, float sharpness, Envelope envelope, Random &random);
Samples metal(float hertz, float decay, int modes, Random &random);
Samples drum(float hertz, float decay, Random &random);
/// A string. `brightness` goes from a thumb, near 0, to a hard plectrum at 1.
Samples pluck(float hertz, float decay, float brightness, Random &random);
Samples blow(const Pipe &pipe, Glide pitch, float seconds, Random &random);

/// Lengthens `track` if `sound` does not fit.
void add(Samples &track, const Samples &sound, double atSeconds, float gain);
void fadeEnds(Samples &sound, float inSeconds, float outSeconds);
/// Takes away what is below hearing and softens what is above `highest`.
void trimBand(Samples &sound, float highest);
void reverberate(Samples &sound, float decay, float wet);
void amplify(Samples &sound, float gain);
float peakOf(std::span<const float> sound);
float rmsOf(std::span<const float> sound);

} // namespace sefer::sound
