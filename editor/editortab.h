#pragma once

#include "editor/window/editorwindow.h"

#include <QSettings>

namespace sefer {

/// The Editor tab. Its window is made anew for each document, language and palette, so nothing in it can go stale.
class EditorTab : public QWidget {
    Q_OBJECT

public:
    struct Setup {
        QString settingsFile;
        QString recoveryFolder;
        QStringList languages;
    };

    explicit EditorTab(const Setup &setup, QWidget *parent = nullptr);
    ~EditorTab() override;
    Q_DISABLE_COPY_MOVE(EditorTab)

    /// The stored one, for the widgets that are shown before the editor is.
    static void applyStoredAppearance(const QString &settingsFile);

    Workspace &workspace() { return m_workspace; }
    /// The pack's title and folder.
    QString title() const;
    void retranslate(const QStringList &languages);
    void importSheet(const QString &source) { m_window->importSheet(source); }
    /// As F5 does.
    void playtest();
    /// Asks, if work would be lost.
    bool mayClose();

signals:
    void playtestWanted(const sefer::Pack &pack, const sefer::Trial &trial);
    void matchWanted(const sefer::Pack &pack, const QString &mapId, bool traced);
    void duelWanted(const sefer::Pack &pack, const QJsonObject &setup);
    void campaignWanted(const QString &folder);
    void languageWanted(const QString &code);
    /// Or whether there is unsaved work.
    void titleChanged();

private:
    void rebuild(bool keepSelection);

    QSettings m_settings;
    Workspace m_workspace;
    EditorState m_state;
    std::unique_ptr<EditorWindow> m_window;
};

} // namespace sefer
