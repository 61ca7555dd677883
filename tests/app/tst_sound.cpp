#include "app/sound/mixer.h"

#include <QTest>

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <numeric>

using namespace sefer;
using namespace sefer::sound;

namespace {

/// Appends the left channel of the next `seconds` to what was `heard`.
Samples listen(Mixer &mixer, double seconds, Samples heard = {})
{
    Samples stereo(2 * samplesIn(seconds));
    mixer.mix(stereo);
    for (std::size_t i = 0; i < stereo.size(); i += 2)
        heard.push_back(stereo[i]);
    return heard;
}

/// A click is a corner in the wave, and so a large second difference.
float sharpestCorner(std::span<const float> sound)
{
    float sharpest = 0;
    for (std::size_t i = 2; i < sound.size(); ++i)
        sharpest = std::max(sharpest, std::abs(sound[i] - 2 * sound[i - 1] + sound[i - 2]));
    return sharpest;
}

float quietestMoment(std::span<const float> sound)
{
    constexpr std::size_t window = samplesIn(0.25);
    float quietest = 1;
    for (std::size_t at = 0; at + window <= sound.size(); at += window / 2)
        quietest = std::min(quietest, rmsOf(sound.subspan(at, window)));
    return quietest;
}

/// How far the strongest pitch near `hertz` is from it.
int centsOff(const Samples &sound, double hertz)
{
    std::pair<double, int> strongest;
    for (int cents = -30; cents <= 30; ++cents) {
        const auto turn = std::polar(1.0, 2 * std::numbers::pi * hertz * std::exp2(cents / 1200.0) / sampleRate);
        std::complex<double> sum;
        for (const float sample : sound)
            sum = sum * turn + double(sample);
        strongest = std::max(strongest, {std::abs(sum), cents});
    }
    return std::abs(strongest.second);
}

Samples fight(Mixer mixer, int cuesPerSecond)
{
    Random random{7};
    Samples heard;
    for (int i = 0; i < 5 * cuesPerSecond; ++i) {
        mixer.play(Cue(int(Cue::Swing) + random.below(int(Cue::Victory) - int(Cue::Swing))), random.within(0.7F));
        heard = listen(mixer, 1.0 / cuesPerSecond, std::move(heard));
    }
    return heard;
}

} // namespace

class TestSound : public QObject {
    Q_OBJECT

    Mixer prepared;
    Mixer mixer;

private slots:
    void initTestCase() { prepared.prepare(); }
    void init() { mixer = prepared; }

    void effectsAreCleanAndTheirVariantsDiffer()
    {
        for (int cue = 0; cue < cueCount; ++cue) {
            std::vector<Samples> earlier;
            for (int variant = 0; variant < variants; ++variant) {
                const Samples sound = render(Cue(cue), variant);
                QVERIFY(sound.front() == 0 && sound.back() == 0);
                QVERIFY(peakOf(sound) > 0.04F && peakOf(sound) < 0.81F);
                QVERIFY(std::abs(std::accumulate(sound.begin(), sound.end(), 0.0)) < 0.001 * double(sound.size()));
                for (Samples difference : earlier) {
                    add(difference, sound, 0, -1);
                    QVERIFY(rmsOf(difference) > 0.1F * rmsOf(sound));
                }
                earlier.push_back(sound);
            }
        }
        QVERIFY(render(Cue::Gun, 1) == render(Cue::Gun, 1));
    }

    void notesAreInTuneToAFractionOfAComma()
    {
        QVERIFY(std::abs(commasAbove(440, 31) - 660) < 0.1F);
        Random random;
        for (const int commas : {-53, 5, 17, 84}) {
            const float hertz = commasAbove(tonic, commas);
            QCOMPARE_LE(centsOff(pluck(hertz, 1, 0.5F, random), hertz), 2);
            QCOMPARE_LE(centsOff(blow(zurna, {hertz}, 0.5F, random), hertz), 2);
        }
    }

