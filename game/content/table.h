#pragma once

#include "game/content/packpaths.h"
#include "game/content/records.h"

#include <QHash>
#include <QMap>

#include <memory>
#include <stdexcept>

namespace sefer {

/// The records of one kind, in the order of their files, found by id. Copies share the records.
template<class R, Kind K>
class Table {
    using Records = QMap<QString, std::shared_ptr<const R>>;

public:
    using Type = R;
    static constexpr Kind kind = K;

    struct Iterator {
        using value_type = R;
        using difference_type = qsizetype;

        const R &operator*() const { return **at; }
        const R *operator->() const { return at->get(); }
        Iterator &operator++()
        {
            ++at;
            return *this;
        }
        Iterator operator++(int) { return {at++}; }
        bool operator==(const Iterator &) const = default;

        Records::const_iterator at;
    };

    /// In place of any record in the same file. Of two records with one id, that of the first file is found.
    void add(R record)
    {
        if (record.file.isEmpty())
            record.file = fileOf(kind, record.id);
        remove(record.file);
        const auto shared = std::make_shared<const R>(std::move(record));
        m_records.insert(shared->file, shared);
        index(shared.get());
    }

    void remove(const QString &file)
    {
        const std::shared_ptr<const R> removed = m_records.take(file);
        if (!removed || m_shadowed.remove({removed->id, file}) > 0)
            return;
        m_index.remove(removed->id);
        if (const auto next = m_shadowed.lowerBound({removed->id, {}});
            next != m_shadowed.end() && next.key().first == removed->id) {
            m_index.insert(removed->id, *next);
            m_shadowed.erase(next);
        }
    }

    const R *find(const QString &id) const { return m_index.value(id); }
    const R *inFile(const QString &file) const { return m_records.value(file).get(); }

    /// For a reference in a valid pack.
    const R &at(const QString &id) const
    {
        if (const R *record = find(id))
            return *record;
        throw std::out_of_range("No record " + id.toStdString());
    }

    /// Today's id of each record that has had another.
    QHash<QString, QString> renames() const
    {
        QHash<QString, QString> newIds;
        for (const R &record : *this) {
            for (const QString &former : record.formerIds) {
                if (!find(former))
                    newIds.insert(former, record.id);
            }
        }
        return newIds;
    }

    Iterator begin() const { return {m_records.cbegin()}; }
    Iterator end() const { return {m_records.cend()}; }
    int size() const { return int(m_records.size()); }

private:
    void index(const R *record)
    {
        const R *&first = m_index[record->id];
        if (!first || record->file < first->file)
            std::swap(first, record);
        if (record)
            m_shadowed.insert({record->id, record->file}, record);
    }

    Records m_records;
    QHash<QString, const R *> m_index;
    QMap<std::pair<QString, QString>, const R *> m_shadowed; ///< Those whose id is taken, by id and file.
};

} // namespace sefer
