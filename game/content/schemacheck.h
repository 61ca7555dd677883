#pragma once

#include "game/content/problem.h"
#include "game/content/schema.h"
#include "game/storage/files.h"

namespace sefer {

/// The most that are listed for one file.
constexpr int maxProblems = 100;
constexpr int maxTextLength = 1000;

/// Lower-case ASCII letters, digits, "-" and "_", so that it is safe as a file name everywhere.
bool isValidId(const QString &id);

/// A reference to a record or a picture, which only the whole pack can judge.
struct Link {
    const Field *field;
    QString name;
};

struct Checked {
    Problems problems;
    std::vector<Link> links;
};

/// All that one file shows by itself: unknown keys, wrong types, ranges, missing values, and the order of curves' keys.
Checked checkDocument(const Schema &schema, const QJsonObject &json, const QString &file);
/// For a part of a file, named `place`, that must be there and be right. The failure is its first problem.
Result<> checkWhole(const Schema &schema, const QJsonValue &json, const QString &place);

} // namespace sefer
