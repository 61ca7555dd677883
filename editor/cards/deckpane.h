#pragma once

#include "editor/document/document.h"
#include "editor/document/selection.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace sefer {

class CardPreview;
class CurveBars;

/// Builds the selected deck from the cards that its champion may hold.
class DeckPane : public QWidget {
    Q_OBJECT

public:
    DeckPane(Document &document, Selection &selection, QWidget *parent = nullptr);

    void setFiles(const QStringList &files);

protected:
    void showEvent(QShowEvent *) override { refresh(); }

private:
    QTreeWidget *newList(const QString &name, const QString &action, bool adds);
    void refresh();
    void change(const QString &cardId, bool adds);

    Document &m_document;
    Selection &m_selection;
    QString m_file;
    CardPreview *m_preview;
    QLineEdit *m_search;
    QLabel *m_size;
    CurveBars *m_curve;
    QTreeWidget *m_collection;
    QTreeWidget *m_entries;
};

} // namespace sefer
