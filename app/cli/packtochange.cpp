#include "app/cli/packtochange.h"

#include "app/cli/console.h"

namespace sefer::cli {

std::expected<PackToChange, Exit> PackToChange::open(const QCommandLineParser &parser)
{
    if (!parser.isSet("pack")) {
        printError(CliText::tr("This command changes a pack, so it needs --pack."));
        return std::unexpected(Exit::BadUsage);
    }
    const QString path = packFolder(parser);
    const StoredPack stored = readPack(path);
    std::optional<Problem> refusal = whyNotAPack(stored, path);
    if (!refusal && stored.folder.isEmpty())
        refusal = {path, {}, CliText::tr("An exported pack cannot be changed. Make a folder of it with “sefer new”.")};
    if (refusal) {
        printProblems({*refusal});
        return std::unexpected(Exit::BadInput);
    }
    return PackToChange(stored);
}

bool PackToChange::save(const FileChanges &changes) const
{
    // With what a migration has changed.
    FileChanges all = changesBetween(m_stored.files, m_live.files());
    all.insert(changes);
    const Result<> saved = savePack(m_stored.folder, m_stored.files, all);
    if (!saved)
        printProblems({{m_stored.folder, {}, saved.error()}});
    return saved.has_value();
}

} // namespace sefer::cli
