#include "app/sound/effects.h"

#include <algorithm>
#include <cmath>
#include <initializer_list>

namespace sefer::sound {
namespace {

struct Layer {
    Samples sound;
    float gain = 1;
    float at = 0;
};

struct Note {
    int commas = 0;
    float seconds = 0;
};

/// Layers the sounds, and scales them so that their loudest twentieth of a second is at `decibels`.
Samples effect(float decibels, float echoSeconds, std::initializer_list<Layer> layers)
{
    constexpr std::size_t window = samplesIn(0.05);
    Samples sound;
    for (const Layer &layer : layers)
        add(sound, layer.sound, layer.at, layer.gain);
    if (echoSeconds > 0)
        reverberate(sound, echoSeconds, 0.25F);
    sound.resize(std::max(sound.size(), window));
    trimBand(sound, 6000);
    float loudest = 0;
    for (std::size_t at = 0; at + window <= sound.size(); at += window / 4)
        loudest = std::max(loudest, rmsOf(std::span(sound).subspan(at, window)));
    amplify(sound, std::min(std::pow(10.0F, decibels / 20) / loudest, 0.8F / peakOf(sound)));
    // A tail that nobody hears would still hold a voice.
    while (sound.size() > window && std::abs(sound.back()) < 3e-4F)
        sound.pop_back();
    fadeEnds(sound, 0.0005F, 0.015F);
    return sound;
}

/// Small things that land one after another, ever more softly.
Samples scatter(int count, float seconds, Random &random, auto grain)
{
    Samples sound;
    for (int i = 0; i < count; ++i) {
        const float at = i == 0 ? 0 : seconds * (i + random.within(0.4F)) / count;
        add(sound, grain(1 + random.within(0.2F)), at, 1 - 0.7F * i / count);
    }
    return sound;
}

Samples call(const Pipe &pipe, float base, std::initializer_list<Note> notes, Random &random)
{
    Samples sound;
    float at = 0;
    for (const Note &note : notes) {
        const float hertz = commasAbove(base, note.commas);
        add(sound, blow(pipe, {0.95F * hertz, hertz}, note.seconds + pipe.attack, random), at, 1);
        at += note.seconds;
    }
    return sound;
}

Samples strum(float base, std::initializer_list<int> commas, float gap, Random &random)
{
    Samples sound;
    for (int i = 0; const int step : commas)
        add(sound, pluck(commasAbove(base, step), 1.1F, 0.7F, random), gap * i++, 1);
    return sound;
}

/// The sources of one variant, all moved by its `pitch`.
struct Foley {
    Samples hum(float from, float to, float attack, float decay) const
    {
        return tone({from * pitch, to * pitch}, {attack, decay});
    }
    Samples air(float from, float to, float sharpness, float attack, float decay)
    {
        return noise({from * pitch, to * pitch}, sharpness, {attack, decay}, random);
    }
    Samples thud(float hertz, float decay) { return drum(hertz * pitch, decay, random); }
    Samples ring(float hertz, float decay, int modes) { return metal(hertz * pitch, decay, modes, random); }
    Samples interfaceEffect(Cue cue);
    Samples battleEffect(Cue cue);

