#include "editor/document/wording.h"

#include "game/battle/phrases.h"
#include "game/cards/cardwords.h"
#include "game/content/schemabuilder.h"

#include <QLocale>

namespace sefer {
namespace {

constexpr auto choiceLabels = std::to_array<std::pair<const char *, const char *>>({
    {"melee", QT_TRANSLATE_NOOP("Wording", "Melee")},
    {"ranged", QT_TRANSLATE_NOOP("Wording", "Ranged")},
    {"helmet", QT_TRANSLATE_NOOP("Wording", "Helmet")},
    {"vest", QT_TRANSLATE_NOOP("Wording", "Vest")},
    {"pants", QT_TRANSLATE_NOOP("Wording", "Trousers")},
    {"weapon", QT_TRANSLATE_NOOP("Wording", "Weapon")},
    {"shield", QT_TRANSLATE_NOOP("Wording", "Shield")},
    {"natural", QT_TRANSLATE_NOOP("Wording", "As drawn")},
    {"swing", QT_TRANSLATE_NOOP("Wording", "Swing")},
    {"thrust", QT_TRANSLATE_NOOP("Wording", "Thrust")},
    {"bow", QT_TRANSLATE_NOOP("Wording", "Bow")},
    {"gun", QT_TRANSLATE_NOOP("Wording", "Gun")},
    {"start", QT_TRANSLATE_NOOP("Wording", "On entering")},
    {"timer", QT_TRANSLATE_NOOP("Wording", "Timer")},
    {"aura", QT_TRANSLATE_NOOP("Wording", "Aura")},
    {"blow", QT_TRANSLATE_NOOP("Wording", "On a hit")},
    {"struck", QT_TRANSLATE_NOOP("Wording", "When struck")},
    {"wounded", QT_TRANSLATE_NOOP("Wording", "When wounded")},
    {"kill", QT_TRANSLATE_NOOP("Wording", "On a kill")},
    {"death", QT_TRANSLATE_NOOP("Wording", "On falling")},
    {"self", QT_TRANSLATE_NOOP("Wording", "Itself")},
    {"target", QT_TRANSLATE_NOOP("Wording", "The target")},
    {"circle", QT_TRANSLATE_NOOP("Wording", "Round itself")},
    {"blast", QT_TRANSLATE_NOOP("Wording", "Round the target")},
    {"line", QT_TRANSLATE_NOOP("Wording", "In a line")},
    {"weakest", QT_TRANSLATE_NOOP("Wording", "The most wounded")},
    {"farthest", QT_TRANSLATE_NOOP("Wording", "The farthest")},
    {"enemies", QT_TRANSLATE_NOOP("Wording", "Enemies")},
    {"allies", QT_TRANSLATE_NOOP("Wording", "Allies")},
    {"damage", QT_TRANSLATE_NOOP("Wording", "Damage")},
    {"knockback", QT_TRANSLATE_NOOP("Wording", "Knock-back")},
    {"heal", QT_TRANSLATE_NOOP("Wording", "Heal")},
    {"summon", QT_TRANSLATE_NOOP("Wording", "Summon")},
    {"charge", QT_TRANSLATE_NOOP("Wording", "Charge")},
    {"slow", QT_TRANSLATE_NOOP("Wording", "Slow")},
    {"haste", QT_TRANSLATE_NOOP("Wording", "Haste")},
    {"might", QT_TRANSLATE_NOOP("Wording", "Might")},
    {"stun", QT_TRANSLATE_NOOP("Wording", "Stun")},
    {"burn", QT_TRANSLATE_NOOP("Wording", "Burn")},
    {"swift", QT_TRANSLATE_NOOP("Wording", "In time")},
    {"few", QT_TRANSLATE_NOOP("Wording", "Few pawns")},
    {"blades", QT_TRANSLATE_NOOP("Wording", "Melee only")},
    {"shots", QT_TRANSLATE_NOOP("Wording", "Ranged only")},
    {"motley", QT_TRANSLATE_NOOP("Wording", "No two alike")},
    {"order", QT_TRANSLATE_NOOP("Wording", "An order")},
    {"everyone", QT_TRANSLATE_NOOP("Wording", "Everyone")},
    {"foot", QT_TRANSLATE_NOOP("Wording", "On foot")},
    {"horse", QT_TRANSLATE_NOOP("Wording", "Riding")},
    {"wing", QT_TRANSLATE_NOOP("Wording", "Flying")},
    {"swim", QT_TRANSLATE_NOOP("Wording", "Swimming")},
    {"square", QT_TRANSLATE_NOOP("Wording", "Squares")},
    {"hexagonal", QT_TRANSLATE_NOOP("Wording", "Hexagons")},
    {"by_player", QT_TRANSLATE_NOOP("Wording", "By player")},
    {"by_initiative", QT_TRANSLATE_NOOP("Wording", "By initiative")},
    {"human", QT_TRANSLATE_NOOP("Wording", "A human")},
    {"computer", QT_TRANSLATE_NOOP("Wording", "The computer")},
    {"as_placed", QT_TRANSLATE_NOOP("Wording", "As placed")},
    {"nearest_first", QT_TRANSLATE_NOOP("Wording", "Nearest first")},
    {"wounded_first", QT_TRANSLATE_NOOP("Wording", "Wounded first")},
    {"ranged_first", QT_TRANSLATE_NOOP("Wording", "Ranged first")},
    {"sequence", QT_TRANSLATE_NOOP("Wording", "Sequence")},
    {"selector", QT_TRANSLATE_NOOP("Wording", "Selector")},
    {"succeeder", QT_TRANSLATE_NOOP("Wording", "Succeeder")},
    {"inverter", QT_TRANSLATE_NOOP("Wording", "Inverter")},
    {"delay", QT_TRANSLATE_NOOP("Wording", "Delay")},
    {"random", QT_TRANSLATE_NOOP("Wording", "Chance")},
    {"debug", QT_TRANSLATE_NOOP("Wording", "Debug note")},
    {"function", QT_TRANSLATE_NOOP("Wording", "Function")},
    {"health_below", QT_TRANSLATE_NOOP("Wording", "Health below")},
    {"enemies_in_range", QT_TRANSLATE_NOOP("Wording", "Enemies in range")},
    {"cell_taken", QT_TRANSLATE_NOOP("Wording", "Cell taken")},
    {"move", QT_TRANSLATE_NOOP("Wording", "Move")},
    {"attack", QT_TRANSLATE_NOOP("Wording", "Attack")},
    {"use_ability", QT_TRANSLATE_NOOP("Wording", "Use an ability")},
    {"on_place", QT_TRANSLATE_NOOP("Wording", "Holds a place")},
    {"is_leader", QT_TRANSLATE_NOOP("Wording", "Is a leader")},
    {"outnumbered", QT_TRANSLATE_NOOP("Wording", "Is outnumbered")},
    {"ally_wounded", QT_TRANSLATE_NOOP("Wording", "An ally is wounded")},
    {"act_at_random", QT_TRANSLATE_NOOP("Wording", "Act at random")},
    {"play", QT_TRANSLATE_NOOP("Wording", "On play")},
    {"turn_start", QT_TRANSLATE_NOOP("Wording", "As a turn starts")},
    {"turn_end", QT_TRANSLATE_NOOP("Wording", "As a turn ends")},
    {"entry", QT_TRANSLATE_NOOP("Wording", "When a unit enters")},
    {"fall", QT_TRANSLATE_NOOP("Wording", "When a unit falls")},
    {"assault", QT_TRANSLATE_NOOP("Wording", "When someone attacks")},
    {"cast", QT_TRANSLATE_NOOP("Wording", "When a spell is played")},
    {"all", QT_TRANSLATE_NOOP("Wording", "All")},
    {"at_random", QT_TRANSLATE_NOOP("Wording", "One at random")},
    {"champion", QT_TRANSLATE_NOOP("Wording", "A champion")},
    {"destroy", QT_TRANSLATE_NOOP("Wording", "Destroy")},
    {"silence", QT_TRANSLATE_NOOP("Wording", "Silence")},
    {"grant", QT_TRANSLATE_NOOP("Wording", "Grant a keyword")},
    {"transform", QT_TRANSLATE_NOOP("Wording", "Transform")},
    {"seize", QT_TRANSLATE_NOOP("Wording", "Seize")},
    {"draw", QT_TRANSLATE_NOOP("Wording", "Draw cards")},
    {"discard", QT_TRANSLATE_NOOP("Wording", "Discard")},
    {"give", QT_TRANSLATE_NOOP("Wording", "Give a card")},
    {"discover", QT_TRANSLATE_NOOP("Wording", "Discover")},
    {"cheapen", QT_TRANSLATE_NOOP("Wording", "Lower costs")},
    {"mana", QT_TRANSLATE_NOOP("Wording", "Mana this turn")},
    {"grow", QT_TRANSLATE_NOOP("Wording", "Lasting mana")},
    {"counter", QT_TRANSLATE_NOOP("Wording", "Counter the spell")},
});

} // namespace

QString labelOf(const Field &field)
{
    return QCoreApplication::translate("Field", field.label);
}

QString labelOf(Kind kind)
{
    const std::array labels{
        Wording::tr("Units"),     Wording::tr("Equipment"), Wording::tr("Stat curves"), Wording::tr("Formations"),
        Wording::tr("Levels"),    Wording::tr("Chapters"),  Wording::tr("Abilities"),   Wording::tr("Perks"),
        Wording::tr("Sets"),      Wording::tr("Terrain"),   Wording::tr("Behaviours"),  Wording::tr("Cards"),
        Wording::tr("Champions"), Wording::tr("Tribes"),    Wording::tr("Decks"),       Wording::tr("Maps")};
    return labels.at(size_t(kind));
}

QString choiceLabel(const QString &key)
{
    for (const Rarity rarity : allRarities) {
        if (keyOf(rarity) == key)
            return labelOf(rarity);
    }
    const auto *found =
        std::ranges::find_if(choiceLabels, [&](const auto &entry) { return key == QLatin1String(entry.first); });
    if (found != choiceLabels.end())
        return QCoreApplication::translate("Wording", found->second);
    const Pack none;
    const cards::CardWords words(none, {});
    if (const qsizetype type = Codec<CardType>::keys().indexOf(key); type >= 0)
        return words.labelOf(CardType(type));
    const qsizetype keyword = Codec<Keyword>::keys().indexOf(key);
    return keyword < 0 ? key : words.entryOf(Keyword(keyword)).lead;
}

QString nameOfOwner(int owner)
{
    //: %1 is a number.
    const QString player = Wording::tr("Player %1");
    return owner == 0 ? Wording::tr("Nobody") : player.arg(owner);
}

QString mention(const QStringList &ids)
{
    return ids.size() == 1 ? "“" + ids.constFirst() + "”" : Wording::tr("%n record(s)", nullptr, int(ids.size()));
}

QString nameOfDeleting(const QStringList &ids)
{
    //: A step in the history. %1 is a record's id.
    const QString one = Wording::tr("Delete “%1”");
    return ids.size() == 1 ? one.arg(ids[0]) : Wording::tr("Delete %n record(s)", nullptr, int(ids.size()));
}

QString nameOfMoving(const QStringList &ids)
{
    //: A step in the history. %1 is a record's id.
    const QString one = Wording::tr("Move “%1”");
    return ids.size() == 1 ? one.arg(ids[0]) : Wording::tr("Move %n level(s)", nullptr, int(ids.size()));
}

QString nameOfPasting(const QStringList &ids)
{
    //: A step in the history. %1 is a record's id.
    const QString one = Wording::tr("Paste “%1”");
    return ids.size() == 1 ? one.arg(ids[0]) : Wording::tr("Paste %n record(s)", nullptr, int(ids.size()));
}

QString nameOfDuplicating(const QStringList &ids)
{
    //: A step in the history. %1 is a record's id.
    const QString one = Wording::tr("Duplicate as “%1”");
    return ids.size() == 1 ? one.arg(ids[0]) : Wording::tr("Duplicate %n record(s)", nullptr, int(ids.size()));
}

QString nameOfChanging(const Field &field, const QStringList &ids)
{
    if (ids.isEmpty()) {
        //: A step in the history. %1 is a field's label.
        return Wording::tr("Change %1").arg(labelOf(field));
    }
    if (ids.size() == 1) {
        //: A step in the history. %1 is a field's label, and %2 a record's id.
        return Wording::tr("Change %1 of “%2”").arg(labelOf(field), ids[0]);
    }
    //: A step in the history. %1 is a field's label.
    return Wording::tr("Change %1 of %n record(s)", nullptr, int(ids.size())).arg(labelOf(field));
}

QString numberText(double value)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(std::round(value * 1e6) / 1e6, 'f', QLocale::FloatingPointShortest);
}

} // namespace sefer
