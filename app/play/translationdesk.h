#pragma once

#include "app/play/preferences.h"
#include "editor/document/pathwatcher.h"

namespace sefer {

/// The settings' Translate page. It also follows the translator's files, and reloads the language when one is saved.
class TranslationDesk : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    /// The language that is being translated.
    Q_PROPERTY(QString code READ code WRITE setCode NOTIFY changed)
    Q_PROPERTY(QString interfaceProgress READ interfaceProgress NOTIFY changed)
    Q_PROPERTY(QString campaignProgress READ campaignProgress NOTIFY changed)
    /// Broken placeholders, and files that cannot be read.
    Q_PROPERTY(QStringList faults READ faults NOTIFY changed)

public:
    enum class Part { Interface, Campaign };
    Q_ENUM(Part)

    TranslationDesk(Preferences &preferences, Language &language);

    QString code() const { return m_code.isEmpty() ? m_language.ofSystem() : m_code; }
    void setCode(const QString &code);
    QString interfaceProgress() const;
    QString campaignProgress() const;
    QStringList faults() const { return faultsIn(code()); }

    /// The codes of those that match what was typed, the ones that have files first.
    Q_INVOKABLE QStringList languagesLike(const QString &typed) const;
    Q_INVOKABLE static QString describe(const QString &code);
    /// Makes or updates the files, opens that one in Linguist, and shows Sefer in the language.
    Q_INVOKABLE void translate(sefer::TranslationDesk::Part part);
    Q_INVOKABLE void showFolder();

    /// Watches that pack's files too.
    void usePack(const Pack &pack);

signals:
    void changed();
    void done(const QString &text);
    void failed(const QString &title, const QString &cause);

private:
    QStringList faultsIn(const QString &code) const;
    QStringList filesInUse() const;
    QByteArray fingerprint() const;
    void watch();
    void reload();

    Preferences &m_preferences;
    Language &m_language;
    Pack m_pack;
    QString m_code;
    QByteArray m_loaded; ///< The fingerprint of the files as they were read.
    PathWatcher m_watcher;
};

} // namespace sefer
