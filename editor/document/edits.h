#pragma once

#include "editor/document/draft.h"
#include "game/tactics/skirmish.h"

// What a designer can do to a pack's records. Each is one named step of the history. Records are named by their files.

#include <QSize>

namespace sefer {

/// Sound values for a new record; a level goes after `near`, and takes after it. Gives its file.
QString addRecord(Document &document, Kind kind, const QString &near = {});

/// What the helper for a new map asks.
struct MapSketch {
    GridKind grid = GridKind::Square;
    tactics::Outline outline = tactics::Outline::Rectangle;
    QSize size{12, 10};
    QString terrain; ///< Without one, the pack's plainest, or a new one.
    int humans = 1;
    int computers = 1;
};
QString addMap(Document &document, const MapSketch &sketch);

/// Changes every use too, and leaves the old id for players' saves to follow. Gives the record's new file.
Result<QString> renameRecord(Document &document, const QString &file, const QString &newId);

/// Uses by other records, apart from a chapter's listing of a level.
std::vector<LivePack::Use> usesOutside(const Document &document, const QStringList &files);

/// Records of one kind. Their uses pass to `replacement`, or are removed if that is empty.
void removeRecords(Document &document, const QStringList &files, const QString &replacement = {});

/// Into the chapter, before the level `before` or else at its end. With no chapter they leave the campaign.
void moveLevels(Document &document, const QStringList &levelIds, const QString &chapterId, const QString &before = {});
/// One place earlier (-1) or later (1) in the campaign, across a chapter's border too.
void shiftLevels(Document &document, const QStringList &levelIds, int direction);
/// Unlocks them, and lets the generator take them for its own.
void handToGenerator(Document &document, const QStringList &levelFiles);
/// Lists levels after `near`, or at the campaign's end, in a new chapter if there is none.
void listLevels(const Document &document, Draft &draft, const QStringList &levelIds, const QString &near);

/// Copies an SVG or PNG file into the pack, and sets it as that field of the records. Gives the picture's name.
Result<QString> importArt(Document &document, const QString &source, const QStringList &files, const Field &field);

/// Lower-case ASCII, as an id needs.
QString slugOf(const QString &text);
const Record *recordIn(const Pack &pack, const QString &file);
QStringList idsIn(const Pack &pack, const QStringList &files);
/// The chapter that lists a level, or null.
const Chapter *chapterOf(const Document &document, const QString &levelId);

} // namespace sefer
