#pragma once

#include "editor/document/document.h"
#include "editor/document/selection.h"
#include "editor/formations/lineup.h"

#include <QWidget>

class QLabel;
class QToolBar;

namespace sefer {

class BoardView;
class RecordPalette;
class WaveTimeline;

/// The board with its tools, its palette of units and its waves.
class FormationEditor : public QWidget {
    Q_OBJECT

public:
    FormationEditor(Document &document, Selection &selection, QWidget *parent = nullptr);

    /// The first is shown: a formation, or a level and so its formation.
    void setFiles(const QStringList &files);
    /// The enemy that a path such as "enemies[2].unit" names.
    void reveal(const QString &path);

private:
    QToolBar *makeToolBar();
    const Formation *formation() const;
    void follow(const Document::Change &change);
    void refresh();
    void refreshSharing();
    void display(Lineup lineup);
    void store(const Lineup &lineup, const QString &action, Document::Gesture gesture = 0);
    void change(const QString &action, const std::function<bool(Lineup &)> &edit);

    Document &m_document;
    Selection &m_selection;
    QString m_file;
    QString m_shownFormation;
    int m_wave = 1;
    Document::Gesture m_gesture = 0;
    BoardView *m_board;
    WaveTimeline *m_timeline;
    RecordPalette *m_palette;
    QLabel *m_sharing;
    QAction *m_paint = nullptr;
};

} // namespace sefer
