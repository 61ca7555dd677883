#pragma once

#include "game/content/random.h"
#include "game/turns/ruleset.h"

#include <QJsonArray>

namespace sefer::testing {

/// A whole game in one file, to show what the core asks of one. Two to four throw a bone in turn, as often as they
/// dare: a 1 loses the turn's throws, and keeping banks them. The first to bank 20 wins. Only the thrower sees a throw.
class Knucklebones : public turns::RuleSet {
public:
    QString id() const override { return "knucklebones"; }
    QString title() const override { return "Knucklebones"; }
    QString seatName(int seat) const override { return "Thrower " + seatId(seat); }
    QString explain(const QString & /*reason*/) const override { return "Twenty are banked."; }

    QString describe(const turns::Events &events) const override
    {
        const turns::Event &event = events.front();
        return event.details.contains("pips") ? QString("threw %1").arg(event.details["pips"].toInt()) : event.type;
    }

    Result<std::unique_ptr<turns::State>> start(const QJsonObject &setup, std::uint64_t seed) const override
    {
        const int seats = setup["seats"].toInt(2);
        if (seats < 2 || seats > 4)
            return failure("It is for two to four.");
        return std::make_unique<Round>(seats, seed);
    }

private:
    class Round : public turns::State {
    public:
        Round(int seats, std::uint64_t seed)
            : m_banked(seats)
            , m_random{seed}
        {
        }

        int seatCount() const override { return int(m_banked.size()); }
        int turn() const override { return m_turn; }
        turns::Seats toAct() const override { return turns::only(m_seat); }
        QString commandAtTimeUp(int /*seat*/) const override { return "keep"; }
        QStringList legal(int /*seat*/) const override { return {"throw", "keep"}; }

        std::optional<turns::Outcome> outcome() const override
        {
            const auto best = std::ranges::max_element(m_banked);
            if (*best < 20)
                return {};
            return turns::Outcome{turns::only(int(best - m_banked.begin())), "twenty"};
        }

        std::uint64_t hash() const override
        {
            const std::uint64_t now = mixed(mixed(mixed(m_random.state, m_turn), m_seat), m_thrown);
            return std::accumulate(m_banked.begin(), m_banked.end(), now, mixed);
        }

        QJsonObject view(int seat) const override
        {
            QJsonArray banked;
            std::ranges::for_each(m_banked, [&](int pips) { banked.append(pips); });
            return {{"banked", banked}, {"thrown", seat == m_seat ? QJsonValue(m_thrown) : QJsonValue()}};
        }

        Result<turns::Effects> apply(int seat, const QString &command) override
        {
            if (command == "keep") {
                m_banked[seat] += m_thrown;
                passOn();
                return turns::Effects{{{"kept"}}};
            }
            if (command != "throw")
                return failure("Throw, or keep.");
            const int pips = 1 + int(m_random.below(4));
            m_thrown += pips;
            if (pips == 1)
                passOn();
            return turns::Effects{{{"threw", {{"pips", pips}}, turns::only(seat)}, {"threw", {}, ~turns::only(seat)}},
                                  true};
        }

        turns::Events withdraw(int seat) override
        {
            m_banked[seat] = gone;
            if (seat == m_seat)
                passOn();
            return {};
        }

    private:
        static constexpr int gone = -1;

        void passOn()
        {
            m_thrown = 0;
            ++m_turn;
            m_seat = (m_seat + 1) % seatCount();
            while (m_banked[m_seat] == gone)
                m_seat = (m_seat + 1) % seatCount();
        }

        std::vector<int> m_banked;
        Random m_random;
        int m_seat = 0;
        int m_thrown = 0;
        int m_turn = 1;
    };
};

} // namespace sefer::testing
