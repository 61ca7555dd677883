#include "app/mainwindow.h"

#include "app/debug/debugpanel.h"
#include "app/debug/treepanel.h"
#include "app/filedialogs.h"
#include "app/platform/memory.h"
#include "app/turns/rulesets.h"
#include "editor/editortab.h"
#include "editor/widgets/labels.h"
#include "game/campaign/profilefile.h"
#include "game/campaign/trial.h"
#include "game/replay/replayfile.h"
#include "game/sheets/workbook.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDir>
#include <QDockWidget>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLabel>
#include <QMimeData>
#include <QQmlEngine>
#include <QQuickView>
#include <QScreen>
#include <QShortcut>
#include <QTabBar>
#include <QTabWidget>

namespace sefer {
namespace {

bool isSpreadsheet(const QString &path)
{
    return QDir::match(sheets::filePatterns(), QFileInfo(path).fileName());
}

// A pack, a replay, a profile or a spreadsheet, if that is what is being dragged.
QString openablePathIn(const QMimeData &data)
{
    const QString path = data.urls().value(0).toLocalFile();
    return path.endsWith(exportSuffix) || path.endsWith(replaySuffix) || path.endsWith(profileSuffix)
                   || isSpreadsheet(path) || (!path.isEmpty() && QFileInfo::exists(path + '/' + Pack::manifestFile))
               ? path
               : QString();
}

} // namespace

MainWindow::MainWindow(const Launch &launch)
    : m_launch(launch)
    , m_places(Places::under(launch.dataDir))
    , m_language(m_places.translations())
    , m_preferences(m_places, m_language, launch.language)
    , m_game(m_places, m_preferences, m_language, launch.editor ? QString() : launch.pack)
    , m_tabs(new QTabWidget(this))
    , m_playView(new QQuickView)
    , m_controls(*m_playView, m_places.settings())
    , m_playtestHint(new QLabel)
    , m_debugDock(new QDockWidget)
{
    EditorTab::applyStoredAppearance(m_places.settings());
    m_game.setProperty("shown", !launch.editor);
    m_tabs->setObjectName("tabs");
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setFocusPolicy(Qt::NoFocus);
    m_tabs->setCornerWidget(m_playtestHint);
    m_playtestHint->setContentsMargins(8, 0, 8, 2);
    addPlayTab();
    m_tabs->addTab(new QWidget, {});
    setCentralWidget(m_tabs);
    m_debugDock->setObjectName("debugDock");
    m_debugDock->setFeatures(QDockWidget::DockWidgetMovable);
    addDockWidget(Qt::RightDockWidgetArea, m_debugDock);
    addShortcuts();
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(true);
    installEventFilter(this);
    m_playView->installEventFilter(this);

    setMinimumSize(960, 540);
    setWindowIcon(QIcon(":/art/sefer.svg"));
    if (!restoreGeometry(m_preferences.windowGeometry()))
        resize(QSize(1600, 930).scaled((screen()->availableSize() * 0.85).boundedTo({1600, 930}), Qt::KeepAspectRatio));
    const auto applyFullScreen = [this] {
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, m_preferences.fullScreen()));
    };
    applyFullScreen();
    retranslate();
    loadScene();

    connect(&m_preferences, &Preferences::fullScreenChanged, this, applyFullScreen);
    connect(&m_language, &Language::changed, this, &MainWindow::retranslate);
    connect(qApp, &QGuiApplication::applicationStateChanged, this, &MainWindow::followActivity);
    connect(qApp, &QGuiApplication::focusWindowChanged, this, &MainWindow::followActivity, Qt::QueuedConnection);
    // Making the sounds takes a core for a while, which the first screen needs more.
    QTimer::singleShot(400, this, &MainWindow::addSound);
    connect(&m_controls, &Controls::told, &m_game, &Game::done);
    connect(m_game.translation(), &TranslationDesk::failed, this, [this](const QString &title, const QString &cause) {
        m_game.isShown() ? emit m_game.notice(title, cause) : warn(this, title, cause);
    });
    offerFileDialogs(m_game, *this);
    connect(&m_game, &Game::editorWanted, this, [this] { m_tabs->setCurrentIndex(EditorPage); }, Qt::QueuedConnection);
    connect(&m_game, &Game::quitWanted, this, &QWidget::close, Qt::QueuedConnection);
    connect(&m_game, &Game::unsavedChange, this, [this] { m_tabs->setCurrentIndex(PlayTab); });
    m_tabs->setCurrentIndex(launch.editor ? EditorPage : PlayTab);
    followTab();
    connect(m_tabs, &QTabWidget::currentChanged, this, &MainWindow::followTab);
}

