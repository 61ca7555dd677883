#pragma once

#include "game/content/packfiles.h"
#include "game/sheets/workbook.h"

#include <chrono>
#include <functional>

// A Google sheet that anyone with its link may read.
namespace sefer::sheets {

bool isLink(const QString &source);
/// The one that the pack was last synced with; empty if there is none.
QString linkOf(const PackFiles &files);

struct Fetching {
    std::chrono::milliseconds patience = std::chrono::seconds(30); ///< With a server that sends nothing.
    std::function<bool()> isCancelled = [] { return false; };
};

/// Waits for all of its tabs, on any thread.
Outcome<Workbook> fetchSheet(const QString &link, const Fetching &fetching = {});

} // namespace sefer::sheets
