#include "editor/document/recovery.h"

#include <QDir>
#include <QUuid>

using namespace std::chrono_literals;

namespace sefer {
namespace {

QString workFileIn(const QString &folder)
{
    return folder + "/work";
}

} // namespace

void Recovery::Orphan::discard() const
{
    QDir(folder).removeRecursively();
}

std::vector<Recovery::Orphan> Recovery::orphansIn(const QString &root)
{
    std::vector<Orphan> orphans;
    for (const QFileInfo &entry : QDir(root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const QFileInfo file(workFileIn(entry.filePath()));
        if (!file.exists())
            continue;
        auto lock = FolderLock::acquire(entry.filePath());
        if (auto work = lock.and_then([&](const FolderLock &) { return Bundle::read(file.filePath()); }))
            orphans.push_back({entry.filePath(), std::move(*lock), std::move(*work), file.lastModified()});
    }
    return orphans;
}

Recovery::Recovery(Document &document, const QString &root)
    : m_document(document)
    , m_folder(root + '/' + QUuid::createUuid().toString(QUuid::Id128))
{
    m_writer.setMaxThreadCount(1);
    m_pause.setSingleShot(true);
    m_pause.setInterval(1s);
    connect(&m_pause, &QTimer::timeout, this, &Recovery::keep);
    // Not restarted by each change, or steady work would never be kept.
    connect(&document, &Document::changed, this, [this] {
        if (!m_pause.isActive())
            m_pause.start();
    });
    connect(&document, &Document::savedStateChanged, this, &Recovery::keep);
}

Recovery::~Recovery()
{
    m_writer.waitForDone();
    QDir(m_folder).removeRecursively();
}

bool Recovery::keepNow()
{
    keep();
    m_writer.waitForDone();
    return m_kept;
}

void Recovery::keep()
{
    m_pause.stop();
    m_writer.start([this, work = m_document.isModified() ? std::optional(m_document.unsavedWork()) : std::nullopt] {
        if (work && !m_lock && QDir().mkpath(m_folder)) {
            if (auto lock = FolderLock::acquire(m_folder))
                m_lock = std::move(*lock);
        }
        const Result<> kept = work ? work->write(workFileIn(m_folder)) : removeFile(workFileIn(m_folder));
        m_kept = kept.has_value();
        if (!kept)
            emit failed(kept.error());
    });
}

} // namespace sefer
