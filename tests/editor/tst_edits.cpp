#include "editor/document/clipboard.h"
#include "editor/document/edits.h"
#include "editor/document/values.h"
#include "editor/document/wording.h"
#include "editor/figures/figuretemplate.h"
#include "editor/formations/lineup.h"
#include "game/balance/fingerprint.h"
#include "game/campaign/camp.h"
#include "game/campaign/progress.h"
#include "game/campaign/reconcile.h"
#include "game/campaign/stash.h"
#include "game/content/curveediting.h"
#include "game/content/schemabuilder.h"
#include "game/figures/puppet.h"
#include "tests/support/packs.h"
#include "tests/support/process.h"
#include "tests/support/saves.h"

#include <QImage>
#include <QJsonDocument>
#include <QMimeData>
#include <QTest>

using namespace sefer;
using namespace sefer::testing;

namespace {

std::unique_ptr<Document> opened(const PackOnDisk &disk)
{
    return Document::open(disk.path()).value();
}

QString order(const Document &document)
{
    QStringList chapters;
    for (const Chapter *chapter : chaptersOf(document.pack()))
        chapters.append(chapter->levels.join(' '));
    return chapters.join(" | ");
}

QJsonValue randomValue(const Field &field, const Pack &pack, Random &random)
{
    if (field.isCurve)
        return Codec<Curve>::write(curveFromEasing(QEasingCurve::Type(random.below(41)), 0.5, 1, field.range));
    if (field.members)
        return field.defaultValue;
    if (field.isList)
        return QJsonArray{"l1", "a" + QString::number(random.below(3))};
    if (field.type == Field::Type::Reference && !recordsOf(pack, field.target).empty())
        return recordsOf(pack, field.target).at(random.below(recordsOf(pack, field.target).size()))->id;
    if (field.type == Field::Type::Choice)
        return field.choices.at(random.below(field.choices.size()));
    const QJsonArray any{QJsonValue(), true, 0,  1,     3,      2.5,
                         400,          -1,   "", "cin", "Işıl", "a" + QString::number(random.below(9))};
    return any.at(random.below(any.size()));
}

void editAtRandom(Document &document, Random &random, const QString &picture)
{
    const Pack &pack = document.pack();
    const Kind kind = allKinds.at(random.below(allKinds.size()));
    const auto anyOf = [&](Kind of) {
        const auto records = recordsOf(pack, of);
        return records.empty() ? Record() : *records.at(random.below(records.size()));
    };
    const Record record = anyOf(kind);
    QStringList files{record.file, random.below(3) == 0 ? anyOf(kind).file : record.file};
    files.removeDuplicates();
    const auto setAnyField = [&](const QStringList &targets, const QString &path, Document::Gesture gesture) {
        std::ignore = setValue(document, targets, path,
                               randomValue(*findField(targets.constFirst(), path), pack, random), gesture);
    };
    const auto editFormation = [&] {
        const Formation *formation = pack.formations.find(anyOf(Kind::Formations).id);
        if (!formation)
            return;
        Lineup lineup(pack, *formation);
        lineup.put(anyOf(Kind::Units).id, {4 + int(random.below(4)), int(random.below(8))}, 1 + int(random.below(2)));
        lineup.mirror(1, random.below(2) == 0);
        std::ignore =
            setValue(document, {formation->file}, "enemies", Codec<std::vector<Placement>>::write(lineup.placements()));
    };
    const QString anyKey = fieldsOf(fileOf(kind, "x")).at(random.below(fieldsOf(fileOf(kind, "x")).size()))->key;
    const Field &rule = schemaOf<CampaignRules>().at(random.below(schemaOf<CampaignRules>().size()));
    const std::vector<std::function<void()>> commands{
        [&] { addRecord(document, kind, record.file); },
        [&] { setAnyField(files, anyKey, 0); },
        [&] { setAnyField(files, anyKey, 0); },
        [&] {
            const Document::Gesture drag = document.beginGesture();
            for (int step = 0; step < 3 && anyKey != "id"; ++step)
                setAnyField(files, anyKey, drag);
        },
        [&] { setAnyField({Pack::rulesFile}, "campaign." + rule.key, 0); },
        [&] { setAnyField({Pack::manifestFile}, "title", 0); },
        [&] { std::ignore = renameRecord(document, record.file, "a" + QString::number(random.below(9))); },
        [&] { removeRecords(document, files); },
        [&] {
            if (const Record heir = anyOf(kind); !files.contains(heir.file))
                removeRecords(document, files, heir.id);
        },
        [&] { duplicateRecords(document, files); },
        [&] { pasteRecords(document, *copyRecords(document, files), anyOf(Kind::Levels).file); },
        [&] { moveLevels(document, {anyOf(Kind::Levels).id}, anyOf(Kind::Chapters).id, anyOf(Kind::Levels).id); },
        [&] { shiftLevels(document, {anyOf(Kind::Levels).id}, random.below(2) == 0 ? -1 : 1); },
        [&] {
            if (const Field *art = findField(record.file, "art"))
                std::ignore = importArt(document, picture, files, *art);
        },
        editFormation};
    commands.at(record.file.isEmpty() ? 0 : random.below(commands.size()))();
}

} // namespace

