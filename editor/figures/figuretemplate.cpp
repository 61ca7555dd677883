#include "editor/figures/figuretemplate.h"

#include "game/content/packfiles.h"
#include "game/figures/artlibrary.h"
#include "game/figures/palette.h"

#include <QRegularExpression>

namespace sefer {

QByteArray figureTemplate()
{
    const QString model = ":/art/figures/janissary.svg";
    ArtLibrary library;
    const Rig &rig = library.rig(model);
    std::vector<Joint> joints = rig.order;
    std::ranges::sort(joints, {}, [&](Joint joint) { return rig.rest[joint]->origin.y(); });

    const QString colour = palette::pivot.name();
    QString guides = QString(R"(<g id="guides" font-family="sans-serif" font-size="8" fill="%1">)"
                             "\n"
                             R"(<path d="M-150,0H150M0,-6V6" stroke="%1" stroke-width="0.6"/>)"
                             "\n")
                         .arg(colour);
    std::array<int, 2> labelsOnSide{};
    for (const Joint joint : joints) {
        const QPointF pivot = rig.rest[joint]->origin;
        const bool right = pivot.x() > 1;
        const QPointF label(right ? 92 : -92, -190 + 21 * labelsOnSide.at(size_t(right))++);
        guides += QString(R"(<path d="M%1,%2L%3,%4" stroke="%5" stroke-width="0.4"/>)"
                          R"(<circle cx="%1" cy="%2" r="2.2" stroke="#fff" stroke-width="0.8"/>)"
                          R"(<text x="%3" y="%4" text-anchor="%6">%7</text>)"
                          "\n")
                      .arg(pivot.x())
                      .arg(pivot.y())
                      .arg(label.x())
                      .arg(label.y())
                      .arg(colour, right ? "start" : "end", jointSpecs.at(size_t(joint)).name);
    }

    QString svg = QString::fromUtf8(readFile(model, maxPackFileBytes).value());
    const qsizetype rootEnd = svg.indexOf('>', svg.indexOf("<svg"));
    const QString root = svg.first(rootEnd).remove(QRegularExpression(R"( (viewBox|width|height)="[^"]*")"));
    svg.replace(0, rootEnd, root + R"( width="960" height="870" viewBox="-160 -275 320 290")");
    return svg.replace("</svg>", guides + "</g>\n</svg>").toUtf8();
}

} // namespace sefer