    void tunesLoopWithoutASeamOrAGap()
    {
        for (const Tune tune : {Tune::Camp, Tune::Battle}) {
            Samples loop = render(tune);
            QVERIFY(loop.size() > samplesIn(30) && loop.size() < samplesIn(50));
            QCOMPARE_LT(peakOf(loop), 0.6F);
            std::rotate(loop.begin(), loop.end() - sampleRate, loop.end());
            QCOMPARE_LT(sharpestCorner(std::span(loop).subspan(sampleRate - 2, 4)), 0.001F);
            QCOMPARE_GT(quietestMoment(loop), 0.003F);
        }
    }

    void tunesCrossFadeEvenWhenChangedInMidFade()
    {
        mixer.playTune(Tune::Camp);
        Samples heard = listen(mixer, 2);
        for (const Tune tune : {Tune::Battle, Tune::Camp, Tune::None, Tune::Battle}) {
            Mixer unchanged = mixer;
            mixer.playTune(tune);
            Samples difference = listen(mixer, 0.002);
            add(difference, listen(unchanged, 0.002), 0, -1);
            QCOMPARE_LT(peakOf(difference), 0.002F);
            heard = listen(mixer, 0.6, heard);
        }
        QCOMPARE_GT(quietestMoment(std::span(heard).subspan(sampleRate)), 0.005F);
        mixer.playTune(Tune::None);
        QVERIFY(!mixer.isSilent());
        listen(mixer, 1.6);
        QVERIFY(mixer.isSilent());
    }

    void theOldestVoiceGivesWayWithoutAClick()
    {
        mixer.play(Cue::Defeat);
        Samples heard = listen(mixer, 0.2);
        while (std::abs(heard.back()) < 0.1F)
            heard = listen(mixer, 0.0001, std::move(heard));
        for (int i = 0; i < 3 * Mixer::mostVoices; ++i)
            mixer.play(Cue::War, 1);
        QCOMPARE(mixer.voices(), Mixer::mostVoices);
        const std::size_t stolenAt = heard.size();
        heard = listen(mixer, 0.02, heard);
        QCOMPARE_LT(sharpestCorner(std::span(heard).subspan(stolenAt - 2)), 0.01F);
        QCOMPARE(peakOf(std::span(heard).last(samplesIn(0.01))), 0.0F);
    }

    void aFloodIsLittleLouderThanAFight()
    {
        const Samples flood = fight(mixer, 800);
        QCOMPARE_LT(rmsOf(flood), 1.6F * rmsOf(fight(mixer, 15)));
        QCOMPARE_LT(peakOf(flood), 0.8F);
    }

    void onlyTheInterfaceMayRepeatAtOnce()
    {
        for (const Cue cue : {Cue::Gun, Cue::Gun, Cue::Click, Cue::Click})
            mixer.play(cue);
        QCOMPARE(mixer.voices(), 3);
    }

    void theLimiterDoesNotFlattenPeaks()
    {
        for (int i = 0; i < Mixer::mostVoices; ++i)
            mixer.play(Cue::War, -1, 2);
        const Samples heard = listen(mixer, 1);
        QVERIFY(peakOf(heard) > 0.7F && peakOf(heard) < 1);
        QCOMPARE_LT(std::ranges::count_if(heard, [](float sample) { return std::abs(sample) > 0.9F; }),
                    sampleRate / 200);
    }

    void mutingIsRampedAndLetsTheStreamStop()
    {
        QVERIFY(mixer.isSilent());
        mixer.playTune(Tune::Battle);
        listen(mixer, 2);
        mixer.setVolumes(0, 0);
        mixer.play(Cue::Click);
        QVERIFY(!mixer.isSilent());
        QCOMPARE_GT(peakOf(listen(mixer, 0.06)), 0.005F);
        QVERIFY(mixer.isSilent());
        QCOMPARE(peakOf(listen(mixer, 0.1)), 0.0F);
        mixer.setVolumes(0, 1);
        QVERIFY(!mixer.isSilent());
    }
};

QTEST_GUILESS_MAIN(TestSound)
#include "tst_sound.moc"
