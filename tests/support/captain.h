#pragma once

#include "app/tactics/tacticsfield.h"
#include "game/tactics/commander.h"
#include "tests/support/driver.h"

#include <QTest>

namespace sefer::testing {

/// Plays the match of tactics that a driver's window shows, by mouse.
struct Captain {
    TacticsDesk &desk() const { return *player.game().tactics(); }
    const turns::Match &match() const { return desk().table().match(); }
    TacticsField &field() const { return *static_cast<TacticsField *>(player.find("tacticsField")); }
    int cell(const QString &name) const { return desk().position().grid().cellNamed(name); }
    QPoint pointOf(int cell) const { return field().mapToScene(field().centreOf(cell)).toPoint(); }
    QString lastCommand() const { return match().played().empty() ? QString() : match().played().back().command; }

    void awaitTurn() const
    {
        QTRY_VERIFY_WITH_TIMEOUT(player.find("tacticsField") && !player.find("clickGuard")
                                     && !desk().table().queue()->isBusy()
                                     && (desk().isCommanding() || match().outcome()),
                                 60'000);
    }

    void give(const QString &command) const
    {
        const tactics::Action action = actionOf(desk().position(), command).value();
        if (action.type == tactics::Action::Type::End) {
            player.click("endTurn");
            return;
        }
        if (desk().grasp().soldier != action.soldier)
            player.click(pointOf(desk().position().soldiers[action.soldier].cell));
        for (const QString &pick : command.split('-').filter("@"))
            player.click("order-" + pick.mid(1).replace('.', '-'));
        player.click(pointOf(action.cell));
    }

    /// As the computer would.
    void playTurn() const
    {
        for (const QString &command :
             tactics::Commander(match().questionFor(desk().seat(), turns::Player::Master)).playTurn()) {
            const int before = match().position();
            give(command);
            QVERIFY2(match().position() > before, qPrintable(command));
            QCOMPARE(match().log()[before].command, command);
            desk().table().queue()->skip();
        }
    }

    const Driver &player;
};

} // namespace sefer::testing
