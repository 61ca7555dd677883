#include "game/battle/phrases.h"

#include <QLocale>

#include <cmath>

namespace sefer {
namespace {

QString causeOf(const Ability &ability)
{
    switch (ability.trigger) {
    case Trigger::Start:
        return Phrases::tr("On entering");
    case Trigger::Timer:
        return Phrases::tr("Every %1 s").arg(decimalText(ability.cooldown, 1));
    case Trigger::Aura:
        return Phrases::tr("Always");
    case Trigger::Blow:
        return ability.every == 1 ? Phrases::tr("On each hit") : Phrases::tr("Every %1 hits").arg(ability.every);
    case Trigger::Struck:
        return ability.every == 1 ? Phrases::tr("When struck") : Phrases::tr("Every %1 hits taken").arg(ability.every);
    case Trigger::Wounded:
        return Phrases::tr("Once, below %1 health").arg(percentText(ability.threshold));
    case Trigger::Kill:
        return Phrases::tr("On a kill");
    case Trigger::Death:
        break;
    }
    return Phrases::tr("On falling");
}

QString limitsOf(const Ability &ability)
{
    QStringList parts;
    const bool once = mostUsesOf(ability) == 1;
    if (ability.trigger != Trigger::Timer && ability.cooldown > 0 && !once)
        parts.append(Phrases::tr("at most every %1 s").arg(decimalText(ability.cooldown, 1)));
    if (ability.uses > 0 && ability.uses == mostUsesOf(ability))
        parts.append(Phrases::tr("up to %n time(s)", nullptr, ability.uses));
    return parts.isEmpty() ? QString() : " (" + parts.join(", ") + ')';
}

// Empty for the unit itself.
QString subjectOf(const Ability &ability)
{
    const bool allies = ability.affects == Affected::Allies;
    QString words;
    switch (ability.shape) {
    case Shape::Self:
        return {};
    case Shape::Target:
        return ability.trigger == Trigger::Struck ? Phrases::tr("the attacker") : Phrases::tr("the target");
    case Shape::Circle:
        words = allies ? Phrases::tr("allies within %1") : Phrases::tr("enemies within %1");
        break;
    case Shape::Blast:
        words = allies ? Phrases::tr("allies within %1 of the target") : Phrases::tr("enemies within %1 of the target");
        break;
    case Shape::Line:
        words = allies ? Phrases::tr("allies in a line %1 long") : Phrases::tr("enemies in a line %1 long");
        break;
    case Shape::Weakest:
        words =
            allies ? Phrases::tr("the most wounded ally within %1") : Phrases::tr("the most wounded enemy within %1");
        break;
    case Shape::Farthest:
        words = allies ? Phrases::tr("the farthest ally within %1") : Phrases::tr("the farthest enemy within %1");
        break;
    }
    return words.arg(decimalText(ability.reach, 1));
}

QString deedOf(const Effect &effect, bool lasting, const UnitNamer &nameOfUnit)
{
    const QString share = percentText(effect.amount);
    const auto timed = [&](const QString &deed) {
        return lasting ? deed : Phrases::tr("%1 for %2 s").arg(deed, decimalText(effect.duration, 1));
    };
    switch (effect.kind) {
    case EffectKind::Damage:
        return Phrases::tr("%1 damage").arg(share);
    case EffectKind::Knockback:
        return Phrases::tr("knock-back %1").arg(decimalText(effect.amount, 1));
    case EffectKind::Heal:
        return Phrases::tr("heals %1 of own health").arg(share);
    case EffectKind::Summon:
        return Phrases::tr("summons %1 × %2").arg(decimalText(effect.amount, 0), nameOfUnit(effect.unit));
    case EffectKind::Charge:
        return Phrases::tr("a charge, with %1 more speed and first blow").arg(share);
    case EffectKind::Shield:
        return timed(Phrases::tr("a shield of %1 of own health").arg(share));
    case EffectKind::Slow:
        return timed(Phrases::tr("%1 slower").arg(share));
    case EffectKind::Haste:
        return timed(Phrases::tr("%1 faster").arg(share));
    case EffectKind::Might:
        return timed(Phrases::tr("%1 more damage").arg(share));
    case EffectKind::Stun:
        return timed(Phrases::tr("stunned"));
    case EffectKind::Burn:
        break;
    }
    return timed(Phrases::tr("%1 damage a second past armour").arg(share));
}

} // namespace

QString ruleOf(const Ability &ability, const UnitNamer &nameOfUnit)
{
    QStringList deeds;
    for (const Effect &effect : ability.effects)
        deeds.append(deedOf(effect, ability.trigger == Trigger::Aura, nameOfUnit));
    QStringList lead{causeOf(ability) + limitsOf(ability), subjectOf(ability)};
    lead.removeAll(QString());
    return lead.join(", ") + ": " + deeds.join(", ") + '.';
}

QString ruleOfHandicap(const Level &level)
{
    switch (level.handicap) {
    case Handicap::Swift:
        return Phrases::tr("Win within %1 s").arg(level.handicapLimit);
    case Handicap::Few:
        return Phrases::tr("Win with at most %n pawn(s)", nullptr, level.handicapLimit);
    case Handicap::Blades:
        return Phrases::tr("Win with melee pawns alone");
    case Handicap::Shots:
        return Phrases::tr("Win with ranged pawns alone");
    case Handicap::Motley:
        break;
    }
    return Phrases::tr("Win with no two pawns of one type");
}

QString labelOf(Rarity rarity)
{
    const std::array labels{Phrases::tr("Common"), Phrases::tr("Rare"), Phrases::tr("Epic"), Phrases::tr("Legendary")};
    return labels.at(size_t(rarity));
}

QString decimalText(double value, int decimals)
{
    const double scale = std::pow(10, decimals);
    return QLocale().toString(std::round(value * scale) / scale, 'f', QLocale::FloatingPointShortest);
}

QString withSign(double value, const QString &size)
{
    return (value < 0 ? QStringLiteral("−") : QStringLiteral("+")) + size;
}

QString percentText(double share)
{
    return Phrases::tr("%1%").arg(decimalText(100 * share, std::abs(share) < 0.1 ? 1 : 0));
}

} // namespace sefer
