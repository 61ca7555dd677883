#pragma once

#include <QDoubleSpinBox>
#include <QStyledItemDelegate>

namespace sefer {

/// A spin box that shows no needless zeros, takes no thousands marks, and ignores the wheel until it has the focus.
/// With a special value text, clearing it gives that value.
class NumberBox : public QDoubleSpinBox {
    Q_OBJECT

public:
    explicit NumberBox(QWidget *parent = nullptr);

    /// Without a signal.
    void display(double value);
    QSize minimumSizeHint() const override { return {64, QDoubleSpinBox::minimumSizeHint().height()}; }
    QSize sizeHint() const override { return {96, QDoubleSpinBox::sizeHint().height()}; }
    void stepBy(int steps) override;

protected:
    QString textFromValue(double value) const override;
    double valueFromText(const QString &text) const override;
    QValidator::State validate(QString &text, int &position) const override;
    void fixup(QString &text) const override;
    void wheelEvent(QWheelEvent *event) override;

private:
    bool hasStrayMark(const QString &text) const;
};

/// For a table's cells that hold numbers.
class NumberDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QString displayText(const QVariant &value, const QLocale &) const override;
    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &, const QModelIndex &) const override;
    void setModelData(QWidget *editor, QAbstractItemModel *model, const QModelIndex &index) const override;
};

} // namespace sefer
