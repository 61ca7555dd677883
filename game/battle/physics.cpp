#include "game/battle/physics.h"

#include <box2d/b2_body.h>
#include <box2d/b2_circle_shape.h>
#include <box2d/b2_fixture.h>
#include <box2d/b2_polygon_shape.h>
#include <box2d/b2_world.h>

#include <algorithm>
#include <utility>

namespace sefer {
namespace {

constexpr int velocityIterations = 8;
constexpr int positionIterations = 3;
constexpr int partingIterations = 24;
constexpr float squeezedBelow = 0.9F;
constexpr int longestSqueeze = 2;
// Of the distance at which two bodies touch: no step brings their centres nearer.
constexpr float nearestApproach = 0.35F;
// Box2D stops parting two bodies at three slops, so up to here a resting contact needs no solving.
constexpr float restingOverlap = 4 * b2_linearSlop;
constexpr float neighbourGap = 0.9F;
// Enough for the smallest bodies, tightly packed.
constexpr size_t pairsPerBody = 16;

b2Vec2 toBox2D(Vec vector)
{
    return {vector.x, vector.y};
}

Vec fromBox2D(b2Vec2 vector)
{
    return {vector.x, vector.y};
}

b2Body *createCircle(b2World &world, Vec position, float radius)
{
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.fixedRotation = true;
    definition.position = toBox2D(position);
    b2CircleShape circle;
    circle.m_radius = radius;
    b2FixtureDef fixture;
    fixture.shape = &circle;
    fixture.friction = 0;
    b2Body *body = world.CreateBody(&definition);
    body->CreateFixture(&fixture);
    return body;
}

void createWalls(b2World &world, Vec size)
{
    // Thick, and set back by their skin so that bodies stop exactly at the board's edge.
    const Vec half = size * 0.5F;
    const Vec away = size + Vec{b2_polygonRadius, b2_polygonRadius};
    const b2BodyDef definition;
    b2Body *walls = world.CreateBody(&definition);
    for (const Vec offset : {Vec{-away.x, 0}, Vec{away.x, 0}, Vec{0, -away.y}, Vec{0, away.y}}) {
        b2PolygonShape box;
        box.SetAsBox(half.x, half.y, toBox2D(half + offset), 0);
        walls->CreateFixture(&box, 0);
    }
}

std::unique_ptr<b2World> createWorld()
{
    auto world = std::make_unique<b2World>(b2Vec2(0, 0));
    world->SetAllowSleeping(false);
    world->SetAutoClearForces(false);
    world->SetContinuousPhysics(false); // time of impact writes counters that all threads share
    return world;
}

// Box2D fills a global table at its first contact, without a lock.
void prepareBox2DForThreads()
{
    [[maybe_unused]] static const bool prepared = [] {
        const auto world = createWorld();
        createCircle(*world, {0, 0}, 1);
        createCircle(*world, {1, 0}, 1);
        world->Step(1, 1, 1);
        return true;
    }();
}

} // namespace

Physics::Physics(Vec size, int capacity)
    : m_size(size)
    , m_world(createWorld())
    , m_bodies(capacity)
    , m_solids(capacity)
{
    prepareBox2DForThreads();
    createWalls(*m_world, size);
    m_present.reserve(capacity);
    m_nearWall.reserve(capacity);
    m_neighbours.reserve(capacity * pairsPerBody);
    m_touching.reserve(capacity * pairsPerBody);
}

Physics::Physics(Physics &&) noexcept = default;
Physics &Physics::operator=(Physics &&) noexcept = default;
Physics::~Physics() = default;

void Physics::add(int id, Vec position, float radius, float mass)
{
    m_bodies[id] = {.position = position, .radius = radius};
    m_solids[id].mass = mass;
    m_smallestRadius = std::min(m_smallestRadius, radius);
    m_present.push_back(id);
    m_slack = 0;
}

void Physics::remove(int id)
{
    if (m_solids[id].twin)
        m_world->DestroyBody(m_solids[id].twin);
    m_solids[id] = {};
    std::erase(m_present, id);
    m_slack = 0;
}

Vec Physics::insideWalls(Vec position, float radius) const
{
    return {std::max(radius, std::min(position.x, m_size.x - radius)),
            std::max(radius, std::min(position.y, m_size.y - radius))};
}

bool Physics::hasRoom(Vec position, float radius) const
{
    return std::ranges::none_of(m_present, [&](int id) {
        return (m_bodies[id].position - position).squared() < square(m_bodies[id].radius + radius);
    });
}

void Physics::step(float seconds)
{
    if (m_slack <= 0)
        findNeighbours();
    ++m_steps;
    if (const Strain worst = markStrains(); worst != Strain::Free)
        solveStrained(seconds, worst);

    float longestMove = 0;
    for (const int id : m_present) {
        Body &body = m_bodies[id];
        Solid &solid = m_solids[id];
        const bool solved = std::exchange(solid.strain, Strain::Free) != Strain::Free;
        const Vec moved = solved ? fromBox2D(solid.twin->GetPosition()) : body.position + body.velocity * seconds;
        // Box2D knows of a wall only once it is touched, and a body squeezed out of a crowd can be very fast.
        const Vec held = insideWalls(moved, body.radius - restingOverlap);
        if (!solved || held != moved)
            disableTwin(solid);
        longestMove = std::max(longestMove, (held - body.position).squared());
        solid.former = std::exchange(body.position, held);
    }
    const float closing = 2 * std::sqrt(longestMove);
    m_slack -= closing;
    if (m_lastSqueeze == m_steps || closing > (squeezedBelow - nearestApproach) * 2 * m_smallestRadius)
        stopShortOfEachOther();
}

// Box2D knows of a contact only once it is made, so a fast body could land deep in a small one, or beyond it. Both then
// go half as far, until their paths keep apart.
void Physics::stopShortOfEachOther()
{
    for (bool shortened = true; std::exchange(shortened, false);) {
        if (m_slack <= 0)
            findNeighbours();
        for (const auto [a, b] : m_neighbours) {
            const Vec before = m_solids[b].former - m_solids[a].former;
            const Vec change = m_bodies[b].position - m_bodies[a].position - before;
            if (before.dot(change) >= 0)
                continue;
            const Vec nearest = before + change * std::min(-before.dot(change) / change.squared(), 1.F);
            if (nearest.squared() >= square(nearestApproach * (m_bodies[a].radius + m_bodies[b].radius)))
                continue;
            for (const int id : {a, b}) {
                const Vec half = (m_bodies[id].position - m_solids[id].former) * 0.5F;
                m_bodies[id].position = m_solids[id].former + (half.length() > b2_linearSlop ? half : Vec());
                disableTwin(m_solids[id]);
            }
            shortened = true;
            m_slack = 0;
        }
    }
}

// Sweeps along y, because armies stand in columns and so are spread that way.
void Physics::findNeighbours()
{
    const auto lowerEdge = [this](int id) { return m_bodies[id].position.y - m_bodies[id].radius; };
    // An insertion sort: the order is nearly right already, and ties fall the same way with any standard library.
    for (auto next = m_present.begin(); next != m_present.end(); ++next) {
        for (auto at = next; at != m_present.begin() && lowerEdge(*at) < lowerEdge(*std::prev(at)); --at)
            std::iter_swap(at, std::prev(at));
    }

    m_neighbours.clear();
    m_nearWall.clear();
    for (auto first = m_present.begin(); first != m_present.end(); ++first) {
        const Body &body = m_bodies[*first];
        const float reach = body.radius + neighbourGap;
        for (auto second = first + 1; second != m_present.end() && lowerEdge(*second) < body.position.y + reach;
             ++second) {
            const Body &other = m_bodies[*second];
            if ((other.position - body.position).squared() < square(reach + other.radius))
                m_neighbours.push_back({*first, *second});
        }
        if (insideWalls(body.position, body.radius + neighbourGap / 2) != body.position)
            m_nearWall.push_back(*first);
    }
    m_slack = neighbourGap;
}

bool Physics::pressesWall(const Body &body) const
{
    const Vec overlap = body.position - insideWalls(body.position, body.radius);
    return overlap.dot(body.velocity) > 0;
}

Physics::Strain Physics::markStrains()
{
    Strain worst = Strain::Free;
    for (const int id : m_nearWall) {
        if (pressesWall(m_bodies[id]))
            worst = m_solids[id].strain = Strain::Pressed;
    }
    m_touching.clear();
    for (const Pair pair : m_neighbours) {
        const Body &a = m_bodies[pair.a];
        const Body &b = m_bodies[pair.b];
        const Vec apart = b.position - a.position;
        const float contact = a.radius + b.radius;
        if (apart.squared() > square(contact))
            continue;
        m_touching.push_back(pair);
        if (apart.dot(b.velocity - a.velocity) >= 0 && apart.squared() >= square(contact - restingOverlap))
            continue;
        Solid &smaller = m_solids[a.radius < b.radius ? pair.a : pair.b];
        const bool crushed = apart.squared() < square(squeezedBelow * contact) && noteSqueeze(smaller) > longestSqueeze;
        smaller.strain = std::max(smaller.strain, crushed ? Strain::Crushed : Strain::Pressed);
        worst = std::max(worst, smaller.strain);
    }

    // A push travels on through whatever the pushed body touches.
    for (bool spreading = worst != Strain::Free; spreading;) {
        spreading = false;
        for (const Pair pair : m_touching) {
            Strain &a = m_solids[pair.a].strain;
            Strain &b = m_solids[pair.b].strain;
            spreading = spreading || a != b;
            a = b = std::max(a, b);
        }
    }
    return worst;
}

// Gives the number of steps in a row that the body has been squeezed.
int Physics::noteSqueeze(Solid &solid)
{
    if (solid.lastSqueezed < m_steps - 1)
        solid.firstSqueezed = m_steps;
    m_lastSqueeze = solid.lastSqueezed = m_steps;
    return m_steps - solid.firstSqueezed + 1;
}

// Walkers push with no limit on their force, so a crowd could hold a light body squeezed for good.
// Such a crowd stands still instead, while Box2D parts it as bodies of equal mass, which is what it does fastest.
void Physics::solveStrained(float seconds, Strain worst)
{
    for (const int id : m_present) {
        Solid &solid = m_solids[id];
        if (solid.strain == Strain::Free) {
            disableTwin(solid);
            continue;
        }
        if (!solid.enabled)
            enableTwin(id);
        const bool crushed = solid.strain == Strain::Crushed;
        if (const b2MassData mass{crushed ? 1 : solid.mass, {0, 0}, 0}; solid.twin->GetMass() != mass.mass)
            solid.twin->SetMassData(&mass);
        solid.twin->SetLinearVelocity(toBox2D(crushed ? Vec() : m_bodies[id].velocity));
    }
    m_world->SetWarmStarting(worst != Strain::Crushed);
    m_world->Step(seconds, velocityIterations, worst == Strain::Crushed ? partingIterations : positionIterations);
}

void Physics::disableTwin(Solid &solid)
{
    if (std::exchange(solid.enabled, false))
        solid.twin->SetEnabled(false);
}

void Physics::enableTwin(int id)
{
    const Body &body = m_bodies[id];
    Solid &solid = m_solids[id];
    if (solid.twin) {
        solid.twin->SetTransform(toBox2D(body.position), 0);
        solid.twin->SetEnabled(true);
    } else {
        solid.twin = createCircle(*m_world, body.position, body.radius);
    }
    solid.enabled = true;
}

} // namespace sefer
