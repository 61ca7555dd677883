#include "game/turns/ruleset.h"

#include "game/content/random.h"
#include "game/content/schemabuilder.h"

namespace sefer::turns {

QJsonObject Event::toJson() const
{
    QJsonObject json = details;
    json["type"] = type;
    return json;
}

Result<QJsonObject> RuleSet::setupOf(const Pack &, const QString &map) const
{
    return map.isEmpty() ? QJsonObject() : QJsonObject{{"map", map}};
}

QStringList RuleSet::think(const Question &question) const
{
    return {question.legal.at(qsizetype(Random{question.seed}.below(question.legal.size())))};
}

QString RuleSet::whyNot(const Question &, const QString &) const
{
    return TurnText::tr("The rules do not allow that.");
}

Result<QJsonObject> RuleSet::withChoice(const Pack &, const QJsonObject &, int, const QJsonObject &) const
{
    return failure(TurnText::tr("This game has nothing to choose before a match."));
}

QStringList computerKeys()
{
    return keysUpTo(Player::Master).mid(1);
}

Result<const RuleSet *> findRuleSet(const RuleSets &known, const QString &id)
{
    QStringList ids;
    for (const RuleSet *rules : known) {
        if (rules->id() == id)
            return rules;
        ids.append(rules->id());
    }
    //: %1 is what was typed, and %2 a list of words.
    return failure(TurnText::tr("There is no game “%1”. The games are: %2.").arg(id.left(40), ids.join(", ")));
}

} // namespace sefer::turns