// The scene and the panel bind to the members, so they must go before them.
MainWindow::~MainWindow()
{
    m_tabs->disconnect(this);
    qApp->disconnect(this);

    delete m_debugDock;
    delete m_playView;
    delete m_editor;
}

void MainWindow::addPlayTab()
{
    m_playView->engine()->addImportPath(":/imports");
    m_playView->setResizeMode(QQuickView::SizeRootObjectToView);
    m_playView->setPersistentSceneGraph(true);
    connect(m_playView, &QQuickWindow::frameSwapped, this, giveLargeBlocksBackAsTheyAreFreed, Qt::SingleShotConnection);
    // Once the last screen has gone.
    const auto tidy = [this] {
        m_playView->engine()->collectGarbage();
        giveFreeMemoryBack();
    };
    connect(&m_game, &Game::placeChanged, this, [this, tidy] { QTimer::singleShot(600, m_playView, tidy); });

    // A native child window draws on the render thread, at two or three times the frames of a QQuickWidget.
    QWidget *play = createWindowContainer(m_playView);
    play->setFocusPolicy(Qt::StrongFocus);
    play->installEventFilter(this);
    m_tabs->addTab(play, {});
}

// At the size that it will have, since its pictures are drawn afresh for each.
void MainWindow::loadScene()
{
    const QSize room = (isFullScreen() ? screen()->size() : size()) - QSize(0, m_tabs->tabBar()->sizeHint().height());
    m_playView->resize(room);
    m_playView->setInitialProperties({{"game", QVariant::fromValue(&m_game)},
                                      {"controls", QVariant::fromValue(&m_controls)},
                                      {"width", room.width()},
                                      {"height", room.height()}});
    m_playView->setSource(QUrl("qrc:/imports/Sefer/Ui/Main.qml"));
}

void MainWindow::addSound()
{
    // Squared, so that a slider's travel is about even to the ear.
    const auto setVolumes = [this] {
        m_speaker.setVolumes(square(float(m_preferences.effectsVolume())), square(float(m_preferences.musicVolume())));
    };
    const auto playTune = [this] { m_speaker.playTune(m_soundtrack.tune()); };
    setVolumes();
    playTune();
    connect(&m_preferences, &Preferences::volumesChanged, this, setVolumes);
    connect(&m_soundtrack, &Soundtrack::tuneChanged, this, playTune);
    connect(&m_soundtrack, &Soundtrack::cued, this, [this](sound::Cue cue, float pan) { m_speaker.play(cue, pan); });
}

void MainWindow::addShortcuts()
{
    for (const Tab tab : {PlayTab, EditorPage})
        new QShortcut(Qt::CTRL | Qt::Key(Qt::Key_1 + int(tab)), this, [this, tab] { m_tabs->setCurrentIndex(tab); });
    // This belongs to the Play tab's page, so that it is off while the editor has F5.
    QWidget *play = m_tabs->widget(PlayTab);
    new QShortcut(Qt::Key_F5, play, [this] {
        if (m_game.isPlaytesting())
            m_tabs->setCurrentIndex(EditorPage);
    });
    new QShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_D, this, this, &MainWindow::toggleDebugDock);
}

