#include "game/content/assets.h"

#include "game/content/problem.h"

#include <QXmlStreamReader>
#include <QtEndian>

namespace sefer {
namespace {

std::unexpected<QString> xmlFailure(const QXmlStreamReader &xml)
{
    //: %1 is a line's number, and %2 the parser's reason.
    return failure(PackText::tr("Not valid XML, at line %1: %2").arg(xml.lineNumber()).arg(xml.errorString()));
}

Result<QStringList> inspectPng(const QByteArray &bytes)
{
    constexpr quint32 maxSide = 4096;
    if (bytes.size() < 24 || !bytes.startsWith("\x89PNG\r\n\x1a\n") || !bytes.contains("IEND"))
        return failure(PackText::tr("It is not a whole PNG picture."));
    if (std::max(qFromBigEndian<quint32>(bytes.constData() + 16), qFromBigEndian<quint32>(bytes.constData() + 20))
        > maxSide)
        return failure(/*: %1 is a number. */ PackText::tr("It is over the limit of %1 pixels a side.").arg(maxSide));
    return QStringList();
}

Result<QStringList> inspectSvg(const QByteArray &bytes)
{
    static const QStringList unsupported{"clipPath", "mask",     "filter",   "pattern",      "marker",
                                         "symbol",   "textPath", "flowRoot", "foreignObject"};
    QStringList dropped;
    QXmlStreamReader xml(bytes);
    if (xml.readNextStartElement() && xml.name() != u"svg")
        return failure(PackText::tr("It is not an SVG picture."));
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (unsupported.contains(xml.name()))
            dropped.append(xml.name().toString());
        for (const QXmlStreamAttribute &attribute : xml.attributes()) {
            if (attribute.name() == u"clip-path")
                dropped.append("clipPath");
            // Qt would read that file from wherever it is on the player's computer.
            if (xml.name() == u"image" && attribute.name() == u"href" && !attribute.value().startsWith(u"data:"))
                return failure(PackText::tr("It links to a picture outside itself. Embed that picture."));
        }
    }
    if (xml.hasError())
        return xmlFailure(xml);
    dropped.sort();
    dropped.removeDuplicates();
    return dropped;
}

} // namespace

Translations translationsIn(const LinguistFile &file)
{
    Translations translations;
    for (const Message &message : file.messages) {
        if (message.isUsable())
            translations.insert({message.context, message.source}, message.forms[0].section(variantSeparator, 0, 0));
    }
    return translations;
}

Result<Translations> parseTranslations(const QByteArray &bytes)
{
    return LinguistFile::parse(bytes).transform(translationsIn);
}

Result<QStringList> inspectPicture(const QString &file, const QByteArray &bytes)
{
    return file.endsWith(".png") ? inspectPng(bytes) : inspectSvg(bytes);
}

} // namespace sefer
