#include "app/platform/language.h"

#include "app/platform/pseudolanguage.h"
#include "game/content/assets.h"
#include "game/content/packtexts.h"

#include <QCoreApplication>
#include <QLibraryInfo>

namespace sefer {
namespace {

QString translateIn(const QString &context, const QString &source)
{
    return QCoreApplication::translate(context.toUtf8().constData(), source.toUtf8().constData());
}

} // namespace

QString Language::PackTranslator::translate(const char *context, const char *source, const char *, int) const
{
    return translations.value({QString::fromUtf8(context), QString::fromUtf8(source)});
}

// Only what is in the catalogue is made pseudo, so that a text which lupdate has missed stands out.
QString Language::EnglishTranslator::translate(const char *context, const char *source, const char *disambiguation,
                                               int n) const
{
    const QString english = QTranslator::translate(context, source, disambiguation, n);
    if (!isPseudo)
        return english;
    static const QByteArrayList qtsOwn{"QPlatformTheme", "QUndoStack", "QUndoModel", "QDockWidget", "QTabBar"};
    if (qtsOwn.contains(context))
        return pseudoTranslated(QString::fromUtf8(source));
    return english.isNull() ? english : pseudoTranslated(english);
}

Language::Language(const QString &translatorsFolder)
    : m_folder(translatorsFolder)
{
}

QStringList Language::available() const
{
    QStringList ofPack = m_pack.translations.keys() << m_pack.manifest.sourceLanguage;
    ofPack.removeIf(std::not_fn(isLanguageCode));
    ofPack.sort();
    QStringList codes = TranslationFolder::shippedLanguages() + m_folder.languages() + ofPack;
    codes.removeDuplicates();
    return codes;
}

bool Language::knows(const QString &code) const
{
    return code == pseudoLanguage || available().contains(code);
}

QString Language::ofSystem() const
{
    const QStringList codes = available();
    for (QString name : QLocale::system().uiLanguages()) {
        name.replace('-', '_');
        for (const QString &code : {name, name.section('_', 0, 0)}) {
            if (codes.contains(code))
                return code;
        }
    }
    return "en";
}

void Language::use(const QString &code)
{
    m_code = code;
    QLocale::setDefault(QLocale(code == pseudoLanguage ? "en" : code));
    const std::initializer_list<QTranslator *> translators{&m_qt, &m_english, &m_shipped, &m_own, &m_ofPack};
    for (QTranslator *translator : translators)
        QCoreApplication::removeTranslator(translator);

    const Result<QByteArray> own = TranslationFolder::workIn(m_folder.interfaceFile(code)).and_then(compiled);
    m_fault = own ? QString() : own.error();
    m_english.isPseudo = code == pseudoLanguage;
    // Each is emptied if it has no file.
    std::ignore = m_qt.load(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code);
    std::ignore = m_english.load(":/translations/sefer_en");
    std::ignore = m_shipped.load(":/translations/sefer_" + code);
    m_ownMessages = own.value_or(QByteArray());
    std::ignore = m_own.load(reinterpret_cast<const uchar *>(m_ownMessages.constData()), int(m_ownMessages.size()));
    loadPackTranslations();
    // The last one installed is asked first.
    for (QTranslator *translator : translators)
        QCoreApplication::installTranslator(translator);
    emit changed();
}

void Language::usePack(const Pack &pack, bool isPlaytest)
{
    m_isPlaytest = isPlaytest;
    m_pack = pack;
    loadPackTranslations();
}

void Language::loadPackTranslations()
{
    Translations &texts = m_ofPack.translations;
    const QString plainCode = m_code.section('_', 0, 0);
    texts = plainCode == m_pack.manifest.sourceLanguage.section('_', 0, 0) ? Translations()
                                                                           : m_pack.translations.value("en");
    texts.insert(m_pack.translations.value(plainCode));
    texts.insert(m_pack.translations.value(m_code));
    if (!m_isPlaytest) {
        const Result<LinguistFile> own = TranslationFolder::workIn(m_folder.packFile(m_pack.manifest.id, m_code));
        texts.insert(translationsIn(own.value_or(LinguistFile())));
    }
    for (const Message &message : m_code == pseudoLanguage ? messagesOf(m_pack) : std::vector<Message>()) {
        const Message::Key key{message.context, message.source};
        texts.insert(key, pseudoTranslated(texts.value(key, message.source)));
    }
}

QString translated(Kind kind, const QString &source)
{
    return translateIn(keyOf(kind), source);
}

QString titleOf(const Pack &pack)
{
    return translateIn("pack", pack.manifest.title);
}

} // namespace sefer
