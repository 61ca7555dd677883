#include "app/platform/speaker.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <cstring>

using namespace sefer;

// Against a real PulseAudio of its own, whose outputs come and go.
class TestSpeaker : public QObject {
    Q_OBJECT

    QTemporaryDir home;
    QProcess server;

    static QByteArray pactl(const QStringList &arguments)
    {
        QProcess process;
        process.start("pactl", arguments);
        return process.waitForFinished() && process.exitCode() == 0 ? process.readAllStandardOutput().trimmed()
                                                                    : "failed";
    }

    static QByteArray plugIn() { return pactl({"load-module", "module-null-sink", "sink_name=out"}); }

    static float peakOfHalfASecond()
    {
        constexpr qint64 bytes = sound::sampleRate / 2 * sizeof(float);
        QProcess recorder;
        recorder.start("parec", {"--device=out.monitor", "--format=float32ne", "--channels=1", "--latency-msec=30"});
        while (recorder.bytesAvailable() < bytes && recorder.waitForReadyRead(5000)) { }
        std::vector<float> samples(bytes / sizeof(float));
        const QByteArray recording = recorder.read(bytes);
        std::memcpy(samples.data(), recording.constData(), recording.size());
        recorder.kill();
        recorder.waitForFinished();
        return std::ranges::max(samples);
    }

    static bool isSoonHeard()
    {
        return QTest::qWaitFor([] { return peakOfHalfASecond() > 0.02; }, 15'000);
    }

private slots:
    void initTestCase()
    {
        for (const char *variable : {"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"})
            qputenv(variable, home.path().toUtf8());
        qputenv("PULSE_SERVER", "unix:" + home.filePath("socket").toUtf8());
        server.start("pulseaudio",
                     {"-n", "--daemonize=no", "--exit-idle-time=60", "--use-pid-file=no", "--disable-shm",
                      "--load=module-native-protocol-unix auth-anonymous=1 socket=" + home.filePath("socket")});
        QTRY_VERIFY_WITH_TIMEOUT(pactl({"info"}) != "failed", 20'000);
    }

    void cleanupTestCase()
    {
        server.kill();
        server.waitForFinished();
    }

    void playsWhileThereIsAnOutputAndSomethingToHear()
    {
        Speaker speaker;
        speaker.playTune(sound::Tune::Battle);
        speaker.play(sound::Cue::War);
        for (int round = 0; round < 2; ++round) {
            const QByteArray output = plugIn();
            QVERIFY(isSoonHeard());
            QCOMPARE(pactl({"unload-module", output}), "");
            speaker.play(sound::Cue::Gun);
        }
        plugIn();
        QVERIFY(isSoonHeard());
        speaker.playTune(sound::Tune::None);
        QTRY_COMPARE_WITH_TIMEOUT(pactl({"list", "short", "sink-inputs"}), "", 20'000);

        speaker.playTune(sound::Tune::Camp);
        QVERIFY(isSoonHeard());
        cleanupTestCase();
        speaker.play(sound::Cue::Gun);
        QTest::qWait(4500); // until it has noticed
    }
};

QTEST_GUILESS_MAIN(TestSpeaker)
#include "tst_speaker.moc"
