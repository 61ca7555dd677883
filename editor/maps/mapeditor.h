#pragma once

#include "editor/document/draft.h"
#include "editor/document/selection.h"
#include "editor/maps/stroke.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSpinBox;
class QTabWidget;
class QToolBar;

namespace sefer {

class ListForm;
class MapCanvas;
class RecordPalette;

/// A map for tactics with its tools, its palettes of terrain and units, and its players.
class MapEditor : public QWidget {
    Q_OBJECT

public:
    MapEditor(Document &document, Selection &selection, QWidget *parent = nullptr);

    /// The first is shown.
    void setFiles(const QStringList &files);
    /// The unit or the place that a path such as "units[2]" names.
    void reveal(const QString &path);

private:
    QToolBar *makeToolBar();
    ListForm *makePlayers();
    const Map *map() const { return m_document.pack().maps.inFile(m_file); }
    void follow(const Document::Change &change);
    void refresh();
    void take(MapTool tool);
    void refreshKit();
    void pick(QPoint place);
    void describe(QPoint place);
    void resizeMap();
    void store(const Map &changed, const QString &name);
    /// Writes only the lists that differ.
    void write(Draft &draft, const Map &before, const Map &changed) const;

    Document &m_document;
    QString m_file;
    MapTool m_tool = MapTool::Brush;
    int m_unitOwner = 1; ///< While the owner box is that of places.
    QMap<MapTool, QAction *> m_tools;
    MapCanvas *m_canvas;
    RecordPalette *m_terrains;
    RecordPalette *m_units;
    QTabWidget *m_palettes;
    QSpinBox *m_brushSize;
    QComboBox *m_owner;
    QLabel *m_pointed;
    ListForm *m_players;
};

} // namespace sefer
