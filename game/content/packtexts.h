#pragma once

#include "game/content/linguistfile.h"
#include "game/content/livepack.h"

// A pack's own names and descriptions, and its Linguist files.
namespace sefer {

/// One for each distinct text of each kind of record, untranslated. A place is as "archer.name".
std::vector<Message> messagesOf(const Pack &pack);

/// The pack's files, by their languages' codes.
QMap<QString, QString> translationFilesOf(const PackFiles &files);
/// Where the pack has that language, or would have it.
QString translationFileOf(const PackFiles &files, const QString &code);

/// What that language's file becomes with the pack's text as it now is; a new one if there is none.
Result<LinguistFile> updatedTranslation(const LivePack &live, const QString &code);

struct Completeness {
    explicit Completeness(const std::vector<Message> &messages);

    int total() const { return finished + outdated + missing; }

    int finished = 0;
    int outdated = 0;
    int missing = 0; ///< With those that are begun but not finished.
};

} // namespace sefer
