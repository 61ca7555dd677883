#pragma once

#include <QActionGroup>
#include <QToolBar>

namespace sefer {

void showKeyInTip(QAction *action);

/// The small tool bar of one editor. Its keys work while the focus is in that editor.
class ToolStrip : public QToolBar {
public:
    explicit ToolStrip(QWidget *editor);

    /// `name` is also its icon.
    QAction *addCommand(const char *name, const QString &text, const QKeySequence &key,
                        const std::function<void(bool checked)> &run);
    /// One tool is in hand at a time.
    QAction *addTool(const char *name, const QString &text, Qt::Key key, const std::function<void()> &take);

private:
    QWidget *m_editor;
    QActionGroup m_tools{this};
};

} // namespace sefer
