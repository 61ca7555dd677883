#include "app/play/replayshelf.h"

#include "app/play/profileshelf.h"
#include "app/play/theatre.h"
#include "game/replay/replayfile.h"
#include "game/replay/sharecode.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace sefer {

ReplayShelf::ReplayShelf(QString folder)
    : m_folder(std::move(folder))
{
}

// By their files' names alone, so that a long shelf costs no reading.
QList<ReplayInfo> ReplayShelf::replays() const
{
    QList<ReplayInfo> infos;
    for (const QFileInfo &file : QDir(m_folder).entryInfoList({'*' + replaySuffix}, QDir::Files, QDir::Time))
        infos.append({file.filePath(), file.completeBaseName(), ProfileShelf::timeText(file.lastModified())});
    return infos;
}

void ReplayShelf::save(BattleView *battle)
{
    const Replay replay = battle->replay();
    const auto isSame = [&](const QString &path) {
        const Result<Replay> kept = readReplay(path);
        return kept && kept->ending == replay.ending;
    };
    keep(Theatre::titleOf(replay.pack, replay.engagement), isSame,
         [&](const QString &path) { return writeReplay(path, replay); });
}

void ReplayShelf::saveMatch(MatchTable *table)
{
    const QByteArray bytes = turns::formatMatch(table->match());
    keep(
        table->title() + " – " + table->match().verdict(),
        [&](const QString &path) { return readFile(path, bytes.size()) == bytes; },
        [&](const QString &path) { return writeFile(path, bytes); });
}

void ReplayShelf::keep(const QString &title, const std::function<bool(const QString &)> &isSame,
                       const std::function<Result<>(const QString &)> &write)
{
    const QString stem = m_folder + '/' + fileNameFor(title);
    QString path = stem + replaySuffix;
    for (int number = 2; QFile::exists(path) && !isSame(path); ++number)
        path = stem + QString(" (%1)").arg(number) + replaySuffix;
    if (const Result<> written = write(path); !written) {
        emit failed(tr("The replay cannot be saved"), path + "\n\n" + written.error());
        return;
    }
    emit changed();
    //: "Replays" is the title screen's button of that name.
    emit done(tr("Saved. You will find it under Replays, on the title screen."));
}

void ReplayShelf::copyCode(BattleView *battle)
{
    // A saved replay has only some records of its pack, and perhaps of an earlier version.
    if (battle->replay().fromFile) {
        //: A code is a text from which a battle can be replayed.
        emit failed(tr("This battle has no code"), tr("It comes from a replay’s file. Send that file instead."));
        return;
    }
    QGuiApplication::clipboard()->setText(codeOf(battle->replay()));
    //: "Replays" is the title screen's button of that name.
    emit done(tr("The code is copied. A friend pastes it under Replays."));
}

void ReplayShelf::pasteCode()
{
    if (const Result<Replay> replay = replayOfCode(*m_pack, QGuiApplication::clipboard()->text()))
        emit chosen(*replay);
    else
        //: Heading of an error: the clipboard holds no usable replay code.
        emit failed(tr("The copied text cannot be watched"), replay.error());
}

void ReplayShelf::open(const QString &file)
{
    if (turns::isMatchFile(file)) {
        emit matchChosen(file);
        return;
    }
    Result<Replay> replay = readReplay(file);
    if (!replay) {
        emit failed(tr("This replay cannot be watched"), QDir::toNativeSeparators(file) + "\n\n" + replay.error());
        return;
    }
    if (replay->pack.manifest.id == m_pack->manifest.id)
        replay->pack.art = m_pack->art;
    emit chosen(*replay);
}

void ReplayShelf::remove(const QString &file)
{
    if (const Result<> removed = removeFile(file); !removed)
        emit failed(tr("The replay cannot be deleted"), file + "\n\n" + removed.error());
    emit changed();
}

} // namespace sefer