class TestEdits : public QObject {
    Q_OBJECT

private slots:
    void undoingEverythingRestoresEveryByte()
    {
        const QTemporaryDir scratch;
        const QString picture = scratch.filePath("My Hero.svg");
        QVERIFY(writeFile(picture, figureTemplate()));
        for (std::uint64_t seed = 0; seed < 25; ++seed) {
            // Written by hand, so that a file which the editor merely rewrote would show.
            const PackOnDisk disk(smallPack());
            const auto tidy = contentsOf(disk.path());
            for (const auto [file, bytes] : tidy.asKeyValueRange())
                disk.write(file, QJsonDocument::fromJson(bytes).toJson(QJsonDocument::Compact) + "\r\n");
            disk.write("units/broken.json", "{ not JSON");
            disk.write("notes.txt", "not the pack's");
            const auto original = contentsOf(disk.path());

            const auto document = opened(disk);
            Random random{seed};
            for (int step = 0; step < 60; ++step) {
                editAtRandom(*document, random, picture);
                // What was kept current edit by edit is what a fresh reading finds.
                const LivePack fresh({.files = document->live().files()});
                const QByteArray place =
                    QString("seed %1, step %2: %3").arg(seed).arg(step).arg(document->history().undoText()).toUtf8();
                QVERIFY2(fresh.problems() == document->live().problems(), place);
                QVERIFY2(ruleHash(fresh.pack()) == ruleHash(document->pack()), place);
                if (step % 25 == 24)
                    QVERIFY(document->save());
            }
            QVERIFY(document->save());
            const auto edited = contentsOf(disk.path());
            QVERIFY(edited != original && document->history().count() > 25);
            QCOMPARE(edited["units/broken.json"], original["units/broken.json"]);

            document->history().setIndex(0);
            QVERIFY(document->isModified() && document->save());
            QCOMPARE(contentsOf(disk.path()), original);
            document->history().setIndex(document->history().count());
            QVERIFY(document->save());
            QCOMPARE(contentsOf(disk.path()), edited);
        }
    }

    void aDragIsOneNamedStepAndUndoClearsTheMark()
    {
        const PackOnDisk disk(smallPack());
        const auto document = opened(disk);
        const Document::Gesture drag = document->beginGesture();
        for (const int health : {30, 40, 50})
            QVERIFY(setValue(*document, {"units/rat.json"}, "health", health, drag));
        QCOMPARE(document->history().count(), 1);
        QCOMPARE(document->history().undoText(), "Change Health of “rat”");
        QVERIFY(document->isModified());
        document->history().undo();
        QCOMPARE(document->pack().units.at("rat").health, 20);
        QVERIFY(!document->isModified());
    }

