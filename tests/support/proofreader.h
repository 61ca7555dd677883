#pragma once

#include "game/content/pack.h"

#include <QSet>

class QQuickItem;
class QWidget;

namespace sefer::testing {

/// Finds text on the screen that is cut short, and in the pseudo-language text that is untranslated.
class Proofreader {
public:
    /// Ids and pawns' names are never translated. Nor are `others`: what the test itself has named or typed.
    Proofreader(const Pack &pack, bool isPseudo, const QStringList &others = {});

    /// For the editor, which shows a pack's text as it is written.
    void allowTextOf(const Pack &pack);

    QStringList faultsIn(const QQuickItem &root) const;
    /// With its menus and tooltips.
    QStringList faultsIn(const QWidget &root) const;
    /// Logs each, and gives how many there are.
    static qsizetype report(QStringList faults);

private:
    void read(const QQuickItem &item, QRectF room, QStringList &faults) const;
    void checkTranslated(const QString &text, QStringList &faults) const;

    bool m_isPseudo;
    QSet<QString> m_words;
    QStringList m_texts;
};

} // namespace sefer::testing
