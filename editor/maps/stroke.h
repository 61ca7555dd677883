#pragma once

#include "editor/maps/mapdraft.h"

#include <QCoreApplication>

namespace sefer {

enum class MapTool { Select, Brush, Fill, Rectangle, Eraser, Soldier, Leader, Place, Pipette };

/// What the designer has in hand.
struct MapKit {
    /// The cells that one touch of the tool would change.
    std::vector<int> footprint(const Grid &grid, QPoint place) const;

    MapTool tool = MapTool::Brush;
    int radius = 0;
    std::optional<Terrain> terrain;
    QString unit;
    int owner = 1;
};

/// One use of a tool, from the press to the release.
class Stroke {
    Q_DECLARE_TR_FUNCTIONS(Stroke)

public:
    Stroke(MapDraft &draft, MapKit kit, QPoint start);

    /// Gives the columns and rows that may now look different.
    QRect extendTo(QPoint place);
    void finish();
    /// What finishing would cover, for a tool that acts only then.
    std::optional<QRect> pending() const;
    /// For the history.
    QString name() const;
    /// Why some of it was not done; empty if all was.
    const QString &refusal() const { return m_refusal; }

private:
    void touch(QPoint place);

    MapDraft &m_draft;
    MapKit m_kit;
    QPoint m_start;
    QPoint m_last;
    bool m_erasesPieces; ///< An eraser that starts on a unit or a place spares the ground.
    QString m_refusal;
};

} // namespace sefer
