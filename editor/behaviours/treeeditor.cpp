#include "editor/behaviours/treeeditor.h"

#include "editor/behaviours/nodewords.h"
#include "editor/behaviours/treeview.h"
#include "editor/document/edits.h"
#include "editor/document/wording.h"
#include "editor/fields/fieldwidget.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/toolstrip.h"
#include "game/content/jsonedits.h"

#include <QGridLayout>
#include <QMenu>
#include <QToolButton>

namespace sefer {
namespace {

int nodeIn(const QString &path)
{
    return path.startsWith("nodes[") ? int(indexIn(path)) : -1;
}

} // namespace

TreeEditor::TreeEditor(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_tree(new TreeView)
    , m_form(new QGridLayout)
    , m_meaning(noteLabel())
{
    m_tree->setObjectName("behaviourTree");
    m_tree->setDragDropMode(QAbstractItemView::InternalMove);
    auto *left = new QVBoxLayout;
    left->setSpacing(2);
    left->addWidget(makeToolBar());
    left->addWidget(m_tree);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addLayout(left, 1);
    row->addWidget(makeForm());

    connect(m_tree, &QTreeWidget::currentItemChanged, this, &TreeEditor::followNode);
    // Queued, since the drag still holds the items that the change replaces.
    connect(
        m_tree, &TreeView::dropped, this,
        [this](int node, int before, int depth) {
            change(tr("Move a node"), [=](Nodes &all, int) { return moveNode(all, node, before, depth); });
        },
        Qt::QueuedConnection);
    connect(&document, &Document::changed, this, [this] {
        if (isVisible())
            refresh();
    });
    refresh();
}

QToolBar *TreeEditor::makeToolBar()
{
    auto *bar = new ToolStrip(this);
    auto *menu = new QMenu(this);
    menu->setToolTipsVisible(true);
    for (int index = 0; index <= int(NodeType::UseAbility); ++index) {
        const auto type = NodeType(index);
        if (type == NodeType::Delay || type == NodeType::HealthBelow || type == NodeType::Move)
            menu->addSeparator();
        QAction *action = menu->addAction(choiceLabel(keyOf(type)), this, [this, type] {
            change(tr("Add a node"), [type](Nodes &all, int inHand) { return addNode(all, inHand, type); });
        });
        action->setObjectName("add-" + keyOf(type));
        action->setToolTip(plainTip(meaningOf(type)));
    }
    QAction *add = bar->addCommand("add", tr("Add a node"), Qt::Key_Plus,
                                   [this, menu](bool) { menu->popup(m_tree->mapToGlobal(QPoint())); });
    add->setObjectName("addNode");
    static_cast<QToolButton *>(bar->widgetForAction(add))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    const auto command = [&](const char *name, const QString &text, const QKeySequence &key, const Edit &edit) {
        QAction *action = bar->addCommand(name, text, key, [this, text, edit](bool) { change(text, edit); });
        action->setObjectName(name + QString("Node"));
        // In the tree alone, since the form's fields need these keys.
        removeAction(action);
        m_tree->addAction(action);
        m_commands.emplace_back(action, edit);
    };
    const auto by = [](auto *edit, int direction) {
        return [=](Nodes &all, int inHand) { return edit(all, inHand, direction); };
    };
    command("delete", tr("Delete the node"), Qt::Key_Delete, removeNode);
    command("up", tr("Move the node up"), Qt::CTRL | Qt::Key_Up, by(shiftNode, -1));
    command("down", tr("Move the node down"), Qt::CTRL | Qt::Key_Down, by(shiftNode, 1));
    command("outdent", tr("Take the node out of its parent"), Qt::CTRL | Qt::Key_Left, by(nestNode, -1));
    command("indent", tr("Put the node into the one above"), Qt::CTRL | Qt::Key_Right, by(nestNode, 1));
    return bar;
}

QWidget *TreeEditor::makeForm()
{
    auto *pane = new QWidget;
    pane->setFixedWidth(280);
    pane->setLayout(m_form);
    m_form->setColumnStretch(1, 1);
    std::vector<const Field *> fields;
    for (const Field &field : schemaOf<Node>())
        fields.push_back(&field);
    std::ranges::stable_partition(fields, [](const Field *field) { return field->key != "note"; });
    for (const Field *field : fields) {
        if (field->key == "depth")
            continue;
        FieldWidget *widget = FieldWidget::create(m_document, *field, FieldWidget::Place::Cell, pane);
        widget->setObjectName("node." + field->key);
        QLabel *label = plainLabel();
        m_form->addWidget(label, int(m_rows.size()), 0);
        m_form->addWidget(widget, int(m_rows.size()), 1);
        m_rows.push_back({field, label, widget});
        connect(widget, &FieldWidget::edited, this, [this, field](const QJsonValue &value) {
            if (const std::pair edited(m_tree->currentNode(), field);
                std::exchange(m_lastEdited, edited) != edited || !value.isDouble())
                m_gesture = m_document.beginGesture();
            const auto set = [&](Nodes &all, int inHand) {
                field->set(&all.at(inHand), value);
                return inHand;
            };
            if (m_tree->currentNode() >= 0)
                change(nameOfChanging(*field, idsIn(m_document.pack(), {m_file})), set, m_gesture);
        });
    }
    m_form->addWidget(m_meaning, int(m_rows.size()), 0, 1, 2, Qt::AlignTop);
    m_form->setRowStretch(int(m_rows.size()), 1);
    return pane;
}

Nodes TreeEditor::nodes() const
{
    const Behaviour *tree = m_document.pack().behaviours.inFile(m_file);
    return tree ? tree->nodes : Nodes();
}

void TreeEditor::setFiles(const QStringList &files)
{
    if (std::exchange(m_file, files.value(0)) != m_file) {
        m_lastEdited = {};
        m_tree->setCurrentNode(0);
    }
    refresh();
}

void TreeEditor::refresh()
{
    const Nodes shown = nodes();
    {
        const QSignalBlocker quiet(m_tree);
        const int inHand = std::max(std::min(m_tree->currentNode(), int(shown.size()) - 1), 0);
        m_tree->display(shown);
        m_tree->setCurrentNode(inHand);
    }
    for (const Problem &problem : m_document.live().problemsIn(m_file))
        m_tree->showProblem(nodeIn(problem.field), problem.message);
    setEnabled(m_document.pack().behaviours.inFile(m_file) != nullptr);
    followNode();
}

void TreeEditor::followNode()
{
    const Nodes all = nodes();
    const int inHand = m_tree->currentNode() < std::ssize(all) ? m_tree->currentNode() : -1;
    for (const auto &[action, edit] : m_commands) {
        Nodes tried = all;
        action->setEnabled(inHand >= 0 && edit(tried, inHand));
    }
    const Node node = inHand < 0 ? Node() : all[inHand];
    for (const auto &[field, label, widget] : m_rows) {
        const bool matters = inHand >= 0 && (field->key == "type" || keysOf(node.type).contains(field->key));
        label->setText(field->key == "amount" ? amountLabel(node.type) : labelOf(*field));
        label->setVisible(matters);
        widget->setVisible(matters);
        widget->display(field->get(&node));
    }
    showNote(m_meaning, inHand < 0 ? QString() : meaningOf(node.type), Tone::Quiet);
}

void TreeEditor::change(const QString &name, const Edit &edit, Document::Gesture gesture)
{
    Behaviour tree{.nodes = nodes()};
    const std::optional<int> inHand = edit(tree.nodes, std::max(m_tree->currentNode(), 0));
    if (!inHand || tree.nodes == nodes())
        return;
    Draft draft(m_document);
    draft.setValue(m_file, "nodes", conciseJson(tree)["nodes"]);
    draft.commit(name, gesture);
    m_tree->setCurrentNode(*inHand);
}

void TreeEditor::reveal(const QString &path)
{
    if (const int node = nodeIn(path); node >= 0) {
        m_tree->setCurrentNode(node);
        m_tree->setFocus();
    }
}

} // namespace sefer
