#include "game/sheets/revision.h"

#include "game/content/jsonedits.h"
#include "game/content/jsonfile.h"
#include "game/sheets/comparison.h"
#include "game/sheets/levelorder.h"

#include <QJsonArray>
#include <QtConcurrentMap>

#include <span>

namespace sefer::sheets {
namespace {

using enum Difference::Action;

bool isPlace(const Difference &difference, const Field &field)
{
    return difference.table->layout->kind == Kind::Levels && (field.key == "number" || field.key == "chapter");
}

class Revision {
public:
    explicit Revision(const LivePack &live)
        : m_live(live)
        , m_renames(live.pack())
    {
    }

    void take(const Difference &difference)
    {
        const QString file = fileOf(m_live.pack(), difference);
        const std::optional<Kind> kind = difference.table->layout->kind;
        if (difference.action != Change && (kind == Kind::Levels || kind == Kind::Chapters))
            m_isRearranged = true;
        if (difference.action == Remove)
            m_removed.insert(file);
        else if (difference.action == Add)
            add(difference, file);
        else
            set(difference, *difference.given, difference.inSheet, edit(file));
        if (kind == Kind::Levels)
            m_levelTable = difference.table;
    }

    Outcome<FileChanges> finish() &&
    {
        if (m_isRearranged && m_errors.empty())
            placeLevels();
        if (!m_errors.empty())
            return tl::unexpected(m_errors);
        QStringList files = m_json.keys();
        files.removeIf([this](const QString &file) { return m_live.json(file) == m_json.value(file); });
        files.sort();
        const std::function format = [this](const QString &file) { return formatJson(m_json.value(file)); };
        const auto texts = QtConcurrent::blockingMapped<QByteArrayList>(files, format);
        FileChanges changes;
        for (qsizetype i = 0; i < files.size(); ++i)
            changes.insert(changes.cend(), files[i], texts[i]);
        for (const QString &file : std::as_const(m_removed))
            changes.insert(file, std::nullopt);
        return changes;
    }

private:
    // What the sheet changes of a level's place.
    struct Move {
        const Given *number = nullptr;
        const Given *chapter = nullptr;
    };

    void error(const Difference &difference, int row, const QString &key, const QString &message)
    {
        m_errors.push_back(difference.table->problemAt(row, key, message));
    }

    QJsonObject &edit(const QString &file)
    {
        if (!m_json.contains(file)) {
            if (m_live.isTaken(file) && !m_live.json(file))
                m_errors.push_back(
                    {file, {}, SheetText::tr("This file of the pack cannot be read, so it is not changed.")});
            m_json.insert(file, m_live.json(file).value_or(QJsonObject()));
        }
        return m_json[file];
    }

    void add(const Difference &difference, const QString &file)
    {
        static const QStringList sums{"total", "totals", "sum", "subtotal", "average", "toplam", "ortalama"};
        if (sums.contains(difference.id)) {
            //: %1 is a word such as "total".
            error(difference, difference.record->row, "id",
                  SheetText::tr("“%1” looks like a row of sums. Delete it, or give the record another id.")
                      .arg(difference.id));
        } else if (m_live.isTaken(file)) {
            //: %1 is a file of the pack.
            error(difference, difference.record->row, "id",
                  SheetText::tr("The pack has a file %1, which holds something else.").arg(file));
        }
        QJsonObject &json = m_json[file] = difference.inPack.toObject();
        json.insert(u"id", difference.id);
        if (difference.table->layout->kind == Kind::Levels) {
            json.remove("number");
            json.remove("chapter");
            m_newLevels.append(difference.id);
        }
        for (const Given &given : difference.record->values)
            set(difference, given, m_renames.followedIn(*given.field, given.value), json);
    }

    void set(const Difference &difference, const Given &given, const QJsonValue &value, QJsonObject &json)
    {
        const Field &field = *given.field;
        if (isPlace(difference, field)) {
            (field.key == "number" ? m_moves[difference.id].number : m_moves[difference.id].chapter) = &given;
            m_isRearranged = true;
            return;
        }
        const QJsonValue whole = field.members ? completed(difference, given, value.toArray()) : value;
        if (difference.table->layout->isRules())
            json = withValue(json, field.key, whole);
        else if (whole == field.defaultValue)
            json.remove(field.key);
        else
            json.insert(field.key, whole);
    }

    // The entries keep what the table has no columns for.
    QJsonArray completed(const Difference &difference, const Given &given, QJsonArray entries)
    {
        const QJsonArray former = difference.inPack.toArray();
        for (const Field *member : difference.table->missingMembers) {
            for (qsizetype i = 0; i < former.size() && !entries.isEmpty(); ++i) {
                const QJsonValue kept = valueIn(former[i].toObject(), *member);
                if (kept == member->defaultValue)
                    continue;
                if (entries.size() != former.size()) {
                    error(difference, given.row, {},
                          /*: %1 is a record's id, and %2 a column's name. */
                          SheetText::tr("“%1” has gained or lost rows, so the pack’s values of “%2” no longer match "
                                        "them. Add that column.")
                              .arg(difference.id, member->key));
                    return entries;
                }
                entries[i] = withValue(entries[i].toObject(), member->key, kept);
            }
        }
        return entries;
    }

