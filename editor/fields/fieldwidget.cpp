#include "editor/fields/fieldwidget.h"

#include "editor/curves/curvecanvas.h"
#include "editor/document/wording.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/namebox.h"
#include "editor/widgets/numberbox.h"
#include "game/content/schemabuilder.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>
#include <QWheelEvent>

namespace sefer {
namespace {

QString placeholderFor(const QJsonValue &value)
{
    //: Stands in a field whose value differs among the selected records.
    return value.isUndefined() ? FieldWidget::tr("(various)") : QString();
}

QStringList idsOf(const Document &document, Kind kind)
{
    QStringList ids;
    std::ranges::transform(recordsOf(document.pack(), kind), std::back_inserter(ids), &Record::id);
    return ids;
}

QStringList partsOf(const QString &text)
{
    QStringList parts = text.split(',');
    std::ranges::transform(parts, parts.begin(), [](const QString &part) { return part.trimmed(); });
    parts.removeAll(QString());
    return parts;
}

// Scrolling a form must not change the values that pass under the pointer.
class ChoiceBox : public QComboBox {
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

} // namespace

FieldWidget::FieldWidget(QWidget *parent)
    : QWidget(parent)
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
}

FieldWidget *FieldWidget::create(const Document &document, const Field &field, Place place, QWidget *parent)
{
    using enum Field::Type;
    if (field.type == Group && !field.isCurve)
        return nullptr;
    auto *widget = new FieldWidget(parent);
    widget->setAutoFillBackground(place == Place::Cell);
    if (field.isCurve) {
        widget->makeCurve();
    } else if (field.isList || field.type == Text || field.type == Prose || field.type == Id) {
        widget->makeText(field);
        if (field.type == Reference && field.target != Kind::Levels && place == Place::Form)
            widget->addChecklist([&document, &field] { return idsOf(document, field.target); });
        if (field.type == Choice && place == Place::Form)
            widget->addChecklist([&field] { return field.choices; });
    } else if (field.type == Flag) {
        widget->makeFlag();
    } else if (field.type == Choice) {
        widget->makeChoice(field);
    } else if (field.type == Colour) {
        widget->makeColour();
    } else if (field.type == Reference) {
        widget->makeName([&document, &field] {
            return (field.isRequired ? QStringList() : QStringList{""}) + idsOf(document, field.target);
        });
        if (place == Place::Form)
            widget->addButton("go", tr("Go to this record"));
    } else if (field.type == Art) {
        widget->makeName([&document, &field] { return QStringList{""} + artNames(document.pack(), field.artKind); });
        if (place == Place::Form)
            widget->addButton("open", tr("Import an SVG or PNG picture…"));
    } else {
        widget->makeNumber(field);
    }
    widget->focusProxy()->setAccessibleName(labelOf(field));
    return widget;
}

void FieldWidget::add(QWidget *editor)
{
    layout()->addWidget(editor);
    editor->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setFocusProxy(editor);
}

QToolButton *FieldWidget::addButton(const QString &iconName, const QString &tip)
{
    auto *button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    button->setAutoRaise(true);
    layout()->addWidget(button);
    connect(button, &QToolButton::clicked, this, &FieldWidget::actionWanted);
    return button;
}

// Beside a list's text. A tick adds an id at the end.
void FieldWidget::addChecklist(const std::function<QStringList()> &names)
{
    //: The tooltip of a button that adds an id to a list, or removes one.
    QToolButton *button = addButton("add", tr("Add or remove one"));
    auto *menu = new QMenu(button);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, names] {
        const QStringList listed = partsOf(static_cast<QLineEdit *>(focusProxy())->text());
        menu->clear();
        for (const QString &name : names()) {
            QAction *action = menu->addAction(QString(name).replace('&', "&&"), this, [this, listed, name] {
                QStringList changed = listed;
                if (changed.removeAll(name) == 0)
                    changed.append(name);
                emit edited(QJsonArray::fromStringList(changed));
            });
            action->setCheckable(true);
            action->setChecked(listed.contains(name));
        }
    });
}

void FieldWidget::makeFlag()
{
    auto *box = new QCheckBox;
    add(box);
    m_display = [box](const QJsonValue &value) {
        box->setCheckState(value.isUndefined() ? Qt::PartiallyChecked : (value.toBool() ? Qt::Checked : Qt::Unchecked));
        box->setTristate(value.isUndefined());
    };
    connect(box, &QCheckBox::clicked, this, [this](bool checked) { emit edited(checked); });
}

