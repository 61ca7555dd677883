#include "editor/sheets/differencemodel.h"

#include "editor/widgets/labels.h"
#include "game/sheets/summary.h"

#include <numeric>
#include <span>

namespace sefer {

using sheets::Difference;

void DifferenceModel::setImport(std::optional<sheets::Import> import)
{
    beginResetModel();
    m_import = std::move(import);
    const std::span<const Difference> all = m_import ? m_import->differences : std::span<const Difference>();
    m_order.resize(all.size());
    std::iota(m_order.begin(), m_order.end(), 0);
    std::ranges::stable_sort(m_order, {}, [&](size_t i) { return std::pair(!all[i].isConflict, all[i].action); });
    endResetModel();
}

int DifferenceModel::count(const Filter &filter) const
{
    return m_import ? int(std::ranges::count_if(m_import->differences, filter)) : 0;
}

void DifferenceModel::take(const Filter &filter, bool taken)
{
    if (!m_import)
        return;
    for (Difference &difference : m_import->differences)
        difference.isTaken = filter(difference) ? taken : difference.isTaken;
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int DifferenceModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : sheets::DifferenceColumnCount;
}

QVariant DifferenceModel::data(const QModelIndex &index, int role) const
{
    if (!m_import)
        return {};
    const Difference &difference = m_import->differences.at(m_order.at(index.row()));
    const auto column = sheets::DifferenceColumn(index.column());
    switch (role) {
    case Qt::DisplayRole:
        return describe(difference, column);
    case Qt::ToolTipRole:
        return plainTip(describe(difference, column));
    case Qt::CheckStateRole:
        return column == sheets::What ? QVariant(difference.isTaken ? Qt::Checked : Qt::Unchecked) : QVariant();
    case Qt::ForegroundRole:
        if (column == sheets::What && (difference.isConflict || difference.action == Difference::Action::Remove))
            return colourOf(difference.isConflict ? Tone::Error : Tone::Warning);
        // The side that loses is grey.
        return column == (difference.isTaken ? sheets::InPack : sheets::InSheet) ? colourOf(Tone::Quiet) : QVariant();
    default:
        return {};
    }
}

bool DifferenceModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::CheckStateRole || !m_import)
        return false;
    m_import->differences.at(m_order.at(index.row())).isTaken = value.toInt() == Qt::Checked;
    emit dataChanged(index, index.siblingAtColumn(columnCount() - 1));
    return true;
}

QVariant DifferenceModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (section < 0 || section >= columnCount({}))
        return {};
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? titleOf(sheets::DifferenceColumn(section))
                                                                    : QVariant();
}

Qt::ItemFlags DifferenceModel::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.column() == sheets::What);
}

} // namespace sefer
