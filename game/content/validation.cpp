#include "game/content/validation.h"

#include "game/content/cardchecks.h"
#include "game/content/ground.h"
#include "game/content/tacticschecks.h"

#include <QVarLengthArray>

namespace sefer {
namespace {

class Checks {
public:
    Checks(const Pack &pack, const PackFacts &facts, const QString &file)
        : m_pack(pack)
        , m_facts(facts)
        , m_file(file)
    {
    }

    Problems run() &&
    {
        if (const auto kind = kindOf(m_file)) {
            withTable(m_pack, *kind, [this](const auto &table) {
                const auto &record = *table.inFile(m_file);
                checkIds(table.kind, record, *table.find(record.id));
                check(record);
            });
        } else if (m_file == Pack::rulesFile) {
            if (m_facts.rulesAreSound && campaignRules().pawnRefund > campaignRules().pawnPrice)
                error("campaign.pawn_refund",
                      //: “It” is the refund for a dismissed pawn.
                      PackText::tr("It is more than a pawn costs, so hiring and dismissing would make gold."));
        } else if (m_pack.cards.size() > limits::cardKinds) {
            error({}, /*: %L1 is a number. */ PackText::tr("A pack has at most %L1 cards.").arg(limits::cardKinds));
        } else if (m_facts.allRecordsRead && m_facts.firstListing.isEmpty()) {
            warn({}, PackText::tr("The campaign has no levels yet."));
        }
        return std::move(m_problems);
    }

private:
    const CampaignRules &campaignRules() const { return m_pack.rules.campaign; }

    void error(const QString &field, const QString &message) { m_problems.push_back({m_file, field, message}); }

    void warn(const QString &field, const QString &message)
    {
        m_problems.push_back({m_file, field, message, Problem::Severity::Warning});
    }

    void checkIds(Kind kind, const Record &record, const Record &firstWithId)
    {
        const auto clash = [](const QString &id, const QString &file) {
            //: %1 is a record's id, %2 another record's file.
            return PackText::tr("The id “%1” is also used by %2.").arg(id, file);
        };
        if (&firstWithId != &record && !record.id.isEmpty())
            error("id", clash(record.id, firstWithId.file));
        for (qsizetype i = 0; i < record.formerIds.size(); ++i) {
            if (const QString owner = m_facts.formerOwners.value({int(kind), record.formerIds[i]}); owner != m_file)
                error(QString("former_ids[%1]").arg(i), clash(record.formerIds[i], owner));
        }
    }

    void add(const Problems &problems) { m_problems.insert(m_problems.end(), problems.begin(), problems.end()); }

    void check(const Record &) { }
    void check(const Map &map) { add(checkMap(m_pack, map)); }
    void check(const Behaviour &tree) { add(checkTree(m_pack, tree)); }

    void check(const Card &card) { add(checkCard(m_pack, card)); }
    void check(const Champion &champion) { add(checkChampion(m_pack, champion)); }
    void check(const Deck &deck) { add(checkDeck(m_pack, deck)); }

    void check(const Unit &unit)
    {
        if (unit.rankAbilities.size() % 2 != 0)
            //: “They” are the abilities that promotions teach.
            error("rank_abilities", PackText::tr("They are offered in pairs, so there must be an even number."));
        if (unit.abilities.size() + unit.rankAbilities.size() > limits::abilities)
            error("abilities", PackText::tr("The list is over the limit of %L1 entries.").arg(limits::abilities));
    }

