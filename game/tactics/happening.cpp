#include "game/tactics/happening.h"

#include "game/content/schemabuilder.h"

#include <QJsonArray>

namespace sefer::tactics {
namespace {

QString sourceNameOf(const auto &record)
{
    return record.name.isEmpty() ? record.id : record.name;
}

// The open pack's translator knows these contexts.
QString nameIn(Kind kind, const QJsonValue &source)
{
    return QCoreApplication::translate(keyOf(kind).toUtf8(), source.toString().toUtf8());
}

QString deedIn(const turns::Event &event)
{
    const QString name = nameIn(Kind::Units, event.details["name"]);
    if (event.type == keyOf(Deed::Marched))
        //: A line in the list of moves. %1 is a unit's name.
        return TacticsText::tr("%1 moves").arg(name);
    if (event.type == keyOf(Deed::Waited))
        //: A line in the list of moves. %1 is a unit's name.
        return TacticsText::tr("%1 waits").arg(name);
    if (event.type == keyOf(Deed::Attacked))
        //: A line in the list of moves. %1 is a unit's name.
        return TacticsText::tr("%1 attacks").arg(name);
    if (event.type == keyOf(Deed::Ordered))
        return name + ", " + nameIn(Kind::Abilities, event.details["ability"]);
    //: A line in the list of moves.
    return TacticsText::tr("End of the turn");
}

} // namespace

turns::Event eventOf(const Position &position, const Happening &happening)
{
    turns::Event event{Codec<Deed>::keys().at(int(happening.deed))};
    QJsonObject &details = event.details;
    if (happening.soldier != none) {
        details["soldier"] = happening.soldier;
        details["name"] = sourceNameOf(*position.troopOf(happening.soldier).unit);
    }
    if (happening.cell != nowhere)
        details["cell"] = position.grid().nameOf(happening.cell);
    if (happening.order != none) {
        details["order"] = happening.order;
        details["ability"] = sourceNameOf(*position.troopOf(happening.soldier).orders[happening.order].ability);
    }
    QJsonArray path;
    for (const int cell : happening.path)
        path.append(position.grid().nameOf(cell));
    if (!path.isEmpty())
        details["path"] = path;
    QJsonArray touches;
    for (const Touch &touch : happening.touches)
        touches.append(QJsonObject{{"soldier", touch.soldier},
                                   {"health", touch.health},
                                   {"name", sourceNameOf(*position.troopOf(touch.soldier).unit)}});
    if (!touches.isEmpty())
        details["touches"] = touches;
    return event;
}

std::optional<Happening> happeningOf(const Grid &grid, const QJsonObject &event)
{
    const qsizetype deed = Codec<Deed>::keys().indexOf(event["type"].toString());
    if (deed < 0)
        return {};
    Happening happening{Deed(deed), event["soldier"].toInt(none), grid.cellNamed(event["cell"].toString()),
                        event["order"].toInt(none)};
    for (const auto &cell : event["path"].toArray())
        happening.path.push_back(grid.cellNamed(cell.toString()));
    for (const auto &touch : event["touches"].toArray())
        happening.touches.push_back(
            {touch.toObject().value("soldier").toInt(), touch.toObject().value("health").toInt()});
    return happening;
}

Action actionOf(const Happening &first)
{
    static_assert(int(Deed::Waited) == int(Action::Type::Wait));
    return {Action::Type(first.deed), first.soldier, first.path.empty() ? first.cell : first.path.back(), first.order};
}

QString describe(const turns::Events &events)
{
    QMap<int, QString> results; // by soldier; the last word on each counts
    QHash<int, int> sums;
    for (const turns::Event &event : events) {
        for (const auto &entry : event.details["touches"].toArray()) {
            const QJsonObject touch = entry.toObject();
            const int soldier = touch["soldier"].toInt();
            const int health = sums[soldier] += touch["health"].toInt();
            const QString name = nameIn(Kind::Units, touch["name"]);
            if (event.type == keyOf(Deed::Fell))
                //: Part of a line in the list of moves. %1 is a unit's name.
                results[soldier] = TacticsText::tr("%1 falls").arg(name);
            else
                results[soldier] =
                    health == 0 ? name : name + (health < 0 ? " −" : " +") + QLocale().toString(std::abs(health));
        }
    }
    constexpr int mostNamed = 4;
    const QString deed = deedIn(events.front());
    const QString named = results.values().mid(0, mostNamed).join(", ") + (results.size() > mostNamed ? "…" : "");
    return results.isEmpty() ? deed : deed + ": " + named;
}

} // namespace sefer::tactics
