#pragma once

#include "game/battle/loadout.h"

#include <QCoreApplication>

// The rules of abilities, bonuses and handicaps in words, with their numbers taken from the data.
namespace sefer {

struct Phrases {
    Q_DECLARE_TR_FUNCTIONS(Phrases)
};

/// Gives a unit's name, in the language wanted, from its id.
using UnitNamer = std::function<QString(const QString &id)>;

/// When it goes off, whom it reaches, and what it does to them. Each is a whole sentence, so that any language can
/// put its words in order.
QString ruleOf(const Ability &ability, const UnitNamer &nameOfUnit);
QString ruleOfHandicap(const Level &level);
QString labelOf(Rarity rarity);

/// In the current locale, without trailing zeros.
QString decimalText(double value, int decimals);
QString percentText(double share);
/// With a plus or a true minus before it.
QString withSign(double value, const QString &size);

} // namespace sefer
