#include "app/sound/mixer.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace sefer::sound {
namespace {

constexpr float crossFadeStep = 1.0F / samplesIn(1.5);
constexpr float volumeStep = 1.0F / samplesIn(0.05);
constexpr float limiterKnee = 0.8F;

bool isFanfare(Cue cue)
{
    return cue == Cue::Promote || cue == Cue::War || cue == Cue::Victory || cue == Cue::Defeat;
}

/// The longer a sound, the longer before it may come again.
std::size_t leastGapAfter(const std::vector<std::int16_t> &sound)
{
    return std::max(samplesIn(0.07), sound.size() / 3);
}

void approach(float &value, float target, float step)
{
    value = std::clamp(target, value - step, value + step);
}

/// Leaves alone what is below the knee, and bends the rest so that it never passes 1.
float rounded(float sample)
{
    constexpr float room = 1 - limiterKnee;
    const float excess = std::abs(sample) - limiterKnee;
    return excess > 0 ? std::copysign(limiterKnee + room * excess / (room + excess), sample) : sample;
}

constexpr float fullScale = 32767;

std::vector<std::int16_t> recorded(const Samples &samples)
{
    std::vector<std::int16_t> recording(samples.size());
    std::ranges::transform(samples, recording.begin(), [](float sample) {
        return std::int16_t(std::lround(std::clamp(sample, -1.0F, 1.0F) * fullScale));
    });
    return recording;
}

} // namespace

void Mixer::prepare()
{
    for (int cue = 0; cue < cueCount; ++cue) {
        for (int variant = 0; variant < variants; ++variant)
            m_effects[cue][variant] = recorded(render(Cue(cue), variant));
    }
    for (int tune = 0; tune < tuneCount; ++tune)
        m_loops[tune].sound = recorded(render(Tune(tune)));
}

void Mixer::play(Cue cue, float pan, float gain)
{
    if (m_effects[int(cue)][0].empty() || m_effectsVolume.wanted == 0 || gain <= 0 || !std::isfinite(pan + gain))
        return;
    // Judged by the voices and not by a clock, which would stand still while the stream is stopped.
    float crowding = 1;
    for (const Voice &voice : m_voices) {
        if (!voice.sound || isInterface(cue))
            continue;
        if (voice.cue == cue && voice.age < leastGapAfter(*voice.sound))
            return;
        crowding += voice.cue == cue ? 0.6F : 0.22F;
    }
    gain /= std::sqrt(crowding);
    pan = std::clamp(pan, -1.0F, 1.0F);
    int &variant = m_lastVariants[int(cue)];
    variant = (variant + 1 + int(m_random.below(variants - 1))) % variants;
    takeVoice() = {.sound = &m_effects[int(cue)][variant],
                   .cue = cue,
                   .gain = {gain * std::sqrt(1 - pan), gain * std::sqrt(1 + pan)},
                   .speed = isFanfare(cue) ? 1 : 1 + m_random.within(0.04F)};
}

void Mixer::setVolumes(float effects, float music)
{
    const bool wasSilent = isSilent();
    m_effectsVolume.wanted = effects > 0 ? std::min(effects, 1.0F) : 0;
    m_musicVolume.wanted = music > 0 ? std::min(music, 1.0F) : 0;
    // No ramp runs while the stream is stopped, so the next sound would start at the old volume.
    if (wasSilent) {
        m_effectsVolume.now = m_effectsVolume.wanted;
        m_musicVolume.now = std::min(m_musicVolume.now, m_musicVolume.wanted);
    }
}

void Mixer::mix(std::span<float> interleavedStereo)
{
    for (std::size_t i = 0; i + 1 < interleavedStereo.size(); i += 2) {
        Frame effects = std::exchange(m_tails[m_tailAt], {});
        m_tailAt = (m_tailAt + 1) % m_tails.size();
        for (Voice &voice : m_voices)
            voice.addNextTo(effects, 1);
        approach(m_effectsVolume.now, m_effectsVolume.wanted, volumeStep);
        approach(m_musicVolume.now, m_musicVolume.wanted, volumeStep);
        const float music = m_musicVolume.now * nextOfMusic();
        const Frame frame =
            limited({music + m_effectsVolume.now * effects.left, music + m_effectsVolume.now * effects.right});
        interleavedStereo[i] = frame.left;
        interleavedStereo[i + 1] = frame.right;
    }
}

int Mixer::voices() const
{
    return int(std::ranges::count_if(m_voices, [](const Voice &voice) { return voice.sound != nullptr; }));
}

bool Mixer::isSilent() const
{
    const bool hasTune =
        m_tune != Tune::None || std::ranges::any_of(m_loops, [](const Loop &loop) { return loop.fade > 0; });
    return voices() == 0 && (!hasTune || (m_musicVolume.wanted == 0 && m_musicVolume.now == 0));
}

void Mixer::Voice::addNextTo(Frame &frame, float fade)
{
    if (!sound)
        return;
    const double place = speed * double(age++);
    const auto index = std::size_t(place);
    if (index + 1 >= sound->size()) {
        sound = nullptr;
        return;
    }
    const float sample =
        fade / fullScale * std::lerp(float((*sound)[index]), float((*sound)[index + 1]), float(place - double(index)));
    frame.left += gain.left * sample;
    frame.right += gain.right * sample;
}

Mixer::Voice &Mixer::takeVoice()
{
    // A free voice, or else the oldest; the din of a battle goes before a fanfare does.
    Voice &voice = *std::ranges::max_element(
        m_voices, {}, [](const Voice &each) { return std::tuple(!each.sound, !isInterface(each.cue), each.age); });
    for (std::size_t i = 0; i < m_tails.size(); ++i)
        voice.addNextTo(m_tails[(m_tailAt + i) % m_tails.size()], 1 - float(i) / float(m_tails.size()));
    return voice;
}

float Mixer::nextOfMusic()
{
    float sum = 0;
    for (int tune = 0; tune < tuneCount; ++tune) {
        Loop &loop = m_loops[tune];
        if (loop.sound.empty())
            continue;
        const bool chosen = Tune(tune) == m_tune;
        // Muted, the stream may stop in mid-fade, and the old tune must not come back with the volume.
        approach(loop.fade, chosen ? 1 : 0, !chosen && m_musicVolume.now <= volumeStep ? 1 : crossFadeStep);
        // Close to a quarter of a sine, which keeps the power even through a cross-fade.
        sum += float(loop.sound[loop.at]) / fullScale * loop.fade * (1.5F - 0.5F * loop.fade * loop.fade);
        loop.at = loop.fade > 0 && loop.at + 1 < loop.sound.size() ? loop.at + 1 : 0;
    }
    return sum;
}

Mixer::Frame Mixer::limited(Frame frame)
{
    // The gain falls within a millisecond and recovers slowly; what gets by meanwhile is rounded off.
    m_heldPeak = std::max({limiterKnee, 0.9999F * m_heldPeak, std::abs(frame.left), std::abs(frame.right)});
    m_limiterGain += 0.06F * (limiterKnee / m_heldPeak - m_limiterGain);
    return {rounded(m_limiterGain * frame.left), rounded(m_limiterGain * frame.right)};
}

} // namespace sefer::sound
