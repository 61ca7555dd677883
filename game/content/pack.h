#pragma once

#include "game/content/recordschemas.h"

#include <QHash>
#include <QSet>

namespace sefer {

/// The records of one kind, found by id.
template<class R, Kind K>
class Table {
public:
    using Type = R;
    static constexpr Kind kind = K;

    /// Of two records with one id the first is found; validate() reports the second.
    void add(R record)
    {
        if (record.file.isEmpty())
            record.file = keyOf(kind) + '/' + record.id + ".json";
        if (!m_index.contains(record.id))
            m_index.insert(record.id, m_records.size());
        m_records.push_back(std::move(record));
    }

    const R *find(const QString &id) const
    {
        const auto found = m_index.constFind(id);
        return found == m_index.cend() ? nullptr : &m_records[*found];
    }

    /// For a reference in a valid pack.
    const R &at(const QString &id) const { return m_records.at(m_index.value(id, m_records.size())); }

    /// Today's id of each record that has had another.
    QHash<QString, QString> renames() const
    {
        QHash<QString, QString> newIds;
        for (const R &record : m_records) {
            for (const QString &former : record.formerIds) {
                if (!find(former))
                    newIds.insert(former, record.id);
            }
        }
        return newIds;
    }

    auto begin() const { return m_records.begin(); }
    auto end() const { return m_records.end(); }
    int size() const { return int(m_records.size()); }

private:
    std::vector<R> m_records;
    QHash<QString, size_t> m_index;
};

/// A campaign's whole content. The rules take only packs in which validate() finds no error.
struct Pack {
    static constexpr QLatin1String manifestFile{"pack.json"};
    static constexpr QLatin1String rulesFile{"rules.json"};
    static constexpr QLatin1String builtInFolder{":/pack"};

    QString folder;
    Manifest manifest;
    Rules rules;
    Table<Unit, Kind::Units> units;
    Table<Equipment, Kind::Equipment> equipment;
    Table<Progression, Kind::Progressions> progressions;
    Table<Formation, Kind::Formations> formations;
    Table<Level, Kind::Levels> levels;
    Table<Chapter, Kind::Chapters> chapters;
    QSet<QString> unreadableFiles; ///< So that one broken file does not also fail every reference to it.
};

template<class AnyPack, class Visitor>
void forEachTable(AnyPack &pack, const Visitor &visit)
{
    visit(pack.units);
    visit(pack.equipment);
    visit(pack.progressions);
    visit(pack.formations);
    visit(pack.levels);
    visit(pack.chapters);
}

/// One file's worth of a pack, for code that treats all kinds alike.
struct Document {
    QString file;
    const Schema *schema;
    QJsonObject json;
};

/// Every record, then the rules, then the manifest.
void forEachDocument(const Pack &pack, const std::function<void(const Document &)> &visit);

/// A level in its place in the campaign. The numbers count from 1.
struct Stage {
    const Level *level;
    const Chapter *chapter;
    int number;
    int chapterNumber;
};

/// The levels as they are played: chapters by their order and then their id, each with the levels that it lists.
std::vector<Stage> stagesOf(const Pack &pack);

/// Equal for packs that play alike: it covers no text and no art.
QString ruleHash(const Pack &pack);

/// The SVG file of that name, the pack's own or else the built-in one; empty if there is neither.
QString findArt(const QString &packFolder, ArtKind kind, const QString &name);

} // namespace sefer
