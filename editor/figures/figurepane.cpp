#include "editor/figures/figurepane.h"

#include "editor/document/wording.h"
#include "editor/figures/figurestage.h"
#include "editor/figures/figuretemplate.h"
#include "editor/widgets/labels.h"
#include "game/battle/power.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace sefer {
namespace {

struct Figure {
    const char *label;
    double (*value)(const Stats &);
};

constexpr std::array figures{
    Figure{QT_TRANSLATE_NOOP("sefer::FigurePane", "Health"), [](const Stats &stats) -> double { return stats.health; }},
    Figure{QT_TRANSLATE_NOOP("sefer::FigurePane", "Damage"), [](const Stats &stats) -> double { return stats.damage; }},
    //: The seconds between two attacks.
    Figure{QT_TRANSLATE_NOOP("sefer::FigurePane", "Cooldown"),
           [](const Stats &stats) -> double { return stats.cooldown; }},
    //: How far a unit can attack.
    Figure{QT_TRANSLATE_NOOP("sefer::FigurePane", "Range"), [](const Stats &stats) -> double { return stats.range; }},
    //: How fast a unit walks.
    Figure{QT_TRANSLATE_NOOP("sefer::FigurePane", "Speed"), [](const Stats &stats) -> double { return stats.speed; }},
    //: Damage per second.
    Figure{QT_TRANSLATE_NOOP("sefer::FigurePane", "Damage a second"),
           [](const Stats &stats) -> double { return stats.damage / stats.cooldown; }},
    //: One number for how well a unit fights.
    Figure{QT_TRANSLATE_NOOP("sefer::FigurePane", "Power"),
           [](const Stats &stats) -> double { return std::round(Power::of(stats).value()); }}};

void fill(QComboBox &box, const QStringList &ids)
{
    const QSignalBlocker quiet(box);
    const QString chosen = box.currentData().toString();
    box.clear();
    for (const QString &id : ids)
        box.addItem(id.isEmpty() ? "—" : id, id);
    box.setCurrentIndex(std::max(box.findData(chosen), 0));
    box.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box.setMinimumContentsLength(11);
}

} // namespace

void listUnits(QComboBox &box, const Pack &pack)
{
    QStringList ids;
    std::ranges::transform(pack.units, std::back_inserter(ids), &Unit::id);
    fill(box, ids);
}

void listItems(QComboBox &box, const Pack &pack, Slot slot)
{
    QStringList ids{""};
    for (const Equipment &item : pack.equipment) {
        if (item.slot == slot)
            ids.append(item.id);
    }
    fill(box, ids);
}

