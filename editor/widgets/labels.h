#pragma once

#include <QLabel>
#include <QMessageBox>

// Labels and messages that show a pack's text as text, never as markup.
namespace sefer {

enum class Tone { Quiet, Warning, Error };

QColor colourOf(Tone tone);

QLabel *plainLabel(const QString &text = {});
QLabel *headingLabel();
/// Small, wrapped, and hidden until showNote() gives it text.
QLabel *noteLabel();
void showNote(QLabel *label, const QString &text, Tone tone);
QString plainTip(const QString &text);

struct Answer {
    QString text;
    QMessageBox::ButtonRole role;
};

/// Gives the role of the answer chosen. The first is the default, and Esc gives the rejecting one.
QMessageBox::ButtonRole ask(QWidget *parent, const QString &question, const QString &detail,
                            const std::vector<Answer> &answers);
void warn(QWidget *parent, const QString &what, const QString &cause);

} // namespace sefer
