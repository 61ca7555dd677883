#pragma once

#include "game/content/folding.h"
#include "game/content/schema.h"

#include <QCoreApplication>

// The editor's words for the schema's terms.
namespace sefer {

struct Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)
};

QString labelOf(const Field &field);
QString labelOf(Kind kind);
QString choiceLabel(const QString &key);
/// Of a map's player, from 1, or of none.
QString nameOfOwner(int owner);

/// One id in quotes, or a count.
QString mention(const QStringList &ids);

// The names of steps in the history.
QString nameOfDeleting(const QStringList &ids);
QString nameOfMoving(const QStringList &ids);
QString nameOfPasting(const QStringList &ids);
QString nameOfDuplicating(const QStringList &ids);
/// No ids for the rules and the manifest.
QString nameOfChanging(const Field &field, const QStringList &ids);

/// In the current language, with no more digits than it needs.
QString numberText(double value);

} // namespace sefer
