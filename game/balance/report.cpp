#include "game/balance/report.h"

#include "game/campaign/progress.h"

#include <QLocale>
#include <QXmlStreamWriter>

namespace sefer {
namespace {

struct Line {
    QString label;
    const char *colour;
    std::function<double(const LevelSurvey &)> value;
};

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

QByteArray chart(const Survey &survey, const QString &title, const std::vector<Line> &lines)
{
    constexpr double left = 66;
    constexpr double right = Report::chartWidth - 16;
    constexpr double top = 38;
    constexpr double bottom = Report::chartHeight - 26;
    const int count = int(survey.levels.size());
    double most = 0;
    for (const Line &line : lines) {
        for (const LevelSurvey &level : survey.levels)
            most = std::max(most, line.value(level));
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
    xml.writeAttribute("viewBox", QString("0 0 %1 %2").arg(Report::chartWidth).arg(Report::chartHeight));
    xml.writeAttribute("font-family", "sans-serif");
    xml.writeAttribute("font-size", "11");
    element(xml, "rect",
            {{"width", Report::chartWidth}, {"height", Report::chartHeight}, {"rx", 6}, {"fill", "#FFFEFA"}});
    element(xml, "text", {{"x", 12}, {"y", 21}, {"font-size", 13}, {"font-weight", "bold"}, {"fill", "#2B1A22"}},
            title);
    for (int quarter = 0; quarter <= 4; ++quarter) {
        const double value = most * quarter / 4;
        element(xml, "path", {{"d", QString("M%1,%2H%3").arg(left).arg(y(value)).arg(right)}, {"stroke", "#E2DCD0"}});
        element(xml, "text", {{"x", left - 6}, {"y", y(value) + 4}, {"text-anchor", "end"}, {"fill", "#7A7068"}},
                QLocale().toString(value, 'g', 7));
    }
    const int stride = int(roundTop(count) / 4 + 1) / 2;
    for (int number = stride; number <= count; number += stride)
        element(xml, "text", {{"x", x(number - 1)}, {"y", bottom + 17}, {"text-anchor", "middle"}, {"fill", "#7A7068"}},
                QString::number(number));
    for (double legendX = right; const Line &line : lines) {
        QStringList points;
        for (int index = 0; index < count; ++index)
            points.append(QString("%1,%2").arg(x(index)).arg(y(line.value(survey.levels[index]))));
        element(xml, "polyline",
                {{"points", points.join(' ')},
                 {"fill", "none"},
                 {"stroke", line.colour},
                 {"stroke-width", 2},
                 {"stroke-linejoin", "round"}});
        element(xml, "text", {{"x", legendX}, {"y", 21}, {"text-anchor", "end"}, {"fill", line.colour}}, line.label);
        legendX -= 7.0 * double(line.label.size()) + 12;
    }
    xml.writeEndElement();
    return svg;
}

QString percent(double share)
{
    return Report::tr("%L1%").arg(qRound64(100 * share));
}

QString table(const QStringList &headings, const QList<QStringList> &rows)
{
    const auto rowOf = [](const QString &tag, const QStringList &cells) {
        QString html = "<tr>";
        for (const QString &cell : cells)
            html += QString("<%1>%2</%1>").arg(tag, cell.toHtmlEscaped());
        return html + "</tr>\n";
    };
    QString html = "<table>\n" + rowOf("th", headings);
    for (const QStringList &row : rows)
        html += rowOf("td", row);
    return html + "</table>\n";
}

} // namespace

std::vector<QByteArray> Report::charts(const Pack &pack, const Survey &survey)
{
    constexpr const char *blue = "#2759B0";
    constexpr const char *red = "#CF3433";
    // The root makes power grow as an army's size does, which keeps the early levels visible.
    const auto enemyPower = [&](const LevelSurvey &level) {
        return std::sqrt(enemyPowerOf(pack, pack.levels.at(level.id)));
    };
    return {chart(survey, tr("Difficulty, in percent"),
                  {{tr("won at the first try"), blue,
                    [](const LevelSurvey &level) { return 100 * level.firstTryWinRate(); }},
                   {tr("health left"), red, [](const LevelSurvey &level) { return 100 * level.medianHealthLeft; }}}),
            chart(survey, tr("Battle length"), {{tr("seconds"), blue, &LevelSurvey::medianSeconds}}),
            chart(survey, tr("Power, as its square root"),
                  {{tr("company"), blue, [](const LevelSurvey &level) { return std::sqrt(level.medianArmyPower); }},
                   {tr("horde"), red, enemyPower}}),
            chart(survey, tr("Gold"),
                  {{tr("unspent"), blue, &LevelSurvey::medianGoldUnspent},
                   {tr("reward"), red,
                    [&](const LevelSurvey &level) { return goldFor(pack, pack.levels.at(level.id), false); }}})};
}

QList<QStringList> Report::levelTable(const Survey &survey)
{
    QList<QStringList> rows{{tr("Level"), tr("Id"), tr("First try"), tr("Most tries"), tr("Seconds")}};
    for (const LevelSurvey &level : survey.levels) {
        rows.append({QString::number(rows.size()), level.id, percent(level.firstTryWinRate()),
                     QString::number(level.mostTries), QLocale().toString(level.medianSeconds, 'f', 1)});
    }
    return rows;
}

QString Report::summary(const Survey &survey)
{
    return tr("%1 of %n run(s) finished the campaign.", nullptr, survey.runs).arg(survey.finished);
}

QByteArray Report::html(const Pack &pack, const Survey &survey, const std::vector<Finding> &findings)
{
    const auto tag = [](const QString &name, const QString &text) {
        return QString("<%1>%2</%1>\n").arg(name, text.toHtmlEscaped());
    };
    const QString title = tr("Balance: %1").arg(pack.manifest.title);
    QString page =
        "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n" + tag("title", title)
        + "<style>body{font:15px sans-serif;color:#2B1A22;background:#F0ECE3;max-width:1160px;margin:2em auto}"
          "svg{width:560px;max-width:100%;margin:6px}td,th{padding:2px 14px;text-align:left}tr:nth-child(even){background:#FFFEFA}</style>\n"
        + tag("h1", title) + tag("p", summary(survey)) + tag("h2", tr("Findings"));
    for (const Finding &finding : findings)
        page += tag("p", finding.message);
    if (findings.empty())
        page += tag("p", tr("Nothing stands out."));
    page += tag("h2", tr("Levels"));
    for (const QByteArray &svg : charts(pack, survey))
        page += QString::fromUtf8(svg) + '\n';

    QList<QStringList> rows = levelTable(survey);
    QStringList headings = rows.takeFirst();
    headings.insert(2, tr("Name"));
    for (QStringList &row : rows)
        row.insert(2, pack.levels.at(row[1]).name);
    page += table(headings, std::exchange(rows, {}));
    const std::vector<const Unit *> types = pawnTypesIn(pack, stagesOf(pack));
    for (const Equipment &item : pack.equipment)
        rows.append({item.id, item.name, percent(gainFrom(pack, types, item))});
    return (page + tag("h2", tr("Equipment")) + table({tr("Id"), tr("Name"), tr("Power added")}, rows)).toUtf8();
}

} // namespace sefer