void MainWindow::followTab()
{
    const bool playing = m_tabs->currentIndex() == PlayTab;
    m_game.setProperty("shown", playing);
    if (!playing) {
        m_game.endPlaytest();
        makeEditor();
    }
    m_playtestHint->setVisible(m_game.isPlaytesting());
    updateDebugDock();
    (playing ? m_tabs->currentWidget() : m_editor)->setFocus();
    followActivity();
    updateTitle();
}

void MainWindow::followActivity()
{
    m_controls.setListening(m_game.isShown() && QGuiApplication::applicationState() == Qt::ApplicationActive);
    // The scene is a window of its own, and Qt does not hand the keyboard back to it when this one is activated.
    if (m_game.isShown() && QGuiApplication::focusWindow() == windowHandle()
        && !m_debugDock->isAncestorOf(focusWidget()))
        m_playView->requestActivate();
}

void MainWindow::makeEditor()
{
    if (m_editor)
        return;
    m_editor = new EditorTab({m_places.settings(), m_places.recovery(), m_language.available()});
    auto *layout = new QVBoxLayout(m_tabs->widget(EditorPage));
    layout->setContentsMargins({});
    layout->addWidget(m_editor);
    connect(m_editor, &EditorTab::titleChanged, this, &MainWindow::updateTitle);
    connect(m_editor, &EditorTab::languageWanted, &m_preferences, &Preferences::setLanguage);
    connect(m_editor, &EditorTab::playtestWanted, this, &MainWindow::playtest);
    connect(m_editor, &EditorTab::matchWanted, this, &MainWindow::playtestMap);
    connect(m_editor, &EditorTab::duelWanted, this, &MainWindow::playtestDuel);
    connect(m_editor, &EditorTab::campaignWanted, this, [this](const QString &folder) {
        m_game.openCampaign(folder);
        m_tabs->setCurrentIndex(PlayTab);
    });
    connect(&m_editor->workspace(), &Workspace::saved, &m_game, &Game::noteSaved);

    // Once the window is up, since either may have a question.
    QTimer::singleShot(0, m_editor, [this] {
        if (m_launch.pack.isEmpty())
            m_editor->workspace().offerRecovery(true);
        else
            m_editor->workspace().open(m_launch.pack);
    });
}

void MainWindow::playtest(const Pack &pack, const Trial &trial)
{
    Profile profile = trialProfile(pack, trial);
    profile.name = tr("Playtest");
    delete qobject_cast<TreePanel *>(m_debugDock->widget());
    m_traced = false;
    m_game.beginPlaytest(pack, profile);
    m_tabs->setCurrentIndex(PlayTab);
}

void MainWindow::playtestMap(const Pack &pack, const QString &mapId, bool traced)
{
    delete qobject_cast<DebugPanel *>(m_debugDock->widget());
    m_traced = traced;
    m_game.beginPlaytest(pack, tactics::rules(), WarTent::termsOf(pack, mapId, turns::Player::Master));
    m_tabs->setCurrentIndex(PlayTab);
}

void MainWindow::playtestDuel(const Pack &pack, const QJsonObject &setup)
{
    delete m_debugDock->widget();
    m_traced = false;
    m_game.beginPlaytest(pack, cards::rules(),
                         {.setup = setup, .players = {turns::Player::Person, turns::Player::Regular}});
    m_tabs->setCurrentIndex(PlayTab);
}

void MainWindow::toggleDebugDock()
{
    if (m_game.isPlaytesting()) {
        m_debugWanted = !std::exchange(m_traced, false) && !m_debugWanted;
    } else if (m_tabs->currentIndex() == EditorPage) {
        m_debugWanted = true;
        m_editor->playtest();
    }
    updateDebugDock();
}

