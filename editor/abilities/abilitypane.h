#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QLabel;

namespace sefer {

class ListForm;
class ShapeView;

/// An ability's effects, a row each; its rule as a player will read it; and a sketch of whom it reaches.
class AbilityPane : public QWidget {
    Q_OBJECT

public:
    explicit AbilityPane(Document &document, QWidget *parent = nullptr);

    void setFiles(const QStringList &files);

private:
    void refresh();

    Document &m_document;
    QString m_file;
    ListForm *m_effects;
    QLabel *m_rule;
    ShapeView *m_sketch;
};

} // namespace sefer
