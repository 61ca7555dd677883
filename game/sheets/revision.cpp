#include "game/sheets/revision.h"

#include "game/content/jsonedits.h"
#include "game/content/jsonfile.h"
#include "game/sheets/comparison.h"
#include "game/sheets/levelplacing.h"

#include <QJsonArray>
#include <QtConcurrentMap>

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
            m_levels.table = difference.table;
        if (kind == Kind::Levels && difference.action == Remove)
            m_levels.removed.insert(difference.id);
    }

    Outcome<FileChanges> finish() &&
    {
        if (m_isRearranged && m_errors.empty())
            listLevels();
        if (!m_errors.empty())
            return std::unexpected(m_errors);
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
        } else if (difference.record->isBare) {
            error(difference, difference.record->row, "id",
                  SheetText::tr(
                      "The row has an id and nothing else, as a heading would. Delete it, or fill in a value."));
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
            m_levels.added.append(difference.id);
        }
        for (const Given &given : difference.record->values)
            set(difference, given, m_renames.followedIn(*given.field, given.value), json);
    }

    void set(const Difference &difference, const Given &given, const QJsonValue &value, QJsonObject &json)
    {
        const Field &field = *given.field;
        if (isPlace(difference, field)) {
            LevelMoves::Move &move = m_levels.moves[difference.id];
            (field.key == "number" ? move.number : move.chapter) = &given;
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

    void listLevels()
    {
        std::vector<Chapter> list = chapters();
        const auto placed = placeLevels(m_live, list, m_levels);
        if (!placed) {
            m_errors = placed.error();
            return;
        }
        if (list.size() < placed->size()) {
            Chapter &first = list.emplace_back();
            first.file = sefer::fileOf(Kind::Chapters, "chapter");
            m_removed.remove(first.file);
            edit(first.file)["id"] = "chapter";
        }
        for (size_t i = 0; const QStringList &levels : *placed) {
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
    LevelMoves m_levels;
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
