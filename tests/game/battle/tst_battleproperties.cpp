#include "game/balance/batch.h"
#include "game/content/livepack.h"
#include "tests/support/packs.h"

#include <QTest>

#include <cstdlib>

using namespace sefer;
using namespace sefer::testing;

namespace {

thread_local long allocations = 0;

Ability randomAbility(const QString &id, Random &random)
{
    Ability ability{{id}};
    ability.trigger = Trigger(random.below(8));
    ability.shape = Shape(random.below(7));
    ability.affects = ability.shape != Shape::Target && random.below(3) == 0 ? Affected::Allies : Affected::Enemies;
    ability.cooldown = ability.trigger == Trigger::Timer || random.below(2) == 0 ? 0.1 + 5 * random.fraction() : 0;
    ability.reach = 0.5 + 12 * random.fraction();
    ability.effects.resize(1 + random.below(3));
    for (Effect &effect : ability.effects) {
        effect = {EffectKind(random.below(11)), random.fraction(), 4 * random.fraction()};
        if (effect.kind == EffectKind::Knockback || effect.kind == EffectKind::Charge
            || effect.kind == EffectKind::Haste)
            effect.amount *= 20;
        if (effect.kind == EffectKind::Summon) {
            effect = {EffectKind::Summon, 1, 0, "a"};
            ability.uses = 1;
        }
    }
    return ability;
}

// A valid pack whose units range over all that the schema allows of size, mass and speed; at odd seeds, with abilities.
BattleSetup randomSetup(std::uint64_t seed)
{
    Random random{seed};
    const auto between = [&](double least, double most) { return least * std::pow(most / least, random.fraction()); };
    Pack pack = smallPack();
    const QStringList ids{"a", "b", "c", "d", "e"};
    for (const QString &id : ids) {
        Unit unit;
        unit.id = id;
        unit.kind = random.below(3) == 0 ? AttackKind::Ranged : AttackKind::Melee;
        unit.health = between(30, 2000);
        unit.damage = between(1, 60);
        unit.moveSpeed = between(0.5, 20);
        unit.attackRange = unit.kind == AttackKind::Ranged ? between(2, 25) : between(0.1, 3);
        unit.attackCooldown = between(0.05, 4);
        unit.projectileSpeed = between(1, 200);
        unit.radius = between(0.3, 2.5);
        unit.mass = between(0.5, 10);
        for (int i = 0; i < 2 && seed % 2 == 1; ++i)
            pack.abilities.add(randomAbility(unit.abilities.emplace_back(id + QString::number(i)), random));
        pack.units.add(unit);
    }
    const auto anyUnit = [&] { return ids.at(random.below(ids.size())); };
    std::vector<Placement> &enemies = edit(pack.formations, "rat").enemies;
    enemies.resize(1 + random.below(40));
    for (Placement &enemy : enemies)
        enemy = {.unit = anyUnit(), .wave = 1 + int(random.below(2))};
    std::vector<Deployment> army(1 + random.below(8));
    for (Deployment &pawn : army)
        pawn = {{anyUnit()}, Cell{int(random.below(3)), int(random.below(8))}};
    if (hasErrors(LivePack({filesOf(pack)}).problems()))
        qFatal("The random pack is not valid");
    return setupFor(pack, pack.levels.at("l1"), army);
}

} // namespace

void *operator new(std::size_t size)
{
    ++allocations;
    return std::malloc(size);
}

// Not inlined, because GCC would then see free() on what it takes for the library's new.
[[gnu::noinline]] void operator delete(void *memory) noexcept
{
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void *memory, std::size_t) noexcept
{
    std::free(memory);
}

class TestBattleProperties : public QObject {
    Q_OBJECT

private slots:
    void referenceBattleTakesAboutTwentySeconds()
    {
        const BatchResult result = runBatch(basicSetup(referencePack(), 1), {.runs = 500, .threads = 2});
        qInfo("%.1f s, %d wins", result.gameSeconds() / result.runs, result.wins);
        QVERIFY(result.gameSeconds() / result.runs > 15 && result.gameSeconds() / result.runs < 25);
        QCOMPARE(result.timeouts, 0);
    }

    void equalArmiesWinEquallyOften()
    {
        const BatchResult result = runBatch(basicSetup(referencePack(), 2), {.runs = 5000, .threads = 2});
        const double share = double(result.wins - result.ties) / (result.runs - result.ties);
        qInfo("%.1f%% of the battles that are not ties", 100 * share);
        QVERIFY(share > 0.46 && share < 0.54);
        QCOMPARE(result.wins + result.losses, 5000);
    }

