#pragma once

#include "app/render/marks.h"
#include "app/tactics/cellmarks.h"
#include "app/tactics/tacticsdesk.h"

namespace sefer {

/// Draws the desk's match in the lengths of its GridPlan. The work goes by the area shown, not by the map's size.
class MapScene {
public:
    struct Style {
        /// By the state of a cell or a soldier, as Theme.tactics names them.
        QVariantMap colours;
        bool calm = false;
    };

    /// The desk must outlive it, and keep its match.
    explicit MapScene(const TacticsDesk &desk);

    const GridPlan &plan() const { return m_plan; }
    /// Turns those who act to face the right way.
    void begin(const tactics::Happening &happening);
    void draw(SpriteBatch &batch, const QRectF &area, const Style &style);

private:
    /// A soldier as it now appears: as the position has it, less what is still pending.
    struct Player {
        int id;
        QPointF at;
        int health;
        bool present;
        Activity activity;
        double opacity = 1;
        double flash = 0;
        const char *state = nullptr;
    };

    QColor colourOf(const char *state) const { return m_style.colours.value(state).value<QColor>(); }
    double progress() const { return m_desk.table().queue()->progress(); }
    std::vector<Player> cast() const;
    void act(std::vector<Player> &players, const tactics::Happening &happening) const;
    const char *stateOf(int id) const;
    double scaleOf(int id) const;

    void drawCells(SpriteBatch &batch, const QRect &places);
    void drawHeat(SpriteBatch &batch);
    void drawPlaces(SpriteBatch &batch);
    void drawFigure(SpriteBatch &batch, const Player &player);
    void drawSigns(SpriteBatch &batch, const Player &player);
    void drawDeed(SpriteBatch &batch, const std::vector<Player> &players, const tactics::Happening &happening);
    void drawNumbers(SpriteBatch &batch, const std::vector<Player> &players, const std::vector<tactics::Touch> &touches,
                     double progress);
    const Picture &effect(const char *name);

    const TacticsDesk &m_desk;
    GridPlan m_plan;
    ArtLibrary m_library;
    TileSet m_tiles;
    CellMarks m_cellMarks{m_tiles};
    Marks m_marks;
    std::map<int, Puppet> m_puppets; ///< By troop.
    QHash<int, bool> m_facesLeft; ///< By soldier, once it has turned.
    Style m_style;
};

} // namespace sefer
