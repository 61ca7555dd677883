#include "editor/window/placelist.h"

#include "editor/widgets/labels.h"

#include <QApplication>
#include <QHeaderView>

namespace sefer {

class PlaceList::Model : public QAbstractTableModel {
public:
    Model(Content content, QObject *parent)
        : QAbstractTableModel(parent)
        , m_content(content)
    {
    }

    void setPlaces(Problems newPlaces)
    {
        if (newPlaces == places)
            return;
        beginResetModel();
        places = std::move(newPlaces);
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(places.size()); }
    int columnCount(const QModelIndex &) const override { return m_content == Content::Faults ? 3 : 2; }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const Problem &place = places.at(index.row());
        if (role == Qt::DisplayRole)
            return std::array{place.file, place.field, place.message}.at(index.column());
        if (role == Qt::ToolTipRole)
            return plainTip(place.message);
        if (role == Qt::DecorationRole && index.column() == 0 && m_content == Content::Faults)
            return QApplication::style()->standardIcon(place.isError() ? QStyle::SP_MessageBoxCritical
                                                                       : QStyle::SP_MessageBoxWarning);
        return {};
    }

    QVariant headerData(int section, Qt::Orientation, int role) const override
    {
        if (section < 0 || section >= columnCount({}))
            return {};
        if (role != Qt::DisplayRole)
            return {};
        //: A column's heading.
        return std::array{PlaceList::tr("File"),
                          //: A column's heading: a named value in a file.
                          PlaceList::tr("Field"), PlaceList::tr("Problem")}
            .at(section);
    }

    Problems places;

private:
    Content m_content;
};

PlaceList::PlaceList(Content content, QWidget *parent)
    : QTreeView(parent)
    , m_model(new Model(content, this))
{
    setModel(m_model);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->resizeSection(0, 32 * fontMetrics().horizontalAdvance('n'));
    header()->resizeSection(1, 19 * fontMetrics().horizontalAdvance('n'));
    const auto choose = [this](const QModelIndex &index) {
        const Problem place = m_model->places.at(index.row());
        emit chosen(place.file, place.field);
    };
    connect(this, &QTreeView::clicked, this, choose);
    connect(this, &QTreeView::activated, this, choose);
}

void PlaceList::setPlaces(Problems places)
{
    m_model->setPlaces(std::move(places));
}

} // namespace sefer