FigurePane::FigurePane(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_stage(new FigureStage)
    , m_choices(new QFormLayout)
    , m_wearer(new QComboBox)
    , m_rank(new QSpinBox)
{
    auto *act = new QComboBox;
    //: An animation to preview: standing still.
    act->addItems({tr("Stand"),
                   //: An animation to preview.
                   tr("Walk"),
                   //: An animation to preview.
                   tr("Attack"),
                   //: An animation to preview: being hit.
                   tr("Flinch"),
                   //: An animation to preview: celebrating a win.
                   tr("Cheer"),
                   //: An animation to preview: dying.
                   tr("Fall")});
    act->setCurrentIndex(int(FigureStage::Act::Attack));
    connect(act, &QComboBox::currentIndexChanged, m_stage,
            [this](int index) { m_stage->setAct(FigureStage::Act(index)); });
    m_choices->setVerticalSpacing(3);
    //: Labels the list of animations to preview.
    m_choices->addRow(tr("Show"), act);
    //: Labels the list of units that can wear the item in the preview.
    m_choices->addRow(tr("Worn by"), m_wearer);
    //: A unit's military rank, as a number.
    m_choices->addRow(tr("Rank"), m_rank);
    for (const Slot slot : allSlots) {
        QComboBox *box = m_gear.at(size_t(slot)) = new QComboBox;
        m_choices->addRow(choiceLabel(keyOf(slot)), box);
        connect(box, &QComboBox::currentIndexChanged, this, &FigurePane::refresh);
    }

    auto *results = new QFormLayout;
    results->setVerticalSpacing(3);
    for (const Figure &figure : figures) {
        results->addRow(tr(figure.label), m_figures.emplace_back(plainLabel()));
        m_figures.back()->setObjectName(figure.label);
        m_figures.back()->setMinimumWidth(fontMetrics().horizontalAdvance("0000.0 (+000.0)"));
    }
    //: Pivots are the joints that a figure's parts turn on.
    auto *pivots = new QCheckBox(tr("Show pivots"));
    //: A figure is the drawing of a unit.
    auto *saveTemplate = new QPushButton(tr("Save a figure template…"));
    saveTemplate->setToolTip(tr("An SVG file to draw over, which shows each part and its pivot"));
    results->addRow(pivots);
    results->addRow(saveTemplate);

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(14);
    row->addWidget(m_stage, 1);
    row->addLayout(m_choices);
    row->addLayout(results);

    connect(pivots, &QCheckBox::toggled, m_stage, &FigureStage::setPivotsShown);
    connect(saveTemplate, &QPushButton::clicked, this, &FigurePane::saveTemplate);
    connect(m_wearer, &QComboBox::currentIndexChanged, this, &FigurePane::refresh);
    connect(m_rank, &QSpinBox::valueChanged, this, &FigurePane::refresh);
    connect(&document, &Document::changed, this, [this] {
        if (isVisible())
            fillChoices();
    });
}

void FigurePane::showEvent(QShowEvent *)
{
    fillChoices();
}

void FigurePane::setFiles(const QStringList &files)
{
    m_file = files.value(0);
    fillChoices();
}

void FigurePane::fillChoices()
{
    const Pack &pack = m_document.pack();
    const Equipment *item = pack.equipment.inFile(m_file);
    const bool hadWearer = m_wearer->count() > 0;
    listUnits(*m_wearer, pack);
    if (const QSignalBlocker quiet(m_wearer); !hadWearer && pack.levels.size() > 0)
        m_wearer->setCurrentIndex(std::max(m_wearer->findData(pack.levels.begin()->playerMelee), 0));
    for (const Slot slot : allSlots) {
        listItems(*m_gear.at(size_t(slot)), pack, slot);
        m_choices->setRowVisible(m_gear.at(size_t(slot)), !item || item->slot != slot);
    }
    m_choices->setRowVisible(m_wearer, item != nullptr);
    m_rank->setRange(1, std::max(pack.rules.campaign.maxRank, 1));
    refresh();
}

// Without the selected item.
Loadout FigurePane::loadout() const
{
    const Unit *unit = m_document.pack().units.inFile(m_file);
    Loadout loadout{unit ? unit->id : m_wearer->currentData().toString(), m_rank->value()};
    std::ranges::transform(m_gear, loadout.gear.begin(), [](const QComboBox *box) {
        return Item{box->isHidden() ? QString() : box->currentData().toString()};
    });
    return loadout;
}

void FigurePane::refresh()
{
    const Pack &pack = m_document.pack();
    const Equipment *item = pack.equipment.inFile(m_file);
    const Loadout without = loadout();
    const bool shown = (item || pack.units.inFile(m_file)) && pack.units.find(without.unit);
    if (!shown) {
        m_stage->display({}, {});
        for (QLabel *label : m_figures)
            label->clear();
        return;
    }

    Loadout with = without;
    if (item)
        with.wornIn(item->slot) = {item->id};
    const Stats before = statsOf(pack, without);
    const Stats stats = statsOf(pack, with);
    m_stage->display(lookOf(pack, with), stats);
    for (size_t i = 0; i < figures.size(); ++i) {
        const auto rounded = [](double value) { return std::round(value * 100) / 100; };
        const double value = rounded(figures.at(i).value(stats));
        const double change = rounded(value - rounded(figures.at(i).value(before)));
        m_figures[i]->setText(
            numberText(value)
            + (change == 0 ? QString() : QString(change > 0 ? " (+%1)" : " (%1)").arg(numberText(change))));
    }
}

void FigurePane::saveTemplate()
{
    const QString path =
        QFileDialog::getSaveFileName(this, tr("Save a figure template"), "figure.svg", tr("SVG pictures (*.svg)"));
    if (path.isEmpty())
        return;
    if (const auto written = writeFile(path, figureTemplate()); !written)
        warn(this, tr("The template cannot be saved."), path + ": " + written.error());
}

} // namespace sefer
