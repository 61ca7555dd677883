#pragma once

#include "app/cli/command.h"
#include "game/content/livepack.h"

namespace sefer::cli {

/// The pack that --pack names, for a command that changes it. Failures are printed.
class PackToChange {
public:
    static std::expected<PackToChange, Exit> open(const QCommandLineParser &parser);

    const LivePack &live() const { return m_live; }
    /// Whole or not at all.
    bool save(const FileChanges &changes) const;

private:
    explicit PackToChange(const StoredPack &stored)
        : m_stored(stored)
        , m_live(stored)
    {
    }

    StoredPack m_stored;
    LivePack m_live;
};

} // namespace sefer::cli
