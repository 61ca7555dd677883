#pragma once

#include "game/battle/battle.h"
#include "game/campaign/profile.h"
#include "game/content/packio.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace sefer::testing {

/// 8 against 16 as level 1, and eight guards against eight as level 2.
const Pack &referencePack();
const Pack &builtInPack();
/// A copy of the built-in pack that shares no record with it, cut off after that many chapters.
Pack firstChapters(int count);
BattleSetup basicSetup(const Pack &pack, int levelNumber);

/// A full company in mixed gear, with 1,250 gold, at that level of the built-in campaign.
Profile veteran(int levelNumber);

/// A small campaign in memory, with round numbers: pawns "sword", "bow" and (from l3) "lance"; the enemy "rat";
/// the items "cap", "plate", "boots", "sling", "club" and (from l2) "helm"; the levels l1, l2 and l3.
Pack smallPack();

/// Adds the records of a JSON list.
template<class R, Kind K>
void add(Table<R, K> &table, const QByteArray &records)
{
    for (const auto &json : QJsonDocument::fromJson(records).array())
        table.add(fromJson<R>(json.toObject()));
}

/// For changing a record in place, and so in every copy of the pack. Its id must stay.
template<class R, Kind K>
R &edit(Table<R, K> &table, const QString &id)
{
    return const_cast<R &>(table.at(id));
}

/// The table without one record.
template<class R, Kind K>
R take(Table<R, K> &table, const QString &id)
{
    R taken = table.at(id);
    table.remove(taken.file);
    return taken;
}

QStringList idsOf(const QList<Item> &items);

PackFiles filesOf(const Pack &pack);

/// A pack on the disk, to be broken file by file.
class PackOnDisk {
public:
    explicit PackOnDisk(const Pack &pack);

    QString path() const { return m_folder.filePath("pack"); }
    QByteArray read(const QString &file) const;
    void write(const QString &file, const QByteArray &bytes) const;
    void set(const QString &file, const QString &key, const QJsonValue &value) const;

private:
    QTemporaryDir m_folder;
};

} // namespace sefer::testing
