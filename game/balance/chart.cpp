#include "game/balance/chart.h"

#include <QLocale>
#include <QVariant>
#include <QXmlStreamWriter>

#include <array>
#include <cmath>

namespace sefer {
namespace {

struct Colours {
    const char *paper;
    const char *ink;
    const char *grid;
    const char *figures;
    std::array<const char *, 2> lines;
};

constexpr Colours light{"#FFFEFA", "#2B1A22", "#E2DCD0", "#7A7068", {"#2759B0", "#CF3433"}};
constexpr Colours night{"#23252B", "#ECE7DD", "#3A3D46", "#A7A39B", {"#7FA8F0", "#F0827A"}};

void element(QXmlStreamWriter &xml, const char *name, const QList<std::pair<const char *, QVariant>> &attributes,
             const QString &text = {})
{
    xml.writeStartElement(name);
    for (const auto &[key, value] : attributes)
        xml.writeAttribute(key, value.toString());
    xml.writeCharacters(text);
    xml.writeEndElement();
}

// An even multiple of a power of ten, so that its quarters are round.
double roundTop(double most)
{
    const double power = std::pow(10, std::ceil(std::log10(std::max(most, 1.0))) - 1);
    for (const double factor : {2, 4, 6, 8}) {
        if (factor * power >= most)
            return std::max(factor * power, 4.0);
    }
    return 10 * power;
}

} // namespace

QByteArray Chart::svg(bool dark) const
{
    constexpr double left = 66;
    constexpr double right = size.width() - 16;
    constexpr double top = 38;
    constexpr double bottom = size.height() - 26;
    const Colours &colours = dark ? night : light;
    int count = 0;
    double most = 0;
    for (const Line &line : lines) {
        count = std::max(count, int(line.values.size()));
        for (const double value : line.values)
            most = std::max(most, value);
    }
    most = roundTop(most);
    const auto x = [&](int index) {
        return qRound(10 * std::lerp(left, right, double(index) / std::max(count - 1, 1))) / 10.0;
    };
    const auto y = [&](double value) { return qRound(10 * std::lerp(bottom, top, value / most)) / 10.0; };

    QByteArray svg;
    QXmlStreamWriter xml(&svg);
    xml.writeStartElement("svg");
    xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    xml.writeAttribute("viewBox", QString("0 0 %1 %2").arg(size.width()).arg(size.height()));
    xml.writeAttribute("font-family", "sans-serif");
    xml.writeAttribute("font-size", "11");
    element(xml, "rect", {{"width", size.width()}, {"height", size.height()}, {"rx", 6}, {"fill", colours.paper}});
    element(xml, "text", {{"x", 12}, {"y", 21}, {"font-size", 13}, {"font-weight", "bold"}, {"fill", colours.ink}},
            title);
    for (int quarter = 0; quarter <= 4; ++quarter) {
        const double value = most * quarter / 4;
        element(xml, "path",
                {{"d", QString("M%1,%2H%3").arg(left).arg(y(value)).arg(right)}, {"stroke", colours.grid}});
        element(xml, "text", {{"x", left - 6}, {"y", y(value) + 4}, {"text-anchor", "end"}, {"fill", colours.figures}},
                QLocale().toString(value, 'g', 7));
    }
    const int stride = int(roundTop(count) / 4 + 1) / 2;
    for (int number = stride; number <= count; number += stride)
        element(xml, "text",
                {{"x", x(number - 1)}, {"y", bottom + 17}, {"text-anchor", "middle"}, {"fill", colours.figures}},
                QString::number(number));
    for (double legendX = right; const Line &line : lines) {
        const char *colour = colours.lines.at(size_t(line.colour));
        const double opacity = line.faint ? 0.35 : 1;
        QStringList points;
        for (const double value : line.values)
            points.append(QString("%1,%2").arg(x(int(points.size()))).arg(y(value)));
        element(xml, "polyline",
                {{"points", points.join(' ')},
                 {"fill", "none"},
                 {"stroke", colour},
                 {"stroke-opacity", opacity},
                 {"stroke-width", count > 100 ? 1.1 : 2},
                 {"stroke-linejoin", "round"}});
        if (line.label.isEmpty())
            continue;
        element(xml, "text", {{"x", legendX}, {"y", 21}, {"text-anchor", "end"}, {"fill", colour}}, line.label);
        legendX -= 6.5 * double(line.label.size()) + 12;
    }
    xml.writeEndElement();
    return svg;
}

} // namespace sefer