void MainWindow::updateDebugDock()
{
    const bool hasTools = m_game.session() || m_game.tactics()->isLaid();
    const bool shown = m_game.isPlaytesting() && hasTools && (m_debugWanted || m_traced);
    if (shown && !m_debugDock->widget() && m_game.session())
        m_debugDock->setWidget(new DebugPanel(m_game, *m_playView));
    else if (shown && !m_debugDock->widget())
        m_debugDock->setWidget(new TreePanel(*m_game.tactics()));
    m_debugDock->setVisible(shown);
    m_playtestHint->setText(
        hasTools ? tr("Playtest: nothing is saved. F5 returns to the editor, and Ctrl+Shift+D shows the debug tools.")
                 : tr("Playtest: nothing is saved. F5 returns to the editor."));
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (m_game.isPlaytesting() || (m_editor && m_editor->workspace().document().isModified()))
        m_tabs->setCurrentIndex(EditorPage);
    event->setAccepted(m_game.prepareToQuit() && (!m_editor || m_editor->mayClose()));
    if (event->isAccepted())
        m_preferences.setWindowGeometry(saveGeometry());
}

// The Play tab is a window of its own. It gets drags apart from this one, and keys may stop at its container.
bool MainWindow::eventFilter(QObject *watched, QEvent *event)
{
    // On Wayland, Qt 6.4 does not expose a child window that was shown before its parent.
    if (event->type() == QEvent::Paint && watched == this && m_playView->isVisible() && !m_playView->isExposed()
        && QGuiApplication::platformName().startsWith("wayland")) {
        m_playView->hide();
        m_playView->show();
    }
    // There it also appears only with its parent's next frame.
    if (event->type() == QEvent::Expose && watched == m_playView)
        connect(m_playView, &QQuickWindow::frameSwapped, m_tabs->tabBar(), qOverload<>(&QWidget::update),
                Qt::SingleShotConnection);
    if (event->type() == QEvent::KeyPress && watched == m_tabs->widget(PlayTab)) {
        followActivity();
        return QCoreApplication::sendEvent(m_playView, event);
    }
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop)
        return false;
    auto *drag = static_cast<QDropEvent *>(event);
    const QString path = drag->mimeData() ? openablePathIn(*drag->mimeData()) : QString();
    if (path.isEmpty())
        return false;
    drag->setDropAction(Qt::CopyAction);
    drag->accept();
    if (event->type() == QEvent::Drop)
        QTimer::singleShot(0, this, [this, path] { openDropped(path); });
    return true;
}

void MainWindow::openDropped(const QString &path)
{
    if (path.endsWith(replaySuffix) || path.endsWith(profileSuffix)) {
        m_tabs->setCurrentIndex(PlayTab);
        path.endsWith(replaySuffix) ? m_game.replays()->open(path) : m_game.importProfile(path);
        followTab();
    } else if (isSpreadsheet(path)) {
        m_tabs->setCurrentIndex(EditorPage);
        // After a new editor has opened its pack.
        QTimer::singleShot(0, m_editor, [this, path] { m_editor->importSheet(path); });
    } else if (m_tabs->currentIndex() == EditorPage) {
        m_editor->workspace().open(path);
    } else {
        m_game.openCampaign(path);
        followTab();
    }
}

void MainWindow::retranslate()
{
    setLocale(QLocale());
    m_tabs->setTabText(PlayTab, tr("Play"));
    m_tabs->setTabText(EditorPage, tr("Editor"));
    m_debugDock->setWindowTitle(tr("Debug"));
    delete m_debugDock->widget();
    updateDebugDock();
    emit m_controls.bindings()->changed();
    m_playView->engine()->retranslate();
    if (m_editor)
        m_editor->retranslate(m_language.available());
    updateTitle();
}

void MainWindow::updateTitle()
{
    const bool modified = m_editor && m_editor->workspace().document().isModified();
    const bool editing = m_editor && (m_tabs->currentIndex() == EditorPage || m_game.isPlaytesting());
    setWindowTitle(editing ? m_editor->title().replace("[*]", "[*][*]") + "[*] — " + tr("Sefer") : tr("Sefer"));
    setWindowModified(editing && modified);
    m_tabs->setTabText(EditorPage, tr("Editor") + (modified ? " •" : ""));
}

} // namespace sefer
