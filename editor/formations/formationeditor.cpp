#include "editor/formations/formationeditor.h"

#include "editor/document/edits.h"
#include "editor/formations/boardview.h"
#include "editor/formations/wavetimeline.h"
#include "editor/records/recordpalette.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/toolstrip.h"
#include "game/content/jsonedits.h"
#include "game/content/schemabuilder.h"
#include "game/figures/look.h"

#include <QBoxLayout>

namespace sefer {

FormationEditor::FormationEditor(Document &document, Selection &selection, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_selection(selection)
    , m_board(new BoardView(document.pack()))
    , m_timeline(new WaveTimeline)
    , m_palette(new RecordPalette(document, Kind::Units))
    , m_sharing(noteLabel())
{
    m_palette->setObjectName("unitPalette");
    m_palette->setAccessibleName(tr("Units to paint with"));
    m_palette->setFixedWidth(160);

    auto *middle = new QVBoxLayout;
    middle->setSpacing(2);
    middle->addWidget(makeToolBar());
    middle->addWidget(m_sharing);
    middle->addWidget(m_board, 1);
    middle->addWidget(m_timeline);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_palette);
    row->addLayout(middle, 1);

    connect(m_palette, &QListWidget::currentTextChanged, m_board, &BoardView::setBrush);
    connect(m_palette, &QListWidget::itemClicked, m_paint, &QAction::trigger);
    connect(m_board, &BoardView::gestureBegan, this, [this] { m_gesture = m_document.beginGesture(); });
    connect(m_board, &BoardView::edited, this,
            [this](const Lineup &lineup, const QString &action) { store(lineup, action, m_gesture); });
    connect(m_board, &BoardView::refused, &selection, &Selection::refused);
    connect(m_timeline, &WaveTimeline::chosen, this, [this](int wave) {
        m_wave = wave;
        display(m_board->lineup());
    });
    connect(&document, &Document::changed, this, &FormationEditor::follow);
    m_board->setBrush(m_palette->chosenId());
    refresh();
}

QToolBar *FormationEditor::makeToolBar()
{
    auto *bar = new ToolStrip(this);
    const auto addTool = [&](const char *name, const QString &text, Qt::Key key, BoardView::Tool tool) {
        return bar->addTool(name, text, key, [this, tool] {
            m_board->setTool(tool);
            m_board->setFocus();
        });
    };
    addTool("select", tr("Select and move"), Qt::Key_S, BoardView::Tool::Select)->setChecked(true);
    //: A verb: the tool that places enemies on the board.
    m_paint = addTool("brush", tr("Paint"), Qt::Key_B, BoardView::Tool::Paint);
    addTool("eraser", tr("Erase; a right click erases with any tool"), Qt::Key_E, BoardView::Tool::Erase);
    bar->addSeparator();

    for (const bool keep : {false, true}) {
        const QString text = keep ? tr("Add the mirror image")
                                  : /*: A command: flips the board upside down. */ tr("Mirror top for bottom");
        bar->addCommand(
            keep ? "symmetry" : "mirror", text, keep ? Qt::SHIFT | Qt::Key_Y : QKeyCombination(Qt::Key_Y),
            [this, text, keep](bool) { change(text, [&](Lineup &lineup) { return lineup.mirror(m_wave, keep); }); });
    }
    for (const int direction : {-1, 1}) {
        const QString text = direction < 0 ? tr("Send to the wave before") : tr("Send to the next wave");
        QAction *send =
            bar->addCommand(direction < 0 ? "earlier" : "later", text,
                            direction < 0 ? Qt::Key_PageUp : Qt::Key_PageDown, [this, text, direction](bool) {
                                change(text, [&](Lineup &lineup) { return lineup.sendSelectedTo(m_wave + direction); });
                            });
        connect(m_board, &BoardView::selectionChanged, send, [this, send, direction] {
            send->setEnabled(m_board->lineup().hasSelection() && m_wave + direction >= 1);
        });
    }
    bar->addSeparator();
    //: Draws how far each enemy can attack.
    bar->addCommand("range", tr("Show ranges"), Qt::Key_R, [this](bool shown) { m_board->setRangesShown(shown); })
        ->setCheckable(true);
    return bar;
}

const Formation *FormationEditor::formation() const
{
    const Pack &pack = m_document.pack();
    const Level *level = pack.levels.inFile(m_file);
    return level ? pack.formations.find(level->formation) : pack.formations.inFile(m_file);
}

void FormationEditor::setFiles(const QStringList &files)
{
    m_file = files.value(0);
    refresh();
    refreshSharing();
}

void FormationEditor::follow(const Document::Change &change)
{
    const QString before = m_shownFormation;
    refresh();
    if (change.structural || before != m_shownFormation)
        refreshSharing();
}

void FormationEditor::refresh()
{
    const Formation *shown = formation();
    Lineup lineup = shown ? Lineup(m_document.pack(), *shown) : Lineup();
    if (const QString file = shown ? shown->file : QString(); std::exchange(m_shownFormation, file) != file) {
        m_wave = 1;
    } else {
        lineup.select([this](const Lineup::Enemy &enemy) {
            const Lineup::Enemy *before = m_board->lineup().at(enemy.cell, m_wave);
            return before && before->selected;
        });
    }
    setEnabled(shown != nullptr);
    display(std::move(lineup));
}

void FormationEditor::display(Lineup lineup)
{
    m_wave = std::clamp(m_wave, 1, int(lineup.waveTimes().size()) + 1);
    lineup.select([this](const Lineup::Enemy &enemy) { return enemy.selected && enemy.wave == m_wave; });
    const Level *level = m_document.pack().levels.inFile(m_file);
    const Chapter *chapter = level ? chapterOf(m_document, level->id) : nullptr;
    m_board->setBackdrop(chapter ? backdropOf(m_document.pack(), {level, chapter}) : QString());
    m_board->display(lineup, m_wave, level);
    m_timeline->display(lineup, m_wave);
}

void FormationEditor::refreshSharing()
{
    const auto users =
        formation() ? std::ranges::count(m_document.pack().levels, formation()->id, &Level::formation) : 0;
    showNote(m_sharing,
             users > 1 ? tr("%n level(s) share this formation, and all of them change with it.", nullptr, int(users))
                       : QString(),
             Tone::Warning);
}

void FormationEditor::store(const Lineup &lineup, const QString &action, Document::Gesture gesture)
{
    // A wave that has been emptied is no more, and those after it move up.
    const auto &enemies = lineup.enemies();
    if (const auto selected = std::ranges::find(enemies, true, &Lineup::Enemy::selected); selected != enemies.end()) {
        m_wave = 1;
        for (int wave = 1; wave < selected->wave; ++wave)
            m_wave += int(lineup.countIn(wave) > 0);
    }
    Draft draft(m_document);
    draft.setValue(formation()->file, "enemies", Codec<std::vector<Placement>>::write(lineup.placements()));
    draft.commit(action, gesture);

    Lineup stored(m_document.pack(), *formation());
    stored.select(
        [&](const Lineup::Enemy &enemy) { return lineup.enemies().at(&enemy - stored.enemies().data()).selected; });
    display(stored);
}

void FormationEditor::change(const QString &action, const std::function<bool(Lineup &)> &edit)
{
    if (Lineup lineup = m_board->lineup(); edit(lineup))
        store(lineup, action);
    else
        emit m_selection.refused(tr("There is no room for that."));
}

void FormationEditor::reveal(const QString &path)
{
    if (!path.startsWith("enemies"))
        return;
    Lineup lineup = m_board->lineup();
    const size_t index = indexIn(path);
    if (index < lineup.enemies().size()) {
        m_wave = lineup.enemies()[index].wave;
        lineup.select([&](const Lineup::Enemy &enemy) { return &enemy == &lineup.enemies()[index]; });
        display(lineup);
    }
    m_board->setFocus();
}

} // namespace sefer
