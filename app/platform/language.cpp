#include "app/platform/language.h"

#include <QCoreApplication>
#include <QDir>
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

QStringList Language::available()
{
    QStringList codes;
    for (const QFileInfo &file : QDir(":/translations").entryInfoList({"sefer_*.qm"}))
        codes.append(file.baseName().section('_', 1));
    return codes;
}

QString Language::ofSystem()
{
    for (const QString &name : QLocale::system().uiLanguages()) {
        if (const QString code = name.section('-', 0, 0); available().contains(code))
            return code;
    }
    return "en";
}

void Language::use(const QString &code)
{
    m_code = code;
    QLocale::setDefault(QLocale(code));
    const auto install = [](QTranslator &translator, const QString &file) {
        QCoreApplication::removeTranslator(&translator);
        if (translator.load(file))
            QCoreApplication::installTranslator(&translator);
    };
    install(m_qt, QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code);
    install(m_sefer, ":/translations/sefer_" + code);
    installPackTranslator();
    emit changed();
}

void Language::usePack(const Pack &pack)
{
    m_packTranslations = pack.translations;
    installPackTranslator();
}

void Language::installPackTranslator()
{
    m_pack.translations = m_packTranslations.value(m_code);
    if (!std::exchange(m_pack.installed, true))
        QCoreApplication::installTranslator(&m_pack);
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
