#include "editor/behaviours/treeview.h"

#include "editor/behaviours/nodewords.h"
#include "editor/widgets/labels.h"
#include "game/content/outline.h"
#include "game/content/recordschemas.h"

#include <QDropEvent>
#include <QHeaderView>

namespace sefer {

TreeView::TreeView(QWidget *parent)
    : QTreeWidget(parent)
{
    setAccessibleName(tr("Behaviour tree"));
    setColumnCount(2);
    setHeaderHidden(true);
    setItemsExpandable(false);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setIndentation(16);
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
}

void TreeView::display(const std::vector<Node> &nodes)
{
    m_nodes = {nodes.begin(), nodes.begin() + std::min<qsizetype>(std::ssize(nodes), limits::treeNodes + 1)};
    m_items.clear();
    clear();
    std::vector<QTreeWidgetItem *> ancestors{invisibleRootItem()};
    for (const Node &node : m_nodes) {
        ancestors.resize(std::clamp<size_t>(node.depth, 0, ancestors.size() - 1) + 1);
        auto *item = new QTreeWidgetItem(ancestors.back(), {titleOf(node), detailOf(node)});
        QFont weight = font();
        weight.setBold(takesChildren(node.type));
        item->setFont(0, weight);
        item->setSizeHint(1, {0, fontMetrics().height() + 8});
        item->setForeground(1, colourOf(Tone::Quiet));
        item->setToolTip(0, plainTip(meaningOf(node.type)));
        item->setToolTip(1, plainTip(item->text(1)));
        item->setFlags(item->flags().setFlag(Qt::ItemIsDropEnabled, takesChildren(node.type)));
        ancestors.push_back(m_items.emplace_back(item));
    }
    expandAll();
}

void TreeView::showResults(const QMap<int, bool> &results)
{
    for (int node = 0; node < m_items.size(); ++node) {
        QTreeWidgetItem *item = m_items[node];
        item->setDisabled(!results.contains(node));
        if (!results.contains(node))
            continue;
        item->setText(0, (results[node] ? "✓ " : "✗ ") + item->text(0));
        for (const int column : {0, 1})
            item->setBackground(column, results[node] ? QColor(40, 170, 90, 60) : QColor(220, 60, 50, 50));
    }
}

void TreeView::showProblem(int node, const QString &message)
{
    if (QTreeWidgetItem *item = m_items.value(node)) {
        item->setText(1, message);
        item->setToolTip(1, plainTip(message));
        item->setForeground(1, colourOf(Tone::Error));
    }
}

// The document moves the node, and the view follows it.
void TreeView::dropEvent(QDropEvent *event)
{
    const int target = int(m_items.indexOf(itemAt(event->position().toPoint())));
    const DropIndicatorPosition where = dropIndicatorPosition();
    event->setDropAction(Qt::IgnoreAction);
    setState(NoState);
    viewport()->update();
    if (target < 0)
        emit dropped(currentNode(), int(m_nodes.size()), 1);
    else
        emit dropped(currentNode(), where == AboveItem ? target : endOf(m_nodes, target),
                     m_nodes[target].depth + int(where == OnItem));
}

} // namespace sefer
