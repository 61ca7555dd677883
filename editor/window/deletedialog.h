#pragma once

#include "editor/document/document.h"

class QWidget;

namespace sefer {

/// Deletes the records. If others use them, it first lists the uses and offers a replacement.
void deleteRecords(Document &document, const QStringList &files, QWidget *parent);

Problems placesOf(const std::vector<LivePack::Use> &uses);

} // namespace sefer
