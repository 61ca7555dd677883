#include "editor/document/edits.h"
#include "editor/records/recordtable.h"
#include "editor/window/editorwindow.h"
#include "editor/window/pages.h"
#include "game/cards/cards.h"

#include <QDockWidget>
#include <QRandomGenerator>

// What F5 plays, and the win rate is of.
namespace sefer {
namespace {

bool features(const Pack &pack, const Level &level, const QString &file)
{
    const auto isIt = [&](const QString &unitId) {
        const Unit *unit = pack.units.find(unitId);
        const Progression *curves = unit ? pack.progressions.find(unit->progression) : nullptr;
        const Ability *ability = pack.abilities.inFile(file);
        return (unit && (unit->file == file || (ability && unit->abilities.contains(ability->id))))
               || (curves && curves->file == file);
    };
    const Formation *formation = pack.formations.find(level.formation);
    return isIt(level.playerMelee) || isIt(level.playerRanged)
           || (formation
               && (formation->file == file || std::ranges::any_of(formation->enemies, isIt, &Placement::unit)));
}

} // namespace

bool EditorWindow::isAtTactics() const
{
    const auto kind = m_pages->currentKind();
    const Ability *ability = m_document.pack().abilities.inFile(selectedFiles().value(0));
    return kind == Kind::Maps || kind == Kind::Terrains || kind == Kind::Behaviours
           || (ability && ability->trigger == Trigger::Order);
}

// The map last selected, or else the first.
const Map *EditorWindow::mapInHand() const
{
    const Pack &pack = m_document.pack();
    const Map *map = pack.maps.inFile(m_pages->tableOf(Kind::Maps)->selectedFiles().value(0));
    return map || pack.maps.size() == 0 ? map : mapsOf(pack).front();
}

void EditorWindow::playMap()
{
    if (!mapInHand()) {
        emit m_selection.refused(tr("A playtest needs a map."));
        return;
    }
    Pack pack = m_document.pack();
    Map map = *mapInHand();
    // The selected tree is put to the test: every computer player has it, and there is at least one.
    const Behaviour *tree = pack.behaviours.inFile(selectedFiles().value(0));
    if (tree) {
        if (!std::ranges::contains(map.players, Control::Computer, &MapPlayer::control))
            map.players.back().control = Control::Computer;
        for (MapPlayer &player : map.players)
            player.behaviour = tree->id;
        pack.maps.add(map);
    }
    emit matchWanted(pack, map.id, tree != nullptr);
}

bool EditorWindow::isAtDuel() const
{
    return m_pages->mode() == Pages::Duel;
}

// Against the first other deck.
void EditorWindow::playDuel()
{
    const Pack &pack = m_document.pack();
    const Result<Deck> own = cards::deckToTry(pack, selectedFiles().value(0));
    if (!own) {
        emit m_selection.refused(own.error());
        return;
    }
    const std::vector<const Deck *> decks = cards::playableDecks(pack);
    const auto other = std::ranges::find_if(decks, [&](const Deck *deck) { return deck->id != own->id; });
    emit duelWanted(pack, cards::setupOf(pack, {*own, other == decks.end() ? *own : **other}));
}

// The level last selected; but if that lacks the selected formation, unit, curves, ability or item, the first that has
// them.
const Level *EditorWindow::levelInHand() const
{
    const Pack &pack = m_document.pack();
    const std::vector<Stage> stages = stagesOf(pack);
    const Level *level = pack.levels.inFile(m_pages->tableOf(Kind::Levels)->selectedFiles().value(0));
    const QString file = selectedFiles().value(0);
    const auto kind = kindOf(file);
    if (kind == Kind::Formations || kind == Kind::Units || kind == Kind::Progressions || kind == Kind::Abilities) {
        if (level && features(pack, *level, file))
            return level;
        const auto first =
            std::ranges::find_if(stages, [&](const Stage &stage) { return features(pack, *stage.level, file); });
        if (first != stages.end() || kind == Kind::Formations)
            return first == stages.end() ? nullptr : first->level;
    }
    if (const Equipment *item = pack.equipment.inFile(file); item && pack.levels.find(item->dropsFrom)) {
        const Level *first = pack.levels.find(item->dropsFrom);
        if (!level || std::ranges::find(stages, level, &Stage::level) < std::ranges::find(stages, first, &Stage::level))
            return first;
    }
    return level || stages.empty() ? level : stages.front().level;
}

void EditorWindow::playtest()
{
    const Problems problems = m_document.live().problems();
    if (const auto error = std::ranges::find_if(problems, &Problem::isError); error != problems.end()) {
        m_problemsDock->show();
        m_problemsDock->raise();
        reveal(error->file, error->field);
        emit m_selection.refused(tr("Mend the errors before a playtest."));
        return;
    }
    if (isAtDuel()) {
        playDuel();
        return;
    }
    if (isAtTactics()) {
        playMap();
        return;
    }
    const Level *level = levelInHand();
    if (!level || !chapterOf(m_document, level->id)) {
        emit m_selection.refused(tr("A playtest needs a level that is in a chapter."));
        return;
    }
    Trial trial{.levelId = level->id, .seed = QRandomGenerator::global()->generate64()};
    std::ranges::transform(m_state.army, std::back_inserter(trial.army),
                           [](const Loadout &pawn) { return Deployment{pawn}; });
    emit playtestWanted(trial);
}

} // namespace sefer
