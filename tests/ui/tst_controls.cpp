#include "game/campaign/camp.h"
#include "tests/support/driver.h"
#include "tests/support/packs.h"

#include <QAccessible>
#include <QQuickView>
#include <QTest>

#include <SDL.h>

using namespace sefer;
using namespace sefer::testing;
using Action = Bindings::Action;

namespace {

// A controller that SDL reports like any other.
class VirtualPad {
public:
    explicit VirtualPad(const Driver &player)
        : m_player(player)
    {
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        m_joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                                SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
        QTRY_VERIFY(player.text("toast").endsWith("is connected."));
    }

    ~VirtualPad()
    {
        SDL_JoystickClose(m_joystick);
        SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    Q_DISABLE_COPY_MOVE(VirtualPad)

    void hold(Gamepads::Button button, bool down) const
    {
        SDL_JoystickSetVirtualButton(m_joystick, button, down ? SDL_PRESSED : SDL_RELEASED);
        SDL_JoystickUpdate();
    }

    void press(Gamepads::Button button) const
    {
        hold(button, true);
        hold(button, false);
        QTRY_VERIFY(!SDL_HasEvent(SDL_CONTROLLERBUTTONUP));
        m_player.settle();
    }

    void lean(SDL_GameControllerAxis x, QPointF way) const
    {
        SDL_JoystickSetVirtualAxis(m_joystick, x, Sint16(way.x() * SDL_MAX_SINT16));
        SDL_JoystickSetVirtualAxis(m_joystick, x + 1, Sint16(way.y() * SDL_MAX_SINT16));
    }

private:
    const Driver &m_player;
    SDL_Joystick *m_joystick;
};

using Press = std::function<void(Action)>;

// The steps from the focus to each stop that they can reach.
std::map<const QQuickItem *, std::vector<Action>> routesIn(const Driver &player)
{
    const Reach &reach = player.window().controls().navigator()->reach();
    const Stop *start = reach.holding(player.window().playView().activeFocusItem());
    std::map<const QQuickItem *, std::vector<Action>> routes;
    if (start)
        routes[start->item] = {};
    for (QList<const Stop *> open(start ? 1 : 0, start); !open.isEmpty();) {
        const Stop *from = open.takeFirst();
        for (int action = 0; const QPoint way : {QPoint(0, -1), QPoint(0, 1), QPoint(-1, 0), QPoint(1, 0)}) {
            const auto step = Action(action++);
            if (way.x() != 0 && from->item->inherits("QQuickSlider"))
                continue;
            if (const Stop *next = reach.beyond(*from, way);
                next && routes.try_emplace(next->item, routes[from->item]).second) {
                routes[next->item].push_back(step);
                open.append(next);
            }
        }
    }
    return routes;
}

void choose(const Driver &player, const Press &press, const QString &path)
{
    QTRY_VERIFY2(player.find(path) && !player.find("clickGuard"), qPrintable(path));
    player.settle();
    const auto routes = routesIn(player);
    QVERIFY2(routes.contains(player.find(path)), qPrintable(path));
    std::ranges::for_each(routes.at(player.find(path)), press);
    QVERIFY2(player.find(path)->hasActiveFocus(), qPrintable(path));
    press(Action::Confirm);
}

Press byKeyboard(const Driver &player)
{
    return [&player](Action action) {
        player.press(std::array{Qt::Key_W, Qt::Key_Down, Qt::Key_Left, Qt::Key_D, Qt::Key_Space, Qt::Key_Escape,
                                Qt::Key_Return, Qt::Key_Tab, Qt::Key_P, Qt::Key_M}
                         .at(size_t(action)));
    };
}

void playALevelAndEquipAnItem(const Driver &player, const Press &press)
{
    const auto pick = std::bind_front(choose, std::cref(player), press);
    press(Action::Confirm);
    press(Action::War);
    QCOMPARE(player.game().place(), Game::Place::Camp);
    for (const char *path : {"hire-archer", "buyLoot", "loot/offer-1"})
        pick(path);
    const Equipment &item = builtInPack().equipment.at(player.profile().stash.value(0).id);
    pick("stash-" + item.id);
    press(Action::Cancel);
    QTRY_VERIFY(player.find("tip/tipNote"));
    pick("stash-" + item.id);
    pick("pawn-2/wearer");
    QCOMPARE(player.profile().pawn(2)->wornIn(item.slot).id, item.id);

    press(Action::War);
    pick("fighter-0");
    pick("cell-2-3");
    pick("portrait-1");
    press(Action::Cancel);
    QVERIFY(player.profile().pawn(1)->cell == Cell({2, 3}));
    press(Action::War);
    const BattleFlow &flow = *player.game().battle();
    QCOMPARE(flow.phase(), BattleView::Phase::Fighting);
    press(Action::Pause);
    QVERIFY(flow.isPaused());
    for (const double speed : {2, 4, 8}) {
        press(Action::Speed);
        QCOMPARE(flow.speed(), speed);
    }
    QTRY_VERIFY_WITH_TIMEOUT(player.find("result"), 30'000);
    press(Action::Cancel);
    QCOMPARE(player.game().place(), Game::Place::Camp);
    QCOMPARE(player.profile().gold > 0, !player.profile().cleared.isEmpty());
}

void playBoardMoves(const Driver &player, const Press &press)
{
    const MatchTable &table = *player.game().table();
    for (const char *path : {"toTitle", "coffeehouse", "fitchneil/newMatch", "opponent-0", "begin", "square-c7"})
        choose(player, press, path);
    press(Action::Cancel);
    QCOMPARE(player.game().table()->picker()->anchor(), "");
    for (const char *path : {"square-a7", "square-b7", "square-d6", "square-g6", "undo"})
        choose(player, press, path);
    QCOMPARE(table.position(), 1);
    QCOMPARE(table.match().log().back().command, "d6-g6");
}

void marchASoldier(const Driver &player, const Press &press)
{
    for (const char *path : {"leaveTable", "toTitle", "tactics", "begin", "nextUnit"})
        choose(player, press, path);
    const TacticsDesk &desk = *player.game().tactics();
    const int soldier = desk.grasp().soldier;
    const int cell = std::ranges::max(desk.prospect().reachable);
    choose(player, press, "cell-" + QString::number(cell));
    QCOMPARE(desk.position().soldiers.at(soldier).cell, cell);
    press(Action::War);
    QVERIFY(desk.table().match().turn() > 1);
}

} // namespace

class TestControls : public QObject {
    Q_OBJECT

private slots:
    void theKeyboardAlonePlaysALevelAndEquipsAnItem()
    {
        const Driver player;
        playALevelAndEquipAnItem(player, byKeyboard(player));
        playBoardMoves(player, byKeyboard(player));
        player.look("board-by-keyboard");
        marchASoldier(player, byKeyboard(player));
        QCOMPARE(player.text("cap-Choose"), "Space");
        player.hover({400, 20});
        QVERIFY(!player.find("ring") && !player.find("cap-Choose"));
    }

