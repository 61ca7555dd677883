#include "game/tactics/tactics.h"

#include "game/tactics/commander.h"
#include "game/tactics/rounds.h"
#include "game/tactics/skirmish.h"

namespace sefer::tactics {
namespace {

static_assert(maxPlayers == turns::maxSeats);

class TacticsState : public turns::State {
public:
    explicit TacticsState(std::shared_ptr<const Scenario> scenario)
        : m_position(openingOf(std::move(scenario)))
    {
        for (const Soldier &soldier : m_position.soldiers)
            fold({soldier.troop, soldier.seat, soldier.cell, soldier.health});
    }

    int seatCount() const override { return m_position.scenario->seatCount(); }
    int turn() const override { return m_position.turn; }
    std::optional<turns::Outcome> outcome() const override { return m_position.outcome; }
    std::uint64_t hash() const override { return m_hash; }
    QJsonObject view(int) const override { return viewOf(m_position); }
    std::shared_ptr<const turns::Constants> constants() const override { return m_position.scenario; }
    turns::Seats toAct() const override { return turns::only(m_position.seat); }
    QString commandAtTimeUp(int) const override { return commandOf(m_position, {}); }
    turns::Events withdraw(int seat) override { return report(tactics::withdraw(m_position, seat)); }

    QStringList legal(int) const override
    {
        QStringList commands{commandOf(m_position, {})};
        for (int id = 0; id < std::ssize(m_position.soldiers); ++id) {
            for (const Action &action : actionsOf(m_position, id))
                commands.append(commandOf(m_position, action));
            if (m_position.soldiers[id].active)
                commands.append(commandOf(m_position, {Action::Type::Wait, id}));
        }
        return commands;
    }

    Result<turns::Effects> apply(int, const QString &command) override
    {
        const Result<Action> action = actionOf(m_position, command);
        return action.and_then([this](const Action &meant) { return check(m_position, meant); }).transform([&] {
            return turns::Effects{report(perform(m_position, *action))};
        });
    }

private:
    void fold(std::initializer_list<int> numbers)
    {
        for (const int number : numbers)
            m_hash = mixed(m_hash, number);
    }

    // The hash is of all that has happened, so that a command costs no more among a thousand soldiers than among ten.
    turns::Events report(const Happenings &happenings)
    {
        turns::Events events;
        for (const Happening &happening : happenings) {
            fold({int(happening.deed), happening.soldier, happening.cell, happening.order, m_position.turn});
            for (const int cell : happening.path)
                fold({cell});
            for (const Touch &touch : happening.touches)
                fold({touch.soldier, touch.health});
            events.push_back(eventOf(m_position, happening));
        }
        return events;
    }

    Position m_position;
    std::uint64_t m_hash = 0;
};

class Tactics : public turns::RuleSet {
public:
    QString id() const override { return "tactics"; }
    //: The turn-based mode on a map.
    QString title() const override { return TacticsText::tr("Tactics"); }
    QString describe(const turns::Events &events) const override { return tactics::describe(events); }
    QString explain(const QString &reason) const override { return tactics::explain(reason); }
    QStringList think(const turns::Question &question) const override { return Commander(question).playTurn(); }
    bool isLarge() const override { return true; }
    bool isOpen() const override { return true; }

    QString seatName(int seat) const override
    {
        //: The players are named after their colours.
        const std::array names{TacticsText::tr("Turquoise"), TacticsText::tr("Red"),  TacticsText::tr("Blue"),
                               TacticsText::tr("Saffron"),   TacticsText::tr("Plum"), TacticsText::tr("Green"),
                               TacticsText::tr("Rose"),      TacticsText::tr("Brown")};
        return names.at(seat);
    }

    Result<QJsonObject> setupOf(const Pack &pack, const QString &map) const override
    {
        if (const std::optional<Skirmish> skirmish = Skirmish::named(map)) {
            return withSkirmish(pack, *skirmish).transform([](const Pack &laidOut) {
                return Scenario::setupOf(laidOut, Skirmish::mapId);
            });
        }
        QStringList ids;
        std::ranges::transform(mapsOf(pack), std::back_inserter(ids), &Map::id);
        if (ids.isEmpty())
            return failure(TacticsText::tr("The pack has no maps."));
        if (!map.isEmpty() && !ids.contains(map))
            //: %1 is what was typed, and %2 a list of ids.
            return failure(
                TacticsText::tr("There is no map “%1”. The maps are: %2.").arg(map.left(80), ids.join(", ")));
        return Scenario::setupOf(pack, map.isEmpty() ? ids.constFirst() : map);
    }

    Result<std::unique_ptr<turns::State>> start(const QJsonObject &setup, std::uint64_t) const override
    {
        return Scenario::fromSetup(setup).transform([](std::shared_ptr<const Scenario> &&scenario) {
            return std::unique_ptr<turns::State>(new TacticsState(std::move(scenario)));
        });
    }
};

} // namespace

const turns::RuleSet &rules()
{
    static const Tactics tactics;
    return tactics;
}

} // namespace sefer::tactics