    void check(const Ability &ability)
    {
        if (ability.trigger == Trigger::Timer && ability.cooldown == 0)
            //: A timer is an ability that goes off at regular intervals.
            error("cooldown", PackText::tr("A timer needs a cooldown, which is its period."));
        add(checkOrder(m_pack, ability));
        if (ability.effects.empty() && ability.choices.isEmpty())
            error("effects", PackText::tr("The list must not be empty."));
        if (ability.shape == Shape::Target && ability.affects == Affected::Allies && ability.trigger != Trigger::Order)
            error("affects", PackText::tr("A unit’s target is always an enemy."));
        if (ability.effects.size() > limits::effects)
            error("effects", PackText::tr("The list is over the limit of %L1 entries.").arg(limits::effects));
        double summoned = 0;
        for (int i = 0; const Effect &effect : ability.effects) {
            const QString path = QString("effects[%1].").arg(i++);
            if (effect.kind == EffectKind::Slow && effect.amount > 1)
                error(path + "amount", PackText::tr("This is a share of the speed, so it is at most 1."));
            if (effect.kind != EffectKind::Summon)
                continue;
            summoned += effect.amount;
            if (effect.unit.isEmpty())
                error(path + "unit", PackText::tr("A value is required."));
            if (effect.amount < 1 || effect.amount != std::floor(effect.amount))
                error(path + "amount", PackText::tr("This is a number of units, so it is whole and at least 1."));
        }
        if (summoned > 0 && (mostUsesOf(ability) == 0 || summoned * mostUsesOf(ability) > limits::summoned))
            //: %1 is the most units that one ability may summon in a battle.
            error("uses", PackText::tr("Limit the uses so that at most %1 units are summoned.").arg(limits::summoned));
    }

    void check(const Equipment &item)
    {
        if (m_facts.rulesAreSound && item.lootWeight > 0 && item.sellPrice > campaignRules().lootBoxPrice) {
            error("sell_price",
                  //: “It” is an item's selling price.
                  PackText::tr("It is more than a loot box costs, so buying and selling would make gold."));
        }
        if (item.slot != Slot::Weapon && (item.attackKind || item.attackRange || item.projectileSpeed))
            error("slot", PackText::tr("Only a weapon can set the kind of attack, its range or its shot."));
    }

    void check(const Formation &formation)
    {
        const auto path = [](int index) { return QString("enemies[%1]").arg(index); };
        using Claim = std::pair<std::array<int, 3>, int>; // wave and cell; index
        QVarLengthArray<Claim, 32> claims;
        for (int i = 0; const Placement &enemy : formation.enemies) {
            if (enemy.column && enemy.row)
                claims.append({{enemy.wave, *enemy.column, *enemy.row}, i});
            else if (enemy.column || enemy.row)
                error(path(i), PackText::tr("Give both a column and a row, or neither."));
            ++i;
        }
        std::sort(claims.begin(), claims.end());
        for (qsizetype i = 1; i < claims.size(); ++i) {
            if (claims[i].first == claims[i - 1].first)
                error(path(claims[i].second),
                      //: Said of an enemy; %1 is another's index, and “enemies[%1]” is a place in the file, not to be
                      //: translated.
                      PackText::tr("Its cell is taken by enemies[%1].").arg(claims[i - 1].second));
        }
    }

    void check(const Level &level)
    {
        if (level.meleeLimit + qint64(level.rangedLimit) == 0)
            error("melee_limit", PackText::tr("Both limits are 0, so no pawn can fight."));
        else if ((level.playerMelee.isEmpty() || level.meleeLimit == 0)
                 && (level.playerRanged.isEmpty() || level.rangedLimit == 0))
            error("player_melee", PackText::tr("The level names no pawn type that its limits allow."));

        if (const Unit *unit = m_pack.units.find(level.playerMelee); unit && unit->kind != AttackKind::Melee)
            //: %1 is a unit's id.
            error("player_melee", PackText::tr("“%1” is a ranged unit.").arg(unit->id));
        if (const Unit *unit = m_pack.units.find(level.playerRanged); unit && unit->kind != AttackKind::Ranged)
            //: %1 is a unit's id.
            error("player_ranged", PackText::tr("“%1” is a melee unit.").arg(unit->id));
        if (m_facts.rulesAreSound && level.enemyRank > campaignRules().maxRank && level.enemyRank <= limits::rank.max) {
            error("enemy_rank",
                  //: “It” is the enemies' rank, and %1 a number.
                  PackText::tr("It is above the highest rank in the rules, which is %1.").arg(campaignRules().maxRank));
        }

        if (level.perks.size() > limits::perks)
            error("perks", PackText::tr("The list is over the limit of %L1 entries.").arg(limits::perks));

        if (m_facts.allRecordsRead && !m_facts.firstListing.contains(level.id))
            warn("id", PackText::tr("No chapter lists this level, so it is never played."));
        if (m_facts.allRecordsRead && m_facts.unfulfilledRanged == level.file)
            warn("player_ranged",
                 PackText::tr("Ranged pawns are allowed, but no level hires one and no weapon makes one."));
    }

