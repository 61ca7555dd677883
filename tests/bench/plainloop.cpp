#include "tests/bench/plainloop.h"

#include <box2d/box2d.h>

#include <vector>

namespace sefer::bench {
namespace {

struct Unit {
    b2Body *body;
    int team;
    float health, reach, cooldown;
};

int ticksOfBattle(int seed)
{
    b2World world({0, 0});
    std::vector<Unit> units;
    for (int i = 0; i < 24; ++i) {
        const int team = i >= 8, k = team ? i - 8 : i;
        b2BodyDef def;
        def.type = b2_dynamicBody;
        def.fixedRotation = true;
        def.position = {(team ? 19.5f - 2.6f * (k >= 8) : 1.3f) + 0.01f * ((seed * 31 + i * 17) % 13),
                        1.3f + 2.6f * (k % 8)};
        b2CircleShape circle;
        circle.m_radius = 0.8f;
        units.push_back({world.CreateBody(&def), team, team ? 100.f : 260.f, k % 3 == 2 ? 8.f : 1.9f, 0});
        units.back().body->CreateFixture(&circle, 1);
    }
    int alive[] = {8, 16};
    for (int tick = 1;; ++tick) {
        for (Unit &unit : units) {
            if (unit.health <= 0)
                continue;
            Unit *target = nullptr;
            b2Vec2 way(1e4f, 0);
            for (Unit &other : units) {
                if (other.health <= 0 || other.team == unit.team)
                    continue;
                const b2Vec2 to = other.body->GetPosition() - unit.body->GetPosition();
                if (to.LengthSquared() < way.LengthSquared())
                    way = to, target = &other;
            }
            unit.cooldown -= 0.02f;
            if (way.Normalize() > unit.reach) {
                unit.body->SetLinearVelocity(3.f * way);
                continue;
            }
            unit.body->SetLinearVelocity({0, 0});
            if (unit.cooldown > 0)
                continue;
            unit.cooldown = 1;
            target->health -= 15;
            if (target->health <= 0) {
                world.DestroyBody(target->body);
                if (--alive[target->team] == 0)
                    return tick;
            }
        }
        world.Step(0.02f, 8, 3);
    }
}

} // namespace

double plainLoopBattle(int seed)
{
    return ticksOfBattle(seed) * 0.02;
}

} // namespace sefer::bench
