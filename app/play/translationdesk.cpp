#include "app/play/translationdesk.h"

#include "editor/languages/qttools.h"
#include "game/content/folding.h"
#include "game/content/packtexts.h"

#include <QApplication>
#include <QDesktopServices>
#include <QDir>
#include <QUrl>

namespace sefer {
namespace {

QString progressOf(const Result<LinguistFile> &file)
{
    if (!file)
        return TranslationDesk::tr("Its file cannot be read.");
    const Completeness count(file->messages);
    //: %L1 is how many of them.
    return TranslationDesk::tr("%L1 of %Ln text(s) translated", nullptr, count.total()).arg(count.finished);
}

} // namespace

TranslationDesk::TranslationDesk(Preferences &preferences, Language &language)
    : m_preferences(preferences)
    , m_language(language)
{
    connect(&m_watcher, &PathWatcher::stirred, this, &TranslationDesk::reload);
    const auto follow = [this] {
        if (isLanguageCode(m_language.code()))
            m_code = m_language.code();
        m_loaded = fingerprint();
        watch();
        emit changed();
    };
    connect(&language, &Language::changed, this, follow);
    follow();
}

void TranslationDesk::usePack(const Pack &pack)
{
    m_pack = pack;
    m_loaded = fingerprint();
    watch();
    emit changed();
}

void TranslationDesk::setCode(const QString &code)
{
    m_code = code;
    emit changed();
}

QString TranslationDesk::interfaceProgress() const
{
    return progressOf(m_language.folder().updatedInterface(code()));
}

QString TranslationDesk::campaignProgress() const
{
    if (code() == m_pack.manifest.sourceLanguage)
        return tr("It is written in this language.");
    return progressOf(m_language.folder().updatedPack(m_pack, code()));
}

QStringList TranslationDesk::faultsIn(const QString &code) const
{
    const TranslationFolder &folder = m_language.folder();
    QStringList faults;
    for (const QString &path : {folder.interfaceFile(code), folder.packFile(m_pack.manifest.id, code)}) {
        const Result<LinguistFile> file = TranslationFolder::read(path);
        const bool isInterface = path == folder.interfaceFile(code);
        const QString cause = !file ? file.error() : isInterface && code == m_language.code() ? m_language.fault() : "";
        if (!cause.isEmpty())
            faults.append(Problem{QFileInfo(path).fileName(), {}, cause}.toString());
        for (const Message &message : file &&isInterface ? file->messages : std::vector<Message>()) {
            if (const QString fault = message.isRetired() ? "" : message.placeholderFault(); !fault.isEmpty()) {
                //: %1 is a text's context as Linguist lists it, %2 its English source, and %3 says what is wrong.
                faults.append(tr("%1, “%2”: %3").arg(message.context, message.source.simplified(), fault));
            }
        }
    }
    return faults;
}

QStringList TranslationDesk::languagesLike(const QString &typed) const
{
    QStringList codes = m_language.available() + knownLanguages();
    codes.removeDuplicates();
    codes.removeIf([wanted = folded(typed.trimmed())](const QString &code) {
        return !folded(languageName(code) + ' ' + describe(code)).contains(wanted);
    });
    if (isLanguageCode(typed.trimmed())) {
        codes.removeAll(typed.trimmed());
        codes.prepend(typed.trimmed());
    }
    return codes;
}

QString TranslationDesk::describe(const QString &code)
{
    return listingOf(code);
}

void TranslationDesk::translate(Part part)
{
    const TranslationFolder &folder = m_language.folder();
    const QString language = code();
    const Result<> opened = folder.update(m_pack, language).and_then([&] {
        m_preferences.setLanguage(language);
        return openInLinguist(part == Part::Interface ? folder.interfaceFile(language)
                                                      : folder.packFile(m_pack.manifest.id, language));
    });
    if (opened)
        emit done(tr("Qt Linguist is opening. Each time you save there, Sefer shows your work."));
    else
        emit failed(tr("The translation cannot be opened"), opened.error());
}

void TranslationDesk::showFolder()
{
    const QString path = m_language.folder().path();
    if (!QDir().mkpath(path) || !QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
        emit failed(tr("The folder cannot be shown"), QDir::toNativeSeparators(path));
    watch();
}

QStringList TranslationDesk::filesInUse() const
{
    const TranslationFolder &folder = m_language.folder();
    return {folder.interfaceFile(m_language.code()), folder.packFile(m_pack.manifest.id, m_language.code())};
}

QByteArray TranslationDesk::fingerprint() const
{
    QByteArray hashes;
    for (const QString &file : filesInUse())
        hashes += Bundle::hashOf(readFile(file, maxPackFileBytes).value_or(QByteArray()));
    return hashes;
}

void TranslationDesk::watch()
{
    QStringList paths = filesInUse();
    const QFileInfo folder(m_language.folder().path());
    paths << QFileInfo(paths[1]).path() << (folder.exists() ? folder.filePath() : folder.path());
    m_watcher.watch(paths);
}

void TranslationDesk::reload()
{
    // The editor's window is made anew in each language, and would take an open dialog or menu with it.
    if (QApplication::activeModalWidget() || QApplication::activePopupWidget()) {
        m_watcher.stir();
        return;
    }
    watch();
    const QByteArray present = fingerprint();
    if (present == m_loaded) {
        emit m_preferences.languageChanged(); // another language may have come or gone
        emit changed();
        return;
    }
    m_language.use(m_language.code());
    m_loaded = present; // a save in the meantime is still to be read
    constexpr int mostNamed = 8;
    if (const QStringList faults = faultsIn(m_language.code()); faults.isEmpty())
        emit done(tr("The translation has been read again."));
    else
        emit failed(tr("These translations are not used"), faults.mid(0, mostNamed).join("\n\n"));
}

} // namespace sefer
