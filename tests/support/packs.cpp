#include "tests/support/packs.h"

#include "game/balance/shopper.h"
#include "game/campaign/camp.h"
#include "game/campaign/loot.h"
#include "game/campaign/perks.h"
#include "game/campaign/progress.h"
#include "game/content/jsonfile.h"
#include "game/content/livepack.h"

namespace sefer::testing {
namespace {

Pack loadOrDie(const QString &folder)
{
    LoadedPack loaded = loadPack(folder);
    if (hasErrors(loaded.problems))
        qFatal("%s", qPrintable(loaded.problems.front().toString()));
    return std::move(loaded.pack);
}

} // namespace

const Pack &referencePack()
{
    static const Pack pack = loadOrDie(":/data/reference-battle");
    return pack;
}

const Pack &builtInPack()
{
    static const Pack pack = loadOrDie(Pack::builtInFolder);
    return pack;
}

Pack firstChapters(int count)
{
    Pack pack = loadOrDie(Pack::builtInFolder);
    for (const Stage &stage : stagesOf(builtInPack())) {
        if (stage.chapterNumber <= count)
            continue;
        take(pack.formations, take(pack.levels, stage.level->id).formation);
        pack.chapters.remove(stage.chapter->file);
    }
    for (const Equipment &item : builtInPack().equipment) {
        if (!item.dropsFrom.isEmpty() && !pack.levels.find(item.dropsFrom))
            take(pack.equipment, item.id);
    }
    for (const Card &card : builtInPack().cards) {
        if (!pack.equipment.find(card.item))
            edit(pack.cards, card.id).item.clear();
    }
    return pack;
}

QStringList idsOf(const QList<Item> &items)
{
    QStringList ids;
    std::ranges::transform(items, std::back_inserter(ids), &Item::id);
    return ids;
}

BattleSetup basicSetup(const Pack &pack, int levelNumber)
{
    const Level &level = *stagesOf(pack).at(levelNumber - 1).level;
    return setupFor(pack, level, basicArmy(level));
}

Profile veteran(int levelNumber)
{
    const Pack &pack = builtInPack();
    Profile profile = newProfile(pack, "Akıncılar", 4);
    for (int number = 1; number < levelNumber; ++number)
        settleBattle(pack, profile, {true, number % 3 == 0, number % 4 != 1});
    while (const Level *level = levelOfferingPerks(pack, profile))
        std::ignore = choosePerk(pack, profile, level->perks[0]);
    for (const char *unit : {"azap", "sipahi", "mehter", "archer", "musketeer", "grenadier", "physician"})
        enlist(pack, profile, unit);
    for (Pawn &pawn : profile.pawns) {
        pawn.rank = 1 + levelNumber / 18;
        learnBest(pack, pawn);
    }
    profile.gold = 100'000;
    for (int box = 0; box < 44; ++box) {
        std::ignore = openLootBox(pack, profile).and_then([&] { return keepLoot(profile, QString(profile.offer[0])); });
        if (box == 30)
            std::ignore = autoEquip(pack, profile);
    }
    profile.gold = 1250;
    return profile;
}

Pack smallPack()
{
    Pack pack = LivePack({emptyPack("Small")}).pack();
    pack.rules.campaign.maxRank = 5;
    add(pack.progressions, R"([{"id": "drill", "health": [{"at": 0, "value": 100}, {"at": 1, "value": 500}]}])");
    add(pack.units, R"([{"id": "sword", "progression": "drill"}, {"id": "lance"},
                        {"id": "bow", "kind": "ranged", "attack_range": 8}, {"id": "rat", "health": 20, "damage": 2}])");
    add(pack.equipment, R"([{"id": "cap", "slot": "helmet", "bonus_health": 10, "loot_weight": 30},
                            {"id": "helm", "slot": "helmet", "bonus_health": 40, "drops_from": "l2", "sell_price": 200},
                            {"id": "plate", "slot": "vest", "bonus_health": 50, "bonus_attack_speed": 0.25},
                            {"id": "boots", "slot": "pants", "bonus_damage": 1, "bonus_attack_speed": 0.75},
                            {"id": "sling", "attack_kind": "ranged", "attack_range": 6, "projectile_speed": 9},
                            {"id": "club", "attack_kind": "melee", "attack_range": 2, "bonus_damage": 5}])");
    add(pack.formations, R"([{"id": "rat", "enemies": [{"unit": "rat"}]}])");
    add(pack.levels, R"([{"id": "l1", "formation": "rat", "gold_reward": 100, "melee_limit": 2, "ranged_limit": 1,
                          "player_melee": "sword", "player_ranged": "bow"},
                         {"id": "l2", "formation": "rat", "gold_reward": 200, "melee_limit": 3, "ranged_limit": 0,
                          "player_melee": "sword"},
                         {"id": "l3", "formation": "rat", "gold_reward": 300, "player_melee": "lance"}])");
    add(pack.chapters, R"([{"id": "one", "levels": ["l1", "l2"]}, {"id": "last", "order": 2, "levels": ["l3"]}])");
    return pack;
}

PackFiles filesOf(const Pack &pack)
{
    PackFiles files;
    forEachDocument(pack, [&](const PackDocument &document) { files[document.file] = formatJson(document.json); });
    return files;
}

PackOnDisk::PackOnDisk(const Pack &pack)
{
    if (const auto created = createPack(filesOf(pack), path()); !created)
        qFatal("%s", qPrintable(created.error()));
}

QByteArray PackOnDisk::read(const QString &file) const
{
    return readFile(path() + '/' + file, maxPackFileBytes).value();
}

void PackOnDisk::write(const QString &file, const QByteArray &bytes) const
{
    if (const Result<> written = writeFile(path() + '/' + file, bytes); !written)
        qFatal("%s", qPrintable(written.error()));
}

void PackOnDisk::set(const QString &file, const QString &key, const QJsonValue &value) const
{
    QJsonObject json = QJsonDocument::fromJson(read(file)).object();
    json.insert(key, value);
    write(file, QJsonDocument(json).toJson());
}

} // namespace sefer::testing
