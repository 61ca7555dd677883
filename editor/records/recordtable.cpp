#include "editor/records/recordtable.h"

#include "editor/document/edits.h"
#include "editor/document/values.h"
#include "editor/document/wording.h"
#include "editor/fields/fieldwidget.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>
#include <QTableView>

namespace sefer {
namespace {

// Every word typed must be somewhere in the row's text.
class WordFilter : public QSortFilterProxyModel {
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

    void setText(const QString &text)
    {
        m_words = folded(text).split(' ', Qt::SkipEmptyParts);
        invalidateRowsFilter();
    }

private:
    bool filterAcceptsRow(int row, const QModelIndex &) const override
    {
        if (m_words.isEmpty())
            return true;
        const auto *records = static_cast<const RecordModel *>(sourceModel());
        QString text;
        for (int column = 0; column < records->columnCount(); ++column) {
            const Field *field = records->fieldAt(column);
            if (field && field->range.max == 0)
                text += records->index(row, column).data().toString() + '\n';
        }
        return std::ranges::all_of(m_words, [text = folded(text)](const QString &word) { return text.contains(word); });
    }

    QStringList m_words;
};

// The inspector's widgets, in a cell. A value is applied after its editor has closed, since it may move or rename rows.
class FieldDelegate : public QStyledItemDelegate {
public:
    FieldDelegate(Document &document, Selection &selection, const RecordModel &model, RecordTable *table)
        : QStyledItemDelegate(table)
        , m_document(document)
        , m_selection(selection)
        , m_model(model)
        , m_table(table)
    {
    }

private:
    QString fileOf(const QModelIndex &index) const
    {
        return m_model.fileAt(static_cast<const QSortFilterProxyModel *>(index.model())->mapToSource(index).row());
    }

    // A number stands off from the text in the next column.
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (option->displayAlignment & Qt::AlignRight)
            option->text += QChar(QChar::Nbsp) + QString(QChar::Nbsp);
    }

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &, const QModelIndex &index) const override
    {
        const Field &field = *m_model.fieldAt(index.column());
        FieldWidget *editor = FieldWidget::create(m_document, field, FieldWidget::Place::Cell, parent);
        const QStringList selected = m_table->selectedFiles();
        const QStringList files =
            selected.contains(fileOf(index)) && field.key != "id" ? selected : QStringList{fileOf(index)};
        editor->setProperty("files", files);
        editor->display(sharedValueAt(m_document, files, field.key));
        connect(editor, &FieldWidget::edited, editor,
                [editor](const QJsonValue &value) { editor->setProperty("value", value); });
        // The view sees only the outer widget, which never has the focus itself.
        connect(qApp, &QApplication::focusChanged, editor,
                [this, editor, cell = QPersistentModelIndex(index)](QWidget *from, QWidget *to) {
                    if (from && editor->isAncestorOf(from) && to && !editor->isAncestorOf(to)
                        && to->window() == editor->window() && m_table->view()->indexWidget(cell) == editor) {
                        auto *self = const_cast<FieldDelegate *>(this);
                        emit self->commitData(editor);
                        emit self->closeEditor(editor);
                    }
                });
        if (auto *line = editor->findChild<QLineEdit *>())
            line->selectAll();
        return editor;
    }

    void setEditorData(QWidget *, const QModelIndex &) const override { }

    void setModelData(QWidget *editor, QAbstractItemModel *, const QModelIndex &index) const override
    {
        static_cast<FieldWidget *>(editor)->finishTyping();
        const QVariant value = editor->property("value");
        if (!value.isValid())
            return;
        editor->setProperty("value", {});
        const auto apply = [this, files = editor->property("files").toStringList(),
                            key = m_model.fieldAt(index.column())->key, value] {
            if (const Result<> set = setValue(m_document, files, key, value.toJsonValue()); !set)
                emit m_selection.refused(set.error());
        };
        QMetaObject::invokeMethod(m_table, apply, Qt::QueuedConnection);
    }

    Document &m_document;
    Selection &m_selection;
    const RecordModel &m_model;
    RecordTable *m_table;
};

} // namespace

RecordTable::RecordTable(Document &document, Selection &selection, Kind kind, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_selection(selection)
    , m_kind(kind)
    , m_model(new RecordModel(document, kind, this))
    , m_proxy(new WordFilter(this))
    , m_filter(new QLineEdit)
    , m_view(new QTableView)
{
    m_proxy->setSourceModel(m_model);
    m_proxy->setSortRole(RecordModel::SortRole);
    m_proxy->setSortLocaleAware(true);
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setClearButtonEnabled(true);

    m_view->setObjectName(keyOf(kind));
    m_view->setAccessibleName(labelOf(kind));
    m_view->setModel(m_proxy);
    m_view->setItemDelegate(new FieldDelegate(document, selection, *m_model, this));
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setAlternatingRowColors(true);
    m_view->setShowGrid(false);
    m_view->setWordWrap(false);
    m_view->setTabKeyNavigation(false);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->setIconSize({28, 28});
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setDefaultSectionSize(
        kind == Kind::Units || kind == Kind::Equipment ? 32 : fontMetrics().height() + 9);
    QHeaderView *header = m_view->horizontalHeader();
    header->setHighlightSections(false);
    header->setSectionsMovable(true);
    header->setStretchLastSection(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    m_view->setSortingEnabled(true);
    for (int column = 0; column < m_model->columnCount(); ++column) {
        int width =
            std::max(header->sectionSizeHint(column), m_model->widthOf(column) * fontMetrics().horizontalAdvance('n'));
        for (const QString &choice : m_model->fieldAt(column) ? m_model->fieldAt(column)->choices : QStringList())
            width = std::max(width, fontMetrics().horizontalAdvance(choiceLabel(choice) + "nn"));
        header->resizeSection(column, width);
    }
    if (kind == Kind::Levels) {
        m_view->setDragDropMode(QAbstractItemView::InternalMove);
        m_view->setDragDropOverwriteMode(false);
    }

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_filter);
    column->addWidget(m_view);
    setFocusProxy(m_view);

    connect(m_filter, &QLineEdit::textChanged, static_cast<WordFilter *>(m_proxy), &WordFilter::setText);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RecordTable::publishSelection);
    connect(m_proxy, &QAbstractItemModel::modelAboutToBeReset, this,
            [this] { m_currentCell = {m_view->currentIndex().column(), m_view->currentIndex().row()}; });
    connect(m_proxy, &QAbstractItemModel::modelReset, this, &RecordTable::restoreSelection);
    connect(&selection, &Selection::changed, this, &RecordTable::showSelection);
    // Derived columns and problem marks depend on other records.
    connect(&document, &Document::changed, m_view->viewport(), qOverload<>(&QWidget::update));
}

