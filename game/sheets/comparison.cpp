#include "game/sheets/comparison.h"

#include "game/content/jsonedits.h"
#include "game/sheets/levelorder.h"

#include <QJsonArray>

namespace sefer::sheets {
namespace {

using enum Difference::Action;

const QJsonObject *find(const Records *records, const QString &id)
{
    if (!records)
        return nullptr;
    const auto found = records->constFind(id);
    return found == records->cend() ? nullptr : &*found;
}

// One record as the sheet is known to have had it.
struct Past {
    Past(const History &history, const QString &id)
        : exported(find(history.exported, id))
        , imported(find(history.lastImported, id))
    {
        if (imported && *imported == LastImport::removed())
            exported = imported = nullptr;
    }

    bool exists() const { return exported || imported; }
    bool wasImported(const Field &field) const { return imported && imported->contains(field.key); }

    /// Undefined if it is not known.
    QJsonValue value(const Field &field) const
    {
        if (wasImported(field))
            return valueIn(*imported, field);
        return exported ? valueIn(*exported, field) : QJsonValue::Undefined;
    }

    const QJsonObject *exported;
    const QJsonObject *imported;
};

class Comparison {
public:
    Comparison(const LivePack &live, const SheetTable &table, const History &history,
               std::vector<Difference> &differences, std::vector<Seen> &seen)
        : m_live(live)
        , m_table(table)
        , m_layout(*table.layout)
        , m_history(history)
        , m_differences(differences)
        , m_seen(seen)
        , m_current(recordsIn(live, m_layout))
        , m_renames(live.pack())
    {
    }

    void run()
    {
        m_inSheet.reserve(std::ssize(m_table.records));
        for (const SheetRecord &record : m_table.records)
            m_inSheet.insert(record.id);
        if (m_layout.kind == Kind::Levels && givesAnOrder(m_table, m_live.pack()))
            compareOrders();
        for (const SheetRecord &record : m_table.records) {
            QString id = m_layout.kind ? m_renames.idOf(*m_layout.kind, record.id) : record.id;
            if (id != record.id && m_inSheet.contains(id))
                id = record.id;
            m_inSheet.insert(id);
            if (const QJsonObject *inPack = find(&m_current, id))
                compareValues(record, id, *inPack);
            else
                offerAddition(record);
        }
        if (m_layout.kind && !m_current.isEmpty())
            offerRemovals();
    }

private:
    enum class Order { Kept, MovedInSheet, MovedInBoth };

    // A nested list is compared without the members that the table has no columns for.
    bool same(const Field &field, const QJsonValue &a, const QJsonValue &b) const
    {
        if (!field.members || m_table.missingMembers.empty())
            return isSameValue(field, a, b);
        const auto shown = [this](const QJsonValue &list) {
            QJsonArray entries;
            for (const auto &entry : list.toArray()) {
                QJsonObject members = entry.toObject();
                for (const Field *missing : m_table.missingMembers)
                    members.remove(missing->key);
                entries.append(members);
            }
            return entries;
        };
        return !a.isUndefined() && !b.isUndefined() && isSameValue(field, shown(a), shown(b));
    }

    qsizetype offer(Difference difference)
    {
        difference.table = &m_table;
        difference.isTaken = !difference.isConflict && difference.action != Remove;
        m_differences.push_back(std::move(difference));
        return m_differences.back().isConflict ? -1 : std::ssize(m_differences) - 1;
    }

    void see(const SheetRecord &record, const Given *given, qsizetype unlessDeclined = -1)
    {
        if (m_history.lastImported)
            m_seen.push_back({&m_table, &record, given, unlessDeclined});
    }

    // Finds the levels that the sheet has moved among the others, which a changed number alone does not show.
    void compareOrders()
    {
        const Field &field = *m_layout.field("number");
        const auto inPack = [&](const SheetRecord *level) {
            return m_current.value(m_renames.idOf(Kind::Levels, level->id)).value(field.key).toInt();
        };
        const auto known = [&](const SheetRecord &level) { return Past(m_history, level.id).value(field).toInt(); };
        const bool hasPast = !m_history.isOfAnotherPack && std::ranges::any_of(m_table.records, known);
        const auto former = [&](const SheetRecord &level) { return hasPast ? known(level) : inPack(&level); };
        std::vector<const SheetRecord *> levels = inSheetOrder(m_table, former);
        std::erase_if(levels, [&](const SheetRecord *level) { return former(*level) == 0 || inPack(level) == 0; });
        std::vector<const SheetRecord *> asInPack = levels;
        std::ranges::sort(asInPack, {}, inPack);

        const auto movedIn = [&](const std::vector<const SheetRecord *> &order, bool isSheet) {
            std::vector<Ranked> ranks;
            ranks.reserve(order.size());
            for (const SheetRecord *level : order)
                ranks.push_back({former(*level), isSheet && former(*level) == level->find(field.key)->value.toInt()});
            return outOfOrder(ranks);
        };
        const bool isAgreed = levels == asInPack;
        const std::vector<bool> movedInSheet = movedIn(levels, true);
        const std::vector<bool> movedInPack = movedIn(asInPack, false);
        for (size_t i = 0; i < levels.size(); ++i) {
            const size_t place = std::ranges::lower_bound(asInPack, inPack(levels[i]), {}, inPack) - asInPack.begin();
            const Order moved = movedInPack[place] || !hasPast ? Order::MovedInBoth : Order::MovedInSheet;
            m_orders.insert(levels[i]->find(field.key), !movedInSheet[i] || isAgreed ? Order::Kept : moved);
        }
    }

