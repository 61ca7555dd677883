#include "editor/behaviours/nodewords.h"

#include "editor/document/wording.h"
#include "game/battle/phrases.h"

namespace sefer {

using enum NodeType;

QStringList keysOf(NodeType type)
{
    static const QHash<NodeType, QStringList> keys{
        {Delay, {"amount"}},
        {Random, {"amount"}},
        {Function, {"function"}},
        {HealthBelow, {"amount"}},
        {CellTaken, {"column", "row"}},
        {Move, {"dealt", "received", "distance", "objective", "advance", "random"}},
        {Attack, {"wounds", "damage"}},
        {UseAbility, {"ability", "amount"}},
    };
    return keys.value(type) << "note";
}

QString meaningOf(NodeType type)
{
    const std::array meanings{
        Wording::tr("Runs its children in order, and fails as soon as one does."),
        Wording::tr("Tries its children in order, and succeeds as soon as one does."),
        Wording::tr("Runs its child, and succeeds whatever comes of it."),
        Wording::tr("Succeeds if its child fails, and fails if it succeeds."),
        Wording::tr("Pauses, for those who watch."),
        Wording::tr("Succeeds by chance."),
        Wording::tr("Succeeds, and shows its note in a playtest."),
        Wording::tr("Calls one of the program’s own functions."),
        Wording::tr("Succeeds if the unit has less than this share of its health."),
        Wording::tr("Succeeds if the unit could attack an enemy from where it stands."),
        Wording::tr("Succeeds if any unit stands on that cell."),
        Wording::tr(
            "Goes to the cell with the highest weighted score, and fails if the unit is there already. A negative weight is shunned."),
        Wording::tr("Attacks the enemy in range with the highest weighted score."),
        Wording::tr(
            "Gives the order that is worth most: the one named, or any. Its worth is counted in the unit’s attacks."),
    };
    return meanings.at(size_t(type));
}

QString amountLabel(NodeType type)
{
    if (type == Delay)
        return Wording::tr("Seconds");
    return type == UseAbility ? Wording::tr("Least worth") : Wording::tr("Share, from 0 to 1");
}

QString titleOf(const Node &node)
{
    QString value;
    if (node.type == Random || node.type == HealthBelow)
        value = percentText(node.amount);
    else if (node.type == Function)
        value = choiceLabel(keyOf(node.function));
    else if (node.type == CellTaken)
        value = QString("%1,%2").arg(node.column).arg(node.row);
    else if (node.type == UseAbility)
        value = node.ability;
    return choiceLabel(keyOf(node.type)) + (value.isEmpty() ? value : ": " + value);
}

QString detailOf(const Node &node)
{
    QStringList parts;
    if (!node.note.isEmpty())
        parts.append("“" + node.note + "”");
    if (node.type == Delay || node.type == UseAbility)
        parts.append(amountLabel(node.type) + ' ' + numberText(node.amount));
    for (const QString &key : node.type == Move || node.type == Attack ? keysOf(node.type) : QStringList()) {
        const Field &field = *fieldAt(schemaOf<Node>(), key);
        if (const double weight = field.get(&node).toDouble(); weight != 0)
            parts.append(labelOf(field) + ' ' + numberText(weight));
    }
    return parts.join(" · ");
}

} // namespace sefer