    Random random;
    float pitch = 1;
};

Samples Foley::interfaceEffect(Cue cue)
{
    const auto coin = [&](float size) { return ring(2300 * size, 0.22F, 3); };
    const auto creak = [&](float size) { return air(520 * size, 600, 9, 0.001F, 0.04F); };
    const auto knock = [&](float size) { return air(1150 * size, 950 * size, 7, 0.001F, 0.06F); };
    switch (cue) {
    case Cue::Click:
        return effect(-29, 0, {{hum(820, 700, 0.001F, 0.05F)}, {air(1900, 1500, 3, 0.001F, 0.02F), 0.5F}});
    case Cue::Refuse:
        return effect(-22, 0, {{thud(210, 0.14F)}, {thud(155, 0.22F), 1, 0.11F}});
    case Cue::Coins:
        return effect(-25, 0.3F, {{scatter(7, 0.36F, random, coin)}, {thud(240, 0.08F), 0.3F}});
    case Cue::Equip:
        return effect(-23, 0.3F,
                      {{air(700, 2000, 2, 0.06F, 0.12F), 0.4F},
                       {thud(170, 0.12F), 0.7F, 0.08F},
                       {ring(900, 0.25F, 6), 0.7F, 0.08F}});
    case Cue::Chest:
        return effect(-19, 0.8F,
                      {{scatter(16, 0.3F, random, creak), 0.8F},
                       {thud(120, 0.25F), 0.8F, 0.3F},
                       {strum(2 * tonic, {0, 17, 31, 53}, 0.06F, random), 0.7F, 0.38F}});
    case Cue::Promote:
        return effect(-17, 1,
                      {{strum(tonic, {0, 17, 31, 40, 48, 53, 84}, 0.07F, random)},
                       {thud(90, 0.4F), 0.6F},
                       {ring(1760, 1, 5), 0.25F, 0.42F}});
    case Cue::War:
        return effect(-14, 1.3F,
                      {{call(horn, tonic / 2, {{0, 0.3F}, {31, 0.95F}}, random), 1, 0.05F},
                       {thud(62, 0.8F)},
                       {thud(62, 1), 1, 0.35F}});
    case Cue::Victory:
        return effect(
            -14, 1.3F,
            {{call(zurna, tonic, {{0, 0.2F}, {17, 0.1F}, {31, 0.3F}, {40, 0.15F}, {31, 0.15F}, {48, 0.3F}, {53, 1}},
                   random)},
             {call(horn, tonic / 2, {{0, 0.6F}, {31, 0.6F}, {0, 1}}, random), 0.5F},
             {thud(68, 0.6F)},
             {thud(68, 0.6F), 0.8F, 0.6F},
             {thud(68, 1), 1, 1.2F},
             {ring(1500, 1.4F, 10), 0.3F, 1.2F}});
    case Cue::Defeat:
        return effect(-17, 1.6F,
                      {{call(ney, tonic, {{22, 0.5F}, {17, 0.35F}, {5, 0.55F}, {0, 1.2F}}, random)},
                       {thud(56, 1), 0.8F},
                       {thud(52, 1.3F), 0.8F, 1.4F},
                       {pluck(tonic / 2, 1.6F, 0.3F, random), 0.7F, 1.4F}});
    case Cue::Place:
        return effect(-23, 0.25F, {{knock(1)}, {thud(190, 0.09F), 0.6F}});
    case Cue::Capture:
        return effect(-21, 0.35F, {{scatter(4, 0.24F, random, knock)}, {thud(140, 0.16F), 0.5F}});
    default:
        return {};
    }
}

Samples Foley::battleEffect(Cue cue)
{
    const auto crackle = [&](float size) { return air(1700 * size, 1200, 1.5F, 0.001F, 0.025F); };
    const auto chirp = [&](float size) { return hum(1500 * size, 950 * size, 0.01F, 0.2F); };
    switch (cue) {
    case Cue::Swing:
        return effect(-32, 0, {{air(2200, 520, 2, 0.06F, 0.17F)}});
    case Cue::Bow:
        return effect(-29, 0, {{pluck(165 * pitch, 0.2F, 0.5F, random)}, {air(2800, 1300, 4, 0.03F, 0.2F), 0.18F}});
    case Cue::Gun:
        return effect(-22, 0.6F,
                      {{air(3000, 900, 0.6F, 0.001F, 0.16F)},
                       {air(500, 140, 0.7F, 0.002F, 0.35F), 0.7F},
                       {hum(220, 70, 0.001F, 0.16F), 0.5F}});
    case Cue::Throw:
        return effect(-31, 0, {{air(350, 900, 3, 0.07F, 0.15F)}, {air(450, 750, 3, 0.05F, 0.18F), 0.5F, 0.11F}});
    case Cue::HitFlesh:
        return effect(-27, 0, {{hum(230, 95, 0.002F, 0.13F)}, {air(1100, 350, 0.9F, 0.001F, 0.1F), 0.8F}});
    case Cue::HitMetal:
        return effect(-29, 0,
                      {{ring(980, 0.32F, 7)}, {air(2600, 1600, 1, 0.001F, 0.04F), 0.6F}, {thud(200, 0.07F), 0.4F}});
    case Cue::HeavyHit:
        return effect(
            -20, 0.35F,
            {{thud(95, 0.4F), 0.8F}, {air(1200, 300, 0.8F, 0.002F, 0.3F)}, {scatter(3, 0.07F, random, crackle), 0.4F}});
    case Cue::Blast:
        return effect(-16, 0.9F,
                      {{hum(120, 45, 0.003F, 0.8F), 0.7F},
                       {air(900, 130, 0.6F, 0.004F, 1.1F)},
                       {air(2000, 600, 0.6F, 0.001F, 0.15F), 0.6F},
                       {scatter(9, 0.6F, random, crackle), 0.12F, 0.12F}});
    case Cue::Fire:
        return effect(-26, 0,
                      {{air(180, 520, 0.7F, 0.09F, 0.75F)}, {scatter(11, 0.55F, random, crackle), 0.6F, 0.03F}});
    case Cue::Heal:
        return effect(-27, 0.7F,
                      {{hum(587, 587, 0.03F, 0.5F)},
                       {hum(734, 734, 0.03F, 0.5F), 0.8F, 0.08F},
                       {hum(881, 881, 0.03F, 0.6F), 0.7F, 0.16F}});
    case Cue::Ward:
        return effect(
            -26, 0.6F,
            {{hum(330, 440, 0.06F, 0.7F)}, {hum(335, 447, 0.06F, 0.7F), 0.6F}, {ring(660, 0.7F, 5), 0.6F, 0.06F}});
    case Cue::Stun:
        return effect(-26, 0, {{thud(260, 0.12F)}, {scatter(4, 0.4F, random, chirp), 0.4F, 0.05F}});
    case Cue::Spawn:
        return effect(
            -24, 0.6F,
            {{air(120, 800, 4, 0.25F, 0.4F), 0.7F}, {hum(60, 170, 0.22F, 0.4F), 0.7F}, {thud(100, 0.3F), 0.8F, 0.25F}});
    case Cue::Death:
        return effect(-24, 0,
                      {{air(750, 260, 5, 0.02F, 0.4F), 0.6F},
                       {hum(220, 105, 0.02F, 0.35F), 0.5F},
                       {thud(85, 0.25F), 0.9F, 0.16F}});
    default:
        return {};
    }
}

} // namespace

Samples render(Cue cue, int variant)
{
    Foley foley{{mixed(std::uint64_t(cue), std::uint64_t(variant))}, 1 + 0.06F * (variant - 1)};
    return isInterface(cue) ? foley.interfaceEffect(cue) : foley.battleEffect(cue);
}

} // namespace sefer::sound
