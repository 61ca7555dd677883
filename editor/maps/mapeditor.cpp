#include "editor/maps/mapeditor.h"

#include "editor/document/wording.h"
#include "editor/fields/listform.h"
#include "editor/maps/mapcanvas.h"
#include "editor/maps/mapdialogs.h"
#include "editor/records/recordpalette.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/toolstrip.h"
#include "game/content/jsonedits.h"
#include "game/tactics/skirmish.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QScrollArea>
#include <QSpinBox>
#include <QSplitter>
#include <QTabWidget>

namespace sefer {
namespace {

bool paintsTerrain(MapTool tool)
{
    return tool == MapTool::Brush || tool == MapTool::Fill || tool == MapTool::Rectangle;
}

} // namespace

MapEditor::MapEditor(Document &document, Selection &selection, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_canvas(new MapCanvas)
    , m_terrains(new RecordPalette(document, Kind::Terrains))
    , m_units(new RecordPalette(document, Kind::Units))
    , m_palettes(new QTabWidget)
    , m_brushSize(new QSpinBox)
    , m_owner(new QComboBox)
    , m_pointed(plainLabel())
    , m_players(makePlayers())
{
    m_terrains->setObjectName("terrainPalette");
    m_units->setObjectName("soldierPalette");
    m_palettes->addTab(m_terrains, labelOf(Kind::Terrains));
    m_palettes->addTab(m_units, labelOf(Kind::Units));
    m_palettes->setFixedWidth(160);
    m_brushSize->setObjectName("brushSize");
    m_brushSize->setRange(1, 12);
    m_owner->setObjectName("owner");
    m_pointed->setObjectName("pointed");
    m_pointed->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto *options = new QFormLayout;
    options->addRow(tr("Brush"), m_brushSize);
    options->addRow(tr("Owner"), m_owner);
    auto *left = new QVBoxLayout;
    left->addWidget(m_palettes);
    left->addLayout(options);
    auto *players = new QScrollArea;
    players->setWidget(m_players);
    players->setWidgetResizable(true);
    players->setFrameShape(QFrame::NoFrame);
    auto *board = new QWidget;
    auto *column = new QVBoxLayout(board);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(makeToolBar());
    column->addWidget(m_canvas, 1);
    column->addWidget(m_pointed);
    auto *middle = new QSplitter(Qt::Vertical);
    middle->setObjectName("mapAndPlayers");
    middle->addWidget(board);
    middle->addWidget(players);
    middle->setSizes({7600, 2400});
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addLayout(left);
    row->addWidget(middle, 1);

    connect(m_terrains, &QListWidget::itemClicked, this,
            [this] { take(paintsTerrain(m_tool) ? m_tool : MapTool::Brush); });
    connect(m_units, &QListWidget::itemClicked, this, [this] { take(MapTool::Soldier); });
    for (const RecordPalette *list : {m_terrains, m_units})
        connect(list, &QListWidget::currentTextChanged, this, &MapEditor::refreshKit);
    connect(m_brushSize, &QSpinBox::valueChanged, this, &MapEditor::refreshKit);
    connect(m_owner, &QComboBox::currentIndexChanged, this, &MapEditor::refreshKit);
    connect(m_canvas, &MapCanvas::stroked, this,
            [this](const QString &name) { store(m_canvas->draft().finished(), name); });
    connect(m_canvas, &MapCanvas::picked, this, &MapEditor::pick);
    connect(m_canvas, &MapCanvas::pointed, this, &MapEditor::describe);
    connect(m_canvas, &MapCanvas::refused, &selection, &Selection::refused);
    connect(&document, &Document::changed, this, &MapEditor::follow);
    m_tools[m_tool]->setChecked(true);
    refresh();
}

QToolBar *MapEditor::makeToolBar()
{
    auto *bar = new ToolStrip(this);
    const auto addTool = [&](MapTool tool, const char *name, const QString &text, Qt::Key key) {
        m_tools[tool] = bar->addTool(name, text, key, [this, tool] { take(tool); });
    };
    addTool(MapTool::Select, "select", tr("Move a unit or a place, or drag the map"), Qt::Key_S);
    addTool(MapTool::Brush, "brush", tr("Paint terrain"), Qt::Key_B);
    addTool(MapTool::Fill, "fill", tr("Fill with terrain"), Qt::Key_F);
    addTool(MapTool::Rectangle, "rectangle", tr("A rectangle of terrain"), Qt::Key_R);
    addTool(MapTool::Eraser, "eraser", tr("Erase units and places, or else cells; a right click erases with any tool"),
            Qt::Key_E);
    addTool(MapTool::Pipette, "pipette", tr("Pick from the map; Alt and a click picks with any tool"), Qt::Key_I);
    bar->addSeparator();
    addTool(MapTool::Soldier, "soldier", tr("Place the owner’s units"), Qt::Key_U);
    addTool(MapTool::Leader, "leader", tr("Make a unit a leader, whose fall defeats its player"), Qt::Key_L);
    addTool(MapTool::Place, "place", tr("Mark a place to hold: for the owner’s team, or for all if that is nobody"),
            Qt::Key_P);
    bar->addSeparator();
    bar->addCommand("resize", tr("Resize the map…"), {}, [this](bool) { resizeMap(); });
    bar->addCommand("zoomOut", tr("Zoom out"), Qt::Key_Minus, [this](bool) { m_canvas->zoomBy(1 / 1.5); });
    bar->addCommand("zoomIn", tr("Zoom in"), Qt::Key_Plus, [this](bool) { m_canvas->zoomBy(1.5); });
    bar->addCommand("fit", tr("Show the whole map"), Qt::Key_Home, [this](bool) { m_canvas->fit(); });
    return bar;
}

ListForm *MapEditor::makePlayers()
{
    const auto badge = [](int index) -> QWidget * {
        auto *label = new QLabel;
        label->setPixmap(ownerPixmap(index + 1));
        return label;
    };
    const auto mend = [this](Draft &draft, int removed) {
        const Map before = fromJson<Map>(draft.json(m_file));
        Map mended = before;
        forgetPlayer(mended, removed + 1);
        write(draft, before, mended);
    };
    const auto matters = [](const QString &key, const QJsonObject &player) {
        return key == "control" || key == "team" || fromJson<MapPlayer>(player).control == Control::Computer;
    };
    return new ListForm(m_document, {fieldAt(schemaOf<Map>(), "players"),
                                     "Player",
                                     tr("Add a player"),
                                     tr("Remove this player and its units"),
                                     {},
                                     matters,
                                     badge,
                                     mend});
}

void MapEditor::setFiles(const QStringList &files)
{
    const bool wasNone = std::exchange(m_file, files.value(0)).isEmpty();
    refresh();
    if (const Terrain *plain = tactics::plainTerrainOf(m_document.pack());
        plain && wasNone && m_terrains->currentRow() == 0)
        m_terrains->choose(plain->id);
}

void MapEditor::follow(const Document::Change &change)
{
    const auto isMap = [](const QString &file) { return kindOf(file) == Kind::Maps; };
    if (!std::ranges::all_of(change.files, isMap))
        m_canvas->forgetPictures();
    // Each showing of its page sets the files again.
    if (isVisible())
        refresh();
}

void MapEditor::refresh()
{
    setEnabled(map() != nullptr);
    m_canvas->display(m_document.pack(), map());
    describe(m_canvas->cursorPlace());
    m_players->display(map() ? m_file : QString(), 2, maxPlayers);
    const int owners = 1 + (map() ? std::clamp(int(map()->players.size()), 1, maxPlayers) : 1);
    if (const int chosen = m_owner->currentIndex(); m_owner->count() != owners) {
        m_owner->clear();
        for (int owner = 0; owner < owners; ++owner)
            m_owner->addItem(ownerPixmap(owner), nameOfOwner(owner));
        m_owner->setCurrentIndex(chosen < 0 || chosen >= owners ? 1 : chosen);
    }
    refreshKit();
}

void MapEditor::take(MapTool tool)
{
    // Most places are for anyone to hold, and most units are somebody's.
    if (tool == MapTool::Place && m_tool != tool) {
        m_unitOwner = m_owner->currentIndex();
        m_owner->setCurrentIndex(neutral);
    } else if (m_tool == MapTool::Place && m_tool != tool && m_owner->currentIndex() == neutral) {
        m_owner->setCurrentIndex(std::clamp(m_unitOwner, neutral, m_owner->count() - 1));
    }
    m_tool = tool;
    m_tools[tool]->setChecked(true);
    if (paintsTerrain(tool) || tool == MapTool::Soldier)
        m_palettes->setCurrentWidget(paintsTerrain(tool) ? m_terrains : m_units);
    refreshKit();
    m_canvas->setFocus();
}

void MapEditor::refreshKit()
{
    const Terrain *terrain = m_document.pack().terrains.find(m_terrains->chosenId());
    m_canvas->setKit({m_tool, m_brushSize->value() - 1, terrain ? std::optional(*terrain) : std::nullopt,
                      m_units->chosenId(), std::max(m_owner->currentIndex(), neutral)});
}

void MapEditor::pick(QPoint place)
{
    if (const MapUnit *unit = m_canvas->draft().unitAt(place)) {
        take(MapTool::Soldier);
        m_units->choose(unit->unit);
        m_owner->setCurrentIndex(std::clamp(unit->owner, neutral, m_owner->count() - 1));
    } else if (const Terrain *terrain = m_canvas->draft().terrainAt(place)) {
        m_terrains->choose(terrain->id);
        take(paintsTerrain(m_tool) ? m_tool : MapTool::Brush);
    }
}

void MapEditor::describe(QPoint place)
{
    const MapDraft &draft = m_canvas->draft();
    QStringList parts;
    if (const int cell = draft.grid().cellAt(place); cell != nowhere)
        parts.append(draft.grid().nameOf(cell));
    if (const Terrain *terrain = draft.terrainAt(place))
        parts.append(terrain->id);
    if (const MapUnit *unit = draft.unitAt(place))
        parts << unit->unit << nameOfOwner(unit->owner);
    m_pointed->setText(parts.join(" · "));
}

void MapEditor::resizeMap()
{
    const std::optional<QSize> size = askForMapSize(m_canvas->draft().grid().size(), this);
    if (!size || !map())
        return;
    MapDraft draft = m_canvas->draft();
    draft.resize(*size, tactics::plainTerrainOf(m_document.pack()));
    store(draft.finished(), tr("Resize the map"));
}

void MapEditor::store(const Map &changed, const QString &name)
{
    Draft draft(m_document);
    // As the draft would store it untouched, so that a stroke that changes nothing rewrites nothing.
    write(draft, MapDraft(m_document.pack(), *map()).finished(), changed);
    draft.commit(name);
}

void MapEditor::write(Draft &draft, const Map &before, const Map &changed) const
{
    const QJsonObject was = conciseJson(before);
    const QJsonObject now = conciseJson(changed);
    for (const QString key : {"legend", "rows", "players", "units", "places"}) {
        if (was[key] != now[key])
            draft.setValue(m_file, key, now[key].isUndefined() ? QJsonValue() : now[key]);
    }
}

void MapEditor::reveal(const QString &path)
{
    if (!map())
        return;
    const size_t index = indexIn(path);
    if (path.startsWith("units[") && index < map()->units.size())
        m_canvas->pointAt(placeOf(map()->units[index]));
    else if (path.startsWith("places[") && index < map()->places.size())
        m_canvas->pointAt(placeOf(map()->places[index]));
    else if (path.startsWith("players[") && std::cmp_less(index + 1, m_owner->count())) {
        take(MapTool::Soldier);
        m_owner->setCurrentIndex(int(index) + 1);
    } else
        return;
    m_canvas->setFocus();
}

} // namespace sefer
