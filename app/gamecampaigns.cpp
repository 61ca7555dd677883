#include "app/game.h"
#include "game/campaign/progress.h"
#include "game/content/jsonfile.h"
#include "game/content/packio.h"

#include <QDir>

// Finding and opening campaigns.
namespace sefer {
namespace {

constexpr int figuresOnTitle = 3;

Result<Pack> loadPlayable(const QString &folder)
{
    constexpr int mostShown = 200;
    LoadedPack loaded = loadPack(folder);
    QStringList errors;
    for (const Problem &problem : loaded.problems) {
        if (problem.isError())
            errors.append(problem.toString());
    }
    if (errors.size() > mostShown) {
        const int more = int(errors.size()) - mostShown;
        errors = errors.first(mostShown) << Game::tr("“sefer validate” lists %n more error(s).", nullptr, more);
    }
    if (!errors.isEmpty())
        return failure(errors.join('\n'));
    if (stagesOf(loaded.pack).empty())
        return failure(PackText::tr("The campaign has no levels yet."));
    return std::move(loaded.pack);
}

// Pictures are drawn from files, so an exported pack is played from a folder.
Result<Pack> unpack(const QString &path, const QString &folder)
{
    const PackFiles present = readPack(folder).files;
    return savePack(folder, present, changesBetween(present, readPack(path).files)).and_then([&] {
        return loadPlayable(folder);
    });
}

} // namespace

Result<> Game::usePack(const QString &path)
{
    const auto asFolder = [&](Pack &&pack) {
        return pack.folder.isEmpty() ? unpack(path, m_places.campaign(pack.manifest.id)) : std::move(pack);
    };
    return loadPlayable(path).and_then(asFolder).transform([&](Pack &&pack) {
        m_pack = std::make_unique<const Pack>(std::move(pack));
        m_isStale = false;
        m_language.usePack(*m_pack);
        m_translation.usePack(*m_pack);
        emit m_preferences.languageChanged(); // it may bring languages of its own
        m_shelf.show(*m_pack);
        m_replays.usePack(*m_pack);
        m_tent.usePack(*m_pack);
        m_hall.usePack(*m_pack);
        m_online.usePack(*m_pack);
        useArtOf(*m_pack);
        emit campaignChanged();
    });
}

QList<CampaignInfo> Game::campaigns() const
{
    QStringList folders = QStringList{Pack::builtInFolder, m_pack->folder} + m_preferences.recentPacks();
    folders.removeDuplicates();
    QList<CampaignInfo> infos;
    for (const QString &folder : std::as_const(folders)) {
        const QJsonObject manifest = readFile(folder + '/' + Pack::manifestFile, maxPackFileBytes)
                                         .and_then(parseJsonObject)
                                         .value_or(QJsonObject());
        const bool builtIn = folder == Pack::builtInFolder;
        const QString title =
            folder == m_pack->folder ? campaignTitle() : manifest["title"].toString(QDir(folder).dirName());
        infos.append({folder, builtIn ? tr("The built-in campaign") : title,
                      builtIn ? QString() : QDir::toNativeSeparators(folder), folder == m_pack->folder});
    }
    return infos;
}

QList<FigureLook> Game::heroes() const
{
    QList<FigureLook> looks;
    for (const Unit *unit : pawnTypesIn(*m_pack, stagesOf(*m_pack)))
        looks.append({lookOf(*m_pack, {.unit = unit->id})});
    return looks.mid(0, figuresOnTitle);
}

// The first that the campaign meets, with its first boss last.
QList<FigureLook> Game::villains() const
{
    QStringList common;
    QStringList bosses;
    for (const Stage &stage : stagesOf(*m_pack)) {
        for (const Placement &enemy : m_pack->formations.at(stage.level->formation).enemies)
            (m_pack->units.at(enemy.unit).boss ? bosses : common).append(enemy.unit);
    }
    common.removeDuplicates();
    bosses = bosses.mid(0, 1);
    QList<FigureLook> looks;
    for (const QString &id : common.mid(0, figuresOnTitle - bosses.size()) + bosses)
        looks.append({lookOf(*m_pack, {.unit = id})});
    return looks;
}

void Game::noteSaved(const QString &folder)
{
    m_isStale = m_isStale || QFileInfo(folder) == QFileInfo(m_pack->folder);
}

void Game::catchUp()
{
    if (m_isStale && m_shown && m_place == Place::Title) {
        m_isStale = false; // also if it cannot be played now, which is said once
        openCampaign(QString(m_pack->folder));
    }
}

bool Game::openCampaign(const QString &path)
{
    endPlaytest();
    if (!mayLeave(false))
        return false;
    leave();
    if (const Result<> opened = usePack(path); !opened) {
        emit notice(tr("This campaign cannot be played"), path + "\n\n" + opened.error());
        return false;
    }
    m_preferences.addRecentPack(m_pack->folder);
    return true;
}

} // namespace sefer
