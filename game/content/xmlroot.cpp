#include "game/content/xmlroot.h"

#include "game/content/packfiles.h"

#include <QXmlStreamReader>

namespace sefer {

bool readRoot(QXmlStreamReader &xml, const QByteArray &bytes)
{
    // Illustrator names its namespaces and styles by entities, none of which holds another.
    const auto grows = [uses = bytes.count('&')](const QXmlStreamEntityDeclaration &entity) {
        return entity.value().size() * uses > maxPackFileBytes || entity.value().contains(u'&')
               || entity.value().contains(u'<');
    };
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::StartElement) {
        if (xml.isDTD() && std::ranges::any_of(xml.entityDeclarations(), grows))
            xml.raiseError(PackText::tr("It declares long entities of its own."));
        refuseStyleSheet(xml);
    }
    return xml.isStartElement();
}

void refuseStyleSheet(QXmlStreamReader &xml)
{
    if (xml.isProcessingInstruction() && xml.processingInstructionTarget() == u"xml-stylesheet")
        xml.raiseError(PackText::tr("It links to a style sheet outside itself."));
}

std::unexpected<QString> xmlFailure(const QXmlStreamReader &xml)
{
    //: %1 is a line's number, and %2 the parser's reason.
    return failure(PackText::tr("Not valid XML, at line %1: %2").arg(xml.lineNumber()).arg(xml.errorString()));
}

} // namespace sefer
