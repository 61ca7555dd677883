#include "game/storage/autosaver.h"

#include <QtConcurrentRun>

using namespace std::chrono_literals;

namespace sefer {

Autosaver::Autosaver(SaveFolder folder, QObject *parent)
    : QObject(parent)
    , m_folder(std::move(folder))
    , m_earlierPlaySeconds(m_folder.save().playSeconds)
{
    m_playClock.start();
    m_retry.setSingleShot(true);
    m_retry.setInterval(2s);
    connect(&m_retry, &QTimer::timeout, this, &Autosaver::startWrite);
    connect(&m_write, &QFutureWatcherBase::finished, this, &Autosaver::finishWrite);
}

Autosaver::~Autosaver()
{
    m_worker.waitForDone();
}

void Autosaver::submit(const QJsonObject &content)
{
    finishWrite();
    m_content = content;
    startWrite();
}

bool Autosaver::settle()
{
    if (!m_writing && !m_fault.isEmpty())
        startWrite();
    finishWrite();
    return m_fault.isEmpty();
}

void Autosaver::startWrite()
{
    m_retry.stop();
    m_writing = true;
    const qint64 playSeconds = m_earlierPlaySeconds + m_playClock.elapsed() / 1000;
    m_write.setFuture(QtConcurrent::run(&m_worker, [this, content = m_content, playSeconds] {
        const auto written = m_folder.write(content, playSeconds, QDateTime::currentDateTimeUtc());
        return written ? QString() : written.error();
    }));
}

void Autosaver::finishWrite()
{
    if (!std::exchange(m_writing, false))
        return;
    const QString fault = m_write.result();
    if (!fault.isEmpty())
        m_retry.start();
    if (std::exchange(m_fault, fault) != fault)
        emit faultChanged();
}

} // namespace sefer