    void abilitiesGiveNeitherSideAnEdge()
    {
        Pack pack = firstChapters(1);
        BatchResult total;
        for (const Unit &unit : pack.units) {
            // Side by side, so that the large must find room.
            edit(pack.formations, "gate-road").enemies = {{unit.id, 6, 3}, {unit.id, 6, 4}};
            edit(pack.units, unit.id).abilities += unit.rankAbilities;
            BattleSetup setup =
                setupFor(pack, {.formation = "gate-road"}, {{{unit.id}, Cell{1, 3}}, {{unit.id}, Cell{1, 4}}});
            setup.rules.moraleSpread = 0;
            const BatchResult result = runBatch(setup, {.runs = 500, .threads = 2});
            const int decided = result.runs - result.ties - result.timeouts;
            QVERIFY2(std::abs(result.wins - result.ties - decided / 2.0) <= 2 * std::sqrt(decided),
                     qPrintable(unit.id));
            total += result;
        }
        const double share = double(total.wins - total.ties) / (total.runs - total.ties - total.timeouts);
        QVERIFY(share > 0.48 && share < 0.52);
    }

    void oneSeedGivesOneHashOnAnyThreads()
    {
        const BattleSetup setup = basicSetup(referencePack(), 1);
        const BatchResult single = runBatch(setup, {.runs = 200, .seed = 9, .threads = 1});
        for (const int threads : {2, 5})
            QVERIFY(runBatch(setup, {.runs = 200, .seed = 9, .threads = threads}) == single);
        QVERIFY(runBatch(setup, {.runs = 200, .seed = 10}).hash != single.hash);
    }

    // Changes only when the rules' behaviour does. Box2D built for another processor may round differently.
    void theHashIsPinned()
    {
        if (QSysInfo::buildCpuArchitecture() != "x86_64")
            QSKIP("The hash is that of Debian's Box2D 2.4.1 on x86-64");
        QCOMPARE(QString::number(runBatch(basicSetup(referencePack(), 1), {.runs = 50}).hash, 16), "5954a82c09f23470");
    }

    void aBatchCanBeStopped()
    {
        const Batch batch{.runs = 100'000, .threads = 2, .onProgress = [](int done) { return done < 100; }};
        QVERIFY(runBatch(basicSetup(smallPack(), 1), batch).runs < batch.runs);
    }

    void aTickAllocatesNothing()
    {
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const auto setup =
                std::make_shared<BattleSetup>(seed == 0 ? basicSetup(referencePack(), 1) : randomSetup(seed));
            const long beforeSetUp = allocations;
            Battle battle(setup, seed);
            const long before = allocations;
            battle.finish();
            QCOMPARE(allocations - before, 0);
            QVERIFY2(before > beforeSetUp, "the counter must be counting");
        }
    }

    void randomArmiesKeepToTheBoardAndApart()
    {
        constexpr int longestOverlap = ticksPerSecond / 2;
        int worst = 0;
        for (std::uint64_t seed = 1; seed <= qEnvironmentVariable("SEFER_SEEDS", "300").toULongLong(); ++seed) {
            Battle battle(std::make_shared<BattleSetup>(randomSetup(seed)), seed);
            const std::vector<Fighter> &fighters = battle.fighters();
            const int count = int(fighters.size());
            std::vector<int> overlapTicks(size_t(count) * count);
            const auto place = [&] { return QString("seed %1, tick %2").arg(seed).arg(battle.ticks()).toUtf8(); };
            for (; battle.outcome() == Outcome::Undecided; battle.tick()) {
                if (battle.seconds() > 120)
                    QFAIL(place());
                for (int a = 0; a < count; ++a) {
                    if (!fighters[a].isOnBoard())
                        continue;
                    const Vec at = battle.positionOf(a);
                    const float radius = fighters[a].stats->radius;
                    const bool inside =
                        std::min(at.x, at.y) > radius - 0.021F && std::max(at.x, at.y) < 20.821F - radius;
                    if (!inside)
                        QFAIL("left the board: " + place());
                    for (int b = 0; b < a; ++b) {
                        const float apart = (battle.positionOf(b) - at).length() / (radius + fighters[b].stats->radius);
                        int &ticks = overlapTicks[a * count + b];
                        ticks = fighters[b].isOnBoard() && apart < 0.85F ? ticks + 1 : 0;
                        worst = std::max(worst, ticks);
                        if (ticks > longestOverlap || (ticks > 0 && apart < 0.3F))
                            QFAIL("overlap: " + place() + QString(", %1 for %2 ticks").arg(apart).arg(ticks).toUtf8());
                    }
                }
            }
        }
        qInfo("The longest overlap of more than 15%% lasted %d ticks", worst);
    }
};

QTEST_GUILESS_MAIN(TestBattleProperties)
#include "tst_battleproperties.moc"
