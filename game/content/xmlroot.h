#pragma once

#include "game/storage/files.h"

class QXmlStreamReader;

// For XML that may be a stranger's.
namespace sefer {

/// Reads `bytes` up to the root element, and gives whether there is one. Entities that could make a small file huge are
/// an error.
bool readRoot(QXmlStreamReader &xml, const QByteArray &bytes);
/// Makes it an error if the last token names one, since Qt would read that from anywhere on the computer.
void refuseStyleSheet(QXmlStreamReader &xml);
std::unexpected<QString> xmlFailure(const QXmlStreamReader &xml);

} // namespace sefer
