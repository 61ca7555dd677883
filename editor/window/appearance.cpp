#include "editor/window/appearance.h"

#include <QApplication>
#include <QPalette>
#include <QStyle>
#include <QToolTip>

namespace sefer {

void applyAppearance(Appearance appearance)
{
    const auto pick = [&](QRgb light, QRgb dark) { return QColor(appearance == Appearance::Light ? light : dark); };
    const QColor text = pick(0x2B1A22, 0xECE7DC);
    const QColor quiet = pick(0x7A7068, 0x9A9CA8);
    QPalette palette(pick(0xF3EFE6, 0x363A47), pick(0xF0ECE3, 0x282B36));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, quiet);
    }
    palette.setColor(QPalette::Base, pick(0xFFFEFA, 0x1E2029));
    palette.setColor(QPalette::Disabled, QPalette::Base, palette.color(QPalette::Window));
    palette.setColor(QPalette::AlternateBase, pick(0xF7F3E9, 0x252833));
    palette.setColor(QPalette::ToolTipBase, pick(0xFFF8E6, 0x363A47));
    palette.setColor(QPalette::Mid, pick(0xB8B0A2, 0x5C6274));
    palette.setColor(QPalette::PlaceholderText, quiet);
    palette.setColor(QPalette::Highlight, pick(0x2759B0, 0x3F74D0));
    palette.setColor(QPalette::HighlightedText, Qt::white);

    // The one style that takes a palette whole on every desktop.
    if (QApplication::style()->name() != "fusion")
        QApplication::setStyle("fusion");
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace sefer
