#include "editor/widgets/namebox.h"

#include <QCompleter>
#include <QLineEdit>
#include <QListView>
#include <QStringListModel>
#include <QWheelEvent>

namespace sefer {

NameBox::NameBox(std::function<QStringList()> names, QWidget *parent)
    : QComboBox(parent)
    , m_names(std::move(names))
{
    setEditable(true);
    setModel(new QStringListModel(this));
    setInsertPolicy(NoInsert);
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    setMaxVisibleItems(20);
    static_cast<QListView *>(view())->setUniformItemSizes(true);
    completer()->setCompletionMode(QCompleter::PopupCompletion);
    completer()->setFilterMode(Qt::MatchContains);
    connect(this, &QComboBox::activated, this, &NameBox::finish);
    connect(lineEdit(), &QLineEdit::editingFinished, this, &NameBox::finish);
}

void NameBox::display(const QString &name, const QString &placeholder)
{
    m_shown = name;
    lineEdit()->setPlaceholderText(placeholder);
    if (currentText() != name) {
        setEditText(name);
        lineEdit()->setCursorPosition(0);
    }
}

void NameBox::fill()
{
    auto *list = static_cast<QStringListModel *>(model());
    const QString typed = currentText();
    const bool selected = lineEdit()->hasSelectedText();
    if (const QStringList names = m_names(); names != list->stringList())
        list->setStringList(names);
    setCurrentIndex(findText(typed));
    setEditText(typed);
    if (selected)
        lineEdit()->selectAll();
}

void NameBox::finish()
{
    if (const QString name = currentText().trimmed(); std::exchange(m_shown, name) != name)
        emit chosen(name);
}

void NameBox::showPopup()
{
    fill();
    QComboBox::showPopup();
}

void NameBox::focusInEvent(QFocusEvent *event)
{
    if (event->reason() != Qt::PopupFocusReason)
        fill();
    QComboBox::focusInEvent(event);
}

void NameBox::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

} // namespace sefer
