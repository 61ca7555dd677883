#include "game/content/xmlroot.h"

#include "game/content/problem.h"

#include <QXmlStreamReader>

namespace sefer {

bool readRoot(QXmlStreamReader &xml)
{
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::StartElement) {
        // Illustrator names its namespaces so, and none of those is long or holds another.
        constexpr qsizetype longest = 64;
        const auto grows = [](const QXmlStreamEntityDeclaration &entity) {
            return entity.value().size() > longest || entity.value().contains(u'&') || entity.value().contains(u'<');
        };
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