    void aRenameUpdatesEveryUseInOneStep()
    {
        const PackOnDisk disk(smallPack());
        const auto document = opened(disk);
        QCOMPARE(renameRecord(*document, "levels/l2.json", "second").value(), "levels/second.json");
        QCOMPARE(document->history().count(), 1);
        QCOMPARE(order(*document), "l1 second | l3");
        QCOMPARE(document->pack().equipment.at("helm").dropsFrom, "second");
        QCOMPARE(document->pack().levels.at("second").formerIds, QStringList{"l2"});
        QVERIFY(document->live().problems().empty());
        for (const char *refused : {"l1", "l2", "Big Name", ""})
            QVERIFY(!renameRecord(*document, "levels/l3.json", refused));
        QVERIFY(renameRecord(*document, "levels/second.json", "l2"));
        QCOMPARE(document->pack().levels.at("l2").formerIds, QStringList());
    }

    void aLevelsOwnFormationFollowsItsName()
    {
        const auto document = Document::create(filesOf(smallPack()));
        QVERIFY(renameRecord(*document, addRecord(*document, Kind::Levels), "den"));
        QCOMPARE(document->pack().levels.at("den").formation, "den");
        QCOMPARE(document->pack().formations.size(), 2);
        QVERIFY(document->live().problems().empty());
    }

    void aDeleteReplacesOrRemovesItsUses()
    {
        const PackOnDisk disk(smallPack());
        const auto document = opened(disk);
        QCOMPARE(usesOutside(*document, {"units/sword.json"}).size(), 2);
        removeRecords(*document, {"units/sword.json"}, "lance");
        QCOMPARE(document->pack().levels.at("l2").playerMelee, "lance");
        QVERIFY(usesOutside(*document, {"levels/l1.json"}).empty());
        removeRecords(*document, {"levels/l2.json"}, "l3");
        QCOMPARE(order(*document), "l1 | l3");
        QCOMPARE(document->pack().equipment.at("helm").dropsFrom, "l3");
        QVERIFY(document->live().problems().empty());
        removeRecords(*document, {"units/rat.json"});
        QVERIFY(document->pack().formations.at("rat").enemies.empty());
    }

    void levelsMoveWithinAndAcrossChapters()
    {
        const auto document = Document::create(filesOf(smallPack()));
        QStringList orders;
        for (int i = 0; i < 4; ++i) {
            shiftLevels(*document, {"l1"}, 1);
            orders.append(order(*document));
        }
        QCOMPARE(orders, QStringList({"l2 l1 | l3", "l2 | l1 l3", "l2 | l3 l1", "l2 | l3 l1"}));
        moveLevels(*document, {"l3", "l1"}, "one", "l2");
        QCOMPARE(order(*document), "l3 l1 l2 | ");
        QVERIFY(setValue(*document, {"levels/l1.json"}, "chapter", "last"));
        QCOMPARE(order(*document), "l3 l2 | l1");
    }

    void pastingIntoAnotherPackBringsWhatIsUsed()
    {
        const auto source = Document::open(Pack::builtInFolder).value();
        const auto target = Document::create(emptyPack("Mine"));
        const auto cutting = copyRecords(*source, {"levels/gate-road.json"});
        QVERIFY(cutting->text().contains("The Gate Road"));
        QCOMPARE(pasteRecords(*target, *cutting), QStringList{"levels/gate-road.json"});
        QVERIFY(target->live().problems().empty());
        QCOMPARE(target->pack().units.size(), 3);

        QCOMPARE(pasteRecords(*target, *cutting), QStringList{"levels/gate-road-2.json"});
        QCOMPARE(target->pack().units.size(), 3);
        QCOMPARE(target->pack().levels.at("gate-road-2").formation, "gate-road-2");
        QCOMPARE(order(*target), "gate-road gate-road-2");
    }

