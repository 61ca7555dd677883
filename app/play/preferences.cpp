#include "app/play/preferences.h"

namespace sefer {

Preferences::Preferences(const Places &places, Language &language, const QString &forcedLanguage)
    : m_settings(places.settings(), QSettings::IniFormat)
    , m_language(language)
{
    const QString wanted = forcedLanguage.isEmpty() ? m_settings.value("language").toString() : forcedLanguage;
    // One that is not available may be the pack's, which is opened later.
    language.use(language.knows(wanted) || isLanguageCode(wanted) ? wanted : language.ofSystem());
    connect(&language, &Language::changed, this, &Preferences::languageChanged);
}

void Preferences::setLanguage(const QString &code)
{
    m_settings.setValue("language", code);
    m_language.use(code);
}

void Preferences::setFullScreen(bool on)
{
    m_settings.setValue("fullScreen", on);
    emit fullScreenChanged();
}

void Preferences::setAutoAdvance(bool on)
{
    m_settings.setValue("autoAdvance", on);
    emit autoAdvanceChanged();
}

void Preferences::setAutoMulligan(bool on)
{
    m_settings.setValue("autoMulligan", on);
    emit autoMulliganChanged();
}

double Preferences::volume(const char *key) const
{
    return qBound(0.0, m_settings.value(key, 0.8).toDouble(), 1.0);
}

void Preferences::setVolume(const char *key, double value)
{
    m_settings.setValue(key, value);
    emit volumesChanged();
}

void Preferences::setLooks(const char *key, const QVariant &value)
{
    m_settings.setValue(key, value);
    emit looksChanged();
}

void Preferences::addRecentPack(const QString &folder)
{
    constexpr int kept = 6;
    QStringList folders = QStringList{folder} + recentPacks();
    folders.removeDuplicates();
    m_settings.setValue("recentPacks", folders.mid(0, kept));
}

} // namespace sefer
