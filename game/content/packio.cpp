#include "game/content/packio.h"

#include "game/content/jsonfile.h"
#include "game/content/livepack.h"

#include <QUuid>

namespace sefer {

LoadedPack loadPack(const QString &path)
{
    const StoredPack stored = readPack(path);
    if (const auto refusal = whyNotAPack(stored, path))
        return {.problems = {*refusal}};
    const LivePack live(stored);
    return {live.pack(), live.problems()};
}

PackFiles emptyPack(const QString &title)
{
    return underFreshId(
        {{Pack::manifestFile, formatJson(toJson(Manifest{.format = packMigrations().currentVersion()}))},
         {Pack::rulesFile, formatJson(toJson(Rules()))}},
        title);
}

PackFiles underFreshId(PackFiles files, const QString &title)
{
    QJsonObject manifest = parseJsonObject(files[Pack::manifestFile]).value_or(QJsonObject());
    manifest["id"] = QUuid::createUuid().toString(QUuid::WithoutBraces);
    manifest["title"] = title;
    files[Pack::manifestFile] = formatJson(manifest);
    return forOthers(files);
}

} // namespace sefer
