#include "game/cards/happening.h"

#include "game/content/schemabuilder.h"

namespace sefer::cards {
namespace {

std::optional<Deed> deedOf(const QJsonObject &event)
{
    const qsizetype index = Codec<Deed>::keys().indexOf(event["type"].toString());
    return index < 0 ? std::nullopt : std::optional(Deed(index));
}

} // namespace

turns::Event eventOf(const Catalogue &catalogue, const Happening &happening, int viewer)
{
    QJsonObject details{{"seat", happening.seat}};
    if (happening.piece != unknown)
        details["piece"] = happening.piece;
    if (happening.card != unknown && (!happening.isPrivate || viewer == happening.seat))
        details["card"] = catalogue[happening.card].key;
    if (happening.target != unknown) {
        details["target"] = happening.target;
        details["target_card"] = catalogue[happening.targetCard].key;
    }
    if (happening.amount != 0)
        details["amount"] = happening.amount;
    return {Codec<Deed>::keys().at(int(happening.deed)), details, turns::only(viewer)};
}

std::optional<Happening> happeningOf(const Catalogue &catalogue, const QJsonObject &event)
{
    const std::optional<Deed> deed = deedOf(event);
    if (!deed)
        return {};
    return Happening{*deed,
                     event["seat"].toInt() & 1,
                     event["piece"].toInt(),
                     catalogue.indexOf(event["card"].toString()),
                     event["target"].toInt(),
                     catalogue.indexOf(event["target_card"].toString()),
                     event["amount"].toInt()};
}

QString lineOf(const QJsonObject &event, const std::function<QString(const QString &key)> &nameOf)
{
    const bool isKnown = event.contains("card");
    const QString name = isKnown ? nameOf(event["card"].toString()) : QString();
    const QString target = event.contains("target") ? nameOf(event["target_card"].toString()) : QString();
    const int amount = event["amount"].toInt();
    // The seat that does these stands beside the line.
    switch (deedOf(event).value_or(Deed::Settled)) {
    case Deed::Mulliganed:
        return amount == 0 ? DuelText::tr("Keeps the hand") : DuelText::tr("Swaps %n card(s)", nullptr, amount);
    case Deed::Began:
        //: In the history of a card duel. %1 is a number.
        return DuelText::tr("Turn %1").arg(amount);
    case Deed::Played:
        if (!isKnown)
            return DuelText::tr("Sets a secret");
        return target.isEmpty() ? name : name + " → " + target;
    case Deed::Chose:
        if (!isKnown)
            return DuelText::tr("Discovers a card");
        //: In the history of a card duel. %1 is a card's name.
        return DuelText::tr("Chooses: %1").arg(name);
    case Deed::Attacked:
        //: In the history of a card duel. Both are cards' names.
        return DuelText::tr("%1 attacks: %2").arg(name, target);
    case Deed::Revealed:
        //: In the history of a card duel: a secret is revealed, or a quest done. %1 is its name.
        return DuelText::tr("Goes off: %1").arg(name);
    case Deed::Discarded:
        //: In the history of a card duel. %1 is a card's name.
        return DuelText::tr("Discards: %1").arg(name);
    case Deed::Died:
        //: In the history of a card duel. %1 is a unit's or a weapon's name.
        return DuelText::tr("Lost: %1").arg(name);
    case Deed::Countered:
        //: In the history of a card duel. %1 is the name of a spell that a secret has stopped.
        return DuelText::tr("Countered: %1").arg(name);
    case Deed::Returned:
        //: In the history of a card duel. %1 is a unit's name.
        return DuelText::tr("Back to the hand: %1").arg(name);
    case Deed::Fatigued:
        //: In the history of a card duel: damage for drawing from an empty deck. %1 is a number.
        return DuelText::tr("Fatigue: %1").arg(amount);
    default:
        return {};
    }
}

} // namespace sefer::cards
