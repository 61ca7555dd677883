#pragma once

#include "game/battle/geometry.h"

#include <cstdint>
#include <limits>
#include <memory>
#include <vector>

class b2Body;
class b2World;

namespace sefer {

/// Round bodies that push and slide inside four walls.
///
/// Box2D solves every contact, but it is handed only the groups of touching bodies in which something presses.
/// The rest move by the same one-line integration that it would give them, without its cost per body.
class Physics {
public:
    struct Body {
        Vec position;
        Vec velocity; ///< Set before each step; contacts change the body's path, not this.
        float radius = 0;
    };

    /// For bodies with ids from 0 to `capacity` - 1. Nothing is allocated after this, outside Box2D.
    Physics(Vec size, int capacity);
    Physics(Physics &&) noexcept;
    Physics &operator=(Physics &&) noexcept;
    Physics(const Physics &) = delete;
    Physics &operator=(const Physics &) = delete;
    ~Physics();

    void add(int id, Vec position, float radius, float mass);
    /// The body keeps its last position.
    void remove(int id);
    void step(float seconds);

    const Body &body(int id) const { return m_bodies[id]; }
    void setVelocity(int id, Vec velocity) { m_bodies[id].velocity = velocity; }

    Vec insideWalls(Vec position, float radius) const;
    bool hasRoom(Vec position, float radius) const;

private:
    struct Pair {
        int a;
        int b;
    };

    /// Of a group of touching bodies, in one step.
    enum class Strain : std::uint8_t { Free, Pressed, Crushed };

    struct Solid {
        b2Body *twin = nullptr; ///< Made at the first contact, and enabled only while it has one.
        Vec former; ///< Its position before this step.
        float mass = 0;
        bool enabled = false;
        Strain strain = Strain::Free;
        int firstSqueezed = 0;
        int lastSqueezed = -1;
    };

    void findNeighbours();
    Strain markStrains();
    int noteSqueeze(Solid &solid);
    bool pressesWall(const Body &body) const;
    void solveStrained(float seconds, Strain worst);
    void stopShortOfEachOther();
    void enableTwin(int id);
    static void disableTwin(Solid &solid);

    Vec m_size;
    std::unique_ptr<b2World> m_world;
    std::vector<Body> m_bodies;
    std::vector<Solid> m_solids;
    std::vector<int> m_present; ///< By rising lower edge, as of the last search for neighbours.
    std::vector<Pair> m_neighbours;
    std::vector<Pair> m_touching;
    std::vector<int> m_nearWall;
    int m_steps = 0;
    int m_lastSqueeze = -1;
    float m_smallestRadius = std::numeric_limits<float>::max();
    float m_slack = 0; ///< How much closer two bodies can come before the neighbours must be found again.
};

} // namespace sefer
