#include "game/battle/physics.h"
#include "game/content/random.h"

#include <QTest>

#include <box2d/box2d.h>

using namespace sefer;

namespace {

constexpr float tick = 1.F / 30;
constexpr Vec board{20, 20};

void run(Physics &physics, int ticks)
{
    for (int i = 0; i < ticks; ++i)
        physics.step(tick);
}

float distance(const Physics &physics, int a, int b)
{
    return (physics.body(a).position - physics.body(b).position).length();
}

} // namespace

class TestPhysics : public QObject {
    Q_OBJECT

private slots:
    void pushesByMass_data()
    {
        QTest::addColumn<float>("mass");
        QTest::newRow("equal") << 1.F;
        QTest::newRow("heavy") << 9.F;
    }

    void pushesByMass()
    {
        QFETCH(float, mass);
        Physics physics(board, 2);
        physics.add(0, {2, 10}, 1, mass);
        physics.add(1, {3.999F, 10}, 1, 1);
        physics.setVelocity(0, {3, 0});
        run(physics, 60);
        // Each tick the two share the walker's momentum.
        QVERIFY(std::abs(physics.body(1).position.x - 4 - 6 * mass / (mass + 1)) < 0.15F);
        QVERIFY(distance(physics, 0, 1) > 1.95F);
    }

    void slidesRoundAndGoesOn()
    {
        Physics physics(board, 2);
        physics.add(0, {2, 10.6F}, 0.8F, 1);
        physics.add(1, {5, 10}, 0.8F, 10);
        physics.setVelocity(0, {3, 0});
        for (int i = 0; i < 90; ++i) {
            physics.step(tick);
            QVERIFY(distance(physics, 0, 1) > 1.45F);
        }
        QVERIFY(physics.body(0).position.x > 8);
        QVERIFY(physics.body(0).position.y > 11.3F);
    }

    void aPushTravelsDownARowToTheWall()
    {
        Physics physics(board, 5);
        for (int id = 0; id < 5; ++id)
            physics.add(id, {8 + 2.1F * float(id), 10}, 1, 1);
        physics.setVelocity(0, {4, 0});
        run(physics, 300);
        for (int id = 0; id < 5; ++id)
            QVERIFY(std::abs(physics.body(id).position.x - (11 + 2 * float(id))) < 0.1F);
    }

    void fastSmallBodiesNeitherLandInNorPassEachOther()
    {
        for (int start = 0; start < 40; ++start) {
            Physics physics(board, 2);
            physics.add(0, {2, 10}, 0.3F, 1);
            physics.add(1, {8 + 0.04F * float(start), 10}, 0.3F, 1);
            physics.setVelocity(0, {20, 0});
            physics.setVelocity(1, {-20, 0});
            for (int i = 0; i < 30; ++i) {
                physics.step(tick);
                QVERIFY(physics.body(1).position.x - physics.body(0).position.x > 0.2F);
            }
            QVERIFY(std::abs(distance(physics, 0, 1) - 0.6F) < 0.05F);
        }
    }

    void aRemovedBodyBlocksNothing()
    {
        Physics physics(board, 2);
        physics.add(0, {2, 10}, 1, 1);
        physics.add(1, {4, 10}, 1, 10);
        physics.setVelocity(0, {3, 0});
        run(physics, 10);
        physics.remove(1);
        const float before = physics.body(0).position.x;
        run(physics, 30);
        QVERIFY(std::abs(physics.body(0).position.x - before - 3) < 1e-3F);
    }

    // Leaving the free bodies out of Box2D must change nothing: from the same state, a whole world gives the same step.
    void stepsAsAWholeBox2DWorldWould()
    {
        constexpr int count = 24;
        Random random{5};
        Physics physics({60, 60}, count);
        std::vector<float> masses;
        for (int id = 0; id < count; ++id)
            physics.add(id, Cell{id % 5 + 8, id / 5 + 8}.centre(3), 0.5F + random.fraction() / 2,
                        masses.emplace_back(1 + 2 * random.fraction()));

        int contacts = 0;
        double error = 0;
        double pushed = 0;
        for (int step = 0; step < 600; ++step) {
            b2World world({0, 0});
            world.SetContinuousPhysics(false);
            std::vector<b2Body *> twins;
            std::vector<Vec> unhindered;
            for (int id = 0; id < count; ++id) {
                const Physics::Body &body = physics.body(id);
                if (step % 20 == 0) {
                    const Vec way = Vec{30 + random.within(4), 30 + random.within(4)} - body.position;
                    physics.setVelocity(id, way * (random.below(3) == 0 ? 0 : 3 / way.length()));
                }
                b2BodyDef definition;
                definition.type = b2_dynamicBody;
                definition.fixedRotation = true;
                definition.position = {body.position.x, body.position.y};
                b2CircleShape circle;
                circle.m_radius = body.radius;
                twins.push_back(world.CreateBody(&definition));
                twins.back()->CreateFixture(&circle, masses[id] / (b2_pi * square(body.radius)))->SetFriction(0);
                twins.back()->SetLinearVelocity({body.velocity.x, body.velocity.y});
                unhindered.push_back(body.position + body.velocity * tick);
            }
            world.Step(tick, 8, 3);
            physics.step(tick);
            for (int id = 0; id < count; ++id) {
                const Vec expected{twins[id]->GetPosition().x, twins[id]->GetPosition().y};
                const float off = (physics.body(id).position - expected).length();
                QVERIFY2(off < 0.03F, qPrintable(QString("step %1, body %2: %3").arg(step).arg(id).arg(off)));
                error += off;
                pushed += (expected - unhindered[id]).length();
                contacts += int((expected - unhindered[id]).length() > 0.01F);
            }
        }
        qInfo("%d pushes, which differ by %.2f%%", contacts, 100 * error / pushed);
        QVERIFY(contacts > 3000);
        QVERIFY(error < 0.03 * pushed);
    }
};

QTEST_GUILESS_MAIN(TestPhysics)
#include "tst_physics.moc"
