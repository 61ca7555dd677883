#include "editor/window/pages.h"

#include "editor/abilities/abilitypane.h"
#include "editor/behaviours/treeeditor.h"
#include "editor/cards/cardpane.h"
#include "editor/cards/cardpreview.h"
#include "editor/cards/deckpane.h"
#include "editor/curves/curveeditor.h"
#include "editor/document/wording.h"
#include "editor/fields/inspector.h"
#include "editor/figures/figurepane.h"
#include "editor/formations/formationeditor.h"
#include "editor/lab/decklab.h"
#include "editor/lab/labpage.h"
#include "editor/languages/languagespage.h"
#include "editor/maps/mapeditor.h"
#include "editor/records/loottable.h"
#include "editor/records/recordtable.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QSettings>
#include <QShortcut>
#include <QSplitter>
#include <QTabBar>

namespace sefer {

template<class Editor>
void Pages::addPage(Kind kind, int modes, Qt::Orientation orientation, Editor *editor, const QList<int> &sizes)
{
    Page &page = m_pages.emplace_back(
        kind, new RecordTable(m_document, m_selection, kind), [](const QStringList &) { }, [](const QString &) { });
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
    addTabFor(modes, splitter, labelOf(kind));
}

Pages::Pages(Document &document, Selection &selection, QWidget *parent)
    : QTabWidget(parent)
    , m_document(document)
    , m_selection(selection)
    , m_rules(new Inspector(document, selection))
    , m_mode(new QComboBox)
{
    setDocumentMode(true);
    addPage(Kind::Levels, Campaign, Qt::Vertical, new FormationEditor(document, selection), {4000, 6000});
    addPage(Kind::Chapters, Campaign, Qt::Vertical, static_cast<QWidget *>(nullptr), {});
    addPage(Kind::Formations, Campaign, Qt::Horizontal, new FormationEditor(document, selection), {2700, 7300});
    addPage(Kind::Units, Campaign | Tactics, Qt::Vertical, new FigurePane(document), {5800, 4200});
    addPage(Kind::Equipment, Campaign, Qt::Vertical, new FigurePane(document), {5800, 4200});
    addPage(Kind::Sets, Campaign, Qt::Vertical, static_cast<QWidget *>(nullptr), {});
    addPage(Kind::Abilities, Campaign | Tactics, Qt::Vertical, new AbilityPane(document), {6200, 3800});
    addPage(Kind::Perks, Campaign, Qt::Vertical, static_cast<QWidget *>(nullptr), {});
    addPage(Kind::Progressions, Campaign, Qt::Horizontal, new CurveEditor(document), {1700, 8300});
    addPage(Kind::Maps, Tactics, Qt::Horizontal, new MapEditor(document, selection), {1700, 8300});
    addPage(Kind::Terrains, Tactics, Qt::Vertical, static_cast<QWidget *>(nullptr), {});
    addPage(Kind::Behaviours, Tactics, Qt::Horizontal, new TreeEditor(document), {1700, 8300});
    addPage(Kind::Cards, Duel, Qt::Vertical, new CardPane(document), {4000, 6000});
    addPage(Kind::Champions, Duel, Qt::Vertical, new CardPreview(document, {"en", "tr"}), {3500, 6500});
    addPage(Kind::Tribes, Duel, Qt::Vertical, static_cast<QWidget *>(nullptr), {});
    addPage(Kind::Decks, Duel, Qt::Horizontal, new DeckPane(document, selection), {2400, 7600});
    m_rules->setObjectName("rules");
    m_rules->setFiles({Pack::rulesFile});
    auto *rulesPage = new QSplitter(Qt::Vertical);
    rulesPage->setObjectName("page-rules");
    rulesPage->addWidget(m_rules);
    rulesPage->addWidget(new LootTable(document));
    rulesPage->setSizes({6800, 3200});
    addTabFor(Campaign | Tactics | Duel, rulesPage, tr("Rules"));
    auto *languages = new LanguagesPage(document, selection);
    connect(languages, &LanguagesPage::saveWanted, this, &Pages::saveWanted);
    addTabFor(Campaign | Tactics | Duel, languages, tr("Languages"));
    addTabFor(Duel, new DeckLab(document, selection), tr("Deck lab"));
    addTabFor(Campaign, new LabPage(document, selection), tr("Lab"));

    m_mode->setObjectName("mode");
    m_mode->setAccessibleName(tr("Mode of the game"));
    m_mode->setToolTip(m_mode->accessibleName());
    m_mode->addItem(tr("Campaign"), Campaign);
    m_mode->addItem(tr("Tactics"), Tactics);
    m_mode->addItem(tr("Card duel"), Duel);
    auto *corner = new QWidget;
    (new QHBoxLayout(corner))->setContentsMargins(6, 0, 8, 2);
    corner->layout()->addWidget(m_mode);
    setCornerWidget(corner, Qt::TopLeftCorner);
    showTabsOfMode();

    connect(m_rules, &Inspector::curveWanted, this, &Pages::openCurve);
    connect(m_mode, &QComboBox::activated, this, &Pages::chooseMode);
    connect(this, &QTabWidget::currentChanged, this, &Pages::showTabsOfMode);
    connect(this, &QTabWidget::currentChanged, this, &Pages::activate);
    connect(&selection, &Selection::changed, this, [this] {
        const QStringList files = m_selection.files();
        if (currentKind() && (files.isEmpty() || kindOf(files.constFirst()) == currentKind()))
            m_pages.at(currentIndex()).setFiles(files);
    });
}

void Pages::addTabFor(int modes, QWidget *page, const QString &title)
{
    tabBar()->setTabData(addTab(page, title), modes);
}

int Pages::modesOf(int index) const
{
    return tabBar()->tabData(index).toInt();
}

Pages::Mode Pages::mode() const
{
    return Mode(m_mode->currentData().toInt());
}

// It opens on the first page that is its alone.
void Pages::chooseMode()
{
    int first = 0;
    while (modesOf(first) != mode())
        ++first;
    setCurrentIndex(first);
}

// The mode follows a page that is opened in any other way.
void Pages::showTabsOfMode()
{
    for (int row = 0; (modesOf(currentIndex()) & mode()) == 0; ++row)
        m_mode->setCurrentIndex(row);
    const QSignalBlocker quiet(tabBar());
    const int current = currentIndex();
    // QTabWidget's function of this name would show each page too.
    for (int index = 0; index < count(); ++index)
        tabBar()->setTabVisible(index, (modesOf(index) & mode()) != 0);
    tabBar()->setCurrentIndex(current);
    // Qt lays the bar out again only if the last call has changed something.
    tabBar()->setIconSize(tabBar()->iconSize());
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
