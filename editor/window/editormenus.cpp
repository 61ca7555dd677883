#include "editor/document/clipboard.h"
#include "editor/document/edits.h"
#include "editor/document/wording.h"
#include "editor/lab/generatordialog.h"
#include "editor/lab/tunerdialog.h"
#include "editor/records/recordtable.h"
#include "editor/sheets/sheetactions.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/toolstrip.h"
#include "editor/window/deletedialog.h"
#include "editor/window/editorwindow.h"
#include "editor/window/pages.h"
#include "game/content/linguistfile.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QMenuBar>
#include <QSettings>
#include <QTableView>
#include <QToolBar>
#include <QToolButton>

// The editor's commands: their menus, keys and buttons.
namespace sefer {
namespace {

void showText(QToolBar *bar, QAction *action)
{
    bar->addAction(action);
    static_cast<QToolButton *>(bar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

} // namespace

// `name` is also its icon, if there is one of that name.
QAction *EditorWindow::command(QMenu *menu, const char *name, const QString &text, const QKeySequence &key,
                               const std::function<void()> &run)
{
    QAction *action = menu->addAction(text);
    action->setObjectName(name);
    action->setShortcut(key);
    if (QFile::exists(QString(":/art/editor/%1.svg").arg(name)))
        action->setIcon(icon(name));
    showKeyInTip(action);
    // Queued, because some commands replace this window, and the menu with it.
    connect(
        action, &QAction::triggered, this,
        [this, run] {
            finishTyping();
            run();
        },
        Qt::QueuedConnection);
    return action;
}

void EditorWindow::addFileMenu(QToolBar *bar)
{
    Workspace *workspace = &m_state.workspace;
    QMenu *menu = menuBar()->addMenu(tr("&File"));
    command(menu, "new", tr("&New from the built-in pack"), QKeySequence::New,
            [workspace] { workspace->newFromBuiltIn(); });
    command(menu, "newEmpty", tr("New &empty pack"), Qt::CTRL | Qt::SHIFT | Qt::Key_N,
            [workspace] { workspace->newEmpty(); });
    bar->addAction(
        command(menu, "open", tr("&Open…"), QKeySequence::Open, [workspace] { workspace->chooseFolderToOpen(); }));
    command(menu, "openExport", tr("Open an e&xported pack…"), {}, [workspace] { workspace->chooseExportToOpen(); });
    QMenu *recent = menu->addMenu(tr("Open &recent"));
    recent->setObjectName("recent");
    connect(menu, &QMenu::aboutToShow, recent, [this, recent, workspace] {
        recent->clear();
        for (const QString &folder : workspace->recentFolders())
            command(recent, "recentPack", QString(folder).replace('&', "&&"), {},
                    [workspace, folder] { workspace->open(folder); });
        recent->setEnabled(!recent->isEmpty());
    });
    menu->addSeparator();
    bar->addAction(command(menu, "save", tr("&Save"), QKeySequence::Save, [workspace] { workspace->save(); }));
    command(menu, "saveAs", tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [workspace] { workspace->saveAs(); });
    command(menu, "export", tr("Export as one &file…"), Qt::CTRL | Qt::Key_E,
            [workspace] { workspace->exportAsFile(); });
    menu->addSeparator();
    command(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { window()->close(); });
    bar->addSeparator();
}

void EditorWindow::addEditMenu(QToolBar *bar)
{
    QMenu *menu = menuBar()->addMenu(tr("&Edit"));
    QAction *undo = m_document.history().createUndoAction(this);
    QAction *redo = m_document.history().createRedoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    for (const auto &[action, name] : {std::pair(undo, "undo"), std::pair(redo, "redo")}) {
        action->setObjectName(name);
        action->setIcon(icon(name));
        menu->addAction(action);
        bar->addAction(action);
        // Its text names a record, and would be its tool tip as it is.
        connect(action, &QAction::changed, action, [action] { action->setToolTip(plainTip(action->text())); });
        action->disconnect(&m_document.history());
        connect(action, &QAction::triggered, this,
                [this, step = action == undo ? &QUndoStack::undo : &QUndoStack::redo] {
                    finishTyping();
                    (m_document.history().*step)();
                });
    }
    menu->addSeparator();
    bar->addSeparator();

    // An edit that was still being typed may have changed the selection by the time that these run.
    const auto onRecords = [&](const char *name, const QString &text, const QKeySequence &key,
                               const std::function<void()> &run) {
        return m_recordCommands.emplace_back(command(menu, name, text, key, [this, run] {
            if (recordIn(m_document.pack(), selectedFiles().value(0)))
                run();
        }));
    };
    showText(bar, m_add = command(menu, "add", {}, Qt::Key_Insert, [this] { addRecordHere(); }));
    m_levelCommands.append(command(menu, "cut", tr("Cu&t"), QKeySequence::Cut, [this] { cutLevels(); }));
    onRecords("copy", tr("&Copy"), QKeySequence::Copy, [this] { copySelection(); });
    QAction *pasteHere = command(menu, "paste", tr("&Paste"), QKeySequence::Paste, [this] { paste(); });
    bar->addAction(onRecords("duplicate", tr("D&uplicate"), Qt::CTRL | Qt::Key_D,
                             [this] { select(duplicateRecords(m_document, selectedFiles())); }));
    onRecords("rename", tr("Re&name"), Qt::CTRL | Qt::Key_R, [this] { m_pages->currentTable()->editId(); });
    QAction *remove = onRecords("delete", tr("&Delete"), Qt::Key_Delete,
                                [this] { deleteRecords(m_document, QStringList(selectedFiles()), this); });
    remove->setShortcutContext(Qt::WidgetShortcut); // only in a table does the key mean a whole record
    bar->addAction(remove);
    menu->addSeparator();
    for (const int direction : {-1, 1}) {
        m_levelCommands.append(command(
            menu, direction < 0 ? "up" : "down", direction < 0 ? tr("Move level &earlier") : tr("Move level &later"),
            Qt::ALT | (direction < 0 ? Qt::Key_Up : Qt::Key_Down),
            [this, direction] { shiftLevels(m_document, idsIn(m_document.pack(), selectedFiles()), direction); }));
    }
    command(menu, "generate", tr("Generate le&vels…"), {}, [this] { (new GeneratorDialog(m_document, this))->open(); });
    m_levelCommands.append(command(menu, "handOver", tr("&Hand to the generator"), {}, [this] {
        if (m_document.pack().levels.inFile(selectedFiles().value(0)))
            handToGenerator(m_document, selectedFiles());
    }));
    command(menu, "tune", tr("Tune the ca&mpaign…"), {}, [this] { (new TunerDialog(m_document, this))->open(); });
    menu->addSeparator();
    bar->addSeparator();
    bar->addAction(command(menu, "search", tr("&Go to a record…"), Qt::CTRL | Qt::Key_P, [this] { goToRecord(); }));
    bar->addAction(onRecords("findUses", tr("Find u&ses"), Qt::CTRL | Qt::SHIFT | Qt::Key_U, [this] { findUses(); }));
    command(menu, "filter", tr("&Filter the table"), QKeySequence::Find, [this] {
        if (RecordTable *table = m_pages->currentTable())
            table->focusFilter();
    });
    bar->addSeparator();

    for (const Kind kind : allKinds)
        m_pages->tableOf(kind)->view()->addActions(QList{m_add, pasteHere} + m_recordCommands);
    m_pages->tableOf(Kind::Levels)->view()->addActions(m_levelCommands);
}

void EditorWindow::addViewMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&View"));
    // Past the nine digits: tactics, the card duel, and then the rules, the languages and the labs.
    const std::array laterKeys{Qt::CTRL | Qt::Key_M,
                               Qt::CTRL | Qt::SHIFT | Qt::Key_M,
                               Qt::CTRL | Qt::Key_B,
                               Qt::CTRL | Qt::Key_K,
                               Qt::CTRL | Qt::Key_J,
                               Qt::CTRL | Qt::SHIFT | Qt::Key_J,
                               Qt::CTRL | Qt::SHIFT | Qt::Key_K,
                               Qt::ALT | Qt::Key_0,
                               Qt::CTRL | Qt::Key_T,
                               Qt::CTRL | Qt::SHIFT | Qt::Key_L,
                               Qt::CTRL | Qt::Key_L};
    for (int page = 0; page < m_pages->count(); ++page) {
        command(menu, "page", m_pages->tabText(page),
                page < 9 ? Qt::ALT | Qt::Key(Qt::Key_1 + page) : laterKeys.at(page - 9),
                [this, page] { m_pages->setCurrentIndex(page); });
    }
    menu->addSeparator();
    for (const QDockWidget *dock : findChildren<QDockWidget *>())
        menu->addAction(dock->toggleViewAction());
    command(menu, "resetLayout", tr("&Reset the layout"), {}, [this] { restoreState(m_defaultLayout); });
    menu->addSeparator();

    const auto choice = [&](QActionGroup *group, const QString &name, const QString &text, bool chosen,
                            const std::function<void()> &run) {
        QAction *action = group->addAction(command(menu, name.toLatin1(), text, {}, run));
        action->setCheckable(true);
        action->setChecked(chosen);
    };
    auto *palettes = new QActionGroup(this);
    const bool dark = palette().color(QPalette::Window).lightness() < 128;
    choice(palettes, "light", tr("&Light"), !dark, [this] { emit appearanceWanted(Appearance::Light); });
    choice(palettes, "dark", tr("&Dark"), dark, [this] { emit appearanceWanted(Appearance::Dark); });
    menu->addSeparator();
    auto *languages = new QActionGroup(this);
    for (const QString &code : std::as_const(m_state.languages))
        choice(languages, "language-" + code, languageName(code), QLocale(code) == QLocale(),
               [this, code] { emit languageWanted(code); });
}

void EditorWindow::addSheetsMenu(QToolBar *bar)
{
    QMenu *menu = menuBar()->addMenu(tr("&Spreadsheets"));
    const auto add = [&](const char *name, const QString &text, const QKeySequence &key, void (SheetActions::*run)()) {
        return command(menu, name, text, key, std::bind_front(run, m_sheets));
    };
    add("exportWorkbook", tr("Export a &workbook…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, &SheetActions::exportWorkbook);
    add("exportCsv", tr("Export &CSV files…"), {}, &SheetActions::exportCsvFiles);
    menu->addSeparator();
    bar->addAction(add("importSheet", tr("&Import a spreadsheet…"), Qt::CTRL | Qt::Key_I, &SheetActions::importFile));
    add("importFolder", tr("Import a &folder of CSV files…"), {}, &SheetActions::importFolder);
    menu->addSeparator();
    add("link", tr("&Link a Google sheet…"), {}, &SheetActions::link);
    bar->addAction(
        add("sync", tr("&Sync with the linked sheet…"), Qt::CTRL | Qt::SHIFT | Qt::Key_I, &SheetActions::sync));
    QAction *unlink = add("unlink", tr("F&orget the linked sheet"), {}, &SheetActions::unlink);
    connect(menu, &QMenu::aboutToShow, unlink, [this, unlink] { unlink->setEnabled(m_sheets->isLinked()); });
    bar->addSeparator();
}

void EditorWindow::addPlayMenu(QToolBar *bar)
{
    QMenu *menu = menuBar()->addMenu(tr("&Playtest"));
    showText(bar, m_play = command(menu, "play", tr("&Play the level"), Qt::Key_F5, [this] { playtest(); }));
    command(menu, "playCampaign", tr("Save, and play the &campaign"), {}, [this] {
        if (m_state.workspace.save())
            emit campaignWanted(m_document.folder());
    });
    menu->addSeparator();
    auto *armies = new QMenu(this);
    armies->addAction(command(menu, "ownArmy", tr("With the level’s &own army"), {}, [this] {
        m_state.army.clear();
        updateCommands();
    }));
    armies->addAction(command(menu, "chooseArmy", tr("With an &army of my choice…"), {}, [this] { chooseArmy(); }));
    m_armyButton = armies->menuAction();
    m_armyButton->setIcon(icon("army"));
    showText(bar, m_armyButton);
    static_cast<QToolButton *>(bar->widgetForAction(m_armyButton))->setPopupMode(QToolButton::InstantPopup);
}

void EditorWindow::updateCommands()
{
    const auto kind = m_pages->currentKind();
    const bool hasRecords = recordIn(m_document.pack(), selectedFiles().value(0)) != nullptr;
    const std::array additions{
        tr("&Add a unit"),     tr("&Add an item"),   tr("&Add curves"),      tr("&Add a formation"),
        tr("&Add a level"),    tr("&Add a chapter"), tr("&Add an ability"),  tr("&Add a perk"),
        tr("&Add a set"),      tr("&Add a terrain"), tr("&Add a behaviour"), tr("&Add a card"),
        tr("&Add a champion"), tr("&Add a tribe"),   tr("&Add a deck"),      tr("&Add a map…")};
    m_add->setText(additions.at(size_t(kind.value_or(Kind::Levels))));
    showKeyInTip(m_add);
    m_add->setEnabled(kind.has_value());
    for (QAction *action : std::as_const(m_recordCommands))
        action->setEnabled(hasRecords);
    for (QAction *action : std::as_const(m_levelCommands))
        action->setEnabled(hasRecords && kind == Kind::Levels);
    m_play->setText(isAtDuel() ? tr("&Play a duel") : isAtTactics() ? tr("&Play the map") : tr("&Play the level"));
    showKeyInTip(m_play);
    m_armyButton->setVisible(!isAtTactics() && !isAtDuel());
    m_armyButton->setText(m_state.army.empty() ? tr("The level’s own army")
                                               : tr("My %n pawn(s)", nullptr, int(m_state.army.size())));
}

} // namespace sefer