    void check(const Chapter &chapter)
    {
        for (qsizetype i = 0; i < chapter.levels.size(); ++i) {
            if (const auto first = m_facts.firstListing.value(chapter.levels[i]); first != std::pair(m_file, i))
                error(QString("levels[%1]").arg(i),
                      //: %1 is a level's id, %2 a chapter's file.
                      PackText::tr("“%1” is already listed in %2.").arg(chapter.levels[i], first.first));
        }
    }

    const Pack &m_pack;
    const PackFacts &m_facts;
    const QString &m_file;
    Problems m_problems;
};

bool hiresRanged(const Level &level)
{
    return !level.playerRanged.isEmpty();
}

bool allowsRanged(const Level &level)
{
    return level.rangedLimit > 0;
}

bool makesRanged(const Equipment &item)
{
    return item.attackKind == AttackKind::Ranged;
}

QChar mark(bool fact)
{
    return fact ? u'+' : u'-';
}

} // namespace

PackFacts PackFacts::of(const Pack &pack)
{
    PackFacts facts;
    for (const Chapter &chapter : pack.chapters) {
        for (qsizetype i = 0; i < chapter.levels.size(); ++i) {
            if (auto &first = facts.firstListing[chapter.levels[i]]; first.first.isEmpty())
                first = {chapter.file, i};
        }
    }
    forEachTable(pack, [&](const auto &table) {
        for (const Record &record : table) {
            for (const QString &former : record.formerIds) {
                if (QString &owner = facts.formerOwners[{int(table.kind), former}]; owner.isEmpty())
                    owner = record.file;
            }
        }
    });
    if (std::ranges::none_of(pack.levels, hiresRanged) && std::ranges::none_of(pack.equipment, makesRanged)) {
        if (const auto level = std::ranges::find_if(pack.levels, allowsRanged); level != pack.levels.end())
            facts.unfulfilledRanged = level->file;
    }
    return facts;
}

Problems checkInContext(const Pack &pack, const PackFacts &facts, const QString &file)
{
    return Checks(pack, facts, file).run();
}

QString influenceOf(const Record &record)
{
    return record.id + '\n' + record.formerIds.join('\n') + '/';
}

QString influenceOf(const Unit &unit)
{
    return influenceOf(static_cast<const Record &>(unit)) + mark(unit.kind == AttackKind::Ranged) + keyOf(unit.gait);
}

QString influenceOf(const Ability &ability)
{
    return influenceOf(static_cast<const Record &>(ability)) + mark(ability.trigger == Trigger::Order)
           + mark(ability.choices.isEmpty());
}

QString influenceOf(const Card &card)
{
    return influenceOf(static_cast<const Record &>(card)) + keyOf(card.type) + mark(card.collectible)
           + mark(card.rarity == Rarity::Legendary) + mark(card.choices.isEmpty()) + card.champion;
}

QString influenceOf(const Terrain &terrain)
{
    QString influence = influenceOf(static_cast<const Record &>(terrain));
    for (const Gait gait : allGaits)
        influence += mark(costOf(terrain, gait) > 0);
    return influence;
}

QString influenceOf(const Equipment &item)
{
    return influenceOf(static_cast<const Record &>(item)) + mark(makesRanged(item));
}

QString influenceOf(const Level &level)
{
    return influenceOf(static_cast<const Record &>(level)) + mark(hiresRanged(level)) + mark(allowsRanged(level));
}

QString influenceOf(const Chapter &chapter)
{
    return influenceOf(static_cast<const Record &>(chapter)) + QString::number(chapter.order) + '\n'
           + chapter.levels.join('\n');
}

QString influenceOf(const Rules &rules)
{
    return QString("%1 %2 %3 %4 %5/")
        .arg(rules.campaign.maxRank)
        .arg(rules.campaign.lootBoxPrice)
        .arg(rules.duel.deckSize)
        .arg(rules.duel.copies)
        .arg(rules.duel.legendaryCopies);
}

} // namespace sefer
