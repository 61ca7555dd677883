#include "game/balance/report.h"

#include "game/battle/phrases.h"
#include "game/campaign/progress.h"

#include <QLocale>

namespace sefer {
namespace {

using enum Chart::Line::Colour;

template<class List, class Value>
std::vector<double> valuesOf(const List &list, const Value &value)
{
    std::vector<double> values(list.size());
    std::ranges::transform(list, values.begin(), value);
    return values;
}

QString tag(const QString &name, const QString &text, const QString &attributes = {})
{
    return QString("<%1%3>%2</%1>").arg(name, text.toHtmlEscaped(), attributes);
}

QString rowOf(const QString &name, const QStringList &cells)
{
    QString html;
    for (const QString &cell : cells)
        html += tag(name, cell, " align=\"left\"");
    return "<tr>" + html + "</tr>\n";
}

QString table(const QString &rows)
{
    return "\n<table cellpadding=\"3\" cellspacing=\"1\">\n" + rows + "</table>\n";
}

QString table(const QList<QStringList> &rows)
{
    QString html;
    for (const QStringList &row : rows)
        html += rowOf(html.isEmpty() ? "th" : "td", row);
    return table(html);
}

// From red through paper to green.
QString heatOf(double advantage)
{
    constexpr double strongest = 0.3;
    constexpr std::array<double, 3> even{250, 246, 232};
    const std::array<double, 3> far =
        advantage < 0 ? std::array<double, 3>{236, 140, 128} : std::array<double, 3>{128, 200, 156};
    QString colour = "#";
    for (size_t i = 0; i < even.size(); ++i)
        colour += QString::number(
            qRound(std::lerp(even.at(i), far.at(i), std::min(std::abs(advantage) / strongest, 1.0))), 16);
    return colour;
}

} // namespace

std::vector<Chart> Report::charts(const Survey &survey, const Survey *earlier)
{
    using Value = std::function<double(const LevelSurvey &)>;
    const auto chartOf = [&](const QString &title, const std::vector<std::pair<QString, Value>> &series) {
        Chart chart{title};
        for (const Survey *source : {earlier, &survey}) {
            if (!source)
                continue;
            // A longer campaign of before would squeeze this one into a corner.
            const auto levels = std::span(source->levels).first(std::min(source->levels.size(), survey.levels.size()));
            for (int colour = 0; const auto &[label, value] : series)
                chart.lines.push_back({source == earlier ? QString() : label, Chart::Line::Colour(colour++),
                                       valuesOf(levels, value), source == earlier});
        }
        return chart;
    };
    // The root makes power grow as an army's size does, which keeps the early levels visible.
    return {
        chartOf(tr("Difficulty, in percent"),
                //: A chart's legend: the share of runs that win a level at once.
                {{tr("won at the first try"), [](const LevelSurvey &level) { return 100 * level.firstTryWinRate(); }},
                 //: A chart's legend: the health that the player's army has after a battle.
                 {tr("health left"), [](const LevelSurvey &level) { return 100 * level.medianHealthLeft; }}}),
        //: A chart's title: how long battles last.
        chartOf(tr("Battle length"), {{tr("seconds"), &LevelSurvey::medianSeconds}}),
        //: A chart's title; power is one number for how well an army fights.
        chartOf(tr("Power, as its square root"),
                //: A chart's legend: the player's army.
                {{tr("company"), [](const LevelSurvey &level) { return std::sqrt(level.medianArmyPower); }},
                 //: A chart's legend: the enemy's army.
                 {tr("horde"), [](const LevelSurvey &level) { return std::sqrt(level.enemyPower); }}}),
        chartOf(tr("Gold"),
                //: A chart's legend: the gold that the player has left.
                {{tr("unspent"), &LevelSurvey::medianGoldUnspent},
                 //: A chart's legend: the gold that a level pays.
                 {tr("reward"), &LevelSurvey::reward}})};
}

Chart Report::chart(const std::vector<TunedLevel> &levels)
{
    return {tr("First tries won, in percent"),
            //: A chart's legend: the win rate found in simulated battles.
            {{tr("measured"), Blue, valuesOf(levels, [](const TunedLevel &level) { return 100 * level.measured; })},
             //: A chart's legend: the win rate that the designer asked for.
             {tr("wanted"), Red, valuesOf(levels, [](const TunedLevel &level) { return 100 * level.wanted; })}}};
}

Chart Report::chart(const Pack &pack)
{
    const std::vector<Stage> stages = stagesOf(pack);
    return {
        tr("Enemy power and gold"),
        {{tr("reward"), Blue, valuesOf(stages, [&](const Stage &stage) { return goldFor(pack, *stage.level, false); })},
         {tr("horde"), Red,
          valuesOf(stages, [&](const Stage &stage) { return std::sqrt(enemyPowerOf(pack, *stage.level)); })}}};
}

QString Report::matchUps(const Study &study)
{
    QStringList headings{{}};
    std::ranges::transform(study.pawnTypes, std::back_inserter(headings), &Unit::id);
    QString rows = rowOf("th", headings);
    for (size_t opponent = 0; opponent < study.opponents.size(); ++opponent) {
        rows += "<tr>" + tag("td", study.opponents[opponent]->id);
        for (size_t pawn = 0; pawn < study.pawnTypes.size(); ++pawn) {
            const double counter = study.counterOf(pawn, opponent);
            const QString colour = heatOf(counter);
            rows +=
                tag("td",
                    QString("%1 (%2)").arg(QLocale().toString(study.matchUps[pawn][opponent], 'f', 2),
                                           withSign(counter, percentText(std::round(100 * std::abs(counter)) / 100))),
                    QString(" align=\"right\" style=\"color:#2B1A22;background-color:%1\"").arg(colour));
        }
        rows += "</tr>\n";
    }
    return tag("p",
               //: Explains a table with enemies in rows and pawns in columns; a counter is a favourable match-up.
               tr("The strength at which four of a row, or one boss, are a match for four pawns of a column. In brackets and in colour, how far that is from what the two’s other match-ups suggest: green marks a counter."))
           + table(rows);
}

QString Report::bestArmies(const Study &study)
{
    QList<QStringList> rows{{tr("Chapter")}};
    std::ranges::transform(study.pawnTypes, std::back_inserter(rows[0]), &Unit::id);
    for (const BestArmy &army : study.bestArmies) {
        QStringList &row = rows.emplace_back(QStringList{QString::number(army.chapterNumber)});
        for (const Unit *type : study.pawnTypes)
            row.append(!std::ranges::contains(army.forHire, type)
                           ? QString()
                           : QString::number(std::ranges::count(army.pawns, type)));
    }
    return tag("p", tr("The pawns of the best army found for each chapter, among the types for hire by then."))
           + table(rows);
}

QString Report::items(const Pack &pack, const Study &study)
{
    std::vector<const Equipment *> sorted;
    for (const Equipment &item : pack.equipment)
        sorted.push_back(&item);
    std::ranges::stable_sort(sorted, {}, [&](const Equipment *item) { return -study.itemGains.value(item->id); });
    const std::vector<const Unit *> types = pawnTypesIn(pack, stagesOf(pack));
    //: A column's heading: a record's identifier.
    QList<QStringList> rows{{tr("Id"), tr("Name"), tr("Rarity"),
                             //: A column's heading: what an item adds, as measured in battles.
                             tr("In battles"),
                             //: A column's heading: what an item adds, as worked out from a pawn's power.
                             tr("By power")}};
    for (const Equipment *item : sorted)
        rows.append({item->id, item->name, labelOf(item->rarity), percentText(study.itemGains.value(item->id)),
                     percentText(gainFrom(pack, types, *item))});
    return tag("p",
               tr("How much stronger an enemy the company beats when all wear the item, and the most that it adds to one pawn’s power."))
           + table(rows);
}

QList<QStringList> Report::levelTable(const Survey &survey)
{
    QList<QStringList> rows{{tr("Level"), tr("Id"),
                             //: A column's heading: the share of runs that win the level at the first try.
                             tr("First try"),
                             //: A column's heading: the highest number of tries that a run needed.
                             tr("Most tries"), tr("Seconds")}};
    for (const LevelSurvey &level : survey.levels) {
        rows.append({QString::number(rows.size()), level.id, percentText(level.firstTryWinRate()),
                     QString::number(level.mostTries), QLocale().toString(level.medianSeconds, 'f', 1)});
    }
    return rows;
}

QString Report::summary(const Survey &survey)
{
    //: %1 is how many finished; a run is one simulated play of the campaign.
    return tr("%1 of %n run(s) finished the campaign.", nullptr, survey.runs).arg(survey.finished);
}

QString Report::summary(const std::vector<TunedLevel> &levels)
{
    //: %1 is how many levels have the win rate that the designer's curve asks for.
    return tr("%1 of %n level(s) meet the curve.", nullptr, int(levels.size()))
        .arg(std::ranges::count(levels, TunedLevel::Miss::None, &TunedLevel::miss));
}

QString Report::stuckNote(const Survey &survey)
{
    //: %1 is a level's number.
    return tr("The automatic player is stuck at level %1, so these are its armies from there.")
        .arg(survey.levels.size());
}

QByteArray Report::html(const Pack &pack, const Survey &survey, const Study &study,
                        const std::vector<Finding> &findings, const Survey *earlier)
{
    //: The report's title, about how fair the game is; %1 is the pack's title.
    const QString title = tr("Balance: %1").arg(pack.manifest.title);
    QString page =
        "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n" + tag("title", title)
        + "<style>body{font:15px sans-serif;color:#2B1A22;background:#F0ECE3;max-width:1160px;margin:2em auto}"
          "svg{width:560px;max-width:100%;margin:6px}td,th{padding:2px 14px}tr:nth-child(even){background:#FFFEFA}</style>\n"
        //: A heading: the flaws found in the campaign's balance.
        + tag("h1", title) + tag("p", summary(survey)) + tag("h2", tr("Findings"));
    for (const Finding &finding : findings)
        page += tag("p", finding.message);
    if (findings.empty())
        page += tag("p", tr("Nothing stands out."));
    page += tag("h2", tr("Campaign"));
    if (earlier)
        page += tag("p", tr("The faint lines are those of the earlier state."));
    for (const Chart &chart : charts(survey, earlier))
        page += QString::fromUtf8(chart.svg()) + '\n';

    QList<QStringList> rows = levelTable(survey);
    for (QStringList &row : rows)
        row.insert(2, &row == &rows.first() ? tr("Name") : pack.levels.at(row[1]).name);
    //: A heading: the types of fighter.
    return (page + tag("h2", tr("Units")) + matchUps(study) + tag("h2", tr("Best armies")) + bestArmies(study)
            + tag("h2", tr("Equipment")) + items(pack, study) + tag("h2", tr("Levels")) + table(rows))
        .toUtf8();
}

} // namespace sefer
