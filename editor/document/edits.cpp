#include "editor/document/edits.h"

#include "editor/document/wording.h"
#include "game/balance/fingerprint.h"
#include "game/content/assets.h"
#include "game/content/outline.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

namespace sefer {
namespace {

QStringList textsOf(const QJsonValue &list)
{
    return list.toVariant().toStringList();
}

QJsonValue listOrNone(const QStringList &texts)
{
    return texts.isEmpty() ? QJsonValue() : QJsonArray::fromStringList(texts);
}

QString addTo(Draft &draft, Kind kind, const QString &wantedId, QJsonObject json)
{
    const QString id = draft.freeId(kind, wantedId);
    json["id"] = id;
    draft.set(fileOf(kind, id), json);
    return id;
}

QJsonObject newFormation(const Pack &pack)
{
    if (pack.units.size() == 0)
        return {};
    const auto isPawn = [&](const Unit &unit) {
        return std::ranges::any_of(pack.levels, [&](const Level &level) {
            return level.playerMelee == unit.id || level.playerRanged == unit.id;
        });
    };
    const auto enemy = std::ranges::find_if(pack.units, [&](const Unit &unit) { return !unit.boss && !isPawn(unit); });
    const Unit &unit = enemy == pack.units.end() ? *pack.units.begin() : *enemy;
    return {{"enemies", QJsonArray{toJson(Placement{unit.id, boardSize - 1, 3})}}};
}

// That of the level `near`, or else the last; null if there is none.
const Chapter *chapterForNewLevels(const Document &document, const QString &near)
{
    const Level *level = document.pack().levels.inFile(near);
    const Chapter *chapter = level ? chapterOf(document, level->id) : nullptr;
    return chapter || document.pack().chapters.size() == 0 ? chapter : chaptersOf(document.pack()).back();
}

QString addLevel(const Document &document, Draft &draft, const QString &near)
{
    const Pack &pack = document.pack();
    QJsonObject level = draft.json(near);
    if (!pack.levels.inFile(near)) {
        level = {};
        const auto firstOf = [&](AttackKind kind) {
            const auto unit = std::ranges::find(pack.units, kind, &Unit::kind);
            return unit == pack.units.end() ? QJsonValue::Undefined : QJsonValue(unit->id);
        };
        level.insert("player_melee", firstOf(AttackKind::Melee));
        level.insert("player_ranged", firstOf(AttackKind::Ranged));
        if (!level.contains("player_ranged"))
            level["ranged_limit"] = 0;
    }
    for (const char *own : {"name", "former_ids", "hint", "perks", "locked", "fingerprint"})
        level.remove(own);

    // A formation that has just been drawn, and has no level yet, is meant for this one.
    QSet<QString> used;
    for (const Level &other : pack.levels)
        used.insert(other.formation);
    const auto spare = std::ranges::find_if(pack.formations, [&](const Formation &one) {
        return !used.contains(one.id) && !document.isPublished(one.file);
    });
    // Named after its chapter, so that designers who add levels to different chapters get no clash in a merge.
    const Chapter *chapter = chapterForNewLevels(document, near);
    const QString id = draft.freeId(Kind::Levels, chapter ? chapter->id.left(50) + "-level" : "level");
    level["formation"] =
        spare != pack.formations.end() ? spare->id : addTo(draft, Kind::Formations, id, newFormation(pack));
    addTo(draft, Kind::Levels, id, level);
    listLevels(document, draft, {id}, near);
    return id;
}

QString addChapter(const Pack &pack, Draft &draft)
{
    int last = 0;
    for (const Chapter &chapter : pack.chapters)
        last = std::max(last, chapter.order);
    return addTo(draft, Kind::Chapters, "chapter", {{"order", last + 10.0}});
}

QString addMapTo(const Pack &pack, Draft &draft, const MapSketch &sketch)
{
    const Terrain *found = pack.terrains.find(sketch.terrain);
    found = found ? found : tactics::plainTerrainOf(pack);
    Terrain terrain = found ? *found : Terrain();
    if (!found)
        terrain.id = addTo(draft, Kind::Terrains, "meadow", {{"art", "meadow"}});
    Map map = tactics::blankMap(terrain, sketch.grid, sketch.size, sketch.outline);
    map.order = pack.maps.size() == 0 ? 10 : std::min(mapsOf(pack).back()->order, 999'990) + 10;
    map.players.assign(sketch.humans, {Control::Human});
    map.players.resize(sketch.humans + sketch.computers);
    return addTo(draft, Kind::Maps, "map", conciseJson(map));
}

QString commitAdding(Draft &draft, Kind kind, const QString &id)
{
    //: A step to undo; %1 is the new record's id.
    draft.commit(EditText::tr("Add “%1”").arg(id));
    return fileOf(kind, id);
}

// By the draft's state of the level and its formation.
void markAsGenerated(Draft &draft, const Level &level, const Formation &formation)
{
    draft.setValue(
        level.file, "fingerprint",
        fingerprintOf(fromJson<Level>(draft.json(level.file)), fromJson<Formation>(draft.json(formation.file))));
}

// A change that only follows a rename is no designer's edit of the level.
void keepGeneratedSo(const Pack &pack, Draft &draft, const QSet<QString> &changedFiles)
{
    for (const Level &level : pack.levels) {
        const Formation *formation = pack.formations.find(level.formation);
        if (formation && (changedFiles.contains(level.file) || changedFiles.contains(formation->file))
            && isAsGenerated(pack, level))
            markAsGenerated(draft, level, *formation);
    }
}

QSet<QString> relinkUses(const Document &document, Draft &draft, Kind kind, const QStringList &ids,
                         const Relink &relink)
{
    const QSet<QString> wanted(ids.begin(), ids.end());
    QSet<QString> users;
    for (const LivePack::Use &use : document.live().usesOf(kind, wanted))
        users.insert(use.file);
    for (const QString &user : std::as_const(users)) {
        draft.set(user, relinked(*schemaOfFile(user), draft.json(user), [&](const Field &field, const QString &name) {
                      return field.target == kind && wanted.contains(name) ? relink(field, name) : name;
                  }));
    }
    return users;
}

void placeLevels(const Pack &pack, Draft &draft, const QStringList &levelIds, const QString &chapterId,
                 const QString &before)
{
    const QSet<QString> moving(levelIds.begin(), levelIds.end());
    const auto stays = [&](const QString &id) { return !moving.contains(id); };
    for (const Chapter &chapter : pack.chapters) {
        QStringList levels = textsOf(draft.json(chapter.file)["levels"]);
        const auto place = std::count_if(levels.begin(), std::find(levels.begin(), levels.end(), before), stays);
        const bool lostAny = levels.removeIf(std::not_fn(stays)) > 0;
        if (chapter.id == chapterId)
            levels = levels.first(place) + levelIds + levels.sliced(place);
        if (lostAny || chapter.id == chapterId)
            draft.setValue(chapter.file, "levels", listOrNone(levels));
    }
}

// Not those of mere duplicates, whose uses belong to the other record.
QStringList idsOwnedBy(const Pack &pack, const QStringList &files)
{
    QStringList ids;
    for (const QString &file : files) {
        if (const Record *record = recordIn(pack, file);
            record && findRecord(pack, *kindOf(file), record->id) == record)
            ids.append(record->id);
    }
    return ids;
}

// One that is named after the only level that uses it. It is renamed and deleted with that level.
const Formation *ownFormation(const Document &document, const QString &levelFile)
{
    const Pack &pack = document.pack();
    const Level *level = pack.levels.inFile(levelFile);
    const bool isOwn =
        level && level->formation == level->id && std::ranges::count(pack.levels, level->id, &Level::formation) == 1;
    return isOwn ? pack.formations.find(level->id) : nullptr;
}

void rename(const Document &document, Draft &draft, const Record &record, const QString &newId)
{
    const QString &file = record.file;
    const Kind kind = *kindOf(file);
    const QString newFile = fileOf(kind, newId);
    // The second of two records with one id has no uses, and no save can mean it.
    const bool isTheOne = findRecord(document.pack(), kind, record.id)->file == file && isValidId(record.id);
    QStringList formerIds = record.formerIds;
    formerIds.removeAll(newId);
    if (isTheOne && document.isPublished(file))
        formerIds.append(record.id);
    if (isTheOne) {
        const QSet<QString> users =
            relinkUses(document, draft, kind, {record.id}, [&](const Field &, const QString &) { return newId; });
        if (kind == Kind::Units || kind == Kind::Perks)
            keepGeneratedSo(document.pack(), draft, users);
    }
    const QJsonObject json = draft.json(file);
    draft.remove(file);
    draft.set(newFile, json);
    draft.setValue(newFile, "id", newId);
    draft.setValue(newFile, "former_ids", listOrNone(formerIds));
}

} // namespace

const Record *recordIn(const Pack &pack, const QString &file)
{
    const Record *record = nullptr;
    if (const auto kind = kindOf(file))
        withTable(pack, *kind, [&](const auto &table) { record = table.inFile(file); });
    return record;
}

QStringList idsIn(const Pack &pack, const QStringList &files)
{
    QStringList ids;
    for (const QString &file : files) {
        if (const Record *record = recordIn(pack, file))
            ids.append(record->id);
    }
    return ids;
}

const Chapter *chapterOf(const Document &document, const QString &levelId)
{
    return document.pack().chapters.inFile(document.live().facts().firstListing.value(levelId).first);
}

QString slugOf(const QString &text)
{
    static const QRegularExpression others("[^a-z0-9_]+");
    return folded(text).replace(others, " ").left(56).trimmed().replace(' ', '-');
}

QString addRecord(Document &document, Kind kind, const QString &near)
{
    const Pack &pack = document.pack();
    Draft draft(document);
    QString id;
    switch (kind) {
    case Kind::Units:
        id = addTo(draft, kind, "unit", {});
        break;
    case Kind::Equipment:
        id = addTo(draft, kind, "item",
                   {{"sell_price", std::min(Equipment().sellPrice, pack.rules.campaign.lootBoxPrice)}});
        break;
    case Kind::Progressions:
        id = addTo(draft, kind, "curves", {});
        break;
    case Kind::Formations:
        id = addTo(draft, kind, "formation", newFormation(pack));
        break;
    case Kind::Levels:
        id = addLevel(document, draft, near);
        break;
    case Kind::Chapters:
        id = addChapter(pack, draft);
        break;
    case Kind::Abilities:
        id = addTo(draft, kind, "ability", {{"effects", QJsonArray{QJsonObject{{"kind", keyOf(EffectKind::Damage)}}}}});
        break;
    case Kind::Perks:
        id = addTo(draft, kind, "perk", {});
        break;
    case Kind::Sets:
        id = addTo(draft, kind, "set", {});
        break;
    case Kind::Terrains:
        id = addTo(draft, kind, "terrain", {});
        break;
    case Kind::Behaviours:
        id = addTo(draft, kind, "behaviour", conciseJson(defaultBehaviour()));
        break;
    case Kind::Cards:
        id = addTo(draft, kind, "card", {});
        break;
    case Kind::Champions:
        id = addTo(draft, kind, "champion", {});
        break;
    case Kind::Tribes:
        id = addTo(draft, kind, "tribe", {});
        break;
    case Kind::Decks:
        id = addTo(draft, kind, "deck",
                   conciseJson(Deck{.champion = pack.champions.size() > 0 ? pack.champions.begin()->id : QString()}));
        break;
    case Kind::Maps:
        id = addMapTo(pack, draft, {});
        break;
    }
    return commitAdding(draft, kind, id);
}

QString addMap(Document &document, const MapSketch &sketch)
{
    Draft draft(document);
    return commitAdding(draft, Kind::Maps, addMapTo(document.pack(), draft, sketch));
}

Result<QString> renameRecord(Document &document, const QString &file, const QString &newId)
{
    const Record record = *recordIn(document.pack(), file);
    const Kind kind = *kindOf(file);
    const QString newFile = fileOf(kind, newId);
    Draft draft(document);
    if (newId == record.id)
        return file;
    if (!isValidId(newId))
        return failure(EditText::tr("An id is made of a–z, 0–9, - and _, and at most 64 of them."));
    if (findRecord(document.pack(), kind, newId) || (newFile != file && document.live().isTaken(newFile)))
        //: %1 is the id that was typed.
        return failure(EditText::tr("The id “%1” is in use.").arg(newId));
    if (newFile != file && !record.formerIds.contains(newId) && !draft.isFree(kind, newId))
        return failure(
            //: %1 is the id that was typed.
            EditText::tr("“%1” is another record’s former id, which players’ saves may still use.").arg(newId));

    rename(document, draft, record, newId);
    if (const Formation *own = ownFormation(document, file); own && draft.isFree(Kind::Formations, newId)) {
        draft.setValue(newFile, "formation", newId);
        draft.set(fileOf(Kind::Formations, newId), draft.json(own->file));
        draft.setValue(fileOf(Kind::Formations, newId), "id", newId);
        draft.remove(own->file);
    }
    //: A step to undo; %1 is a record's old id, %2 its new one.
    draft.commit(EditText::tr("Rename “%1” to “%2”").arg(record.id, newId));
    return newFile;
}

std::vector<LivePack::Use> usesOutside(const Document &document, const QStringList &files)
{
    const QStringList ids = idsOwnedBy(document.pack(), files);
    auto uses = document.live().usesOf(*kindOf(files.constFirst()), {ids.begin(), ids.end()});
    std::erase_if(uses, [](const LivePack::Use &use) { return kindOf(use.file) == Kind::Chapters; });
    return uses;
}

void removeRecords(Document &document, const QStringList &files, const QString &replacement)
{
    const Pack &pack = document.pack();
    const Kind kind = *kindOf(files.constFirst());
    Draft draft(document);
    relinkUses(document, draft, kind, idsOwnedBy(pack, files),
               [&](const Field &field, const QString &) { return field.key == "levels" ? QString() : replacement; });
    // Players' pawns, items, abilities and perks become the replacement. A level does not count as cleared because
    // another was.
    if (const Record *heir = findRecord(pack, kind, replacement);
        heir && (kind == Kind::Units || kind == Kind::Equipment || kind == Kind::Abilities || kind == Kind::Perks)) {
        QStringList formerIds = heir->formerIds;
        for (const QString &file : files) {
            formerIds += recordIn(pack, file)->formerIds;
            if (document.isPublished(file))
                formerIds += idsOwnedBy(pack, {file});
        }
        draft.setValue(heir->file, "former_ids", listOrNone(formerIds));
    }
    for (const QString &file : files) {
        draft.remove(file);
        if (const Formation *own = ownFormation(document, file))
            draft.remove(own->file);
    }
    draft.commit(nameOfDeleting(idsIn(pack, files)));
}

void moveLevels(Document &document, const QStringList &levelIds, const QString &chapterId, const QString &before)
{
    Draft draft(document);
    placeLevels(document.pack(), draft, levelIds, chapterId, before);
    draft.commit(nameOfMoving(levelIds));
}

void shiftLevels(Document &document, const QStringList &levelIds, int direction)
{
    const std::vector<const Chapter *> chapters = chaptersOf(document.pack());
    const QString &leader = direction < 0 ? levelIds.constFirst() : levelIds.constLast();
    const Chapter *chapter = chapterOf(document, leader);
    if (!chapter)
        return;
    const qsizetype neighbour = chapter->levels.indexOf(leader) + direction;
    const auto next = std::ranges::find(chapters, chapter) - chapters.begin() + direction;
    if (neighbour >= 0 && neighbour < chapter->levels.size())
        moveLevels(document, levelIds, chapter->id, chapter->levels.value(direction < 0 ? neighbour : neighbour + 1));
    else if (next >= 0 && next < std::ssize(chapters))
        moveLevels(document, levelIds, chapters[next]->id, direction < 0 ? QString() : chapters[next]->levels.value(0));
}

void handToGenerator(Document &document, const QStringList &levelFiles)
{
    const Pack &pack = document.pack();
    Draft draft(document);
    for (const QString &file : levelFiles) {
        const Level &level = *pack.levels.inFile(file);
        draft.setValue(file, "locked", {});
        if (const Formation *formation = pack.formations.find(level.formation))
            markAsGenerated(draft, level, *formation);
    }
    draft.commit(EditText::tr("Hand %n level(s) to the generator", nullptr, int(levelFiles.size())));
}

void listLevels(const Document &document, Draft &draft, const QStringList &levelIds, const QString &near)
{
    const Pack &pack = document.pack();
    if (const Chapter *chapter = chapterForNewLevels(document, near)) {
        const qsizetype place = chapter->levels.indexOf(idsIn(pack, {near}).value(0));
        placeLevels(pack, draft, levelIds, chapter->id, place < 0 ? QString() : chapter->levels.value(place + 1));
    } else {
        draft.setValue(fileOf(Kind::Chapters, addChapter(pack, draft)), "levels", listOrNone(levelIds));
    }
}

Result<QString> importArt(Document &document, const QString &source, const QStringList &files, const Field &field)
{
    const QString suffix = '.' + QFileInfo(source).suffix().toLower();
    if (suffix != ".svg" && suffix != ".png")
        return failure(EditText::tr("A picture must be an SVG or a PNG file."));
    const auto bytes = readFile(source, maxPackFileBytes);
    if (const auto sound = bytes.and_then([&](const QByteArray &content) { return inspectPicture(suffix, content); });
        !sound)
        return failure(sound.error());

    // A picture of that name may be in use elsewhere, so a different one gets a name of its own.
    const QString slug = slugOf(QFileInfo(source).completeBaseName());
    const QString stem = slug.isEmpty() ? "picture" : slug;
    const auto fileFor = [&](const QString &name) { return artFolderOf(field.artKind) + name + suffix; };
    const auto isOther = [&](const QString &name) {
        return contentOf(document.live().files(), fileFor(name)) != *bytes
               && (document.live().isTaken(fileFor(name)) || !findArt(document.pack(), field.artKind, name).isEmpty());
    };
    QString name = stem;
    for (int number = 2; isOther(name); ++number)
        name = stem + '-' + QString::number(number);

    Draft draft(document);
    draft.setBytes(fileFor(name), *bytes);
    for (const QString &file : files)
        draft.setValue(file, field.key, name);
    //: A step to undo; %1 is a picture's name.
    draft.commit(EditText::tr("Import “%1”").arg(name));
    return name;
}

} // namespace sefer
