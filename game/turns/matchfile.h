#pragma once

#include "game/turns/match.h"

// A match as a file: a line of JSON with its terms, and then a line for each command. So a turn is saved by adding to
// the file, and damage costs only what follows it.
namespace sefer::turns {

struct StoredMatch {
    Match match; ///< Up to its last good command.
    QString damage; ///< The place and the cause; empty if the file is whole.
};

/// The commands that are played. The file of a match that is over also has its result.
QByteArray formatMatch(const Match &match);
QByteArray formatEntries(std::span<const Entry> entries);

/// By its first line.
bool isMatchFile(const QString &path);
/// Of a later version of the format, and so not damaged, though it cannot be read.
bool isNewerMatchFile(const QString &path);
/// Fails only if not even the terms can be read.
Result<StoredMatch> readMatch(const QString &path, const RuleSets &known);
Result<StoredMatch> parseMatch(QByteArray bytes, const RuleSets &known);

} // namespace sefer::turns
