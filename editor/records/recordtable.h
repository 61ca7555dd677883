#pragma once

#include "editor/document/selection.h"
#include "editor/records/recordmodel.h"
#include "editor/sheets/cellpaste.h"

#include <QWidget>

class QLineEdit;
class QSortFilterProxyModel;
class QTableView;

namespace sefer {

/// A sortable, filterable table of one kind of record. An edit in a cell goes to every selected row.
class RecordTable : public QWidget, public PasteTarget {
    Q_OBJECT

public:
    RecordTable(Document &document, Selection &selection, Kind kind, QWidget *parent = nullptr);

    /// Its own selection, which it keeps while another page is shown.
    QStringList selectedFiles() const;
    /// Makes that the editor's selection, taking the first row if there is none.
    void activate();
    void focusFilter();
    /// Starts editing the selected record's id.
    void editId();
    Result<> pasteCells(const QString &text) override;

    QTableView *view() const { return m_view; }

private:
    void showSelection();
    void restoreSelection();
    void selectRows(const QStringList &files);
    void publishSelection();

    Document &m_document;
    Selection &m_selection;
    Kind m_kind;
    RecordModel *m_model;
    QSortFilterProxyModel *m_proxy;
    QLineEdit *m_filter;
    QTableView *m_view;
    QStringList m_chosen;
    QPoint m_currentCell; ///< Column and row, as they were before the rows changed.
    bool m_syncing = false;
};

} // namespace sefer
