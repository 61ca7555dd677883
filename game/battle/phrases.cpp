#include "game/battle/phrases.h"

#include <QLocale>

#include <cmath>

namespace sefer {
namespace {

QString whenItActs(const Ability &ability)
{
    switch (ability.trigger) {
    case Trigger::Start:
        //: An ability's rule is a few such sentences: when it acts, on whom, and what it does.
        return Phrases::tr("Acts on entering the battle.");
    case Trigger::Timer:
        //: Of an ability. %1 is a number of seconds.
        return Phrases::tr("Acts every %1 s.").arg(decimalText(ability.cooldown, 1));
    case Trigger::Aura:
        return Phrases::tr("Acts all the time.");
    case Trigger::Blow:
        return ability.every == 1 ? Phrases::tr("Acts on each hit.")
                                  : Phrases::tr("Acts every %n hit(s).", nullptr, ability.every);
    case Trigger::Struck:
        return ability.every == 1 ? Phrases::tr("Acts when struck.")
                                  : Phrases::tr("Acts every %n hit(s) taken.", nullptr, ability.every);
    case Trigger::Wounded:
        //: Of an ability. %1 is a percentage.
        return Phrases::tr("Acts once, below %1 health.").arg(percentText(ability.threshold));
    case Trigger::Kill:
        return Phrases::tr("Acts on a kill.");
    case Trigger::Order:
        return ability.actionCost == 0 ? Phrases::tr("Takes no action point.")
                                       : Phrases::tr("Takes %n action point(s).", nullptr, ability.actionCost);
    default:
        break;
    }
    return Phrases::tr("Acts when its owner falls.");
}

QStringList limitsOf(const Ability &ability)
{
    QStringList sentences;
    if (ability.trigger == Trigger::Order) {
        if (ability.cooldown > 0)
            sentences.append(Phrases::tr("Ready again after %n turn(s).", nullptr, int(std::ceil(ability.cooldown))));
    } else if (ability.trigger != Trigger::Timer && ability.cooldown > 0 && mostUsesOf(ability) != 1) {
        //: Of an ability. %1 is a number of seconds.
        sentences.append(Phrases::tr("Rests for %1 s after each use.").arg(decimalText(ability.cooldown, 1)));
    }
    if (ability.uses > 0 && ability.uses == mostUsesOf(ability))
        sentences.append(Phrases::tr("Has %n use(s) a battle.", nullptr, ability.uses));
    return sentences;
}

QString whomItReaches(const Ability &ability)
{
    if (ability.shape == Shape::Self)
        return Phrases::tr("Affects its owner.");
    if (ability.shape == Shape::Target)
        return ability.trigger == Trigger::Struck ? Phrases::tr("Affects the attacker.")
                                                  : Phrases::tr("Affects the target.");
    // For enemies, for allies and for both, in the order of the shapes.
    const std::array sentences{
        //: Of an ability. %1 is a distance.
        Phrases::tr("Affects enemies within %1."),
        //: Of an ability. %1 is a distance.
        Phrases::tr("Affects allies within %1."),
        //: Of an ability. %1 is a distance.
        Phrases::tr("Affects friend and foe within %1."),
        //: Of an ability. %1 is a distance.
        Phrases::tr("Affects enemies within %1 of the target."),
        //: Of an ability. %1 is a distance.
        Phrases::tr("Affects allies within %1 of the target."),
        //: Of an ability. %1 is a distance.
        Phrases::tr("Affects friend and foe within %1 of the target."),
        //: Of an ability. %1 is a distance.
        Phrases::tr("Affects enemies in a line %1 long."),
        //: Of an ability. %1 is a distance.
        Phrases::tr("Affects allies in a line %1 long."),
        //: Of an ability. %1 is a distance.
        Phrases::tr("Affects friend and foe in a line %1 long."),
        //: Of an ability. %1 is a distance.
        Phrases::tr("Affects the most wounded enemy within %1."),
        //: Of an ability. %1 is a distance.
        Phrases::tr("Affects the most wounded ally within %1."),
        //: Of an ability. %1 is a distance.
        Phrases::tr("Affects the most wounded, friend or foe, within %1."),
        //: Of an ability. %1 is a distance.
        Phrases::tr("Affects the farthest enemy within %1."),
        //: Of an ability. %1 is a distance.
        Phrases::tr("Affects the farthest ally within %1."),
        //: Of an ability. %1 is a distance.
        Phrases::tr("Affects the farthest, friend or foe, within %1."),
    };
    return sentences.at((3 * (size_t(ability.shape) - size_t(Shape::Circle))) + size_t(ability.affects))
        .arg(decimalText(ability.reach, 1));
}

// An aura's effects last while it does, so they name no time.
QString lastingDeedOf(const Effect &effect, bool isAura)
{
    const QString seconds = decimalText(effect.duration, 1);
    const auto either = [&](const QString &always, const QString &timed) {
        return isAura ? always.arg(percentText(effect.amount)) : timed.arg(percentText(effect.amount), seconds);
    };
    switch (effect.kind) {
    case EffectKind::Shield:
        //: Of an ability. %1 is a percentage.
        return either(Phrases::tr("Gives a shield of %1 of its owner’s health."),
                      //: Of an ability. %1 is a percentage, and %2 a number of seconds.
                      Phrases::tr("Gives a shield of %1 of its owner’s health for %2 s."));
    case EffectKind::Slow:
        //: Of an ability. %1 is a percentage.
        return either(Phrases::tr("Slows by %1."),
                      //: Of an ability. %1 is a percentage, and %2 a number of seconds.
                      Phrases::tr("Slows by %1 for %2 s."));
    case EffectKind::Haste:
        //: Of an ability. %1 is a percentage.
        return either(Phrases::tr("Quickens by %1."),
                      //: Of an ability. %1 is a percentage, and %2 a number of seconds.
                      Phrases::tr("Quickens by %1 for %2 s."));
    case EffectKind::Might:
        //: Of an ability. %1 is a percentage.
        return either(Phrases::tr("Adds %1 to damage."),
                      //: Of an ability. %1 is a percentage, and %2 a number of seconds.
                      Phrases::tr("Adds %1 to damage for %2 s."));
    case EffectKind::Burn:
        //: Of an ability. %1 is a percentage.
        return either(Phrases::tr("Burns past armour with %1 damage a second."),
                      //: Of an ability. %1 is a percentage, and %2 a number of seconds.
                      Phrases::tr("Burns past armour with %1 damage a second for %2 s."));
    default:
        return isAura ? Phrases::tr("Stuns.")
                      : /*: Of an ability. %1 is a number of seconds. */ Phrases::tr("Stuns for %1 s.").arg(seconds);
    }
}

QString lastingDeedOfOrder(const Effect &effect)
{
    const int turns = std::max(qRound(effect.duration), 1);
    const QString share = percentText(effect.amount);
    switch (effect.kind) {
    case EffectKind::Shield:
        //: Of an ability. %1 is a percentage.
        return Phrases::tr("Gives a shield of %1 of its owner’s health for %n turn(s).", nullptr, turns).arg(share);
    case EffectKind::Slow:
        //: Of an ability. %1 is a percentage.
        return Phrases::tr("Takes %1 of the movement for %n turn(s).", nullptr, turns).arg(share);
    case EffectKind::Haste:
        //: Of an ability. %1 is a percentage.
        return Phrases::tr("Adds %1 to movement for %n turn(s).", nullptr, turns).arg(share);
    case EffectKind::Might:
        //: Of an ability. %1 is a percentage.
        return Phrases::tr("Adds %1 to attack for %n turn(s).", nullptr, turns).arg(share);
    case EffectKind::Burn:
        //: Of an ability. %1 is a percentage.
        return Phrases::tr("Burns past defence with %1 damage a turn for %n turn(s).", nullptr, turns).arg(share);
    default:
        return Phrases::tr("Stuns for %n turn(s).", nullptr, turns);
    }
}

QString deedOf(const Effect &effect, Trigger trigger, const UnitNamer &nameOfUnit)
{
    const QString share = percentText(effect.amount);
    switch (effect.kind) {
    case EffectKind::Damage:
        //: Of an ability. %1 is a percentage.
        return Phrases::tr("Deals %1 damage.").arg(share);
    case EffectKind::Knockback:
        if (trigger == Trigger::Order)
            return Phrases::tr("Knocks back by %n cell(s).", nullptr, qRound(effect.amount));
        //: Of an ability. %1 is a distance.
        return Phrases::tr("Knocks back by %1.").arg(decimalText(effect.amount, 1));
    case EffectKind::Heal:
        //: Of an ability. %1 is a percentage.
        return Phrases::tr("Heals by %1 of its owner’s health.").arg(share);
    case EffectKind::Summon:
        //: Of an ability. %1 is how many, and %2 a unit's name.
        return Phrases::tr("Summons %1 × %2.").arg(decimalText(effect.amount, 0), nameOfUnit(effect.unit));
    case EffectKind::Charge:
        //: Of an ability. %1 is a percentage.
        return Phrases::tr("Charges, with %1 more speed and first blow.").arg(share);
    default:
        return trigger == Trigger::Order ? lastingDeedOfOrder(effect) : lastingDeedOf(effect, trigger == Trigger::Aura);
    }
}

} // namespace

QString ruleOf(const Ability &ability, const UnitNamer &nameOfUnit)
{
    if (!ability.choices.isEmpty())
        return (QStringList{Phrases::tr("Opens a choice of %n order(s).", nullptr, int(ability.choices.size()))}
                + limitsOf(ability))
            .join(' ');
    QStringList sentences{whenItActs(ability), whomItReaches(ability)};
    if (ability.trigger == Trigger::Order && isAimed(ability.shape))
        sentences.insert(1, Phrases::tr("Aimed within %n cell(s).", nullptr, ability.aimRange));
    for (const Effect &effect : ability.effects)
        sentences.append(deedOf(effect, ability.trigger, nameOfUnit));
    return (sentences + limitsOf(ability)).join(' ');
}

QString ruleOfHandicap(const Level &level)
{
    switch (level.handicap) {
    case Handicap::Swift:
        //: %1 is a number of seconds.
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
    //: %1 is a number; put the percent sign where your language has it.
    return Phrases::tr("%1%").arg(decimalText(100 * share, std::abs(share) < 0.1 ? 1 : 0));
}

} // namespace sefer
