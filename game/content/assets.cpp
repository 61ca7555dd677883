#include "game/content/assets.h"

#include "game/content/problem.h"
#include "game/content/xmlroot.h"

#include <QXmlStreamReader>
#include <QtEndian>

namespace sefer {
namespace {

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

// Qt would take any format, and an SVG in there could link to files again.
Result<QStringList> inspectEmbedded(QStringView address)
{
    const QStringView marker = u"base64,";
    return inspectPng(QByteArray::fromBase64(address.sliced(address.lastIndexOf(marker) + marker.size()).toLatin1()));
}

Result<QStringList> inspectSvg(const QByteArray &bytes)
{
    static const QStringList unsupported{"clipPath", "mask",     "filter",   "pattern",      "marker",
                                         "symbol",   "textPath", "flowRoot", "foreignObject"};
    QStringList dropped;
    QXmlStreamReader xml(bytes);
    if (readRoot(xml) && xml.name() != u"svg")
        return failure(PackText::tr("It is not an SVG picture."));
    while (!xml.atEnd()) {
        xml.readNext();
        refuseStyleSheet(xml);
        if (!xml.isStartElement())
            continue;
        if (unsupported.contains(xml.name()))
            dropped.append(xml.name().toString());
        for (const QXmlStreamAttribute &attribute : xml.attributes()) {
            if (attribute.name() == u"clip-path")
                dropped.append("clipPath");
            // Qt would read that file from wherever it is on the player's computer.
            if (xml.name() != u"image" || attribute.name() != u"href")
                continue;
            if (!attribute.value().startsWith(u"data:") || !attribute.value().contains(u"base64,"))
                return failure(PackText::tr("It links to a picture outside itself. Embed that picture."));
            if (const auto embedded = inspectEmbedded(attribute.value()); !embedded)
                //: %1 says what is wrong with the picture.
                return failure(PackText::tr("A picture embedded in it cannot be used: %1").arg(embedded.error()));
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
