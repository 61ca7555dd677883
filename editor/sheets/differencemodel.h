#pragma once

#include "game/sheets/import.h"

#include <QAbstractTableModel>

namespace sefer {

/// An import's differences, each with a tick for whether it is taken. Conflicts come first, and removals last.
class DifferenceModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using Filter = std::function<bool(const sheets::Difference &)>;

    using QAbstractTableModel::QAbstractTableModel;

    const std::optional<sheets::Import> &import() const { return m_import; }
    void setImport(std::optional<sheets::Import> import);
    int count(const Filter &filter) const;
    void take(const Filter &filter, bool taken);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_order.size()); }
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    std::optional<sheets::Import> m_import;
    std::vector<size_t> m_order;
};

} // namespace sefer
