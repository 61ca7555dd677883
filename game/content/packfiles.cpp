#include "game/content/packfiles.h"

#include "game/content/pack.h"

#include <QDateTime>
#include <QDirIterator>
#include <QtConcurrentMap>

namespace sefer {
namespace {

constexpr qsizetype manyFiles = 1000;

QString journalOf(const QString &folder)
{
    return folder + "/.sefer-journal";
}

bool isTooLarge(qint64 bytes, qint64 files)
{
    return bytes > Bundle::maxBytes || files > Bundle::maxFiles;
}

StoredPack readExported(const QString &path)
{
    const auto bundle = Bundle::read(path);
    if (!bundle)
        return {.unread = {{path, {}, bundle.error()}}};
    StoredPack stored;
    for (const auto [file, bytes] : bundle->changes.asKeyValueRange()) {
        if (!bytes || roleOf(file) == FileRole::Foreign || bytes->size() > maxPackFileBytes)
            return {
                .unread = {
                    {path,
                     {},
                     /*: %1 is a file. */ PackText::tr("It holds “%1”, which cannot be part of a pack.").arg(file)}}};
        stored.files.insert(file, *bytes);
    }
    stored.files = forOthers(std::move(stored.files));
    return stored;
}

bool leadsThroughLink(const QString &folder, QString subfolder)
{
    for (subfolder.chop(1); !subfolder.isEmpty(); subfolder = subfolder.section('/', 0, -2)) {
        if (QFileInfo(folder + '/' + subfolder).isSymLink())
            return true;
    }
    return false;
}

// Fills in the stamps, and what cannot be read.
void list(StoredPack &stored)
{
    const QString linked = PackText::tr("It is a link, and a pack’s links are not followed.");
    for (const QString &subfolder : packSubfolders()) {
        if (leadsThroughLink(stored.folder, subfolder)) {
            stored.unread.push_back({subfolder.chopped(1), {}, linked});
            continue;
        }
        for (QDirIterator entries(stored.folder + '/' + subfolder,
                                  QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
             entries.hasNext();) {
            const QFileInfo entry = entries.nextFileInfo();
            const QString file = subfolder + entry.fileName();
            if (roleOf(file) != FileRole::Foreign && entry.isSymLink()) {
                stored.unread.push_back({file, {}, linked});
            } else if (roleOf(file) != FileRole::Foreign) {
                stored.stamps.insert(file, {entry.size(), entry.metadataChangeTime().toMSecsSinceEpoch()});
            } else if (kindOf(subfolder + "any.json") && entry.isDir()) {
                stored.unread.push_back({file,
                                         {},
                                         PackText::tr("Records in a folder of their own are not read."),
                                         Problem::Severity::Warning});
            }
        }
    }
}

// Some file systems fill what they lose with zeros.
bool isCutShort(const QByteArray &present, const QByteArray &whole)
{
    return present != whole
           && whole.startsWith(present.left(present.contains('\0') ? present.indexOf('\0') : present.size()));
}

// What an interrupted save still has to write. A file that has been changed again since then is left as it is.
FileChanges unfinishedChanges(const QString &folder)
{
    FileChanges changes;
    if (QFileInfo(journalOf(folder)).isSymLink())
        return changes;
    const Bundle journal = Bundle::read(journalOf(folder)).value_or(Bundle());
    for (const auto [file, bytes] : journal.changes.asKeyValueRange()) {
        if (roleOf(file) == FileRole::Foreign || leadsThroughLink(folder, file + '/'))
            continue;
        const auto present = readFile(folder + '/' + file, maxPackFileBytes);
        if (Bundle::hashOf(present ? std::optional(*present) : std::nullopt) == journal.formerHashes.value(file)
            || (journal.changes.size() > manyFiles && present && bytes && isCutShort(*present, *bytes)))
            changes.insert(file, bytes);
    }
    return changes;
}

// Waiting for the disk once for each of thousands of files would take minutes. The journal stays until the one wait
// at the end, and mends any that a crash has cut short.
Result<> writeChanges(const QString &folder, const FileChanges &changes)
{
    const auto write = [&](const QString &file) {
        const QString path = folder + '/' + file;
        const std::optional<QByteArray> bytes = changes.value(file);
        if (bytes && changes.size() > manyFiles && writeFileHastily(path, *bytes))
            return QString();
        const auto written = bytes ? writeFile(path, *bytes) : removeFile(path);
        return written ? QString() : file + ": " + written.error();
    };
    // The threads only wait for the disk, which syncs many files for the price of one.
    QThreadPool writers;
    writers.setMaxThreadCount(changes.size() > manyFiles ? 2 : 16);
    for (const QString &fault :
         QtConcurrent::blockingMapped<QStringList>(&writers, changes.keys(), std::function(write))) {
        if (!fault.isEmpty())
            return failure(fault);
    }
    return (changes.size() > manyFiles ? syncDiskOf(folder) : Result<>()).and_then([&] {
        return removeFile(journalOf(folder));
    });
}

} // namespace

FileChanges changesBetween(const PackFiles &from, const PackFiles &to)
{
    FileChanges changes;
    for (const auto [file, bytes] : to.asKeyValueRange()) {
        if (contentOf(from, file) != bytes)
            changes.insert(file, bytes);
    }
    for (auto file = from.keyBegin(); file != from.keyEnd(); ++file) {
        if (!to.contains(*file))
            changes.insert(*file, std::nullopt);
    }
    return changes;
}

void applyChanges(PackFiles &files, const FileChanges &changes)
{
    for (const auto [file, bytes] : changes.asKeyValueRange()) {
        if (bytes)
            files.insert(file, *bytes);
        else
            files.remove(file);
    }
}

Bundle bundleOf(const PackFiles &before, const FileChanges &changes)
{
    Bundle bundle{.changes = changes};
    for (auto file = changes.keyBegin(); file != changes.keyEnd(); ++file)
        bundle.formerHashes.insert(*file, Bundle::hashOf(contentOf(before, *file)));
    return bundle;
}

StoredPack readPack(const QString &path, const StoredPack &earlier)
{
    if (QFileInfo(path).isFile())
        return readExported(path);
    StoredPack stored{.folder = path};
    list(stored);

    qint64 total = 0;
    for (const auto &stamp : std::as_const(stored.stamps))
        total += stamp.first > maxPackFileBytes ? 0 : stamp.first;
    if (isTooLarge(total, stored.stamps.size()))
        return {.unread = {{path, {}, Bundle::oversizeNote()}}, .folder = path};

    const QStringList files = stored.stamps.keys();
    const auto read = [&](const QString &file) -> Result<QByteArray> {
        if (const auto known = contentOf(earlier.files, file);
            known && earlier.stamps[file] == std::as_const(stored).stamps[file])
            return *known;
        return readFile(path + '/' + file, maxPackFileBytes);
    };
    const auto contents = QtConcurrent::blockingMapped<QList<Result<QByteArray>>>(files, std::function(read));
    for (qsizetype i = 0; i < files.size(); ++i) {
        if (contents[i])
            stored.files.insert(files[i], *contents[i]);
        else
            stored.unread.push_back({files[i], {}, contents[i].error()});
    }
    std::ranges::sort(stored.unread, {}, &Problem::file);

    const FileChanges unfinished = unfinishedChanges(path);
    applyChanges(stored.files, unfinished);
    for (auto file = unfinished.keyBegin(); file != unfinished.keyEnd(); ++file)
        stored.stamps.remove(*file); // what is on the disk is not what was read
    return stored;
}

Result<> savePack(const QString &folder, const PackFiles &before, const FileChanges &changes)
{
    for (auto file = changes.keyBegin(); file != changes.keyEnd(); ++file) {
        if (roleOf(*file) == FileRole::Foreign || leadsThroughLink(folder, *file + '/'))
            return failure(*file + ": " + PackText::tr("It is not one of the pack’s own files."));
    }
    // Or it could be saved, and never opened again.
    qint64 total = 0;
    qint64 count = before.size();
    for (const QByteArray &bytes : before)
        total += bytes.size();
    for (const auto [file, bytes] : changes.asKeyValueRange()) {
        total += bytes.value_or(QByteArray()).size() - before.value(file).size();
        count += int(bytes.has_value()) - int(before.contains(file));
    }
    if (isTooLarge(total, count))
        return failure(Bundle::oversizeNote());
    if (const QFileInfo journal(journalOf(folder)); journal.exists() || journal.isSymLink()) {
        // What the interrupted save did write may not have reached the disk yet.
        const auto finish = [&] { return writeChanges(folder, unfinishedChanges(folder)); };
        if (auto finished = syncDiskOf(folder).and_then(finish); !finished)
            return finished;
    }
    if (changes.isEmpty())
        return {};
    return bundleOf(before, changes).write(journalOf(folder)).and_then([&] { return writeChanges(folder, changes); });
}

Result<> createPack(const PackFiles &files, const QString &folder)
{
    if (const QDir target(folder); QFileInfo(folder).isFile() || (target.exists() && !target.isEmpty()))
        return failure(PackText::tr("It is not an empty folder, and a new pack replaces nothing."));
    return removeFile(journalOf(folder)).and_then([&] { return savePack(folder, {}, changesBetween({}, files)); });
}

PackFiles forOthers(PackFiles files)
{
    files.removeIf([](const PackFiles::iterator &file) { return roleOf(file.key()) == FileRole::Sheet; });
    return files;
}

Result<> exportPack(const PackFiles &files, const QString &path)
{
    return Bundle{.changes = changesBetween({}, forOthers(files))}.write(path);
}

} // namespace sefer
