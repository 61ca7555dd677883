#include "app/debug/debugpanel.h"

#include "app/platform/memory.h"
#include "editor/document/wording.h"
#include "game/campaign/trial.h"

#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QPushButton>
#include <QQuickWindow>
#include <QScrollBar>
#include <QSlider>
#include <QSpinBox>

using namespace std::chrono_literals;

namespace sefer {
namespace {

constexpr int mostSpawned = 2000;
constexpr int sliderStepsPerUnit = 20;

QLayout *inGrid(const QList<QWidget *> &widgets, int columns)
{
    auto *grid = new QGridLayout;
    grid->setSpacing(3);
    for (int i = 0; QWidget *widget : widgets) {
        grid->addWidget(widget, i / columns, i % columns);
        ++i;
    }
    return grid;
}

template<class Widget>
Widget *named(const char *name, Widget *widget)
{
    widget->setObjectName(name);
    return widget;
}

} // namespace

DebugPanel::DebugPanel(Game &game, QQuickWindow &view, QWidget *parent)
    : QScrollArea(parent)
    , m_game(game)
{
    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins(6, 2, 6, 2);
    column->setSpacing(2);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    addLevelGroup();
    addCompanyGroup();
    addTimeGroup();
    addCrowdGroup();
    addOverlayGroup();
    column->addStretch();

    m_measuring.setInterval(500ms);
    connect(&m_measuring, &QTimer::timeout, this, &DebugPanel::measure);
    connect(&view, &QQuickWindow::afterAnimating, this, [this] { ++m_frames; });
    connect(&game, &Game::sessionChanged, this, &DebugPanel::followSession);
    followSession();
}

QSize DebugPanel::sizeHint() const
{
    return widget()->minimumSizeHint() + QSize(verticalScrollBar()->sizeHint().width(), 0);
}

// Its figures come later, and may widen it.
bool DebugPanel::event(QEvent *event)
{
    if (event->type() == QEvent::LayoutRequest)
        setMinimumWidth(std::max(minimumWidth(), sizeHint().width()));
    return QScrollArea::event(event);
}

QFormLayout *DebugPanel::addGroup(const QString &title)
{
    auto *box = new QGroupBox(title);
    widget()->layout()->addWidget(box);
    auto *form = new QFormLayout(box);
    form->setContentsMargins(6, 4, 6, 4);
    form->setVerticalSpacing(3);
    return form;
}

QPushButton *DebugPanel::button(const char *name, const QString &text, const std::function<void()> &run)
{
    auto *made = named(name, new QPushButton(text));
    made->setMinimumWidth(made->fontMetrics().horizontalAdvance(text) + 12);
    connect(made, &QPushButton::clicked, this, run);
    return made;
}

void DebugPanel::addLevelGroup()
{
    QFormLayout *form = addGroup(tr("Level"));
    m_level = named("level", new QSpinBox);
    m_level->setKeyboardTracking(false);
    m_level->setAccessibleName(tr("Level"));
    m_autoStart = named("autoStart", new QCheckBox(tr("Start each battle at once")));
    //: Button: the previous level.
    form->addRow(inGrid({button("previous", tr("Previous"), [this] { m_level->stepDown(); }), m_level,
                         //: Button: the next level.
                         button("next", tr("Next"), [this] { m_level->stepUp(); })},
                        3));
    form->addRow(button("restart", tr("Restart the level"), [this] { jumpTo(m_level->value()); }));
    form->addRow(m_autoStart);
    connect(m_level, &QSpinBox::valueChanged, this, &DebugPanel::jumpTo);
    connect(m_autoStart, &QCheckBox::toggled, this, &DebugPanel::followFlow);
}

void DebugPanel::addCompanyGroup()
{
    const auto cheat = [this](const char *name, const QString &text,
                              const std::function<void(const Pack &, Profile &)> &run) {
        return button(name, text, [this, run] { change(run); });
    };
    //: Heading: the player's band of soldiers.
    QFormLayout *form = addGroup(tr("Company"));
    form->addRow(cheat("allPawns", tr("Unlock all pawns"), fillCompany));
    form->addRow(inGrid(
        {cheat("randomGear", tr("Random gear"), giveRandomGear),
         //: Button: remove all gear.
         cheat("clearGear", tr("Clear gear"), [](const Pack &, Profile &profile) { removeAllGear(profile); }),
         //: %L1 is an amount of gold.
         cheat("addGold", tr("Add %L1 gold").arg(1000), [](const Pack &, Profile &profile) { addGold(profile, 1000); }),
         cheat("resetGold", tr("Reset gold"),
               [](const Pack &pack, Profile &profile) { profile.gold = pack.rules.campaign.startingGold; })},
        2));
}

void DebugPanel::addTimeGroup()
{
    //: Heading of the controls for the battle's speed.
    QFormLayout *form = addGroup(tr("Time"));
    m_timeScale = named("timeScale", new QSlider(Qt::Horizontal));
    m_timeScale->setRange(0, 10 * sliderStepsPerUnit);
    //: The slider for the battle's speed.
    m_timeScale->setAccessibleName(tr("Time scale"));
    m_timeScaleText = new QLabel;
    m_timeScaleText->setMinimumWidth(fontMetrics().horizontalAdvance("0.00×"));
    auto *scale = new QHBoxLayout;
    scale->addWidget(m_timeScale);
    scale->addWidget(m_timeScaleText);
    form->addRow(scale);
    connect(m_timeScale, &QSlider::valueChanged, this,
            [this](int steps) { m_game.battle()->setSpeed(double(steps) / sliderStepsPerUnit); });

    QList<QWidget *> presets;
    for (const double speed : {0.25, 0.5, 1.0, 2.0, 4.0, 8.0})
        presets.append(button("preset", numberText(speed) + "×", [this, speed] { m_game.battle()->setSpeed(speed); }));
    form->addRow(inGrid(presets, 6));
    //: Verb, on a button.
    m_pause = button("pause", tr("Pause"), [this] { m_game.battle()->setPaused(m_pause->isChecked()); });
    m_pause->setCheckable(true);
    //: Button: advance the battle by one step of the simulation.
    form->addRow(inGrid({m_pause, button("step", tr("One tick"),
                                         [this] {
                                             m_game.goToField();
                                             m_game.battle()->step();
                                             measure();
                                         })},
                        2));
    form->addRow(tr("Frames a second"), m_frameRate = named("frameRate", new QLabel));
    //: Noun: a step of the simulation.
    form->addRow(tr("Tick"), m_tickCost = named("tickCost", new QLabel));
    form->addRow(tr("Memory"), m_memory = named("memory", new QLabel));
}

void DebugPanel::addCrowdGroup()
{
    QFormLayout *form = addGroup(tr("More units"));
    auto *count = named("spawnCount", new QSpinBox);
    count->setRange(1, mostSpawned);
    count->setValue(100);
    count->setAccessibleName(tr("More units"));
    auto *sides = named("spawnSides", new QComboBox);
    //: Follows a number of units to add.
    sides->addItem(tr("for each side"), QPoint(1, 1));
    //: Follows a number of units to add; the company is the player's side.
    sides->addItem(tr("for the company"), QPoint(1, 0));
    //: Follows a number of units to add; the horde is the enemy.
    sides->addItem(tr("for the horde"), QPoint(0, 1));
    const auto spawn = [=, this] {
        const QPoint more = sides->currentData().toPoint() * count->value();
        setCrowd({std::min(m_crowd[0] + more.x(), mostSpawned), std::min(m_crowd[1] + more.y(), mostSpawned)});
    };
    form->addRow(inGrid(
        //: Button: add that many units to the battle.
        {count, sides, button("spawn", tr("Spawn"), spawn),
         //: Button: remove the added units.
         button("clear", tr("Clear"), [this] { setCrowd({}); })},
        2));
    //: Label: how many units are still alive on each side.
    form->addRow(tr("Standing"), m_counts = named("counts", new QLabel));
}

void DebugPanel::addOverlayGroup()
{
    QList<QWidget *> boxes;
    const auto add = [&](const char *name, const QString &text, Overlay overlay) {
        auto *box = named(name, new QCheckBox(text));
        boxes.append(box);
        connect(box, &QCheckBox::toggled, this, [this, overlay](bool on) {
            m_game.battle()->playback()->setOverlays(m_overlays.setFlag(overlay, on));
        });
    };
    add("grid", tr("Grid"), Overlay::Grid);
    //: Overlay: the units' collision circles.
    add("bodies", tr("Bodies"), Overlay::Bodies);
    //: Overlay: how far each unit's attack reaches.
    add("ranges", tr("Ranges"), Overlay::Ranges);
    //: Overlay: a line from each unit to the one that it attacks.
    add("targets", tr("Targets"), Overlay::Targets);
    //: Overlay: what each unit is doing.
    add("states", tr("States"), Overlay::States);
    //: Heading: debugging marks drawn over the battlefield.
    addGroup(tr("Overlays"))->addRow(inGrid(boxes, 3));
}

void DebugPanel::followSession()
{
    m_crowd = {};
    widget()->setEnabled(m_game.isPlaytesting());
    if (!m_game.isPlaytesting())
        return;
    BattleFlow *flow = m_game.battle();
    flow->playback()->setOverlays(m_overlays);
    const QSignalBlocker quiet(m_level);
    m_level->setRange(1, int(stagesOf(m_game.session()->pack()).size()));
    connect(flow, &BattleFlow::changed, this, &DebugPanel::followFlow);
    connect(flow, &BattleFlow::paceChanged, this, &DebugPanel::followFlow);
    connect(&m_game, &Game::placeChanged, this, &DebugPanel::followFlow, Qt::UniqueConnection);
    followFlow();
}

void DebugPanel::followFlow()
{
    if (!m_game.isPlaytesting() || !m_game.battle())
        return;
    BattleFlow *flow = m_game.battle();
    const QSignalBlocker quietLevel(m_level);
    const QSignalBlocker quietScale(m_timeScale);
    m_level->setValue(flow->level().number);
    m_timeScale->setValue(qRound(flow->speed() * sliderStepsPerUnit));
    m_timeScaleText->setText(numberText(flow->speed()) + "×");
    m_pause->setChecked(flow->isPaused());
    if (m_autoStart->isChecked() && flow->phase() == BattleFlow::Phase::Preparing
        && m_game.place() == Game::Place::Field)
        QMetaObject::invokeMethod(flow, &BattleFlow::start, Qt::QueuedConnection);
}

// The battle is set up again, since a fight under way cannot take the change.
void DebugPanel::change(const std::function<void(const Pack &, Profile &)> &cheat)
{
    const QString level = m_game.battle()->level().id;
    m_game.session()->transact([&](Profile &profile) {
        profile.level = level;
        cheat(m_game.session()->pack(), profile);
        return Verdict<>();
    });
    m_game.battle()->prepare();
    measure();
}

void DebugPanel::jumpTo(int levelNumber)
{
    change([&](const Pack &pack, Profile &profile) { profile.level = stagesOf(pack).at(levelNumber - 1).level->id; });
    m_game.goToField();
}

void DebugPanel::setCrowd(std::array<int, 2> crowd)
{
    const bool fighting = m_game.battle()->phase() == BattleFlow::Phase::Fighting;
    m_game.battle()->setCrowd(m_crowd = crowd);
    jumpTo(m_level->value());
    if (fighting)
        m_game.battle()->start();
}

void DebugPanel::measure()
{
    const QLocale locale;
    if (m_sinceMeasured.isValid() && m_sinceMeasured.elapsed() > 400)
        m_frameRate->setText(
            locale.toString(std::exchange(m_frames, 0) * 1000.0 / double(m_sinceMeasured.restart()), 'f', 0));
    m_memory->setText(locale.formattedDataSize(residentBytes(), 0));
    if (!m_game.isPlaytesting())
        return;
    const Playback &playback = *m_game.battle()->playback();
    std::array<int, 2> standing{};
    for (const Fighter &fighter : playback.battle()->fighters())
        standing.at(size_t(fighter.side)) += int(fighter.isOnBoard());
    //: %L1 is the number of the player's units, %L2 of the enemy's.
    m_counts->setText(tr("%L1 against %L2").arg(standing[0]).arg(standing[1]));
    m_tickCost->setText(
        //: %L1 is the number of the simulation's present step, %L2 the milliseconds that a step takes.
        tr("no. %L1, %L2 ms").arg(playback.battle()->ticks()).arg(1000 * playback.secondsPerTick(), 0, 'f', 3));
}

void DebugPanel::showEvent(QShowEvent *)
{
    m_frames = 0;
    m_sinceMeasured.start();
    m_measuring.start();
    measure();
}

void DebugPanel::hideEvent(QHideEvent *)
{
    m_measuring.stop();
}

} // namespace sefer