QStringList RecordTable::selectedFiles() const
{
    return m_chosen;
}

void RecordTable::publishSelection()
{
    if (m_syncing)
        return;
    QMap<int, QString> files;
    for (const QItemSelectionRange &range : m_view->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            const int source = m_proxy->mapToSource(m_proxy->index(row, 0)).row();
            files.insert(source, m_model->fileAt(source));
        }
    }
    m_chosen = files.values();
    if (isVisible())
        m_selection.select(m_chosen);
}

void RecordTable::selectRows(const QStringList &files)
{
    const QScopedValueRollback syncing(m_syncing, true);
    const int column = std::max({m_view->currentIndex().column(), m_currentCell.x(), 0});
    m_currentCell = {};
    QList<int> rows;
    m_chosen.clear();
    for (const QString &file : files) {
        if (const int row = m_proxy->mapFromSource(m_model->index(m_model->rowOf(file), 0)).row(); row >= 0) {
            rows.append(row);
            m_chosen.append(file);
        }
    }
    std::ranges::sort(rows);
    QItemSelection ranges;
    for (qsizetype first = 0, last = 0; last < rows.size(); first = ++last) {
        while (last + 1 < rows.size() && rows[last + 1] == rows[last] + 1)
            ++last;
        ranges.select(m_proxy->index(rows[first], 0), m_proxy->index(rows[last], m_proxy->columnCount() - 1));
    }
    m_view->selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
    if (!rows.isEmpty())
        m_view->selectionModel()->setCurrentIndex(m_proxy->index(rows.constFirst(), column),
                                                  QItemSelectionModel::NoUpdate);
}

void RecordTable::showSelection()
{
    const QStringList files = m_selection.files();
    if (files.isEmpty() || kindOf(files.constFirst()) != m_kind || files == m_chosen)
        return;
    selectRows(files);
    if (m_chosen != files && !m_filter->text().isEmpty()) {
        {
            const QScopedValueRollback syncing(m_syncing, true);
            m_filter->clear();
        }
        selectRows(files);
    }
    m_view->scrollTo(m_view->currentIndex());
}

// It follows a rename. If the selected records have gone, the one now in their place takes over.
void RecordTable::restoreSelection()
{
    const int row = std::min(m_currentCell.y(), m_proxy->rowCount() - 1);
    QStringList files = m_chosen;
    std::ranges::replace(files, m_model->lastRename().first, m_model->lastRename().second);
    selectRows(files);
    m_view->scrollTo(m_view->currentIndex());
    if (m_chosen.isEmpty() && row >= 0)
        selectRows({m_model->fileAt(m_proxy->mapToSource(m_proxy->index(row, 0)).row())});
    if (isVisible())
        m_selection.select(m_chosen);
}

void RecordTable::activate()
{
    if (m_chosen.isEmpty() && m_proxy->rowCount() > 0)
        selectRows({m_model->fileAt(m_proxy->mapToSource(m_proxy->index(0, 0)).row())});
    m_selection.select(m_chosen);
}

void RecordTable::focusFilter()
{
    m_filter->setFocus(Qt::ShortcutFocusReason);
    m_filter->selectAll();
}

// As the rows and columns are shown: filtered, sorted and moved.
Result<> RecordTable::pasteCells(const QString &text)
{
    const QModelIndex current = m_view->currentIndex();
    const QHeaderView *header = m_view->horizontalHeader();
    PasteArea area{.kind = m_kind, .selectedIds = idsIn(m_document.pack(), m_chosen)};
    const int firstColumn = header->visualIndex(current.isValid() ? current.column() : m_model->columnOf("id"));
    for (int column = firstColumn; column < header->count(); ++column) {
        const Field *field = m_model->fieldAt(header->logicalIndex(column));
        area.keys.append(field ? field->key : QString());
    }
    int top = m_proxy->rowCount();
    for (const QItemSelectionRange &range : m_view->selectionModel()->selection())
        top = std::min(top, range.top());
    QStringList files;
    for (int row = top; row < m_proxy->rowCount(); ++row)
        files.append(m_model->fileAt(m_proxy->mapToSource(m_proxy->index(row, 0)).row()));
    area.ids = idsIn(m_document.pack(), files);
    return pasteInto(m_document, area, text);
}

void RecordTable::editId()
{
    const QModelIndex cell = m_view->currentIndex().siblingAtColumn(m_model->columnOf("id"));
    if (!cell.isValid() || m_view->isPersistentEditorOpen(cell))
        return;
    m_view->selectionModel()->setCurrentIndex(cell, QItemSelectionModel::NoUpdate);
    m_view->edit(cell);
}

} // namespace sefer