    void aGamepadAlonePlaysALevelAndEquipsAnItem()
    {
        const Driver player;
        auto pad = std::make_unique<VirtualPad>(player);
        const Press press = [&](Action action) {
            using enum Gamepads::Button;
            pad->press(std::array{PadUp, PadDown, PadLeft, PadRight, A, B, Start, RB, X, Back}.at(size_t(action)));
        };
        playALevelAndEquipAnItem(player, press);
        QCOMPARE(player.text("cap-Choose"), "A");

        for (const char *path : {"pawn-1/details", "spell", "clear", "letter-i", "letter-ğ"})
            choose(player, press, path);
        player.look("letters");
        press(Action::War);
        QCOMPARE(player.profile().pawn(1)->name, "Iğ");
        press(Action::Cancel);
        playBoardMoves(player, press);
        marchASoldier(player, press);
        pad.reset();
        QTRY_VERIFY(player.text("toast").endsWith("is disconnected."));
    }

    void theLeftStickStepsAndTheRightOneDrags()
    {
        Driver player;
        Profile start = newProfile(builtInPack(), "Test", 1);
        start.stash = {{"kavuk"}};
        player.resume(start);
        const VirtualPad pad(player);
        pad.lean(SDL_CONTROLLER_AXIS_LEFTX, {-1, 0});
        QTRY_VERIFY(player.find("ring") && player.centreOf("ring").x() < 900);
        pad.lean(SDL_CONTROLLER_AXIS_LEFTX, {});

        const auto steerTo = [&](const QString &path) {
            const auto steer = [&] {
                const QPointF way = player.centreOf(path) - player.window().controls().cursor();
                const double distance = std::hypot(way.x(), way.y());
                pad.lean(SDL_CONTROLLER_AXIS_RIGHTX,
                         distance < 12 ? QPointF() : way / distance * std::min(0.45 + distance / 500, 1.0));
                return distance < 12;
            };
            QTRY_VERIFY_WITH_TIMEOUT(steer(), 20'000);
        };
        steerTo("stash-kavuk");
        QVERIFY(player.find("cursor") && !player.find("ring"));
        QTRY_VERIFY(player.find("tip"));
        pad.hold(Gamepads::A, true);
        steerTo("pawn-1/figure");
        pad.hold(Gamepads::A, false);
        QTRY_COMPARE(player.profile().pawn(1)->wornIn(Slot::Helmet).id, "kavuk");
    }

    void everyControlCanBeSteppedToAndHasAName()
    {
        Driver player;
        player.game().preferences()->setAutoAdvance(false);
        Profile start = veteran(120);
        for (const Equipment &item : builtInPack().equipment)
            start.stash.append({item.id});
        player.resume(start);
        const QString tour =
            "pawn-2/details spell spelled closePawn sellMany sellShown toMap leaveMap toField war pause "
            "skip toReport saveReplay watch leaveTheatre resultToCamp toTitle settings page-1 page-2 "
            "closeSettings replays replay-0 leaveTheatre coffeehouse tron/newMatch opponent-0 begin "
            "leaveTable toTitle resume-tron resign resignQuestion/agree saveReplay leaveTable toTitle "
            "replays replay-0 leaveTable tactics skirmish scenario-first-steps begin nextUnit leaveTable toTitle "
            "sandbox armies army-1/addSquad unit-archer";
        for (const QString &button : tour.split(' ')) {
            player.click(button);
            player.window().controls().navigator()->perform(Action::ZoomOut); // shows the ring, and changes nothing
            player.settle();
            const auto routes = routesIn(player);
            for (const Stop &stop : player.window().controls().navigator()->reach().stops) {
                const QString name = QAccessible::queryAccessibleInterface(stop.item)->text(QAccessible::Name);
                const QString place = QString("after %1: %2 %3").arg(button, stop.item->objectName(), name);
                QVERIFY2(!name.isEmpty(), qPrintable(place));
                QVERIFY2(routes.contains(stop.item), qPrintable(place));
            }
        }
    }

    void aKeyAndAButtonCanBeBoundAnewAndStaySo()
    {
        Driver player;
        player.press(Qt::Key_M);
        player.click("page-1");
        const auto binding = [](Action action, int column) {
            return QString("binding-%1").arg(3 * int(action) + column);
        };
        player.click(binding(Action::Menu, 0));
        player.press(Qt::Key_P);
        QCOMPARE(player.text(binding(Action::Pause, 0)), "M");
        player.click(binding(Action::Menu, 1));
        player.press(Qt::Key_Space);
        QCOMPARE(player.text(binding(Action::Confirm, 0)), "Space");
        player.click(binding(Action::Menu, 0));
        player.press(Qt::Key_Escape);
        QCOMPARE(player.text(binding(Action::Menu, 0)), "P");
        {
            const VirtualPad pad(player);
            player.click(binding(Action::Cancel, 2));
            pad.press(Gamepads::LeftStick);
            pad.press(Gamepads::B);
            QVERIFY(player.find("settingsSheet"));
            pad.press(Gamepads::LeftStick);
            QVERIFY(!player.find("settingsSheet"));
        }

        player.restart();
        player.press(Qt::Key_M);
        QVERIFY(!player.find("settingsSheet"));
        player.press(Qt::Key_P);
        QCOMPARE(player.text("cap-Close"), "Esc");
        player.click("page-1");
        player.click("resetBindings");
        player.click(binding(Action::Menu, 0));
        player.window().controls().setListening(false);
        player.press(Qt::Key_K);
        QCOMPARE(player.text(binding(Action::Menu, 0)), "M");
        player.click(player.centreOf("page-1"), Qt::RightButton);
        QVERIFY(!player.find("settingsSheet"));
    }

    void aLongPressShowsTheTooltipAndBuysNothing()
    {
        Driver player;
        player.resume(newProfile(builtInPack(), "Test", 1));
        QTRY_VERIFY(!player.find("clickGuard"));
        QQuickView *view = &player.window().playView();
        QPointingDevice *screen = QTest::createTouchDevice();
        for (const char *path : {"hire-archer", "pawn-1/figure", "buyLoot"}) {
            QTest::touchEvent(view, screen).press(0, player.centreOf(path));
            player.settle();
            QTRY_VERIFY2(player.find("tip"), path);
            QTest::touchEvent(view, screen).release(0, player.centreOf(path));
            player.settle();
            QVERIFY(!player.find("tip"));
            QCOMPARE(player.profile().gold, 500);
        }
        const auto tap = [&](const QString &path) {
            QTest::touchEvent(view, screen).press(0, player.centreOf(path));
            QTest::touchEvent(view, screen).release(0, player.centreOf(path));
            player.settle();
        };
        tap("buyLoot");
        QTRY_VERIFY(player.find("loot/offer-0"));
        tap("loot/offer-0");
        const Equipment &item = builtInPack().equipment.at(player.profile().stash.value(0).id);
        tap("stash-" + item.id);
        tap("pawn-1/figure");
        QCOMPARE(player.profile().pawn(1)->wornIn(item.slot).id, item.id);
    }
};

QTEST_MAIN(TestControls)
#include "tst_controls.moc"
