#pragma once

#include "editor/document/document.h"
#include "editor/document/selection.h"

#include <QTabWidget>

class QComboBox;
class QSettings;

namespace sefer {

class Inspector;
class RecordTable;

/// The editor's middle: a page for each kind of record, with its table and its own editor, then the rules, the
/// languages and the labs. Only the tabs of one mode of the game show at a time.
class Pages : public QTabWidget {
    Q_OBJECT

public:
    enum Mode { Campaign = 1, Tactics = 2, Duel = 4 };

    Pages(Document &document, Selection &selection, QWidget *parent = nullptr);

    Mode mode() const;
    /// Nothing on the last four pages.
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
    void addPage(Kind kind, int modes, Qt::Orientation orientation, Editor *editor, const QList<int> &sizes);
    void addTabFor(int modes, QWidget *page, const QString &title);
    int modesOf(int index) const;
    void chooseMode();
    void showTabsOfMode();
    void activate();

    Document &m_document;
    Selection &m_selection;
    std::vector<Page> m_pages;
    Inspector *m_rules;
    QComboBox *m_mode;
};

} // namespace sefer
