#pragma once

#include "game/content/tacticsrecords.h"

#include <QTreeWidget>

namespace sefer {

/// A behaviour tree, a line to a node, which is named by its index.
class TreeView : public QTreeWidget {
    Q_OBJECT

public:
    explicit TreeView(QWidget *parent = nullptr);

    void display(const std::vector<Node> &nodes);
    /// The way that was taken: how each node that ran came out. The others are greyed.
    void showResults(const QMap<int, bool> &results);
    void showProblem(int node, const QString &message);
    /// Negative for none.
    int currentNode() const { return int(m_items.indexOf(currentItem())); }
    void setCurrentNode(int node) { setCurrentItem(m_items.value(node)); }

signals:
    /// As moveNode() takes them.
    void dropped(int node, int before, int depth);

protected:
    void dropEvent(QDropEvent *event) override;

private:
    std::vector<Node> m_nodes;
    QList<QTreeWidgetItem *> m_items;
};

} // namespace sefer
