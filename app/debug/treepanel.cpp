#include "app/debug/treepanel.h"

#include "editor/behaviours/nodewords.h"
#include "editor/behaviours/treeview.h"
#include "editor/document/wording.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QListWidget>

namespace sefer {

using namespace tactics;

namespace {

// The heat map's choices before the evaluators themselves.
enum { NoHeat, WeightedSum, FirstEvaluator };

} // namespace

TreePanel::TreePanel(TacticsDesk &desk, QWidget *parent)
    : QWidget(parent)
    , m_desk(desk)
    , m_tracing([this](const Trace &trace) { display(trace); })
    , m_decisions(new QListWidget)
    , m_tree(new TreeView)
    , m_evaluator(new QComboBox)
{
    m_decisions->setObjectName("decisions");
    m_decisions->setUniformItemSizes(true);
    m_tree->setObjectName("tracedTree");
    m_tree->setSelectionMode(QAbstractItemView::NoSelection);
    m_evaluator->setObjectName("evaluator");
    //: A choice of what the heat map shows.
    m_evaluator->addItems({tr("Nothing"), tr("The weighted sum")});
    for (const QString &key : keysOf(NodeType::Move).first(evaluatorWeights.size()))
        m_evaluator->addItem(labelOf(*fieldAt(schemaOf<Node>(), key)));
    m_evaluator->setCurrentIndex(WeightedSum);

    auto *column = new QVBoxLayout(this);
    column->setSpacing(3);
    const auto add = [&](const QString &title, QWidget *widget, int stretch) {
        column->addWidget(plainLabel(title));
        column->addWidget(widget, stretch);
        widget->setAccessibleName(title);
    };
    add(tr("The computer’s latest decisions"), m_decisions, 2);
    add(tr("The way through the tree"), m_tree, 3);
    add(tr("The heat map shows"), m_evaluator, 0);

    connect(&desk, &TacticsDesk::changed, this, &TreePanel::followMatch);
    connect(m_decisions, &QListWidget::currentRowChanged, this, &TreePanel::showDecision);
    connect(m_decisions, &QListWidget::itemClicked, this, [this] {
        if (decision())
            emit m_desk.attentionWanted(decision()->from);
    });
    connect(m_evaluator, &QComboBox::currentIndexChanged, this, &TreePanel::showHeat);
}

void TreePanel::hideEvent(QHideEvent *)
{
    m_tracing.cancel();
    m_traced.reset();
    display({});
}

void TreePanel::followMatch()
{
    if (!isVisible() || !m_desk.isLaid())
        return;
    const turns::Match &match = m_desk.table().match();
    std::span played = match.played();
    while (!played.empty() && match.terms().players[played.back().seat] == turns::Player::Person)
        played = played.first(played.size() - 1);
    if (const std::uint64_t hash = played.empty() ? 0 : played.back().hash; std::exchange(m_traced, hash) != hash) {
        m_tracing.start([terms = match.terms(), log = std::vector(played.begin(), played.end())](const Progress &) {
            return traceOf(terms, log);
        });
    }
}

void TreePanel::display(const Trace &trace)
{
    m_decisions->clear();
    m_trace = trace;
    for (const Decision &one : m_trace.decisions) {
        const Grid &grid = m_trace.scenario->grid();
        const bool moved = one.chosenCell != nowhere && one.chosenCell != one.from;
        //: %1 is the number of a round, %2 a unit's id, and %3 its cell or its move, such as “3,7 → 4,7”.
        const QString text =
            tr("Round %1 · %2 · %3")
                .arg(one.round)
                .arg(one.unit, grid.nameOf(one.from) + (moved ? " → " + grid.nameOf(one.chosenCell) : QString()));
        new QListWidgetItem(ownerPixmap(one.seat + 1), text, m_decisions);
    }
    m_decisions->setCurrentRow(m_decisions->count() - 1);
    showDecision();
}

const Decision *TreePanel::decision() const
{
    const int row = m_decisions->currentRow();
    return row >= 0 && row < std::ssize(m_trace.decisions) ? &m_trace.decisions[row] : nullptr;
}

void TreePanel::showDecision()
{
    m_tree->display(decision() ? decision()->tree->nodes : std::vector<Node>());
    if (decision())
        m_tree->showResults(decision()->results);
    showHeat();
}

void TreePanel::showHeat()
{
    const int shown = m_evaluator->currentIndex();
    if (!decision() || shown == NoHeat) {
        m_desk.setHeat({}, nowhere);
        return;
    }
    QHash<int, double> scores;
    for (const Spot &spot : decision()->spots)
        scores[spot.cell] = shown == WeightedSum ? spot.weighedBy(decision()->tree->nodes[decision()->moveNode])
                                                 : spot.scores.at(shown - FirstEvaluator);
    m_desk.setHeat(scores, decision()->chosenCell);
}

} // namespace sefer
