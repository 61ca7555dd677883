#include "app/platform/speaker.h"

#include <QAudioSink>
#include <QMediaDevices>
#include <QTimer>

#include <cstring>

using namespace std::chrono_literals;

namespace sefer {

// Lives on the speaker's thread. The sink is open only while there is something to hear.
class Speaker::Stream : public QIODevice {
public:
    void begin()
    {
        open(ReadOnly | Unbuffered);
        auto *watch = new QTimer(this);
        connect(watch, &QTimer::timeout, this, &Stream::checkOnSink);
        watch->start(2s);
    }

    void change(const std::function<void(sound::Mixer &)> &how)
    {
        how(m_mixer);
        if (!m_mixer.isSilent())
            openSink();
    }

    void play(sound::Cue cue, float pan)
    {
        if (openSink())
            m_mixer.play(cue, pan);
    }

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return sound::sampleRate * frameBytes; }

private:
    static constexpr qint64 frameBytes = 2 * sizeof(float);

    bool openSink()
    {
        m_wasSilent = false;
        if (m_sink)
            return true;
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull())
            return false;
        if (!std::exchange(m_prepared, true))
            m_mixer.prepare();
        QAudioFormat format;
        format.setSampleRate(sound::sampleRate);
        format.setChannelCount(2);
        format.setSampleFormat(QAudioFormat::Float);
        m_sink = std::make_unique<QAudioSink>(device, format);
        m_sink->setBufferSize(format.bytesForDuration(std::chrono::microseconds(90ms).count()));
        m_sink->start(this);
        m_wasRead = true;
        return true;
    }

    // Qt 6.4 gives no signal when an output comes or goes; a sink whose output has gone just stops reading.
    void checkOnSink()
    {
        const bool silent = m_mixer.isSilent();
        if ((std::exchange(m_wasSilent, silent) && silent) || !std::exchange(m_wasRead, false))
            m_sink.reset();
        if (!silent)
            openSink();
    }

    qint64 readData(char *data, qint64 most) override
    {
        m_wasRead = m_wasRead || most > 0;
        m_samples.resize(2 * (most / frameBytes));
        m_mixer.mix(m_samples);
        const auto bytes = std::as_bytes(std::span(m_samples));
        std::memcpy(data, bytes.data(), bytes.size());
        return qint64(bytes.size());
    }

    qint64 writeData(const char *, qint64) override { return -1; }

    sound::Mixer m_mixer;
    sound::Samples m_samples;
    std::unique_ptr<QAudioSink> m_sink;
    bool m_prepared = false;
    // Since the last check.
    bool m_wasSilent = false;
    bool m_wasRead = false;
};

Speaker::Speaker()
    : m_stream(new Stream)
{
    m_stream->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_stream, &QObject::deleteLater);
    QMetaObject::invokeMethod(m_stream, [stream = m_stream] { stream->begin(); });
    m_thread.start();
}

Speaker::~Speaker()
{
    m_thread.quit();
    m_thread.wait();
}

void Speaker::play(sound::Cue cue, float pan)
{
    QMetaObject::invokeMethod(m_stream, [stream = m_stream, cue, pan] { stream->play(cue, pan); });
}

void Speaker::playTune(sound::Tune tune)
{
    QMetaObject::invokeMethod(
        m_stream, [stream = m_stream, tune] { stream->change([&](sound::Mixer &mixer) { mixer.playTune(tune); }); });
}

void Speaker::setVolumes(float effects, float music)
{
    QMetaObject::invokeMethod(m_stream, [stream = m_stream, effects, music] {
        stream->change([&](sound::Mixer &mixer) { mixer.setVolumes(effects, music); });
    });
}

} // namespace sefer
