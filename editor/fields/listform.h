#pragma once

#include "editor/document/draft.h"

#include <QWidget>

class QGridLayout;
class QPushButton;

namespace sefer {

class FieldWidget;

/// A record's short list of structs, a row each, with buttons that add and remove one.
class ListForm : public QWidget {
public:
    struct Setup {
        const Field *list = nullptr;
        QString entryName; ///< In its buttons' object names.
        QString addText;
        QString removeText;
        QJsonObject fresh;
        /// Whether that field is shown for that entry.
        std::function<bool(const QString &key, const QJsonObject &entry)> matters = [](auto &, auto &) { return true; };
        /// What stands before a row, if anything.
        std::function<QWidget *(int index)> heading;
        /// Mends what refers to the entries by their places, in a draft that lacks the one removed.
        std::function<void(Draft &, int removed)> mend;
        /// A column for each entry, for those with too many fields to fit in a row.
        bool isUpright = false;
    };

    ListForm(Document &document, Setup setup);

    /// Empty for no record. The buttons keep the list's length within the two numbers.
    void display(const QString &file, int fewest, int most);

private:
    struct Row {
        QWidget *heading = nullptr;
        std::vector<FieldWidget *> fields; ///< In the schema's order.
        QWidget *remove = nullptr;
    };

    void place(QWidget *widget, int entry, int field);
    void addRow();
    QJsonArray entries() const;
    void edit(int index, const Field &field, const QJsonValue &value);
    void remove(int index);

    Document &m_document;
    Setup m_setup;
    QString m_file;
    std::vector<QWidget *> m_labels;
    std::vector<Row> m_rows;
    const FieldWidget *m_lastEdited = nullptr;
    Document::Gesture m_gesture = 0;
    QGridLayout *m_grid;
    QPushButton *m_add;
};

} // namespace sefer
