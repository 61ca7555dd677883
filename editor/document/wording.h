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

/// One id in quotes, or a count.
QString mention(const QStringList &ids);
/// In the current language, with no more digits than it needs.
QString numberText(double value);

} // namespace sefer
