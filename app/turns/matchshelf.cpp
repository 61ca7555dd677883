#include "app/turns/matchshelf.h"

#include <QDir>
#include <QRandomGenerator>

namespace sefer {

using namespace turns;

MatchShelf::MatchShelf(QString folder, RuleSets known, MatchTable &table)
    : m_folder(std::move(folder))
    , m_known(std::move(known))
    , m_table(table)
{
}

QList<GameInfo> MatchShelf::games() const
{
    QList<GameInfo> infos;
    for (const RuleSet *rules : m_known) {
        infos.append({rules->id(),
                      rules->title(),
                      {rules->seatName(0), rules->seatName(1)},
                      MatchSlot::holdsMatch(folderOf(*rules)),
                      QFile::exists(MatchSlot::lastFinishedIn(folderOf(*rules)))});
    }
    return infos;
}

void MatchShelf::begin(const QString &gameId, const QVariantMap &setup, const QList<int> &players, int turnSeconds)
{
    Terms terms{.setup = QJsonObject::fromVariantMap(setup), .turnSeconds = turnSeconds};
    std::ranges::transform(players, std::back_inserter(terms.players), [](int player) { return Player(player); });
    beginOn(*findRuleSet(m_known, gameId).value(), std::move(terms));
}

void MatchShelf::beginAgain()
{
    m_table.close();
    beginOn(m_table.match().rules(), m_table.match().terms(), m_table.isKept());
}

void MatchShelf::beginOn(const RuleSet &rules, Terms terms, bool kept)
{
    terms.seed = QRandomGenerator::system()->generate64();
    Result<Match> match = Match::begin(rules, std::move(terms));
    using Slot = Result<std::optional<MatchSlot>>;
    Slot slot = match.and_then([&](const Match &) { return kept ? Slot(MatchSlot::open(folderOf(rules))) : Slot(); });
    if (slot)
        m_table.play(std::move(*match), std::move(*slot));
    else
        emit notice(tr("The match cannot begin"), slot.error());
}

void MatchShelf::resume(const QString &gameId)
{
    const RuleSet &rules = *findRuleSet(m_known, gameId).value();
    Result<MatchSlot> slot = MatchSlot::open(folderOf(rules));
    Result<MatchSlot::Resumed> resumed = slot.and_then([&](MatchSlot &opened) { return opened.resume(rules); });
    if (!resumed) {
        emit notice(tr("The match cannot be resumed"), resumed.error());
        emit changed();
        return;
    }
    const bool goesOn = resumed->match.has_value();
    if (goesOn)
        m_table.play(std::move(*resumed->match), std::move(*slot));
    else
        emit changed();
    if (const auto &damage = resumed->damage) {
        const QString sequel =
            goesOn ? tr("The match goes on from its last good move.") : tr("Nothing of the match can be read.");
        //: %1 is a file.
        const QString kept = tr("The damaged file is kept as %1.").arg(QDir::toNativeSeparators(damage->keptAs));
        emit notice(tr("The saved match is damaged"), QStringList{damage->cause, sequel, kept}.join("\n\n"));
    }
}

void MatchShelf::watchLast(const QString &gameId)
{
    watch(MatchSlot::lastFinishedIn(folderOf(*findRuleSet(m_known, gameId).value())));
}

void MatchShelf::watch(const QString &file)
{
    Result<StoredMatch> stored = readMatch(file, m_known);
    const QString place = QDir::toNativeSeparators(file) + "\n\n";
    if (!stored) {
        emit notice(tr("This replay cannot be watched"), place + stored.error());
        return;
    }
    m_table.watch(std::move(stored->match));
    if (stored->damage.isEmpty())
        m_table.setPlaying(true);
    else
        emit notice(tr("Only a part of this replay can be watched"), place + stored->damage);
}

} // namespace sefer
