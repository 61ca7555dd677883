#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QPushButton;

namespace sefer {

class FieldWidget;
class ShapeView;

/// An ability's effects, a row each; its rule as a player will read it; and a sketch of whom it reaches.
class AbilityPane : public QWidget {
    Q_OBJECT

public:
    explicit AbilityPane(Document &document, QWidget *parent = nullptr);

    void setFiles(const QStringList &files);

private:
    struct Row {
        std::vector<FieldWidget *> fields; ///< In the schema's order.
        QWidget *remove = nullptr;
    };

    void addRow();
    void refresh();
    void change(const std::function<void(QJsonArray &)> &edit, Document::Gesture gesture = 0);

    Document &m_document;
    QString m_file;
    std::vector<Row> m_rows;
    const FieldWidget *m_lastEdited = nullptr;
    Document::Gesture m_gesture = 0;
    QGridLayout *m_grid;
    QPushButton *m_add;
    QLabel *m_rule;
    ShapeView *m_sketch;
};

} // namespace sefer