    void compareValues(const SheetRecord &record, const QString &id, const QJsonObject &json)
    {
        const Past past(m_history, record.id);
        if (!past.exists())
            see(record, nullptr);
        for (const Given &given : record.values) {
            const Field &field = *given.field;
            const bool isAsItWas = same(field, given.value, past.value(field));
            if (const auto order = m_orders.constFind(&given); order != m_orders.cend()) {
                const bool isConflict = *order == Order::MovedInBoth || mayBeStale(record, given, past);
                if (*order != Order::Kept)
                    see(record, &given,
                        offer({Change, isConflict, {}, {}, &record, &given, id, json[field.key], given.value}));
                else if (!isAsItWas)
                    see(record, &given);
                continue;
            }
            if (isAsItWas && (!m_history.isOfAnotherPack || past.wasImported(field)))
                continue;
            const QJsonValue inPack = valueIn(json, field);
            const QJsonValue inSheet = m_renames.followedIn(field, given.value);
            if (same(field, inSheet, inPack)) {
                if (!isAsItWas)
                    see(record, &given);
                continue;
            }
            const bool isConflict =
                !same(field, inPack, m_renames.followedIn(field, past.value(field))) || mayBeStale(record, given, past);
            see(record, &given, offer({Change, isConflict, {}, {}, &record, &given, id, inPack, inSheet}));
        }
    }

    // The cell has changed and the pack has not, and still the pack's value may be the newer.
    bool mayBeStale(const SheetRecord &record, const Given &given, const Past &past) const
    {
        const Field &field = *given.field;
        if (past.wasImported(field)) {
            return !m_history.isSurelyTheSameSheet && past.exported
                   && same(field, given.value, valueIn(*past.exported, field));
        }
        return std::ranges::any_of(m_history.importedFromCopies, [&](const Records *records) {
            const QJsonObject *copy = find(records, record.id);
            return copy && copy->contains(field.key) && same(field, given.value, valueIn(*copy, field));
        });
    }

    void offerAddition(const SheetRecord &record)
    {
        const Past past(m_history, record.id);
        const bool wasDeleted = past.imported || (past.exported && !m_history.isOfAnotherPack);
        if (wasDeleted && std::ranges::all_of(record.values, [&](const Given &given) {
                return same(*given.field, given.value, past.value(*given.field));
            }))
            return;
        const bool cameFromACopy = std::ranges::any_of(
            m_history.importedFromCopies, [&](const Records *records) { return records->contains(record.id); });
        const QJsonObject former = wasDeleted && past.exported ? *past.exported : QJsonObject();
        const qsizetype index = offer({Add, wasDeleted || cameFromACopy, {}, {}, &record, {}, record.id, former});
        see(record, nullptr, index);
        for (const Given &given : record.values) {
            if (m_history.lastImported && !same(*given.field, given.value, past.value(*given.field)))
                see(record, &given, index);
        }
    }

    void offerRemovals()
    {
        const bool hasPast = m_history.exported || (m_history.lastImported && !m_history.lastImported->isEmpty());
        for (const QString &id : idsInOrder(m_live.pack(), m_layout)) {
            if (m_inSheet.contains(id))
                continue;
            // One that the sheet never had is the pack's own addition.
            if (const Past past(m_history, id); past.exists() || !hasPast)
                offer({.action = Remove, .isConflict = wasEdited(m_current[id], past), .id = id});
        }
    }

    // A level's number follows those before it, so a new one is no edit of the level.
    bool wasEdited(const QJsonObject &json, const Past &past) const
    {
        return std::ranges::any_of(m_layout.fields, [&](const Field &field) {
            const QJsonValue former = m_renames.followedIn(field, past.value(field));
            return field.key != "number" && !former.isUndefined() && !same(field, valueIn(json, field), former);
        });
    }

    const LivePack &m_live;
    const SheetTable &m_table;
    const Layout &m_layout;
    const History &m_history;
    std::vector<Difference> &m_differences;
    std::vector<Seen> &m_seen;
    const Records m_current;
    const Renames m_renames;
    QSet<QString> m_inSheet;
    QHash<const Given *, Order> m_orders; ///< By a level's number.
};

} // namespace

Renames::Renames(const Pack &pack)
{
    forEachTable(pack, [this](const auto &table) {
        m_ids[size_t(table.kind)] = table.renames();
        m_isEmpty = m_isEmpty && m_ids[size_t(table.kind)].isEmpty();
    });
}

QJsonValue Renames::followedIn(const Field &field, const QJsonValue &value) const
{
    if (m_isEmpty)
        return value;
    return relinked(field, value, [this](const Field &link, const QString &id) { return idOf(link.target, id); });
}

void compareTable(const LivePack &live, const SheetTable &table, const History &history,
                  std::vector<Difference> &differences, std::vector<Seen> &seen)
{
    Comparison(live, table, history, differences, seen).run();
}

} // namespace sefer::sheets