void FieldWidget::makeNumber(const Field &field)
{
    auto *box = new NumberBox;
    add(box);
    if (field.type == Field::Type::Integer)
        box->setDecimals(0);
    m_display = [box, &field](const QJsonValue &value) {
        // A value that is out of range is shown as it is. Just below the range lies the place for no value.
        const QSignalBlocker quiet(box);
        const double shown = value.toDouble(field.range.min);
        const bool blank = field.isOptional || !value.isDouble();
        const double below = field.type == Field::Type::Integer ? 1 : 1e-6;
        box->setSpecialValueText(!blank ? QString() : (value.isUndefined() ? placeholderFor(value) : "—"));
        box->setRange(std::min(shown, field.range.min) - (blank ? below : 0), std::max(shown, field.range.max));
        box->setValue(value.isDouble() ? shown : box->minimum());
    };
    m_finishTyping = [box] { box->interpretText(); };
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, box](double value) {
        emit edited(value == box->minimum() && !box->specialValueText().isEmpty() ? QJsonValue() : value);
    });
}

void FieldWidget::makeChoice(const Field &field)
{
    auto *box = new ChoiceBox;
    add(box);
    box->setFocusPolicy(Qt::StrongFocus);
    if (field.isOptional)
        box->addItem("—", QString());
    for (const QString &choice : field.choices)
        box->addItem(choiceLabel(choice), choice);
    m_display = [box](const QJsonValue &value) {
        box->setPlaceholderText(placeholderFor(value));
        box->setCurrentIndex(value.isUndefined() ? -1 : box->findData(value.toString()));
    };
    connect(box, &QComboBox::activated, this, [this, box] { emit edited(box->currentData().toString()); });
}

void FieldWidget::makeText(const Field &field)
{
    auto *line = new QLineEdit;
    add(line);
    line->setMaxLength(field.isList ? std::numeric_limits<int>::max() : maxTextLength);
    if (field.isList)
        line->setToolTip(tr("Separated by commas"));
    m_display = [line](const QJsonValue &value) {
        line->setPlaceholderText(placeholderFor(value));
        if (const QString text = value.toVariant().toStringList().join(", "); text != line->text()) {
            line->setText(text);
            line->setCursorPosition(0);
        }
    };
    m_finishTyping = [this, line, &field] {
        if (!line->isModified())
            return;
        line->setModified(false);
        emit edited(field.isList ? QJsonValue(QJsonArray::fromStringList(partsOf(line->text())))
                                 : line->text().trimmed());
    };
    connect(line, &QLineEdit::editingFinished, this, m_finishTyping);
}

void FieldWidget::makeName(const std::function<QStringList()> &names)
{
    auto *box = new NameBox(names);
    add(box);
    m_display = [box](const QJsonValue &value) { box->display(value.toString(), placeholderFor(value)); };
    m_finishTyping = [box] { emit box->lineEdit()->editingFinished(); };
    connect(box, &NameBox::chosen, this, [this](const QString &name) { emit edited(name); });
}

void FieldWidget::makeColour()
{
    auto *button = new QPushButton;
    add(button);
    m_display = [button](const QJsonValue &value) {
        QPixmap swatch(16, 16);
        swatch.fill(QColor::fromString(value.toString()));
        button->setIcon(swatch);
        button->setText(value.toString());
    };
    connect(button, &QPushButton::clicked, this, [this, button] {
        if (const QColor colour = QColorDialog::getColor(QColor::fromString(button->text()), this); colour.isValid())
            emit edited(colour.name().toUpper());
    });
}

void FieldWidget::makeCurve()
{
    auto *button = new QPushButton;
    add(button);
    button->setIconSize({56, 18});
    m_display = [button](const QJsonValue &value) {
        Curve curve;
        Codec<Curve>::read(value, curve);
        button->setIcon(curveThumbnail(curve, button->iconSize()));
        if (curve.empty())
            //: Said of a curve that is empty.
            button->setText(value.isUndefined() ? placeholderFor(value) : tr("Not in use"));
        else
            button->setText(numberText(curve.front().value) + " → " + numberText(curve.back().value));
    };
    connect(button, &QPushButton::clicked, this, &FieldWidget::actionWanted);
}

} // namespace sefer
