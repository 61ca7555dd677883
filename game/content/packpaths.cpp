#include "game/content/packpaths.h"

#include "game/content/pack.h"

namespace sefer {
namespace {

// 0 for the pack's own folder, then the kinds of record, then the kinds of art, then translations and sheets; or -1.
qsizetype folderIndexOf(const QString &file)
{
    return packSubfolders().indexOf(QStringView(file).first(file.lastIndexOf('/') + 1));
}

} // namespace

const QStringList &packSubfolders()
{
    static const QStringList folders = [] {
        QStringList list{""};
        for (const Kind kind : allKinds)
            list.append(keyOf(kind) + '/');
        for (const ArtKind kind : allArtKinds)
            list.append("art/" + keyOf(kind) + '/');
        return list << translationFolder << sheetsFolder;
    }();
    return folders;
}

FileRole roleOf(const QString &file)
{
    const qsizetype folder = folderIndexOf(file);
    if (folder < 0 || file.contains(u"/.") || file.contains(QChar::Null))
        return FileRole::Foreign;
    if (folder == 0) {
        if (file == Pack::manifestFile)
            return FileRole::Manifest;
        return file == Pack::rulesFile ? FileRole::Rules : FileRole::Foreign;
    }
    if (folder <= std::ssize(allKinds))
        return file.endsWith(u".json") ? FileRole::Record : FileRole::Foreign;
    if (file.startsWith(sheetsFolder))
        return file.endsWith(u".json") ? FileRole::Sheet : FileRole::Foreign;
    if (file.startsWith(translationFolder))
        return file.endsWith(u".ts") ? FileRole::Translation : FileRole::Foreign;
    return file.endsWith(u".svg") || file.endsWith(u".png") ? FileRole::Art : FileRole::Foreign;
}

std::optional<Kind> kindOf(const QString &file)
{
    return roleOf(file) == FileRole::Record ? std::optional(allKinds.at(folderIndexOf(file) - 1)) : std::nullopt;
}

QString fileOf(Kind kind, const QString &id)
{
    return packSubfolders()[1 + int(kind)] + id + ".json";
}

QString artFolderOf(ArtKind kind)
{
    return packSubfolders()[1 + std::ssize(allKinds) + int(kind)];
}

} // namespace sefer
