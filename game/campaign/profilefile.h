#pragma once

#include "game/storage/savefile.h"

// A profile on its way to another computer: plain JSON, which needs no key.
namespace sefer {

inline constexpr QLatin1String profileSuffix(".seferprofile");

Result<> exportProfile(const QString &path, const Save &save);
/// In the current format, and checked as any save is.
Result<Save> readExportedProfile(const QString &path);

} // namespace sefer
