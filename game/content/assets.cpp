#include "game/content/assets.h"

#include "game/content/problem.h"
#include "game/content/xmlroot.h"

#include <QXmlStreamReader>
#include <QtEndian>

namespace sefer {
namespace {

constexpr qint64 maxSide = 4096;

// Takes its pixels from those that are left, since an SVG may embed any number.
Result<QStringList> inspectPng(const QByteArray &bytes, qint64 &pixelsLeft)
{
    if (bytes.size() < 24 || !bytes.startsWith("\x89PNG\r\n\x1a\n") || !bytes.contains("IEND"))
        return failure(PackText::tr("It is not a whole PNG picture."));
    const qint64 width = qFromBigEndian<quint32>(bytes.constData() + 16);
    const qint64 height = qFromBigEndian<quint32>(bytes.constData() + 20);
    if (std::max(width, height) > maxSide || width * height > pixelsLeft)
        return failure(/*: %1 is a number. */ PackText::tr("It is over the limit of %1 pixels a side.").arg(maxSide));
    pixelsLeft -= width * height;
    return QStringList();
}

// Qt would take any format, and an SVG in there could link to files again.
Result<QStringList> inspectEmbedded(QStringView address, qint64 &pixelsLeft)
{
    const QStringView marker = u"base64,";
    return inspectPng(QByteArray::fromBase64(address.sliced(address.lastIndexOf(marker) + marker.size()).toLatin1()),
                      pixelsLeft);
}

Result<QStringList> inspectSvg(const QByteArray &bytes, qint64 &pixelsLeft)
{
    static const QStringList unsupported{"clipPath", "mask",     "filter",   "pattern",      "marker",
                                         "symbol",   "textPath", "flowRoot", "foreignObject"};
    QStringList dropped;
    QXmlStreamReader xml(bytes);
    if (readRoot(xml, bytes) && xml.name() != u"svg")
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
            if (const auto embedded = inspectEmbedded(attribute.value(), pixelsLeft); !embedded)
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
    qint64 pixelsLeft = maxSide * maxSide;
    return file.endsWith(".png") ? inspectPng(bytes, pixelsLeft) : inspectSvg(bytes, pixelsLeft);
}

} // namespace sefer
