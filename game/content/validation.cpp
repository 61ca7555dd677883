#include "game/content/validation.h"

#include "game/content/schemacheck.h"

#include <map>

namespace sefer {
namespace {

class Validator {
public:
    explicit Validator(const Pack &pack)
        : m_pack(pack)
    {
    }

    Problems run() &&
    {
        forEachDocument(m_pack, [this](const Document &document) { checkDocument(document); });
        forEachTable(m_pack, [this](const auto &table) { checkIds(table); });
        for (const Equipment &item : m_pack.equipment)
            checkItem(item);
        for (const Formation &formation : m_pack.formations)
            checkCells(formation);
        for (const Level &level : m_pack.levels)
            checkLevel(level);
        checkChapters();
        checkRangedPawns();
        if (campaignRules().pawnRefund > campaignRules().pawnPrice) {
            error(Pack::rulesFile, "campaign.pawn_refund",
                  PackText::tr("It is more than a pawn costs, so hiring and dismissing would make gold."));
        }
        return std::move(m_problems);
    }

private:
    const CampaignRules &campaignRules() const { return m_pack.rules.campaign; }

    void error(const QString &file, const QString &field, const QString &message)
    {
        m_problems.push_back({file, field, message});
    }

    void warn(const QString &file, const QString &field, const QString &message)
    {
        m_problems.push_back({file, field, message, Problem::Severity::Warning});
    }

    bool exists(Kind kind, const QString &id) const
    {
        bool found = false;
        forEachTable(m_pack, [&](const auto &table) { found = found || (table.kind == kind && table.find(id)); });
        return found || m_pack.unreadableFiles.contains(keyOf(kind) + '/' + id + ".json");
    }

    void checkDocument(const Document &document)
    {
        checkValues(*document.schema, document.json, document.file, m_problems);
        const auto checkLink = [&](const Field &field, const QString &path, const QJsonValue &value) {
            const QString name = value.toString();
            if (field.type == Field::Type::Reference && !name.isEmpty() && !exists(field.target, name)) {
                error(document.file, path, PackText::tr("There is no “%1” in %2.").arg(name, keyOf(field.target)));
            } else if (field.type == Field::Type::Art && isValidId(name)
                       && findArt(m_pack.folder, field.artKind, name).isEmpty()) {
                warn(
                    document.file, path,
                    PackText::tr("There is no art/%1/%2.svg, so a stand-in is drawn.").arg(keyOf(field.artKind), name));
            }
        };
        forEachValue(*document.schema, document.json, checkLink);
    }

    template<class AnyTable>
    void checkIds(const AnyTable &table)
    {
        for (const Record &record : table) {
            if (const Record *first = table.find(record.id); first != &record && !record.id.isEmpty())
                error(record.file, "id", PackText::tr("The id “%1” is also used by %2.").arg(record.id, first->file));
        }
    }

    void checkItem(const Equipment &item)
    {
        if (item.lootWeight > 0 && item.sellPrice > campaignRules().lootBoxPrice) {
            error(item.file, "sell_price",
                  PackText::tr("It is more than a loot box costs, so buying and selling would make gold."));
        }
        if (item.slot != Slot::Weapon && (item.attackKind || item.attackRange || item.projectileSpeed))
            error(item.file, "slot", PackText::tr("Only a weapon can set the kind of attack, its range or its shot."));
    }

    void checkCells(const Formation &formation)
    {
        std::map<std::tuple<int, int, int>, int> taken;
        for (int i = 0; const Placement &enemy : formation.enemies) {
            const QString path = QString("enemies[%1]").arg(i);
            if (enemy.column.has_value() != enemy.row.has_value()) {
                error(formation.file, path, PackText::tr("Give both a column and a row, or neither."));
            } else if (enemy.column && enemy.row) {
                if (const auto [first, isNew] = taken.try_emplace({enemy.wave, *enemy.column, *enemy.row}, i); !isNew)
                    error(formation.file, path, PackText::tr("Its cell is taken by enemies[%1].").arg(first->second));
            }
            ++i;
        }
    }

    void checkLevel(const Level &level)
    {
        if (level.meleeLimit + qint64(level.rangedLimit) == 0)
            error(level.file, "melee_limit", PackText::tr("Both limits are 0, so no pawn can fight."));
        else if ((level.playerMelee.isEmpty() || level.meleeLimit == 0)
                 && (level.playerRanged.isEmpty() || level.rangedLimit == 0))
            error(level.file, "player_melee", PackText::tr("The level names no pawn type that its limits allow."));

        if (const Unit *unit = m_pack.units.find(level.playerMelee); unit && unit->kind != AttackKind::Melee)
            error(level.file, "player_melee", PackText::tr("“%1” is a ranged unit.").arg(unit->id));
        if (const Unit *unit = m_pack.units.find(level.playerRanged); unit && unit->kind != AttackKind::Ranged)
            error(level.file, "player_ranged", PackText::tr("“%1” is a melee unit.").arg(unit->id));
        if (level.enemyRank > campaignRules().maxRank && level.enemyRank <= limits::rank.max) {
            error(level.file, "enemy_rank",
                  PackText::tr("It is above the highest rank in the rules, which is %1.").arg(campaignRules().maxRank));
        }
    }

    void checkChapters()
    {
        QHash<QString, QString> listedIn;
        for (const Chapter &chapter : m_pack.chapters) {
            for (qsizetype i = 0; i < chapter.levels.size(); ++i) {
                QString &first = listedIn[chapter.levels[i]];
                if (first.isEmpty()) {
                    first = chapter.file;
                } else {
                    error(chapter.file, QString("levels[%1]").arg(i),
                          PackText::tr("“%1” is already listed in %2.").arg(chapter.levels[i], first));
                }
            }
        }
        if (!m_pack.unreadableFiles.isEmpty())
            return;
        for (const Level &level : m_pack.levels) {
            if (!listedIn.contains(level.id))
                warn(level.file, "id", PackText::tr("No chapter lists this level, so it is never played."));
        }
        if (listedIn.isEmpty())
            warn(Pack::manifestFile, {}, PackText::tr("The campaign has no levels yet."));
    }

    void checkRangedPawns()
    {
        const auto hires = [](const Level &level) { return !level.playerRanged.isEmpty(); };
        const auto arms = [](const Equipment &item) { return item.attackKind == AttackKind::Ranged; };
        if (std::ranges::any_of(m_pack.levels, hires) || std::ranges::any_of(m_pack.equipment, arms))
            return;
        const auto allowing =
            std::ranges::find_if(m_pack.levels, [](const Level &level) { return level.rangedLimit > 0; });
        if (allowing != m_pack.levels.end()) {
            warn(allowing->file, "player_ranged",
                 PackText::tr("Ranged pawns are allowed, but no level hires one and no weapon makes one."));
        }
    }

    const Pack &m_pack;
    Problems m_problems;
};

} // namespace

Problems validate(const Pack &pack)
{
    return Validator(pack).run();
}

} // namespace sefer
