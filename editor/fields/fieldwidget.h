#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QToolButton;

namespace sefer {

/// Edits one field's value, in a form or in a table's cell. The schema decides which widget that takes.
class FieldWidget : public QWidget {
    Q_OBJECT

public:
    /// In a cell it has no buttons beside it.
    enum class Place { Form, Cell };

    /// Null for a field that only its own editor can edit, such as a formation's enemies.
    static FieldWidget *create(const Document &document, const Field &field, Place place, QWidget *parent);

    /// Without a signal. Undefined stands for values that differ between the selected records.
    void display(const QJsonValue &value) { m_display(value); }
    /// Takes what has been typed but not yet entered.
    void finishTyping() { m_finishTyping(); }

signals:
    void edited(const QJsonValue &value);
    /// Its button: go to the record, import a picture, or open the curve.
    void actionWanted();

private:
    explicit FieldWidget(QWidget *parent);

    void add(QWidget *editor);
    QToolButton *addButton(const QString &iconName, const QString &tip);
    void addChecklist(const std::function<QStringList()> &names);
    void makeFlag();
    void makeNumber(const Field &field);
    void makeChoice(const Field &field);
    void makeText(const Field &field);
    void makeName(const std::function<QStringList()> &names);
    void makeColour();
    void makeCurve();

    std::function<void(const QJsonValue &)> m_display;
    std::function<void()> m_finishTyping = [] { };
};

} // namespace sefer
