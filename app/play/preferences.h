#pragma once

#include "app/platform/language.h"
#include "app/platform/places.h"

#include <QLocale>
#include <QSettings>
#include <QtQml/qqmlregistration.h>

namespace sefer {

/// The settings that hold for every profile. Each change is stored at once.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window owns it")
    Q_PROPERTY(QString language READ language WRITE setLanguage NOTIFY languageChanged)
    Q_PROPERTY(QStringList languages READ languages NOTIFY languageChanged)
    Q_PROPERTY(QString localeName READ localeName NOTIFY languageChanged)
    Q_PROPERTY(bool fullScreen READ fullScreen WRITE setFullScreen NOTIFY fullScreenChanged)
    /// Whether the next level follows a win by itself.
    Q_PROPERTY(bool autoAdvance READ autoAdvance WRITE setAutoAdvance NOTIFY autoAdvanceChanged)
    /// Whether a duel's opening hand is settled without asking.
    Q_PROPERTY(bool autoMulligan READ autoMulligan WRITE setAutoMulligan NOTIFY autoMulliganChanged)
    /// From 0 to 1.
    Q_PROPERTY(double effectsVolume READ effectsVolume WRITE setEffectsVolume NOTIFY volumesChanged)
    Q_PROPERTY(double musicVolume READ musicVolume WRITE setMusicVolume NOTIFY volumesChanged)
    /// Under 1 the whole stage shrinks; over 1, dialogs, tooltips and notes grow as far as the window lets them.
    Q_PROPERTY(double interfaceScale READ interfaceScale WRITE setInterfaceScale NOTIFY looksChanged)
    /// From 0, the least, to 2.
    Q_PROPERTY(int effectQuality READ effectQuality WRITE setEffectQuality NOTIFY looksChanged)
    Q_PROPERTY(bool reducedMotion READ reducedMotion WRITE setReducedMotion NOTIFY looksChanged)

public:
    /// Starts in `forcedLanguage` without storing it, or else in the stored language, or else the system's.
    Preferences(const Places &places, Language &language, const QString &forcedLanguage);

    QString language() const { return m_language.code(); }
    void setLanguage(const QString &code);
    static QString localeName() { return QLocale().name(); }
    QStringList languages() const { return m_language.available(); }
    /// In that language itself.
    Q_INVOKABLE static QString languageName(const QString &code) { return sefer::languageName(code); }
    /// As the language writes them: i becomes İ in Turkish. Neither QML nor the font knows that.
    Q_INVOKABLE static QString inCapitals(const QString &text) { return QLocale().toUpper(text); }

    bool fullScreen() const { return m_settings.value("fullScreen", false).toBool(); }
    void setFullScreen(bool on);
    bool autoAdvance() const { return m_settings.value("autoAdvance", true).toBool(); }
    void setAutoAdvance(bool on);
    bool autoMulligan() const { return m_settings.value("autoMulligan", false).toBool(); }
    void setAutoMulligan(bool on);
    double effectsVolume() const { return volume("effectsVolume"); }
    void setEffectsVolume(double value) { setVolume("effectsVolume", value); }
    double musicVolume() const { return volume("musicVolume"); }
    void setMusicVolume(double value) { setVolume("musicVolume", value); }
    double interfaceScale() const { return qBound(0.7, m_settings.value("interfaceScale", 1).toDouble(), 2.0); }
    void setInterfaceScale(double scale) { setLooks("interfaceScale", scale); }
    int effectQuality() const { return qBound(0, m_settings.value("effectQuality", 2).toInt(), 2); }
    void setEffectQuality(int quality) { setLooks("effectQuality", quality); }
    bool reducedMotion() const { return m_settings.value("reducedMotion", false).toBool(); }
    void setReducedMotion(bool on) { setLooks("reducedMotion", on); }

    double speed() const { return std::max(m_settings.value("speed", 1).toDouble(), 1.0); }
    void setSpeed(double speed) { m_settings.setValue("speed", speed); }
    QByteArray windowGeometry() const { return m_settings.value("windowGeometry").toByteArray(); }
    void setWindowGeometry(const QByteArray &geometry) { m_settings.setValue("windowGeometry", geometry); }

    /// What was chosen for a game's last match, for its set-up sheet to offer again.
    Q_INVOKABLE QVariantMap matchChoices(const QString &gameId) const
    {
        return m_settings.value("match/" + gameId).toMap();
    }
    Q_INVOKABLE void setMatchChoices(const QString &gameId, const QVariantMap &choices)
    {
        m_settings.setValue("match/" + gameId, choices);
    }

    /// Pack folders, the last opened first.
    QStringList recentPacks() const { return m_settings.value("recentPacks").toStringList(); }
    void addRecentPack(const QString &folder);

signals:
    void languageChanged();
    void fullScreenChanged();
    void autoAdvanceChanged();
    void autoMulliganChanged();
    void volumesChanged();
    void looksChanged();

private:
    double volume(const char *key) const;
    void setVolume(const char *key, double value);
    void setLooks(const char *key, const QVariant &value);

    QSettings m_settings;
    Language &m_language;
};

} // namespace sefer