    void aSaveSurvivesItsPacksEditsAndIsTold()
    {
        const PackOnDisk disk(smallPack());
        const auto document = opened(disk);
        Profile profile = newProfile(document->pack(), "Test", 1);
        profile.stash = {{"cap"}, {"plate"}, {"club"}};
        QVERIFY(equip(document->pack(), profile, 1, {"cap"}));
        settleBattle(document->pack(), profile, {.won = true});
        settleBattle(document->pack(), profile, {.won = true});

        QVERIFY(renameRecord(*document, "units/sword.json", "sabre")
                && renameRecord(*document, "equipment/cap.json", "hat"));
        QVERIFY(renameRecord(*document, "levels/l3.json", "finale"));
        addRecord(*document, Kind::Levels, "levels/l1.json");
        moveLevels(*document, {"finale"}, "one", "l1");
        removeRecords(*document, {"levels/l2.json"});
        removeRecords(*document, {"equipment/plate.json"});
        removeRecords(*document, {"equipment/club.json"}, "sling");
        QVERIFY(document->save());

        const auto [pack, problems] = loadPack(disk.path());
        QVERIFY(problems.empty());
        profile = fromSaveContent(toSaveContent(profile));
        const PackChanges changes = reconcile(pack, profile);
        QCOMPARE(profile.pawn(1)->unit, "sabre");
        QCOMPARE(profile.pawn(1)->wornIn(Slot::Helmet).id, "hat");
        QCOMPARE(idsOf(profile.stash), QStringList({"sling"}));
        QCOMPARE(idsOf(profile.absentItems), QStringList{"plate"});
        QCOMPARE(profile.level, "finale");
        QCOMPARE(profile.opened, QStringList({"finale", "l1", "one-level"}));
        QCOMPARE(profile.gold, 800);
        QCOMPARE(changes.renamed.size(), 4);
        QCOMPARE(changes.levelsGone, QStringList{"l2"});
        QCOMPARE(changes.levelsOpened, QStringList{"one-level"});
        QVERIFY(changes.levelsReordered);
        QCOMPARE(changes.sentences().size(), 5);
        QCOMPARE(reconcile(pack, profile).sentences(), QStringList());
    }

    // Each designer just adds a level, and leaves it the id that it was given.
    void twoBranchesThatEachAddALevelMerge()
    {
        const PackOnDisk disk(smallPack());
        const auto git = [&](const QString &command) {
            return runProgram(
                       "git",
                       QStringList{"-C", disk.path(), "-c", "user.name=Test", "-c", "user.email=test@example.org"}
                           + command.split(' '),
                       {"GIT_CONFIG_GLOBAL=/dev/null", "GIT_CONFIG_NOSYSTEM=1"})
                       .exitCode
                   == 0;
        };
        QVERIFY(git("init --initial-branch base") && git("add .") && git("commit -m base"));
        for (const QString near : {"l1", "l3"}) {
            QVERIFY(git("checkout -b after-" + near + " base"));
            const auto document = opened(disk);
            addRecord(*document, Kind::Levels, fileOf(Kind::Levels, near));
            QVERIFY(document->save() && git("add .") && git("commit -m level"));
        }
        QVERIFY(git("merge --no-edit after-l1"));
        const auto [pack, problems] = loadPack(disk.path());
        QVERIFY(problems.empty());
        QCOMPARE(stagesOf(pack).size(), 5);
    }

    void importedArtIsDrawnBeforeItIsSaved()
    {
        const QTemporaryDir scratch;
        QImage png(300, 600, QImage::Format_ARGB32);
        png.fill(Qt::red);
        QVERIFY(png.save(scratch.filePath("Kızıl Dev.PNG"), "png")
                && writeFile(scratch.filePath("cin.svg"), figureTemplate()));
        const auto document = Document::create(filesOf(smallPack()));
        const Field &art = *findField("units/rat.json", "art");
        ArtLibrary library;

        QCOMPARE(importArt(*document, scratch.filePath("Kızıl Dev.PNG"), {"units/rat.json"}, art).value(), "kizil-dev");
        QCOMPARE(qRound(Puppet(library, lookOf(document->pack(), {"rat"})).bounds().height()), 210);
        // The built-in cin stays as it is, and the template is a whole figure.
        QCOMPARE(importArt(*document, scratch.filePath("cin.svg"), {"units/rat.json"}, art).value(), "cin-2");
        QCOMPARE(Puppet(library, lookOf(document->pack(), {"rat"})).bounds(),
                 Puppet(library, {.figure = ":/art/figures/janissary.svg", .motion = Motion::Swing}).bounds());
        QVERIFY(document->live().problems().empty());

        QVERIFY(writeFile(scratch.filePath("linked.svg"), "<svg xmlns:x='x'><image x:href='photo.png'/></svg>"));
        QVERIFY(
            importArt(*document, scratch.filePath("linked.svg"), {"units/rat.json"}, art).error().contains("Embed"));
    }

