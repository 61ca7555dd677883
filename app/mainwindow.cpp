#include "app/mainwindow.h"

#include <QCloseEvent>
#include <QFileDialog>
#include <QQmlEngine>
#include <QQuickView>
#include <QScreen>
#include <QTabWidget>

namespace sefer {

MainWindow::MainWindow(const Launch &launch)
    : m_preferences(Places::under(launch.dataDir), m_language, launch.language)
    , m_game(Places::under(launch.dataDir), m_preferences, m_language, launch.pack)
    , m_tabs(new QTabWidget(this))
    , m_playView(new QQuickView)
{
    m_playView->engine()->addImportPath(":/imports");
    m_playView->setResizeMode(QQuickView::SizeRootObjectToView);
    m_playView->setInitialProperties({{"game", QVariant::fromValue(&m_game)}});
    m_playView->setSource(QUrl("qrc:/imports/Sefer/Ui/Main.qml"));

    // A native child window draws on the render thread, at two or three times the frames of a QQuickWidget.
    QWidget *play = createWindowContainer(m_playView);
    play->setFocusPolicy(Qt::StrongFocus);
    m_tabs->setDocumentMode(true);
    m_tabs->setTabBarAutoHide(true);
    m_tabs->addTab(play, {});
    setCentralWidget(m_tabs);
    play->setFocus();

    setMinimumSize(960, 540);
    setWindowIcon(QIcon(":/art/sefer.svg"));
    if (!restoreGeometry(m_preferences.windowGeometry()))
        resize(QSize(1600, 900).scaled((screen()->availableSize() * 0.85).boundedTo({1600, 900}), Qt::KeepAspectRatio));
    const auto applyFullScreen = [this] {
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, m_preferences.fullScreen()));
    };
    applyFullScreen();
    retranslate();

    connect(&m_preferences, &Preferences::fullScreenChanged, this, applyFullScreen);
    connect(&m_language, &Language::changed, this, &MainWindow::retranslate);
    connect(&m_game, &Game::campaignFolderWanted, this, &MainWindow::chooseCampaign);
    connect(&m_game, &Game::quitWanted, this, &QWidget::close, Qt::QueuedConnection);
}

// The scene binds to the members, so it must go before them.
MainWindow::~MainWindow()
{
    delete m_playView;
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_game.prepareToQuit());
    if (event->isAccepted())
        m_preferences.setWindowGeometry(saveGeometry());
}

void MainWindow::retranslate()
{
    setWindowTitle(tr("Sefer"));
    m_tabs->setTabText(0, tr("Play"));
    m_playView->engine()->retranslate();
}

void MainWindow::chooseCampaign()
{
    auto *dialog = new QFileDialog(this, tr("Choose a campaign’s folder"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    connect(dialog, &QFileDialog::fileSelected, &m_game, &Game::openCampaign);
    dialog->open();
}

} // namespace sefer
