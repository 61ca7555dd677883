#pragma once

#include "editor/document/document.h"
#include "editor/document/selection.h"

#include <QTabWidget>

class QSettings;

namespace sefer {

class Inspector;
class RecordTable;

/// The editor's middle: a page for each kind of record, with its table and its own editor, then the rules, the
/// languages and the lab.
class Pages : public QTabWidget {
    Q_OBJECT

public:
    Pages(Document &document, Selection &selection, QWidget *parent = nullptr);

    /// Nothing on the last three pages.
    std::optional<Kind> currentKind() const;
    RecordTable *currentTable() const;
    RecordTable *tableOf(Kind kind) const;

    /// Shows the page of these files, with them selected.
    void select(const QStringList &files);
    /// In the current page's own editor, if the field is one of its.
    void reveal(const QString &file, const QString &field);
    /// On its page if it has one, and else in a window of its own.
    void openCurve(const QString &file, const QString &path);

    void saveState(QSettings &settings) const;
    void restoreState(const QSettings &settings);

signals:
    void saveWanted();

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Page {
        Kind kind;
        RecordTable *table;
        std::function<void(const QStringList &)> setFiles;
        std::function<void(const QString &)> reveal;
    };

    template<class Editor>
    void addPage(Kind kind, Qt::Orientation orientation, Editor *editor, const QList<int> &sizes);
    void activate();

    Document &m_document;
    Selection &m_selection;
    std::vector<Page> m_pages;
    Inspector *m_rules;
};

} // namespace sefer
