#include "editor/languages/qttools.h"

#include "game/content/linguistfile.h"

#include <QCollator>
#include <QDir>
#include <QLibraryInfo>
#include <QProcess>
#include <QStandardPaths>

namespace sefer {
namespace {

struct QtTools {
    Q_DECLARE_TR_FUNCTIONS(QtTools)
};

} // namespace

Result<QString> findQtTool(const QString &name)
{
    // As Arch, Fedora and Debian install them.
    for (const QString &program :
         {name + '6', name + "-qt6", QLibraryInfo::path(QLibraryInfo::BinariesPath) + '/' + name}) {
        if (const QString path = QStandardPaths::findExecutable(program); !path.isEmpty())
            return path;
    }
    //: %1 is a program's name. The two packages are named so in every language.
    return failure(QtTools::tr("Qt’s program “%1” is not installed. Install the packages linguist-qt6 and "
                               "qt6-l10n-tools.")
                       .arg(name));
}

Result<> openInLinguist(const QString &file)
{
    // Linguist never reads a file again, so a second one on the same file would save over the first one's work.
    static QHash<QString, qint64> processes;
    if (QFile::exists(QString("/proc/%1/cwd").arg(processes.value(file))))
        return failure(QtTools::tr("It is open in Qt Linguist already."));
    return findQtTool("linguist").and_then([&](const QString &program) -> Result<> {
        if (QProcess::startDetached(program, {file}, QDir::rootPath(), &processes[file]))
            return {};
        return failure(QtTools::tr("Qt Linguist could not be started."));
    });
}

QString listingOf(const QString &code)
{
    return QLocale::languageToString(QLocale(code).language()) + " · " + code;
}

QStringList knownLanguages()
{
    QStringList codes{"pt_PT", "zh_TW"}; // for Qt, "pt" is Brazil's and "zh" the mainland's
    for (const QLocale &locale :
         QLocale::matchingLocales(QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory))
        codes.append(QLocale::languageToCode(locale.language()));
    codes.removeDuplicates();
    codes.removeIf(std::not_fn(isLanguageCode));
    std::ranges::sort(codes, QCollator(), listingOf);
    return codes;
}

} // namespace sefer
