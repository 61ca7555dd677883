#include "editor/window/pages.h"

#include "editor/abilities/abilitypane.h"
#include "editor/behaviours/treeeditor.h"
#include "editor/curves/curveeditor.h"
#include "editor/document/wording.h"
#include "editor/fields/inspector.h"
#include "editor/figures/figurepane.h"
#include "editor/formations/formationeditor.h"
#include "editor/lab/labpage.h"
#include "editor/languages/languagespage.h"
#include "editor/maps/mapeditor.h"
#include "editor/records/loottable.h"
#include "editor/records/recordtable.h"

#include <QBoxLayout>
#include <QDialog>
#include <QSettings>
#include <QShortcut>
#include <QSplitter>

namespace sefer {

template<class Editor>
void Pages::addPage(Kind kind, Qt::Orientation orientation, Editor *editor, const QList<int> &sizes)
{
    Page &page = m_pages.emplace_back(
        kind, new RecordTable(m_document, m_selection, kind), [](const QStringList &) {}, [](const QString &) {});
    auto *splitter = new QSplitter(orientation);
    splitter->setObjectName("page-" + keyOf(kind));
    splitter->setContentsMargins(6, 6, 6, 4);
    splitter->setHandleWidth(8);
    splitter->addWidget(page.table);
    if constexpr (requires { editor->setFiles({}); }) {
        splitter->addWidget(editor);
        splitter->setSizes(sizes);
        page.setFiles = [editor](const QStringList &files) { editor->setFiles(files); };
    }
    if constexpr (requires { editor->reveal({}); })
        page.reveal = [editor](const QString &field) { editor->reveal(field); };
    addTab(splitter, labelOf(kind));
}

Pages::Pages(Document &document, Selection &selection, QWidget *parent)
    : QTabWidget(parent)
    , m_document(document)
    , m_selection(selection)
    , m_rules(new Inspector(document, selection))
{
    setDocumentMode(true);
    addPage(Kind::Levels, Qt::Vertical, new FormationEditor(document, selection), {4000, 6000});
    addPage(Kind::Chapters, Qt::Vertical, static_cast<QWidget *>(nullptr), {});
    addPage(Kind::Formations, Qt::Horizontal, new FormationEditor(document, selection), {2700, 7300});
    addPage(Kind::Units, Qt::Vertical, new FigurePane(document), {5800, 4200});
    addPage(Kind::Equipment, Qt::Vertical, new FigurePane(document), {5800, 4200});
    addPage(Kind::Sets, Qt::Vertical, static_cast<QWidget *>(nullptr), {});
    addPage(Kind::Abilities, Qt::Vertical, new AbilityPane(document), {6200, 3800});
    addPage(Kind::Perks, Qt::Vertical, static_cast<QWidget *>(nullptr), {});
    addPage(Kind::Progressions, Qt::Horizontal, new CurveEditor(document), {1700, 8300});
    addPage(Kind::Maps, Qt::Horizontal, new MapEditor(document, selection), {1700, 8300});
    addPage(Kind::Terrains, Qt::Vertical, static_cast<QWidget *>(nullptr), {});
    addPage(Kind::Behaviours, Qt::Horizontal, new TreeEditor(document), {1700, 8300});
    m_rules->setObjectName("rules");
    m_rules->setFiles({Pack::rulesFile});
    auto *rulesPage = new QSplitter(Qt::Vertical);
    rulesPage->setObjectName("page-rules");
    rulesPage->addWidget(m_rules);
    rulesPage->addWidget(new LootTable(document));
    rulesPage->setSizes({6800, 3200});
    addTab(rulesPage, tr("Rules"));
    auto *languages = new LanguagesPage(document, selection);
    connect(languages, &LanguagesPage::saveWanted, this, &Pages::saveWanted);
    addTab(languages, tr("Languages"));
    addTab(new LabPage(document, selection), tr("Lab"));

    connect(m_rules, &Inspector::curveWanted, this, &Pages::openCurve);
    connect(this, &QTabWidget::currentChanged, this, &Pages::activate);
    connect(&selection, &Selection::changed, this, [this] {
        const QStringList files = m_selection.files();
        if (currentKind() && (files.isEmpty() || kindOf(files.constFirst()) == currentKind()))
            m_pages.at(currentIndex()).setFiles(files);
    });
}

std::optional<Kind> Pages::currentKind() const
{
    return currentIndex() < std::ssize(m_pages) ? std::optional(m_pages.at(currentIndex()).kind) : std::nullopt;
}

RecordTable *Pages::currentTable() const
{
    return currentKind() ? m_pages.at(currentIndex()).table : nullptr;
}

RecordTable *Pages::tableOf(Kind kind) const
{
    return std::ranges::find(m_pages, kind, &Page::kind)->table;
}

void Pages::showEvent(QShowEvent *event)
{
    QTabWidget::showEvent(event);
    activate();
}

// The rules fill their page, so the inspector is free for the manifest.
void Pages::activate()
{
    if (RecordTable *table = currentTable()) {
        table->activate();
        m_pages.at(currentIndex()).setFiles(table->selectedFiles());
    } else {
        m_selection.select({Pack::manifestFile});
    }
}

void Pages::select(const QStringList &files)
{
    if (files.isEmpty())
        return;
    const auto kind = kindOf(files.constFirst());
    setCurrentIndex(int(std::ranges::find(m_pages, kind, [](const Page &page) { return std::optional(page.kind); })
                        - m_pages.begin()));
    if (kind)
        m_selection.select(files);
}

void Pages::reveal(const QString &file, const QString &field)
{
    if (file == Pack::rulesFile)
        m_rules->reveal(field);
    else if (currentKind())
        m_pages.at(currentIndex()).reveal(field);
}

void Pages::openCurve(const QString &file, const QString &path)
{
    if (kindOf(file)) {
        reveal(file, path);
        return;
    }
    auto *dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("The rules’ curves"));
    auto *editor = new CurveEditor(m_document);
    (new QVBoxLayout(dialog))->addWidget(editor);
    new QShortcut(QKeySequence::Undo, dialog, &m_document.history(), &QUndoStack::undo);
    new QShortcut(QKeySequence::Redo, dialog, &m_document.history(), &QUndoStack::redo);
    dialog->resize(860, 520);
    dialog->open();
    editor->setFiles({file});
    editor->reveal(path);
}

void Pages::saveState(QSettings &settings) const
{
    settings.setValue("editor/page", currentIndex());
    for (const QSplitter *splitter : findChildren<QSplitter *>())
        settings.setValue("editor/" + splitter->objectName(), splitter->saveState());
}

void Pages::restoreState(const QSettings &settings)
{
    setCurrentIndex(settings.value("editor/page").toInt());
    for (QSplitter *splitter : findChildren<QSplitter *>())
        splitter->restoreState(settings.value("editor/" + splitter->objectName()).toByteArray());
}

} // namespace sefer
