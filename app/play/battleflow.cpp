#include "app/play/battleflow.h"

#include "app/play/descriptions.h"
#include "game/campaign/lineup.h"

#include <QLocale>

namespace sefer {

BattleFlow::BattleFlow(Session &session)
    : m_session(session)
{
    connect(&session, &Session::changed, this, &BattleFlow::followSession);
    prepare();
}

LevelInfo BattleFlow::level() const
{
    return describeLevel(pack(), m_session.profile(), m_stage, engagement().endlessLevel);
}

QList<PawnInfo> BattleFlow::pawns() const
{
    QList<PawnInfo> infos = m_session.pawns();
    for (PawnInfo &pawn : infos)
        pawn.fighter = fighterOf(pawn.id);
    return infos;
}

int BattleFlow::fighterOf(int pawnId) const
{
    const std::vector<Pawn> &fielded = engagement().pawns;
    const auto place = std::ranges::find(fielded, pawnId, &Pawn::id);
    return place == fielded.end() ? nobody : int(place - fielded.begin());
}

PawnInfo BattleFlow::pawnAt(int fighter) const
{
    const QList<PawnInfo> all = pawns();
    const auto found = std::ranges::find(all, fighter, &PawnInfo::fighter);
    return fighter == nobody || found == all.end() ? PawnInfo() : *found;
}

QList<StatLine> BattleFlow::terms() const
{
    const std::vector<Combatant> &all = battle().setup().combatants;
    const auto limit = [&](AttackKind kind, const QString &label) {
        const auto count = std::ranges::count_if(all, [&](const Combatant &one) {
            return one.side == Side::Player && !one.isSummoned() && one.stats.kind == kind;
        });
        return StatLine{"kind-" + keyOf(kind), label,
                        QString("%1 / %2").arg(count).arg(limitFor(*m_stage.level, kind))};
    };
    //: Before a count such as "2 / 3": pawns that fight hand to hand.
    QList<StatLine> lines{limit(AttackKind::Melee, tr("Melee")),
                          //: Before a count such as "2 / 3": pawns that shoot or throw.
                          limit(AttackKind::Ranged, tr("Ranged")),
                          //: Noun, before an amount of gold.
                          {"coin", tr("Reward"), QLocale().toString(level().gold)}};
    if (const auto later = std::ranges::count_if(all, &Combatant::entryTick); later > 0)
        //: Before the number of enemies that join the battle later.
        lines.append({"crest-horde", tr("In later waves"), QLocale().toString(later)});
    return lines;
}

QStringList BattleFlow::lineUps() const
{
    const Profile &profile = m_session.profile();
    QStringList texts;
    for (const LineUp &lineUp : profile.savedLineUps) {
        QStringList names;
        for (const FieldedPawn &fielded : lineUp.pawns) {
            if (const Pawn *pawn = profile.pawn(fielded.id))
                names.append(pawn->name);
        }
        texts.append(QLocale().createSeparatedList(names));
    }
    texts.resize(maxSavedLineUps);
    return texts;
}

QList<double> BattleFlow::healthShares() const
{
    QList<double> shares;
    for (const Fighter &fighter : std::span(battle().fighters()).first(engagement().pawns.size()))
        shares.append(fighter.health / fighter.stats->health);
    return shares;
}

void BattleFlow::prepare()
{
    const Profile &profile = m_session.profile();
    m_stage = currentStage(m_session.pack(), profile);
    m_reward = {};
    m_lingering = false;
    stage(m_session.pack(), engagementOf(m_session.pack(), profile), m_crowd);
}

void BattleFlow::retry()
{
    if (mayRetry() && (!hasNextLevel() || m_session.transact([this](Profile &profile) {
            return chooseLevel(profile, m_stage.level->id);
        })))
        prepare();
}

void BattleFlow::followSession()
{
    if (phase() == Phase::Preparing)
        prepare();
    else
        emit changed();
}

bool BattleFlow::place(int pawnId, int column, int row)
{
    return phase() == Phase::Preparing
           && m_session.transact([&](Profile &profile) { return placePawn(pack(), profile, pawnId, {column, row}); });
}

bool BattleFlow::bench(int pawnId)
{
    return phase() == Phase::Preparing
           && m_session.transact([&](Profile &profile) { return benchPawn(pack(), profile, pawnId); });
}

bool BattleFlow::saveLineUp(int place)
{
    return phase() == Phase::Preparing
           && m_session.transact([&](Profile &profile) { return sefer::saveLineUp(pack(), profile, place); });
}

bool BattleFlow::restoreLineUp(int place)
{
    return phase() == Phase::Preparing
           && m_session.transact([&](Profile &profile) { return sefer::restoreLineUp(profile, place); });
}

void BattleFlow::start()
{
    // With everything on the disk now, nothing can keep the result from being booked.
    if (phase() != Phase::Preparing || !m_session.mayTransact())
        return;
    if (engagement().pawns.empty()) {
        emit m_session.refused(Refusal{Refusal::Reason::NobodyFielded}.text());
        return;
    }
    setPhase(Phase::Fighting);
}

void BattleFlow::step()
{
    start();
    if (phase() != Phase::Fighting)
        return;
    setPaused(true);
    play((1 + 1e-9 - playback()->betweenTicks()) / ticksPerSecond);
}

void BattleFlow::settle()
{
    m_session.transact([this](Profile &profile) {
        m_reward = settleBattle(pack(), profile, starsEarned(*m_stage.level, battle()));
        return Verdict<>();
    });
}

} // namespace sefer
