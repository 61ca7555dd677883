#include "app/sound/music.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace sefer::sound {
namespace {

// A score has one character for each step: a degree of the makam, from 0 (the note below the tonic) to 9, or `a` for
// acem, the flattened note that both makams take on the way down. `-` holds, `.` rests, and a space ends a bar.
using Makam = std::array<int, 11>;
constexpr Makam hicaz{-9, 0, 5, 17, 22, 31, 39, 44, 53, 62, 35};
constexpr Makam rast{-5, 0, 9, 17, 22, 31, 40, 48, 53, 62, 44};

struct Note {
    double at = 0;
    float seconds = 0;
    float hertz = 0;
};

using Phrase = std::vector<Note>;

Phrase phraseOf(std::string_view score, const Makam &makam, float stepSeconds)
{
    Phrase phrase;
    double at = 0;
    for (const char sign : score) {
        if (sign == ' ')
            continue;
        if (sign == '-')
            phrase.back().seconds += stepSeconds;
        else if (sign != '.')
            phrase.push_back({at, stepSeconds, commasAbove(tonic, makam[sign == 'a' ? 10 : sign - '0'])});
        at += stepSeconds;
    }
    return phrase;
}

/// Slides from note to note, and scoops up to one that is repeated or far away.
Samples blown(const Phrase &phrase, const Pipe &pipe, float transposition, Random &random)
{
    Samples line;
    float previous = 0;
    for (const Note &note : phrase) {
        const float hertz = note.hertz * transposition;
        const bool slurred = previous != hertz && previous > 0.8F * hertz && previous < 1.25F * hertz;
        const Glide pitch{slurred ? previous : 0.97F * hertz, hertz};
        add(line, blow(pipe, pitch, note.seconds + (slurred ? 0.8F : 0.6F) * pipe.attack, random), note.at,
            0.92F + random.within(0.08F));
        previous = hertz;
    }
    return line;
}

/// A string cannot hold a note, so the plectrum goes on stroking it every `strokeSeconds`.
Samples plucked(const Phrase &phrase, float transposition, float brightness, float strokeSeconds, Random &random)
{
    Samples line;
    for (const Note &note : phrase) {
        const float hertz = note.hertz * transposition;
        // A course is two strings, never quite in tune.
        Samples course = pluck(hertz * 0.999F, 2.1F, brightness, random);
        add(course, pluck(hertz * 1.001F, 1.3F, brightness, random), 0, 0.5F);
        for (int stroke = 0; stroke == 0 || (stroke + 0.9F) * strokeSeconds < note.seconds; ++stroke) {
            const float force = stroke == 0 ? 0.9F : 0.35F;
            add(line, course, note.at + stroke * strokeSeconds + 0.012F * random.fraction(),
                force + random.within(0.1F));
        }
    }
    return line;
}

/// In an usul, `X` is a full stroke and `x` a light one.
void beat(Samples &track, std::string_view usul, const Samples &stroke, double at, float stepSeconds, float gain,
          Random &random)
{
    for (const char sign : usul) {
        if (sign != '.')
            add(track, stroke, at + 0.005F * random.fraction(),
                gain * (sign == 'X' ? 1 : 0.45F) * (1 + random.within(0.12F)));
        at += stepSeconds;
    }
}

/// What rings on past the end sounds over the start.
Samples looped(Samples track, double seconds, float rms)
{
    const std::size_t length = samplesIn(seconds);
    fadeEnds(track, 0, 0.1F);
    for (std::size_t i = length; i < track.size(); ++i)
        track[i - length] += track[i];
    track.resize(length);
    track.shrink_to_fit();
    amplify(track, rms / rmsOf(track));
    return track;
}

// A şarkı in Hicaz: the ground rests on the fourth, the refrain falls to the tonic, and the middle climbs the octave.
Samples camp()
{
    constexpr float step = 0.36F;
    constexpr double bar = 8 * step;
    const Phrase ground = phraseOf("1-4-4-34 5-434--. 45a54-32 3234---.", hicaz, step);
    const Phrase refrain = phraseOf("5-a54-3- 45432--3 4-323210 2-1----.", hicaz, step);
    const Phrase middle = phraseOf("4-567-8- 8-987-8. 787a5-45 a5434--.", hicaz, step);
    Random random{1};
    Samples track;
    const Samples oudRefrain = plucked(refrain, 0.5F, 0.55F, 2 * step, random);
    add(track, plucked(ground, 0.5F, 0.6F, step, random), 0, 0.8F);
    add(track, oudRefrain, 4 * bar, 0.7F);
    add(track, blown(refrain, ney, 1, random), 4 * bar, 0.3F);
    add(track, blown(middle, ney, 1, random), 8 * bar, 0.36F);
    add(track, plucked(phraseOf("4-..4-.. 1-..5-.. 0-..1-.. 2-3-4---", hicaz, step), 0.5F, 0.3F, 4 * step, random),
        8 * bar, 0.6F);
    add(track, oudRefrain, 12 * bar, 0.6F);
    add(track, plucked(refrain, 2, 0.7F, step / 2, random), 12 * bar, 0.3F);
    add(track, blown(refrain, ney, 1, random), 12 * bar, 0.27F);

    const Samples drone = pluck(tonic / 4, 6, 0.15F, random);
    const Samples dum = drum(tonic / 4, 0.6F, random);
    const Samples tek = drum(tonic, 0.12F, random);
    for (int i = 0; i < 16; ++i) {
        // The upbeat carries over the breath at the end of a line.
        beat(track, i % 2 ? "x......x" : "X", drone, i * bar, step, 0.4F, random);
        // Düyek: düm tek . tek düm . tek .
        beat(track, "X...X...", dum, i * bar, step, 0.24F, random);
        beat(track, i % 4 == 3 ? ".x.x..Xx" : ".x.x..X.", tek, i * bar, step, 0.22F, random);
    }
    reverberate(track, 1.7F, 0.3F);
    trimBand(track, 5000);
    return looped(std::move(track), 16 * bar, 0.042F);
}

// A march in Rast, shaped like the şarkı, and then two bars for the drums alone.
Samples battle()
{
    constexpr float step = 0.135F;
    constexpr double bar = 16 * step;
    const Phrase ground = phraseOf("1--15---5--45-6- 5--43-4-5-----.. 6--6a-6-5--43-4- 5-432-3-2-----..", rast, step);
    const Phrase refrain = phraseOf("3--45-5-6-545-.. 4--56-5-4-323-.. 2--34-3-5-432-32 1--02-0-1-----..", rast, step);
    const Phrase middle = phraseOf("5--67-8-8---8-78 9--87-6-8-----.. 8--8a-6-a-656-4- 5-654-345-----..", rast, step);
    Random random{2};
    Samples track;
    const Samples drone = blow(horn, {tonic / 2}, 4 * bar, random);
    // The leader calls alone, and the band answers with the refrain.
    Samples band = blown(refrain, zurna, 0.998F, random);
    add(band, blown(refrain, zurna, 1.003F, random), 0.012, 0.4F);
    add(band, blown(refrain, horn, 0.5F, random), 0, 0.6F);
    add(track, blown(ground, zurna, 1, random), 0, 0.5F);
    add(track, band, 4 * bar, 0.45F);
    add(track, blown(middle, zurna, 1, random), 8 * bar, 0.48F);
    add(track, band, 12 * bar, 0.48F);
    add(track, drone, 0, 0.14F);
    add(track, drone, 8 * bar, 0.17F);

    const Samples davul = drum(tonic / 4, 0.75F, random);
    const Samples rod = noise({1500, 900}, 1.2F, {0.001F, 0.06F}, random);
    const Samples lowNakkare = drum(0.75F * tonic, 0.24F, random);
    const Samples highNakkare = drum(tonic, 0.2F, random);
    Samples zil = noise({4200, 3400}, 0.9F, {0.002F, 0.6F}, random);
    for (const float hertz : {1130.0F, 1710.0F, 2390.0F})
        add(zil, metal(hertz, 0.9F, 6, random), 0, 0.4F);
    for (int i = 0; i < 18; ++i) {
        const double at = i * bar;
        const bool fill = i % 4 == 3 || i >= 16;
        const bool wholeBand = i / 4 % 2 == 1 || i >= 16;
        // Sofyan under the leader, and düyek under the band.
        beat(track,
             fill        ? "X.......X...X.x."
             : wholeBand ? "X.......X......."
                         : "X.......x.......",
             davul, at, step, 0.75F, random);
        beat(track, wholeBand ? "..X...X.....X..." : "........X...X...", rod, at, step, 0.3F, random);
        beat(track, fill ? "X...x.x.X...X..." : "X...x...X...x...", lowNakkare, at, step, 0.4F, random);
        beat(track, fill ? "..xx.x.x.xXx.xXX" : "..x...xx..x...xx", highNakkare, at, step, 0.4F, random);
        beat(track, wholeBand ? "X...x...X...x..." : "X.......x.......", zil, at, step, 0.15F, random);
    }
    reverberate(track, 1.1F, 0.22F);
    trimBand(track, 6000);
    return looped(std::move(track), 18 * bar, 0.047F);
}

} // namespace

Samples render(Tune tune)
{
    if (tune == Tune::None)
        return {};
    return tune == Tune::Camp ? camp() : battle();
}

} // namespace sefer::sound
