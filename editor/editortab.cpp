#include "editor/editortab.h"

#include <QBoxLayout>
#include <QDir>

namespace sefer {
namespace {

constexpr QLatin1String darkKey("editor/dark");

} // namespace

EditorTab::EditorTab(const Setup &setup, QWidget *parent)
    : QWidget(parent)
    , m_settings(setup.settingsFile, QSettings::IniFormat)
    , m_workspace(m_settings, setup.recoveryFolder, this)
    , m_state{m_workspace, m_settings, setup.languages}
{
    (new QVBoxLayout(this))->setContentsMargins({});
    connect(&m_workspace, &Workspace::documentReplaced, this, [this] {
        m_state.army.clear();
        rebuild(false);
    });
    rebuild(false);
}

EditorTab::~EditorTab() = default;

void EditorTab::applyStoredAppearance(const QString &settingsFile)
{
    applyAppearance(QSettings(settingsFile, QSettings::IniFormat).value(darkKey).toBool() ? Appearance::Dark
                                                                                          : Appearance::Light);
}

QString EditorTab::title() const
{
    const Document &document = m_workspace.document();
    const QString folder =
        document.folder().isEmpty() ? tr("not saved yet") : QDir::toNativeSeparators(document.folder());
    return QString("%1 (%2)").arg(document.pack().manifest.title, folder);
}

void EditorTab::retranslate(const QStringList &languages)
{
    m_window->finishTyping();
    m_state.languages = languages;
    m_workspace.document().retranslate();
    rebuild(true);
}

void EditorTab::playtest()
{
    m_window->finishTyping();
    m_window->playtest();
}

bool EditorTab::mayClose()
{
    m_window->finishTyping();
    return m_workspace.mayDiscard();
}

void EditorTab::rebuild(bool keepSelection)
{
    const QStringList selected = keepSelection ? m_window->selectedFiles() : QStringList();
    m_window.reset(); // first, since it stores the layout that the next one takes
    m_window = std::make_unique<EditorWindow>(m_state, this);
    layout()->addWidget(m_window.get());
    m_window->show();
    m_window->select(selected);
    setFocusProxy(m_window->centralWidget());

    Document &document = m_workspace.document();
    connect(&document, &Document::savedStateChanged, m_window.get(), [this] { emit titleChanged(); });
    connect(&document, &Document::changed, m_window.get(), [this](const Document::Change &change) {
        if (change.files.contains(Pack::manifestFile))
            emit titleChanged();
    });
    connect(m_window.get(), &EditorWindow::playtestWanted, this,
            [this](const Trial &trial) { emit playtestWanted(m_workspace.document().pack(), trial); });
    connect(m_window.get(), &EditorWindow::matchWanted, this, &EditorTab::matchWanted);
    connect(m_window.get(), &EditorWindow::duelWanted, this, &EditorTab::duelWanted);
    connect(m_window.get(), &EditorWindow::campaignWanted, this, &EditorTab::campaignWanted);
    connect(m_window.get(), &EditorWindow::languageWanted, this, &EditorTab::languageWanted, Qt::QueuedConnection);
    connect(
        m_window.get(), &EditorWindow::appearanceWanted, this,
        [this](Appearance appearance) {
            m_settings.setValue(darkKey, appearance == Appearance::Dark);
            applyAppearance(appearance);
            rebuild(true);
        },
        Qt::QueuedConnection);
    emit titleChanged();
}

} // namespace sefer
