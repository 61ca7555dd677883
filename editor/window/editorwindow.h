#pragma once

#include "editor/document/selection.h"
#include "editor/window/appearance.h"
#include "editor/window/workspace.h"
#include "game/campaign/trial.h"

#include <QMainWindow>
#include <QMimeData>
#include <QPointer>

namespace sefer {

class DeckRatePanel;
class Inspector;
class OddsPanel;
class Pages;
class PlaceList;
class SheetActions;
class WinRatePanel;

/// What the editor keeps while its window is made anew.
struct EditorState {
    Workspace &workspace;
    QSettings &settings;
    QStringList languages; ///< Those that the interface can be in.
    std::vector<Loadout> army; ///< For playtests; empty for the level's own.
};

/// The menus, docks and pages over one document, in one language and one palette.
class EditorWindow : public QMainWindow {
    Q_OBJECT

public:
    EditorWindow(EditorState &state, QWidget *parent);
    ~EditorWindow() override;
    Q_DISABLE_COPY_MOVE(EditorWindow)

    const QStringList &selectedFiles() const { return m_selection.files(); }
    void select(const QStringList &files);
    /// Takes what has been typed into a field but not yet entered.
    void finishTyping();
    void playtest();
    void importSheet(const QString &source);

signals:
    void playtestWanted(const sefer::Trial &trial);
    /// With `traced`, the computer's decisions are to be shown.
    void matchWanted(const sefer::Pack &pack, const QString &mapId, bool traced);
    void duelWanted(const sefer::Pack &pack, const QJsonObject &setup);
    void campaignWanted(const QString &folder);
    void languageWanted(const QString &code);
    void appearanceWanted(sefer::Appearance appearance);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    // In editormenus.cpp.
    QAction *command(QMenu *menu, const char *name, const QString &text, const QKeySequence &key,
                     const std::function<void()> &run);
    void addFileMenu(QToolBar *bar);
    void addEditMenu(QToolBar *bar);
    void addViewMenu();
    void addSheetsMenu(QToolBar *bar);
    void addPlayMenu(QToolBar *bar);
    void updateCommands();

    QDockWidget *addDock(const char *name, const QString &title, Qt::DockWidgetArea area, QWidget *content);
    void reveal(const QString &file, const QString &field);
    const Level *levelInHand() const;
    bool isAtTactics() const;
    const Map *mapInHand() const;
    void playMap();
    bool isAtDuel() const;
    void playDuel();
    void followSelection();
    void followChange();
    void showUses();

    void addRecordHere();
    void copySelection();
    void cutLevels();
    void paste();
    void pasteCells(const QString &text);
    void goToRecord();
    void findUses();
    void chooseArmy();

    EditorState &m_state;
    Document &m_document;
    Selection m_selection;
    Pages *m_pages;
    Inspector *m_inspector;
    PlaceList *m_problems;
    PlaceList *m_uses;
    WinRatePanel *m_winRate;
    OddsPanel *m_odds;
    DeckRatePanel *m_deckRate;
    SheetActions *m_sheets;
    QDockWidget *m_inspectorDock;
    QDockWidget *m_problemsDock;
    QDockWidget *m_usesDock;
    QByteArray m_defaultLayout;
    QString m_usesFile;
    QPointer<const QMimeData> m_cutting; ///< While the clipboard holds it, pasting moves these levels.
    QStringList m_cutLevels;
    QList<QAction *> m_recordCommands;
    QList<QAction *> m_levelCommands;
    QAction *m_add = nullptr;
    QAction *m_play = nullptr;
    QAction *m_armyButton = nullptr;
};

} // namespace sefer
