#pragma once

#include "editor/editortab.h"
#include "tests/support/driver.h"

#include <QDialog>

class QAbstractItemView;

namespace sefer::testing {

/// The real window's widgets, worked by mouse and keyboard as a designer would. It begins on the Editor tab.
class Designer : public Driver {
public:
    explicit Designer(const QString &packFolder = {});

    Document &document() const { return window().editor()->workspace().document(); }
    const Pack &pack() const { return document().pack(); }

    /// A visible widget of that type, and of that name if one is given.
    template<class Widget>
    Widget *widget(const QString &name = {}) const
    {
        for (Widget *found : window().findChildren<Widget *>()) {
            if (found->isVisible() && (name.isEmpty() || found->objectName() == name))
                return found;
        }
        throw std::runtime_error("Not on the screen: " + name.toStdString() + ' '
                                 + Widget::staticMetaObject.className());
    }

    QStringList selected() const;

    void openEditor() const;
    /// By Ctrl+P.
    void goTo(const QString &text);
    void openPage(const QString &title) const;
    /// As its menu entry would.
    void run(const QString &action) const;
    /// To whatever has the focus.
    void keys(QKeyCombination key) const;
    void type(const QString &text) const;
    /// Clicks a field, by the name of its widget, and types its value.
    void fill(const QString &field, const QString &text) const;
    void clickOn(QWidget *target, std::optional<QPointF> point = {}, Qt::KeyboardModifiers modifiers = {}) const;
    void clickCell(QAbstractItemView *view, int row, int column, Qt::KeyboardModifiers modifiers = {}) const;
    void dragOn(QWidget *target, QPointF from, QPointF to) const;

    /// Works the next modal dialogs as they appear, in the order of these calls.
    void onDialog(const std::function<void(QDialog &)> &work);
    void answer(const QString &button);
    void chooseFile(const QString &path);
    bool allAnswered() const { return m_dialogWork.isEmpty(); }

    /// With SEFER_SHOTS set, saves the whole window's picture in that folder.
    void shoot(const QString &name) const;

private:
    QList<std::function<void(QDialog &)>> m_dialogWork;
    QTimer m_dialogWatch;
};

} // namespace sefer::testing
