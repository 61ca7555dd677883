#include "game/turns/matchslot.h"

#include <QDir>

namespace sefer::turns {
namespace {

QString fileIn(const QString &folder)
{
    return folder + "/match.jsonl";
}

} // namespace

bool MatchSlot::holdsMatch(const QString &folder)
{
    return QFile::exists(fileIn(folder));
}

Result<MatchSlot> MatchSlot::open(const QString &folder)
{
    return makeFolder(folder).and_then([&] { return FolderLock::acquire(folder); }).transform([&](FolderLock &&lock) {
        return MatchSlot(folder, std::move(lock));
    });
}

MatchSlot::MatchSlot(QString folder, FolderLock lock)
    : m_folder(std::move(folder))
    , m_lock(std::move(lock))
{
}

Result<MatchSlot::Resumed> MatchSlot::resume(const RuleSet &rules)
{
    Result<StoredMatch> stored = readMatch(fileIn(m_folder), {&rules});
    if (!stored && isNewerMatchFile(fileIn(m_folder)))
        return failure(stored.error());
    Resumed resumed;
    if (const QString cause = stored ? stored->damage : stored.error(); !cause.isEmpty()) {
        const Result<QString> copy = keepCopy();
        if (!copy)
            return failure(cause + '\n' + copy.error());
        resumed.damage = {cause, *copy};
    }
    if (stored)
        resumed.match = std::move(stored->match);
    else if (const Result<> emptied = removeFile(fileIn(m_folder)); !emptied)
        return failure(emptied.error());
    return resumed;
}

Result<QString> MatchSlot::keepCopy() const
{
    QString path;
    for (int number = 1; path.isEmpty() || QFile::exists(path); ++number)
        path = m_folder + QString("/damaged-%1.jsonl").arg(number);
    if (QFile file(fileIn(m_folder)); !file.copy(path))
        return failure(file.errorString());
    return syncDiskOf(m_folder).transform([&] { return path; });
}

Result<> MatchSlot::save(const Match &match)
{
    const std::span<const Entry> played = match.played();
    // After a failure nothing is known of the file, so it is written whole.
    const std::optional<Saved> saved = std::exchange(m_saved, {});
    if (match.outcome()) {
        return writeFile(lastFinishedIn(m_folder), formatMatch(match)).and_then([&] {
            return removeFile(fileIn(m_folder));
        });
    }
    const bool grows = saved && saved->commands < played.size() && saved->rewinds == match.rewinds();
    Result<> written = grows ? appendToFile(fileIn(m_folder), formatEntries(played.subspan(saved->commands)))
                             : writeFile(fileIn(m_folder), formatMatch(match));
    return written.transform([&] { m_saved = {played.size(), match.rewinds()}; });
}

} // namespace sefer::turns
