#pragma once

#include "editor/behaviours/treeedits.h"
#include "editor/document/document.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QToolBar;

namespace sefer {

class FieldWidget;
class TreeView;

/// A behaviour tree with the commands that shape it, and the form of the node in hand.
class TreeEditor : public QWidget {
    Q_OBJECT

public:
    explicit TreeEditor(Document &document, QWidget *parent = nullptr);

    /// The first is shown.
    void setFiles(const QStringList &files);
    /// The node that a path such as "nodes[2].amount" names.
    void reveal(const QString &path);

private:
    using Edit = std::function<std::optional<int>(Nodes &nodes, int inHand)>;

    struct Row {
        const Field *field;
        QLabel *label;
        FieldWidget *widget;
    };

    QToolBar *makeToolBar();
    QWidget *makeForm();
    Nodes nodes() const;
    void refresh();
    void followNode();
    void change(const QString &name, const Edit &edit, Document::Gesture gesture = 0);

    Document &m_document;
    QString m_file;
    TreeView *m_tree;
    QGridLayout *m_form;
    QLabel *m_meaning;
    std::vector<Row> m_rows;
    std::vector<std::pair<QAction *, Edit>> m_commands;
    std::pair<int, const Field *> m_lastEdited{}; ///< A node's field.
    Document::Gesture m_gesture = 0;
};

} // namespace sefer
