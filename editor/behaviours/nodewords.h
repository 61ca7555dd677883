#pragma once

#include "game/content/tacticsrecords.h"

// The editor's words for a behaviour tree's nodes.
namespace sefer {

/// The fields that a node of that type heeds, apart from the type itself.
QStringList keysOf(NodeType type);
/// A sentence.
QString meaningOf(NodeType type);
/// What its amount measures.
QString amountLabel(NodeType type);

QString titleOf(const Node &node);
/// Its weights and its note.
QString detailOf(const Node &node);

} // namespace sefer