    // As they will be, in the order of play.
    std::vector<Chapter> chapters() const
    {
        QMap<QString, Chapter> all;
        for (const Chapter &chapter : m_live.pack().chapters)
            all.insert(chapter.file, chapter);
        for (const auto [file, json] : m_json.asKeyValueRange()) {
            if (kindOf(file) == Kind::Chapters)
                (all[file] = fromJson<Chapter>(json)).file = file;
        }
        all.removeIf([this](const auto &chapter) { return m_removed.contains(chapter.key()); });
        std::vector<Chapter> list(all.cbegin(), all.cend());
        std::ranges::sort(list, {}, [](const Chapter &chapter) { return std::tie(chapter.order, chapter.id); });
        return list;
    }

    // If the sheet holds most of the campaign and numbers it without gaps, its numbers count no other level.
    QSet<QString> countedLevels() const
    {
        QSet<QString> ids;
        int highest = 0;
        for (const SheetRecord &level : m_levelTable ? std::span(m_levelTable->records) : std::span<SheetRecord>()) {
            ids.insert(m_renames.idOf(Kind::Levels, level.id));
            if (const Given *number = level.find("number"))
                highest = std::max(highest, number->value.toInt());
        }
        return highest <= ids.size() && 2 * ids.size() > m_live.pack().levels.size() ? ids : QSet<QString>();
    }

    // Nothing for one that is to be in no chapter.
    std::optional<LevelPlace> placeOf(const QString &id, const QJsonObject &now, const QHash<QString, int> &ranks)
    {
        const Move move = m_moves.value(id);
        const QString chapter =
            move.chapter ? m_renames.idOf(Kind::Chapters, move.chapter->value.toString()) : now["chapter"].toString();
        const bool hasNumber = move.number ? !move.number->value.isNull() : now.contains("number");
        const bool isNewWithoutAPlace = now.isEmpty() && !(move.number && move.chapter);
        if (chapter.isEmpty() && !hasNumber && !isNewWithoutAPlace)
            return {};
        if (move.chapter && !chapter.isEmpty() && !ranks.contains(chapter)) {
            m_errors.push_back(
                m_levelTable->problemAt(move.chapter->row, "chapter",
                                        PackText::tr("There is no “%1” in %2.").arg(chapter, keyOf(Kind::Chapters))));
        }
        LevelPlace place{id, ranks.value(chapter, -1), {}, move.chapter && !chapter.isEmpty()};
        if (move.number && hasNumber)
            place.number = claim(*move.number);
        return place;
    }

    int claim(const Given &given)
    {
        const int number = given.value.toInt();
        if (int &row = m_numberRows[number]; number < 1) {
            m_errors.push_back(m_levelTable->problemAt(given.row, "number", SheetText::tr("Levels count from 1.")));
        } else if (row != 0) {
            m_errors.push_back(m_levelTable->problemAt(
                given.row, "number", SheetText::tr("Row %1 has the same. Change or delete one.").arg(row)));
        } else {
            row = given.row;
        }
        return number;
    }

    void placeLevels()
    {
        std::vector<Chapter> list = chapters();
        QHash<QString, int> ranks;
        for (int rank = 0; const Chapter &chapter : list)
            ranks.insert(chapter.id, rank++);
        const Records current = recordsIn(m_live, layoutOf(Kind::Levels));
        const QSet<QString> counted = countedLevels();
        std::vector<LevelPlace> places;
        for (const QString &id : idsInOrder(m_live.pack(), layoutOf(Kind::Levels)) + m_newLevels) {
            if (const Level *level = m_live.pack().levels.find(id); level && m_removed.contains(level->file))
                continue;
            if (auto place = placeOf(id, current.value(id), ranks)) {
                place->isUncounted = !counted.isEmpty() && !counted.contains(id);
                places.push_back(*place);
            }
        }
        if (list.empty() && !places.empty()) {
            Chapter &first = list.emplace_back();
            first.file = sefer::fileOf(Kind::Chapters, "chapter");
            m_removed.remove(first.file);
            edit(first.file)["id"] = "chapter";
        }
        for (size_t i = 0; const QStringList &levels : arrangeLevels(places, int(list.size()))) {
            if (const Chapter &chapter = list[i++]; chapter.levels != levels)
                edit(chapter.file)["levels"] = QJsonArray::fromStringList(levels);
        }
    }

    const LivePack &m_live;
    const Renames m_renames;
    QHash<QString, QJsonObject> m_json;
    QSet<QString> m_removed;
    Problems m_errors;
    bool m_isRearranged = false;
    const SheetTable *m_levelTable = nullptr;
    QHash<QString, Move> m_moves;
    QStringList m_newLevels;
    QHash<int, int> m_numberRows;
};

} // namespace

QString fileOf(const Pack &pack, const Difference &difference)
{
    const std::optional<Kind> kind = difference.table->layout->kind;
    if (!kind)
        return Pack::rulesFile;
    const Record *record = findRecord(pack, *kind, difference.id);
    return record ? record->file : sefer::fileOf(*kind, difference.id);
}

Outcome<FileChanges> revise(const LivePack &live, const std::vector<Difference> &differences)
{
    Revision revision(live);
    for (const Difference &difference : differences) {
        if (difference.isTaken)
            revision.take(difference);
    }
    return std::move(revision).finish();
}

} // namespace sefer::sheets
