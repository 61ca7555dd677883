#include "editor/window/editorwindow.h"

#include "editor/document/clipboard.h"
#include "editor/document/edits.h"
#include "editor/document/wording.h"
#include "editor/fields/inspector.h"
#include "editor/lab/deckratepanel.h"
#include "editor/lab/oddspanel.h"
#include "editor/lab/winratepanel.h"
#include "editor/maps/mapdialogs.h"
#include "editor/records/recordtable.h"
#include "editor/sheets/sheetactions.h"
#include "editor/widgets/labels.h"
#include "editor/window/armydialog.h"
#include "editor/window/deletedialog.h"
#include "editor/window/gotodialog.h"
#include "editor/window/pages.h"
#include "editor/window/placelist.h"
#include "game/battle/setup.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>
#include <QUndoView>

namespace sefer {

EditorWindow::EditorWindow(EditorState &state, QWidget *parent)
    : QMainWindow(parent)
    , m_state(state)
    , m_document(state.workspace.document())
    , m_pages(new Pages(m_document, m_selection))
    , m_inspector(new Inspector(m_document, m_selection))
    , m_problems(new PlaceList(PlaceList::Content::Faults))
    , m_uses(new PlaceList(PlaceList::Content::Uses))
    , m_winRate(new WinRatePanel(m_document))
    , m_odds(new OddsPanel(m_document))
    , m_deckRate(new DeckRatePanel(m_document))
    , m_sheets(new SheetActions(m_document, state.settings, this))
    , m_inspectorDock(addDock("inspector", tr("Inspector"), Qt::RightDockWidgetArea, m_inspector))
    , m_problemsDock(addDock("problems", tr("Problems"), Qt::BottomDockWidgetArea, m_problems))
    , m_usesDock(addDock("uses", tr("Uses"), Qt::BottomDockWidgetArea, m_uses))
{
    setWindowFlags(Qt::Widget);
    resize(parent->size().expandedTo({1280, 720})); // docks are fitted to this, before the real size is known
    setCentralWidget(m_pages);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    auto *rates = new QWidget;
    rates->setSizePolicy(m_winRate->sizePolicy());
    (new QVBoxLayout(rates))->setContentsMargins({});
    rates->layout()->addWidget(m_winRate);
    rates->layout()->addWidget(m_odds);
    rates->layout()->addWidget(m_deckRate);
    m_odds->hide();
    m_deckRate->hide();
    addDock("rates", tr("Win rate"), Qt::RightDockWidgetArea, rates);
    auto *history = new QUndoView(&m_document.history());
    history->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    history->setEmptyLabel(tr("As opened"));
    tabifyDockWidget(m_problemsDock, m_usesDock);
    tabifyDockWidget(m_usesDock, addDock("history", tr("History"), Qt::BottomDockWidgetArea, history));
    m_problemsDock->raise();
    statusBar()->setSizeGripEnabled(false);

    QToolBar *bar = addToolBar(tr("Tool bar"));
    bar->setObjectName("toolBar");
    bar->setIconSize({20, 20});
    bar->setMovable(false);
    addFileMenu(bar);
    addEditMenu(bar);
    addViewMenu();
    addSheetsMenu(bar);
    addPlayMenu(bar);

    const auto say = [this](const QString &text) { statusBar()->showMessage(text, 10'000); };
    connect(&m_selection, &Selection::changed, this, [this] {
        m_inspector->setFiles(m_selection.files());
        followSelection();
    });
    connect(m_pages, &QTabWidget::currentChanged, this, &EditorWindow::followSelection);
    connect(m_pages, &Pages::saveWanted, &state.workspace, &Workspace::save);
    connect(&m_selection, &Selection::refused, this, say);
    connect(&state.workspace, &Workspace::said, this, say);
    connect(m_sheets, &SheetActions::said, this, say);
    connect(&m_selection, &Selection::revealWanted, this, &EditorWindow::reveal);
    connect(m_problems, &PlaceList::chosen, this, &EditorWindow::reveal);
    connect(m_uses, &PlaceList::chosen, this, &EditorWindow::reveal);
    connect(m_inspector, &Inspector::curveWanted, m_pages, &Pages::openCurve);
    connect(&m_document, &Document::changed, this, &EditorWindow::followChange);
    connect(&m_document, &Document::aboutToReload, this, &EditorWindow::finishTyping);
    connect(m_winRate, &WinRatePanel::watchWanted, this, &EditorWindow::playtestWanted);
    qApp->installEventFilter(this);

    m_defaultLayout = saveState();
    restoreState(state.settings.value("editor/docks").toByteArray());
    m_pages->restoreState(state.settings);
    followChange();
    updateCommands();
}

// The children hold on to the selection, so they go before it.
EditorWindow::~EditorWindow()
{
    m_state.settings.setValue("editor/docks", saveState());
    m_pages->saveState(m_state.settings);
    m_selection.disconnect();
    m_pages->disconnect();
    delete m_inspector;
    delete m_pages;
}

QDockWidget *EditorWindow::addDock(const char *name, const QString &title, Qt::DockWidgetArea area, QWidget *content)
{
    auto *dock = new QDockWidget(title);
    dock->setObjectName(name + QString("Dock"));
    content->setObjectName(name);
    dock->setWidget(content);
    addDockWidget(area, dock);
    return dock;
}

// A field keeps Undo for itself only while it has typing of its own to undo.
bool EditorWindow::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride || !watched->isWidgetType()
        || !isAncestorOf(static_cast<QWidget *>(watched)))
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    const auto *line = qobject_cast<QLineEdit *>(watched)
                           ? static_cast<QLineEdit *>(watched)
                           : watched->findChild<QLineEdit *>({}, Qt::FindDirectChildrenOnly);
    return line && !line->isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
}

void EditorWindow::finishTyping()
{
    QWidget *focused = QApplication::focusWidget();
    if (!focused || !isAncestorOf(focused))
        return;
    // A cell's editor commits when the focus moves to another widget, and does so through the event loop.
    const QPointer<QWidget> former = focused;
    m_pages->setFocus();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
    if (former && former->isVisible())
        former->setFocus();
}

void EditorWindow::select(const QStringList &files)
{
    m_pages->select(files);
}

void EditorWindow::reveal(const QString &file, const QString &field)
{
    if (!schemaOfFile(file))
        return;
    m_pages->select({file});
    if (file != Pack::rulesFile) {
        m_inspectorDock->show();
        m_inspectorDock->raise();
        m_inspector->reveal(field);
    }
    m_pages->reveal(file, field);
    if (RecordTable *table = m_pages->currentTable(); table && field.isEmpty())
        table->setFocus();
}

void EditorWindow::followSelection()
{
    const Level *level = levelInHand();
    const Map *map = mapInHand();
    m_winRate->setLevel(level ? level->id : QString());
    m_odds->setMap(map ? map->id : QString());
    m_deckRate->setFile(selectedFiles().value(0));
    m_winRate->setVisible(!isAtTactics() && !isAtDuel());
    m_deckRate->setVisible(isAtDuel());
    m_odds->setVisible(isAtTactics());
    updateCommands();
}

void EditorWindow::followChange()
{
    Problems problems = m_document.live().problems();
    std::ranges::stable_partition(problems, &Problem::isError);
    m_problemsDock->setWindowTitle(problems.empty() ? tr("Problems")
                                                    : /*: %1 is how many. */ tr("Problems (%1)").arg(problems.size()));
    m_problems->setPlaces(std::move(problems));
    if (!m_uses->visibleRegion().isEmpty())
        showUses();
}

void EditorWindow::showUses()
{
    const Record *record = recordIn(m_document.pack(), m_usesFile);
    const auto uses =
        record ? m_document.live().usesOf(*kindOf(m_usesFile), {record->id}) : std::vector<LivePack::Use>();
    m_usesDock->setWindowTitle(
        record ? /*: %1 is how many, and %2 a record's id. */ tr("Uses of “%2” (%1)").arg(uses.size()).arg(record->id)
               : tr("Uses"));
    m_uses->setPlaces(placesOf(uses));
}

void EditorWindow::findUses()
{
    m_usesFile = selectedFiles().constFirst();
    showUses();
    m_usesDock->show();
    m_usesDock->raise();
}

void EditorWindow::addRecordHere()
{
    if (m_pages->currentKind() != Kind::Maps)
        select({addRecord(m_document, *m_pages->currentKind(), selectedFiles().value(selectedFiles().size() - 1))});
    else if (const std::optional<MapSketch> sketch = askForNewMap(m_document.pack(), this))
        select({addMap(m_document, *sketch)});
    else
        return;
    m_pages->currentTable()->editId();
}

void EditorWindow::copySelection()
{
    QGuiApplication::clipboard()->setMimeData(copyRecords(m_document, selectedFiles()).release());
}

// They stay until they are pasted, since deleting them would cost them their uses and their former ids.
void EditorWindow::cutLevels()
{
    copySelection();
    m_cutting = QGuiApplication::clipboard()->mimeData();
    m_cutLevels = selectedFiles();
    statusBar()->showMessage(tr("Select the level that they should follow, and paste."));
}

void EditorWindow::paste()
{
    const QMimeData *mime = QGuiApplication::clipboard()->mimeData();
    const QString near = selectedFiles().value(selectedFiles().size() - 1);
    if (mime && mime == m_cutting) {
        Draft draft(m_document);
        const QStringList ids = idsIn(m_document.pack(), m_cutLevels);
        listLevels(m_document, draft, ids, near);
        draft.commit(nameOfMoving(ids));
        m_cutting.clear();
        statusBar()->clearMessage();
        select(m_cutLevels);
    } else if (holdsRecords(mime)) {
        select(pasteRecords(m_document, *mime, near));
    } else if (mime && mime->hasText()) {
        pasteCells(mime->text());
    }
}

// Into the table that has the focus, or else the page's.
void EditorWindow::pasteCells(const QString &text)
{
    PasteTarget *target = nullptr;
    for (QWidget *widget = focusWidget(); widget && !target; widget = widget->parentWidget())
        target = dynamic_cast<PasteTarget *>(widget);
    if (!target)
        target = m_pages->currentTable();
    if (const Result<> pasted = target ? target->pasteCells(text) : Result<>(); !pasted)
        warn(this, tr("Nothing was pasted."), pasted.error());
}

void EditorWindow::importSheet(const QString &source)
{
    m_sheets->import(source);
}

void EditorWindow::goToRecord()
{
    if (GoToDialog dialog(m_document.pack(), this); dialog.exec() == QDialog::Accepted)
        reveal(dialog.chosenFile(), {});
}

void EditorWindow::chooseArmy()
{
    std::vector<Loadout> army = m_state.army;
    if (const Level *level = m_document.pack().levels.inFile(m_pages->tableOf(Kind::Levels)->selectedFiles().value(0));
        level && army.empty())
        std::ranges::transform(basicArmy(*level), std::back_inserter(army), &Deployment::loadout);
    if (ArmyDialog dialog(m_document.pack(), army, this); dialog.exec() == QDialog::Accepted)
        m_state.army = dialog.army();
    updateCommands();
}

} // namespace sefer
