#include "game/figures/atlas.h"
#include "game/figures/puppet.h"
#include "tests/support/packs.h"

#include <QDirIterator>
#include <QPainter>
#include <QTest>

using namespace sefer;
using namespace sefer::testing;

namespace {

QImage drawn(const Look &look, const Activity &activity = {})
{
    ArtLibrary library;
    QImage image(300, 300, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.translate(130, 290);
    Puppet(library, look).paint(painter, activity);
    return image;
}

} // namespace

class TestFigures : public QObject {
    Q_OBJECT

    const Pack &pack = builtInPack();

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".*")); }

    void allArtLoadsAndKeepsToSvgTiny()
    {
        ArtLibrary library;
        int count = 0;
        for (QDirIterator files(":/art", QDir::Files, QDirIterator::Subdirectories); files.hasNext(); ++count) {
            const QString file = files.next();
            QVERIFY2(library.picture(file), qPrintable(file));
            static const QRegularExpression dropped("<(clipPath|mask|filter|pattern|text)");
            QVERIFY2(!QString(readFile(file, maxPackFileBytes).value()).contains(dropped), qPrintable(file));
        }
        QVERIFY(count > 50);
    }

    void everyItemShowsOnEveryPawn()
    {
        for (const char *unit : {"janissary", "archer", "sipahi"}) {
            const QImage bare = drawn(lookOf(pack, {unit}));
            for (const Equipment &item : pack.equipment) {
                Loadout loadout{unit};
                loadout.wornIn(item.slot) = {item.id};
                QVERIFY2(drawn(lookOf(pack, loadout)) != bare, qPrintable(item.id));
            }
        }
    }

    void jointsHoldTogetherInEveryPose()
    {
        ArtLibrary library;
        const Puppet puppet(library, lookOf(pack, {"janissary"}));
        for (const double blow : {-1.0, 0.0, 1.0}) {
            const auto joints = puppet.pose({.walk = 1, .stride = blow, .ready = 1, .blow = blow});
            QVERIFY(QLineF(joints[Joint::ArmFar].map({0, 25}), joints[Joint::ForearmFar].origin).length() < 0.5);
            QVERIFY(QLineF(joints[Joint::ForearmFar].map({0, 26}), joints[Joint::Weapon].origin).length() < 0.5);
            QVERIFY(QLineF(joints[Joint::ThighNear].map({0, 30}), joints[Joint::ShinNear].origin).length() < 0.5);
        }
    }

    void theSwingFollowsTheUnitsAngleAndDuration()
    {
        ArtLibrary library;
        Look look = lookOf(pack, {"janissary"});
        const auto arc = [&](float angle) {
            look.swingAngle = angle;
            const Puppet puppet(library, look);
            return puppet.pose({.blow = 1})[Joint::Weapon].degrees()
                   - puppet.pose({.blow = -1})[Joint::Weapon].degrees();
        };
        QVERIFY(arc(100) - arc(40) > 60);
        look.swingDuration = 1;
        QCOMPARE(blowAt(look, 9, 0.6), 0);
        QCOMPARE(blowAt(look, 9, 0.15), -1);
        QCOMPARE(blowAt(look, 9, 0), 1);
        QCOMPARE(blowAt(look, 0, 9), 1);
        QCOMPARE(blowAt(look, 0.5, 9), 0);
    }

    void aWeaponBringsItsMotionAndItsShot()
    {
        const Look musketeer = lookOf(pack, {"janissary", 1, {{{}, {}, {}, {"musket"}, {}}}});
        QCOMPARE(musketeer.motion, Motion::Gun);
        QCOMPARE(musketeer.shot, ":/art/shots/bullet.svg");
        QCOMPARE(lookOf(pack, {"archer", 1, {{{}, {}, {}, {"kilij"}, {}}}}).shot, QString());
        QCOMPARE(lookOf(pack, {"cin"}).shot, ":/art/shots/fireball.svg");
    }

    void aRecordWithoutArtGetsAStandIn()
    {
        QCOMPARE(lookOf(referencePack(), {"archer"}).figure, ":/art/figures/archer.svg");
        QCOMPARE(lookOf(referencePack(), {"ghoul"}), lookOf(referencePack(), {"ghoul"}));
        QVERIFY(lookOf(referencePack(), {"ghoul"}).figure != lookOf(referencePack(), {"guard"}).figure);
        const Pack small = smallPack();
        for (const Equipment &item : small.equipment)
            QVERIFY(QFile::exists(pictureOf(small, item)));
    }

    void aSinglePictureStandsAndMoves()
    {
        const Look look{.figure = ":/art/ui/chest-body.svg"};
        ArtLibrary library;
        QVERIFY(std::abs(Puppet(library, look).bounds().bottom()) < 1);
        QVERIFY(drawn(look, {.blow = 1}) != drawn(look));
    }

    void theAtlasPacksAtTheAskedDensity()
    {
        ArtLibrary library;
        Atlas atlas;
        std::vector<std::pair<QRect, QImage>> sprites;
        // More than one battle has, with the two largest.
        for (const char *unit : {"janissary", "azap", "sipahi", "mehter", "archer", "musketeer", "grenadier",
                                 "physician", "itbarak", "abasi", "gulyabani", "obur", "tepegoz", "yelbegen"}) {
            const Puppet puppet(library, lookOf(pack, {unit}));
            for (const Puppet::Layer &layer : puppet.layers()) {
                const Atlas::Sprite sprite = atlas.sprite(*layer.picture, 2);
                QCOMPARE(sprite.pixels.width() / sprite.bounds.width(), 2);
                QCOMPARE(atlas.sprite(*layer.picture, 2).pixels, sprite.pixels);
                for (const auto &[other, image] : sprites)
                    QVERIFY(!other.intersects(sprite.pixels));
                sprites.emplace_back(sprite.pixels, atlas.image().copy(sprite.pixels));
            }
        }
        for (const auto &[place, image] : sprites)
            QCOMPARE(atlas.image().copy(place), image);
    }
};

QTEST_GUILESS_MAIN(TestFigures)
#include "tst_figures.moc"