    void everyPresetFollowsItsEasing()
    {
        for (int type = QEasingCurve::Linear; type <= QEasingCurve::OutInBounce; ++type) {
            const QEasingCurve easing{QEasingCurve::Type(type)};
            const Curve curve = curveFromEasing(easing, 100, 200, {0, 1000});
            QVERIFY2(curve.size() < 30, QByteArray::number(type));
            QVERIFY(std::ranges::is_sorted(curve, {}, &CurveKey::at));
            for (int i = 0; i <= 200; ++i)
                QVERIFY2(std::abs(evaluate(curve, i / 200.0) - 100 - 100 * easing.valueForProgress(i / 200.0)) < 1,
                         QByteArray::number(type));
        }
    }

    void keysStayInOrder()
    {
        Curve curve{{0, 1}, {1, 3}};
        QCOMPARE(setKey(curve, 0.5, 9), 1);
        QCOMPARE(setKey(curve, 0.5, 7), 1);
        QCOMPARE(curve.size(), 3);
        QCOMPARE(withKeyMoved(curve, 1, 2, 7)[1].at, 0.999);
        QCOMPARE(slopeAt(curve, 1, -1), 12);
        Curve squared{{0, 0, 0, 0}, {1, 1, 2, 2}};
        setKey(squared, 0.5, 0.25);
        QCOMPARE(evaluate(squared, 0.8), 0.64);
    }

    void aLineupMovesMirrorsAndKeepsToTheRules()
    {
        Pack pack = smallPack();
        pack.rules.battle.maxStartingEnemies = 4;
        Lineup lineup(pack, pack.formations.at("rat"));
        QVERIFY(lineup.at({7, 0}, 1));
        QVERIFY(!lineup.put("bow", {3, 0}, 1) && lineup.put("bow", {6, 0}, 1));
        lineup.select([](const Lineup::Enemy &enemy) { return enemy.unit == "bow"; });
        QVERIFY(!lineup.moveSelected({0, -1}) && lineup.moveSelected({1, 0}));
        QCOMPARE(lineup.at({6, 0}, 1)->unit, "rat");
        lineup.select([](const Lineup::Enemy &) { return false; });
        QVERIFY(lineup.mirror(1, true));
        QCOMPARE(lineup.at({7, 7}, 1)->unit, "bow");
        QVERIFY(!lineup.put("bow", {5, 5}, 1));
        lineup.select([](const Lineup::Enemy &enemy) { return enemy.cell.row == 7; });
        QVERIFY(lineup.sendSelectedTo(2));
        QCOMPARE(lineup.countIn(2), 2);
    }

    void allFourLettersIMatchAlike() { QCOMPARE(folded("IŞIK İtbarak ılık"), "isik itbarak ilik"); }

    void aRenameLeavesGeneratedLevelsSoAndAnEditDoesNot()
    {
        const auto document = Document::open(Pack::builtInFolder).value();
        const auto generated = [&] {
            return std::ranges::count_if(document->pack().levels,
                                         [&](const Level &level) { return isAsGenerated(document->pack(), level); });
        };
        const auto before = generated();
        QVERIFY(before > 200);
        QVERIFY(renameRecord(*document, "units/janissary.json", "yeniceri")
                && renameRecord(*document, "units/cin.json", "imp"));
        QCOMPARE(generated(), before);
        QVERIFY(setValue(*document, {"levels/scree.json"}, "gold_reward", 1));
        QCOMPARE(generated(), before - 1);
        handToGenerator(*document, {"levels/scree.json", "levels/gate-road.json"});
        QCOMPARE(generated(), before + 1);
        QVERIFY(!document->pack().levels.at("gate-road").locked);
    }
};

QTEST_GUILESS_MAIN(TestEdits)
#include "tst_edits.moc"
