#include "game/content/translations.h"

#include <QDir>
#include <QXmlStreamReader>

namespace sefer {
namespace {

Result<Translations> readLinguistFile(const QString &path)
{
    const auto bytes = readFile(path, 32 << 20);
    if (!bytes)
        return failure(bytes.error());

    Translations translations;
    QString context;
    QString source;
    QXmlStreamReader xml(*bytes);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"source") {
            source = xml.readElementText();
        } else if (xml.name() == u"translation" && !xml.attributes().hasAttribute("type")) {
            if (const QString text = xml.readElementText(QXmlStreamReader::IncludeChildElements); !text.isEmpty())
                translations.insert({context, source}, text);
        }
    }
    if (xml.hasError())
        return failure(PackText::tr("Not valid XML, at line %1: %2").arg(xml.lineNumber()).arg(xml.errorString()));
    return translations;
}

} // namespace

Result<Translations> readTranslations(const QString &packFolder, const QString &language)
{
    const QString path = packFolder + "/translations/pack_" + language + ".ts";
    return QFileInfo::exists(path) ? readLinguistFile(path) : Translations();
}

void checkTranslations(const Pack &pack, Problems &problems)
{
    for (const QFileInfo &file : QDir(pack.folder + "/translations").entryInfoList({"*.ts"}, QDir::Files)) {
        if (const auto read = readLinguistFile(file.filePath()); !read)
            problems.push_back({"translations/" + file.fileName(), {}, read.error(), Problem::Severity::Warning});
    }
}

} // namespace sefer
