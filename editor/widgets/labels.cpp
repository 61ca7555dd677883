#include "editor/widgets/labels.h"

#include <QApplication>
#include <QPushButton>
#include <QTextDocument>

namespace sefer {

QColor colourOf(Tone tone)
{
    const QPalette palette = QApplication::palette();
    const bool dark = palette.color(QPalette::Window).lightness() < 128;
    switch (tone) {
    case Tone::Error:
        return dark ? QColor(0xFF, 0x8A, 0x7A) : QColor(0xB0, 0x20, 0x20);
    case Tone::Warning:
        return dark ? QColor(0xF2, 0xC1, 0x5A) : QColor(0x8A, 0x5A, 0x00);
    case Tone::Quiet:
        break;
    }
    return palette.color(QPalette::PlaceholderText);
}

QLabel *plainLabel(const QString &text)
{
    auto *label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    return label;
}

QLabel *headingLabel()
{
    QLabel *label = plainLabel();
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QLabel *noteLabel()
{
    QLabel *label = plainLabel();
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * 0.9);
    label->setFont(font);
    label->setWordWrap(true);
    label->hide();
    return label;
}

void showNote(QLabel *label, const QString &text, Tone tone)
{
    if (label->text() == text)
        return;
    QPalette palette = label->palette();
    palette.setColor(QPalette::WindowText, colourOf(tone));
    label->setPalette(palette);
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

QString plainTip(const QString &text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QMessageBox::ButtonRole ask(QWidget *parent, const QString &question, const QString &detail,
                            const std::vector<Answer> &answers)
{
    QMessageBox box(QMessageBox::Warning, {}, question, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText(plainTip(detail));
    for (const Answer &answer : answers) {
        QPushButton *button = box.addButton(answer.text, answer.role);
        if (!box.defaultButton())
            box.setDefaultButton(button);
    }
    box.exec();
    return box.clickedButton() ? box.buttonRole(box.clickedButton()) : QMessageBox::RejectRole;
}

void warn(QWidget *parent, const QString &what, const QString &cause)
{
    //: A verb, on a button.
    ask(parent, what, cause, {{QApplication::translate("Wording", "Close"), QMessageBox::RejectRole}});
}

} // namespace sefer
