#include "editor/widgets/toolstrip.h"

#include "editor/widgets/icons.h"

namespace sefer {

void showKeyInTip(QAction *action)
{
    if (const QKeySequence key = action->shortcut(); !key.isEmpty())
        action->setToolTip(QString("%1 (%2)").arg(action->iconText(), key.toString(QKeySequence::NativeText)));
}

ToolStrip::ToolStrip(QWidget *editor)
    : QToolBar(editor)
    , m_editor(editor)
{
    setIconSize({20, 20});
}

QAction *ToolStrip::addCommand(const char *name, const QString &text, const QKeySequence &key,
                               const std::function<void(bool)> &run)
{
    QAction *action = addAction(icon(name), text, m_editor, run);
    action->setObjectName(name);
    action->setShortcut(key);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    showKeyInTip(action);
    m_editor->addAction(action);
    return action;
}

QAction *ToolStrip::addTool(const char *name, const QString &text, Qt::Key key, const std::function<void()> &take)
{
    QAction *action = m_tools.addAction(addCommand(name, text, key, [take](bool) { take(); }));
    action->setCheckable(true);
    return action;
}

} // namespace sefer
