#pragma once

#include "editor/document/document.h"
#include "editor/document/selection.h"

#include <QScrollArea>

class QFormLayout;
class QLabel;

namespace sefer {

class FieldWidget;

/// A form made from the schema, for any number of files of one kind, with each problem under its field.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    Inspector(Document &document, Selection &selection, QWidget *parent = nullptr);

    QSize sizeHint() const override { return {24 * fontMetrics().height(), 400}; }
    QSize minimumSizeHint() const override { return {240, 80}; }

    void setFiles(const QStringList &files);
    /// Gives the focus to the field that a problem's path leads into.
    void reveal(const QString &path);

signals:
    /// A curve's button was pressed.
    void curveWanted(const QString &file, const QString &path);

private:
    struct Row {
        QString path;
        const Field *field;
        FieldWidget *widget;
        QFormLayout *form;
        QLabel *note;
    };

    void build();
    void addRow(QFormLayout *form, const Field &field, const QString &path);
    void refresh();
    void refreshRow(const Row &row, Problems &problems);
    void edit(const QString &path, const QJsonValue &value);
    void act(const Field &field, const QString &path);
    void removeUnknownFields();

    Document &m_document;
    Selection &m_selection;
    QStringList m_files;
    const Schema *m_schema = nullptr;
    std::vector<Row> m_rows;
    QLabel *m_heading = nullptr;
    QLabel *m_otherProblems = nullptr;
    QWidget *m_removeUnknown = nullptr;
    QString m_gesturePath; ///< Steps of one spin box are one edit.
    Document::Gesture m_gesture = 0;
};

} // namespace sefer
