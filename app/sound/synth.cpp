#include "app/sound/synth.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

namespace sefer::sound {
namespace {

constexpr float turn = 2 * std::numbers::pi_v<float>;
constexpr float sampleSeconds = 1.0F / sampleRate;
// Keeps feedback out of the denormal numbers, which are slow.
constexpr float inaudible = 1e-15F;

/// A state-variable filter, which stays stable while it is retuned.
struct Filter {
    void feed(float input, float hertz, float sharpness)
    {
        const float angle = turn / 2 * hertz * sampleSeconds;
        const float gain = angle + angle * angle * angle / 3;
        const float scale = 1 / (1 + gain * (gain + 1 / sharpness));
        band = (bandState + gain * (input + inaudible - lowState)) * scale;
        low = lowState + gain * band;
        bandState = 2 * band - bandState + inaudible;
        lowState = 2 * low - lowState;
    }

    float low = 0;
    float band = 0;
    float lowState = 0;
    float bandState = 0;
};

float keptAfter(float seconds, float decay)
{
    return std::pow(0.001F, seconds / decay);
}

/// Fills an envelope with what `source` gives for each pitch along the glide.
Samples shaped(Glide pitch, Envelope envelope, auto source)
{
    Samples sound(samplesIn(envelope.attack + envelope.decay));
    const std::size_t peak = samplesIn(envelope.attack);
    const float fall = keptAfter(sampleSeconds, envelope.decay);
    const float settle = keptAfter(sampleSeconds, envelope.attack + envelope.decay);
    float level = 1;
    float distance = pitch.from - pitch.to;
    for (std::size_t i = 0; i < sound.size(); ++i) {
        sound[i] = level * source(pitch.to + distance);
        distance *= settle;
        level *= i < peak ? 1 : fall;
    }
    fadeEnds(sound, envelope.attack, envelope.decay / 8);
    return sound;
}

/// One cycle, with its first sample again at the end. It has no harmonic high enough to alias.
Samples waveOf(const Pipe &pipe, float hertz)
{
    constexpr int length = 512;
    Samples wave(length + 1);
    for (int harmonic = 1; harmonic <= 24 && harmonic * hertz < 7000; ++harmonic) {
        const float ratio = harmonic * hertz / pipe.formant;
        const float level = (harmonic % 2 ? 1 : pipe.evenHarmonics) / std::sqrt(float(harmonic))
                            / std::hypot(1 - ratio * ratio, 0.8F * ratio);
        // Scattered phases make the wave less peaky, and so leave room for the drums.
        for (int i = 0; i <= length; ++i)
            wave[i] += level * std::sin(turn * harmonic * i / length + harmonic * harmonic);
    }
    amplify(wave, 0.5F / rmsOf(wave));
    return wave;
}

} // namespace

float commasAbove(float hertz, int commas)
{
    return hertz * std::exp2(commas / 53.0F);
}

Samples tone(Glide pitch, Envelope envelope)
{
    return shaped(pitch, envelope, [phase = 0.0F](float hertz) mutable {
        phase += hertz * sampleSeconds;
        phase -= phase >= 1 ? 1 : 0;
        return std::sin(turn * phase);
    });
}

Samples noise(Glide centre, float sharpness, Envelope envelope, Random &random)
{
    // One filter alone lets too much hiss by.
    Filter band;
    Filter soft;
    return shaped(centre, envelope, [&](float hertz) {
        band.feed(random.within(1), hertz, sharpness);
        soft.feed(band.band, 1.6F * hertz, 0.7F);
        return soft.low * std::sqrt(0.4F * sampleRate / (hertz * sharpness));
    });
}

Samples metal(float hertz, float decay, int modes, Random &random)
{
    Samples sound;
    for (int mode = 0; mode < modes; ++mode) {
        // A plate's modes are not harmonic, and the high ones die first.
        const float ratio = mode == 0 ? 1 : 1 + 0.47F * mode + random.within(0.16F);
        add(sound, tone({hertz * ratio}, {0.001F, decay / std::sqrt(ratio)}), random.fraction() / 1000, 0.6F / ratio);
    }
    return sound;
}

Samples drum(float hertz, float decay, Random &random)
{
    // A skin is tighter, and so sharper, while it swings widely. The ratios are those of a round membrane.
    Samples sound = tone({1.45F * hertz, 0.94F * hertz}, {0.002F, decay});
    for (const float ratio : {1.59F, 2.14F, 2.65F, 3.5F})
        add(sound, tone({1.15F * ratio * hertz, ratio * hertz}, {0.002F, decay / ratio}), 0, 0.9F / ratio);
    add(sound, noise({600 + 3 * hertz, 400 + hertz}, 0.8F, {0.001F, 0.07F}, random), 0, 0.35F);
    return sound;
}

Samples pluck(float hertz, float decay, float brightness, Random &random)
{
    // Karplus-Strong. The averaging delays by half a sample, and an all-pass by the fraction that tunes the string.
    const float period = sampleRate / hertz - 0.5F;
    Samples string(std::size_t(period - 0.5F));
    const float fraction = period - float(string.size());
    const float allPass = (1 - fraction) / (1 + fraction);
    const float apex = 0.24F - 0.14F * brightness + random.within(0.02F);
    float scrape = 0;
    for (std::size_t i = 0; i < string.size(); ++i) {
        const float along = float(i) / float(string.size());
        scrape += 0.25F * (random.within(brightness) - scrape);
        // The bridge feels the slope of the string, which is richer than its shape.
        string[i] = (along < apex ? 1 - apex : -apex) + 0.5F * scrape;
    }
    const float mean = std::accumulate(string.begin(), string.end(), 0.0F) / float(string.size());
    for (float &sample : string)
        sample -= mean;

    const float kept = keptAfter(1 / hertz, decay);
    Samples sound(samplesIn(decay));
    Filter body;
    float previous = 0;
    float averaged = 0;
    float tuned = 0;
    float bite = 1;
    std::size_t at = 0;
    for (float &sample : sound) {
        const float next = kept * (string[at] + previous) / 2;
        tuned = allPass * (next - tuned) + averaged;
        averaged = next;
        previous = std::exchange(string[at], tuned);
        at = at + 1 < string.size() ? at + 1 : 0;
        bite *= 0.9998F;
        body.feed(previous, 2 * hertz + brightness * (1200 + 3000 * bite), 0.7F);
        sample = body.low;
    }
    fadeEnds(sound, 0.002F, decay / 4);
    return sound;
}

Samples blow(const Pipe &pipe, Glide pitch, float seconds, Random &random)
{
    const Samples wave = waveOf(pipe, pitch.to);
    const float vibratoHertz = 5.2F + random.within(0.5F);
    Samples sound(samplesIn(seconds));
    Filter air;
    float phase = 0;
    for (std::size_t i = 0; i < sound.size(); ++i) {
        const float time = float(i) * sampleSeconds;
        // A player leans into the vibrato only on long notes.
        const float wobble = std::min(2 * time * time, 1.0F) * std::sin(turn * vibratoHertz * time);
        const float slide = std::max(1 - time / pipe.attack, 0.0F);
        phase += std::lerp(pitch.to, pitch.from, slide * slide) * (1 + pipe.vibrato * wobble) * sampleSeconds;
        phase -= phase >= 1 ? 1 : 0;
        const float place = phase * float(wave.size() - 1);
        const auto index = std::size_t(place);
        const float voiced = wave[index] + (place - float(index)) * (wave[index + 1] - wave[index]);
        air.feed(random.within(1), 900 + pitch.to, 1.1F);
        sound[i] = (voiced + 2 * pipe.breath * air.low * (1 + slide + voiced))
                   * (1 - 0.25F * time / seconds + 12 * pipe.vibrato * wobble);
    }
    fadeEnds(sound, pipe.attack, std::max(pipe.attack, seconds / 6));
    return sound;
}

void add(Samples &track, const Samples &sound, double atSeconds, float gain)
{
    const std::size_t start = samplesIn(atSeconds);
    track.resize(std::max(track.size(), start + sound.size()));
    for (std::size_t i = 0; i < sound.size(); ++i)
        track[start + i] += gain * sound[i];
}

void fadeEnds(Samples &sound, float inSeconds, float outSeconds)
{
    const auto fade = [](auto sample, std::size_t length) {
        for (std::size_t i = 0; i < length; ++i, ++sample) {
            const float along = float(i) / float(length);
            *sample *= along * along * (3 - 2 * along);
        }
    };
    fade(sound.begin(), std::min(samplesIn(inSeconds), sound.size()));
    fade(sound.rbegin(), std::min(samplesIn(outSeconds), sound.size()));
}

void trimBand(Samples &sound, float highest)
{
    Filter top;
    float rumble = 0;
    for (float &sample : sound) {
        top.feed(sample, highest, 0.7F);
        rumble += 25 * turn * sampleSeconds * (top.low - rumble);
        sample = top.low - rumble;
    }
}

void reverberate(Samples &sound, float decay, float wet)
{
    // Four delays of prime lengths, which feed one another through a Householder matrix.
    std::array lines{Samples(1123), Samples(1559), Samples(2039), Samples(2707)};
    std::array<std::size_t, 4> at{};
    std::array<float, 4> echoes{};
    const float kept = keptAfter(1857 * sampleSeconds, decay);
    sound.resize(sound.size() + samplesIn(0.7 * decay));
    for (float &sample : sound) {
        float sum = 0;
        for (std::size_t i = 0; i < lines.size(); ++i) {
            echoes[i] += 0.4F * (lines[i][at[i]] - echoes[i]);
            sum += echoes[i];
        }
        for (std::size_t i = 0; i < lines.size(); ++i) {
            lines[i][at[i]] = sample + inaudible + kept * (echoes[i] - sum / 2);
            at[i] = at[i] + 1 < lines[i].size() ? at[i] + 1 : 0;
        }
        sample += wet * sum / 2;
    }
}

void amplify(Samples &sound, float gain)
{
    for (float &sample : sound)
        sample *= gain;
}

float peakOf(std::span<const float> sound)
{
    float peak = 0;
    for (const float sample : sound)
        peak = std::max(peak, std::abs(sample));
    return peak;
}

float rmsOf(std::span<const float> sound)
{
    return float(std::sqrt(std::inner_product(sound.begin(), sound.end(), sound.begin(), 0.0) / double(sound.size())));
}

} // namespace sefer::sound
