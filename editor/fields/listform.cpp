#include "editor/fields/listform.h"

#include "editor/document/edits.h"
#include "editor/document/values.h"
#include "editor/document/wording.h"
#include "editor/fields/fieldwidget.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/labels.h"

#include <QGridLayout>
#include <QJsonArray>
#include <QPushButton>
#include <QToolButton>

namespace sefer {

ListForm::ListForm(Document &document, Setup setup)
    : m_document(document)
    , m_setup(std::move(setup))
    , m_grid(new QGridLayout)
    , m_add(new QPushButton(icon("add"), m_setup.addText))
{
    m_add->setObjectName("add" + m_setup.entryName);
    for (int column = 1; const Field &field : *m_setup.list->members) {
        place(m_labels.emplace_back(plainLabel(labelOf(field))), 0, column);
        m_grid->setColumnStretch(column++, m_setup.isUpright ? 0 : 1);
    }
    if (m_setup.isUpright) {
        m_grid->setVerticalSpacing(3);
        m_grid->setColumnStretch(m_grid->columnCount(), 1);
    }
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(m_grid);
    column->addWidget(m_add, 0, Qt::AlignLeft);
    column->addStretch();
    connect(m_add, &QPushButton::clicked, this,
            [this] { std::ignore = setValue(m_document, {m_file}, m_setup.list->key, entries() << m_setup.fresh); });
}

QJsonArray ListForm::entries() const
{
    return m_file.isEmpty() ? QJsonArray() : valueAt(m_document, m_file, m_setup.list->key).toArray();
}

void ListForm::place(QWidget *widget, int entry, int field)
{
    m_grid->addWidget(widget, m_setup.isUpright ? field : entry, m_setup.isUpright ? entry : field);
}

void ListForm::addRow()
{
    const int index = int(m_rows.size());
    Row &row = m_rows.emplace_back();
    if (m_setup.heading)
        place(row.heading = m_setup.heading(index), index + 1, 0);
    for (const Field &field : *m_setup.list->members) {
        FieldWidget *widget = FieldWidget::create(m_document, field, FieldWidget::Place::Cell, this);
        widget->setObjectName(QString("%1[%2].%3").arg(m_setup.list->key).arg(index).arg(field.key));
        row.fields.push_back(widget);
        place(widget, index + 1, int(row.fields.size()));
        connect(widget, &FieldWidget::edited, this, [this, widget, index, &field](const QJsonValue &value) {
            if (std::exchange(m_lastEdited, widget) != widget || !value.isDouble())
                m_gesture = m_document.beginGesture();
            edit(index, field, value);
        });
    }
    auto *button = new QToolButton;
    button->setObjectName("remove" + m_setup.entryName + QString::number(index));
    button->setIcon(icon("delete"));
    button->setToolTip(m_setup.removeText);
    button->setAccessibleName(m_setup.removeText);
    button->setAutoRaise(true);
    place(row.remove = button, index + 1, int(row.fields.size()) + 1);
    connect(button, &QToolButton::clicked, this, [this, index] { remove(index); });
}

void ListForm::edit(int index, const Field &field, const QJsonValue &value)
{
    QJsonArray list = entries();
    if (index >= list.size())
        return;
    QJsonObject entry = list[index].toObject();
    entry.insert(field.key, value == QString() || value.isNull() ? QJsonValue::Undefined : value);
    list[index] = entry;
    std::ignore = setValue(m_document, {m_file}, m_setup.list->key, list, m_gesture);
}

void ListForm::remove(int index)
{
    QJsonArray list = entries();
    list.removeAt(index);
    Draft draft(m_document);
    draft.setValue(m_file, m_setup.list->key, list.isEmpty() ? QJsonValue() : list);
    if (m_setup.mend)
        m_setup.mend(draft, index);
    draft.commit(nameOfChanging(*m_setup.list, idsIn(m_document.pack(), {m_file})));
}

void ListForm::display(const QString &file, int fewest, int most)
{
    if (std::exchange(m_file, file) != file)
        m_lastEdited = nullptr;
    const QJsonArray list = entries();
    const qsizetype count = std::min<qsizetype>(list.size(), most + 1);
    m_add->setEnabled(!file.isEmpty() && count < most);
    while (std::ssize(m_rows) < count)
        addRow();
    std::vector<bool> isUsed(m_labels.size());
    for (qsizetype index = 0; index < std::ssize(m_rows); ++index) {
        const Row &row = m_rows[index];
        const bool isShown = index < count;
        const QJsonObject entry = list.at(index).toObject();
        if (row.heading)
            row.heading->setVisible(isShown);
        row.remove->setVisible(isShown);
        row.remove->setEnabled(count > fewest);
        for (size_t column = 0; const Field &field : *m_setup.list->members) {
            FieldWidget *widget = row.fields[column];
            widget->setVisible(isShown && m_setup.matters(field.key, entry));
            isUsed[column] = isUsed[column] || !widget->isHidden();
            ++column;
            const QJsonValue value = entry[field.key];
            widget->display(value.isUndefined() || value.isNull() ? field.defaultValue : value);
        }
    }
    for (size_t column = 0; m_setup.isUpright && column < m_labels.size(); ++column)
        m_labels[column]->setVisible(isUsed[column]);
}

} // namespace sefer
