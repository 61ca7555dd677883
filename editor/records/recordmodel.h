#pragma once

#include "editor/document/document.h"

#include <QAbstractTableModel>

namespace sefer {

/// The records of one kind, with a column for each field that fits a cell and a few that are derived.
/// Levels are in the campaign's order, and can be dragged into another.
class RecordModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Role { SortRole = Qt::UserRole };

    RecordModel(Document &document, Kind kind, QObject *parent);

    const QString &fileAt(int row) const { return m_files.at(row); }
    /// -1 if it has none.
    int rowOf(const QString &file) const { return m_rows.value(file, -1); }
    /// Null for a derived column.
    const Field *fieldAt(int column) const { return m_columns.at(column).field; }
    int columnOf(const QString &key) const;
    /// From one file to another, if that is how the rows last changed.
    const std::pair<QString, QString> &lastRename() const { return m_lastRename; }
    /// In characters.
    int widthOf(int column) const;

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_files.size()); }
    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_columns.size());
    }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

    QStringList mimeTypes() const override;
    QMimeData *mimeData(const QModelIndexList &indexes) const override;
    bool dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                      const QModelIndex &parent) override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }

private:
    struct Column {
        QString title;
        const Field *field = nullptr;
        std::function<QVariant(const QString &file)> derive;
    };

    void addColumns();
    QStringList listFiles();
    void follow(const Document::Change &change);
    QVariant valueOf(const QString &file, const Column &column, bool forSorting) const;
    std::optional<Problem> problemAt(const QString &file, const Column &column) const;

    Document &m_document;
    Kind m_kind;
    std::vector<Column> m_columns;
    QStringList m_files;
    QHash<QString, int> m_rows;
    std::pair<QString, QString> m_lastRename;
    int m_listedLevels = 0;
};

} // namespace sefer
