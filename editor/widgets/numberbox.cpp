#include "editor/widgets/numberbox.h"

#include "editor/document/wording.h"

#include <QToolTip>
#include <QWheelEvent>

namespace sefer {

NumberBox::NumberBox(QWidget *parent)
    : QDoubleSpinBox(parent)
{
    setLocale(QLocale());
    setDecimals(6);
    setKeyboardTracking(false);
    setFocusPolicy(Qt::StrongFocus);
}

void NumberBox::display(double value)
{
    const QSignalBlocker quiet(this);
    setValue(value);
}

// A step suits the number: 0.1 at 1.5, and 10 at 150.
void NumberBox::stepBy(int steps)
{
    const double size = std::abs(value()) * (steps * value() < 0 ? 0.999 : 1);
    const double step = std::pow(10, std::floor(std::log10(std::max(size, 0.1))) - 1);
    setSingleStep(decimals() == 0 ? std::max(step, 1.0) : step);
    QDoubleSpinBox::stepBy(steps);
}

QString NumberBox::textFromValue(double value) const
{
    return numberText(value);
}

double NumberBox::valueFromText(const QString &text) const
{
    return text.trimmed().isEmpty() ? minimum() : QDoubleSpinBox::valueFromText(text);
}

QValidator::State NumberBox::validate(QString &text, int &position) const
{
    // Qt would drop a thousands mark, and so read a Turkish designer's 1.5 as 15. Here it becomes 1,5 as it is typed.
    text.replace('.', locale().decimalPoint());
    // Any other mark is left standing but never accepted, since dropping the key would change the number.
    if (hasStrayMark(text))
        return QValidator::Intermediate;
    if (text.isEmpty())
        return specialValueText().isEmpty() ? QValidator::Intermediate : QValidator::Acceptable;
    return QDoubleSpinBox::validate(text, position);
}

bool NumberBox::hasStrayMark(const QString &text) const
{
    return text.contains(locale().groupSeparator()) || (decimals() == 0 && text.contains(locale().decimalPoint()));
}

// Qt calls this for text that was not accepted, and then puts the former value back.
void NumberBox::fixup(QString &text) const
{
    if (!hasStrayMark(text))
        return;
    const QString advice =
        decimals() == 0
            ? tr("Type a whole number, without thousands marks.")
            : /*: %1 is 1250.5. */ tr("Type a number such as %1, without thousands marks.").arg(numberText(1250.5));
    QToolTip::showText(mapToGlobal(rect().bottomLeft()), advice);
}

void NumberBox::wheelEvent(QWheelEvent *event)
{
    if (hasFocus())
        QDoubleSpinBox::wheelEvent(event);
    else
        event->ignore();
}

QString NumberDelegate::displayText(const QVariant &value, const QLocale &) const
{
    return numberText(value.toDouble());
}

QWidget *NumberDelegate::createEditor(QWidget *parent, const QStyleOptionViewItem &, const QModelIndex &) const
{
    auto *box = new NumberBox(parent);
    box->setRange(-1e9, 1e9);
    return box;
}

void NumberDelegate::setModelData(QWidget *editor, QAbstractItemModel *model, const QModelIndex &index) const
{
    static_cast<NumberBox *>(editor)->interpretText();
    QStyledItemDelegate::setModelData(editor, model, index);
}

} // namespace sefer
