#include "game/cards/cards.h"

#include "game/cards/duelview.h"
#include "game/cards/resolver.h"
#include "game/cards/strategist.h"
#include "game/content/cardchecks.h"
#include "game/content/excerpt.h"
#include "game/content/schemacheck.h"

#include <QJsonArray>

#include <mutex>

namespace sefer::cards {
namespace {

constexpr std::array viewers{0, 1, turns::onlooker};

QJsonObject wholeViewOf(const Duel &seen, int viewer)
{
    QJsonObject view = viewOf(seen);
    view["viewer"] = viewer;
    return view;
}

// Each event carries what it has changed in its audience's view, so it can tell no more than that view.
class Reporter {
public:
    explicit Reporter(const Duel &duel)
        : m_duel(duel)
        , m_seen{duel.seenBy(viewers[0]), duel.seenBy(viewers[1]), duel.seenBy(viewers[2])}
    {
    }

    void report(const Happening &happening)
    {
        const auto first = std::ssize(events);
        WrittenZones written;
        for (size_t i = 0; i < viewers.size(); ++i) {
            turns::Event event = eventOf(*m_duel.catalogue, happening, viewers[i]);
            const Duel before = std::exchange(m_seen[i], m_duel.seenBy(viewers[i]));
            event.details["changes"] = viewOf(m_seen[i], &before, &written);
            const auto same =
                std::ranges::find(events.begin() + first, events.end(), event.details, &turns::Event::details);
            if (same == events.end())
                events.push_back(std::move(event));
            else
                same->audience |= event.audience;
        }
    }

    turns::Events events;

private:
    const Duel &m_duel;
    std::array<Duel, viewers.size()> m_seen;
};

class DuelState : public turns::State {
public:
    DuelState(std::shared_ptr<const Catalogue> catalogue, const std::array<Deck, duelSeats> &decks, std::uint64_t seed)
        : m_catalogue(std::move(catalogue))
        , m_duel(Duel::deal(*m_catalogue, decks, seed))
    {
    }

    int seatCount() const override { return duelSeats; }
    /// The mulligan is the first.
    int turn() const override { return m_duel.turn + 1; }
    std::optional<turns::Outcome> outcome() const override { return m_duel.outcome(); }
    std::uint64_t hash() const override { return m_duel.hash(); }
    std::shared_ptr<const turns::Constants> constants() const override { return m_catalogue; }
    turns::Seats toAct() const override { return m_duel.toAct(); }
    QStringList legal(int seat) const override { return legalCommands(m_duel, seat); }

    QJsonObject view(int seat) const override { return wholeViewOf(m_duel.seenBy(seat), seat); }

    // The first is to keep the hand, to take the first card on offer, or to end the turn.
    QString commandAtTimeUp(int seat) const override { return legal(seat).constFirst(); }

    Result<turns::Effects> apply(int seat, const QString &command) override
    {
        return actionOf(m_duel, seat, command).transform([&](const Action &action) {
            const bool showsNothing =
                action.type == Action::Type::Attack
                || (action.type == Action::Type::Play && m_duel.find(action.source).zone == Zone::Skill);
            Reporter reporter(m_duel);
            const bool surprised =
                Resolver(m_duel, std::bind_front(&Reporter::report, &reporter)).perform(seat, action);
            return turns::Effects{std::move(reporter.events), surprised || !showsNothing};
        });
    }

private:
    std::shared_ptr<const Catalogue> m_catalogue;
    Duel m_duel;
};

class Cards : public turns::RuleSet {
public:
    QString id() const override { return "cards"; }
    QString title() const override { return DuelText::tr("Card duel"); }
    //: The players are named after their colours.
    QString seatName(int seat) const override { return seat == 0 ? DuelText::tr("Turquoise") : DuelText::tr("Red"); }

    QString describe(const turns::Events &events) const override
    {
        QStringList lines;
        for (const turns::Event &event : events)
            lines.append(lineOf(event.toJson(), std::identity()));
        lines.removeAll(QString());
        return lines.join("; ");
    }

    QString explain(const QString &reason) const override
    {
        if (reason == "turn_limit")
            return DuelText::tr("The turns have run out.");
        return reason == "both" ? DuelText::tr("Both champions have fallen.") : DuelText::tr("A champion has fallen.");
    }

    QStringList think(const turns::Question &question) const override
    {
        const Duel seen = duelOf(static_cast<const Catalogue &>(*question.constants), question.view);
        Plan actions = plan(seen, question.seat, question.player, question.seed, question.stop);
        // It is asked again once the rest has been shown, so its turn does not end while it still seems to play.
        if (actions.size() > 1 && actions.back().type == Action::Type::End)
            actions.pop_back();
        QStringList commands;
        std::ranges::transform(actions, std::back_inserter(commands), commandOf);
        return commands;
    }

    Result<QJsonObject> setupOf(const Pack &pack, const QString &map) const override
    {
        QStringList ids;
        std::ranges::transform(playableDecks(pack), std::back_inserter(ids), &Deck::id);
        if (ids.isEmpty())
            return failure(DuelText::tr("The pack has no finished deck."));
        const QStringList named = map.isEmpty() ? ids.mid(0, duelSeats) : QString(map).remove(' ').split(',');
        if (named.size() > duelSeats || !ids.contains(named.constFirst()) || !ids.contains(named.constLast()))
            //: %1 is what was typed, and %2 a list of ids.
            return failure(
                DuelText::tr("“%1” is not one deck, or two with a comma between. The finished decks are: %2.")
                    .arg(map.left(160), ids.join(", ")));
        return cards::setupOf(pack, {pack.decks.at(named.constFirst()), pack.decks.at(named.constLast())});
    }

    Result<std::unique_ptr<turns::State>> start(const QJsonObject &setup, std::uint64_t seed) const override
    {
        const auto catalogue = catalogueOf(setup["pack"].toObject());
        if (!catalogue)
            return failure(catalogue.error());
        std::array<Deck, duelSeats> decks;
        for (int seat = 0; Deck &deck : decks) {
            const QString place = QString("decks[%1]").arg(seat);
            const QJsonValue json = setup["decks"][seat++];
            if (const Result<> whole = checkWhole(schemaOf<Deck>(), json, place); !whole)
                return failure(whole.error());
            deck = fromJson<Deck>(json.toObject());
            deck.file = place;
            if (const Problems problems = checkDeck((*catalogue)->pack(), deck); !problems.empty())
                return failure(problems.front().toString());
        }
        return std::make_unique<DuelState>(*catalogue, decks, seed);
    }

    QJsonObject publicPartOf(const QJsonObject &setup) const override { return {{"pack", setup["pack"]}}; }

    Result<std::shared_ptr<const turns::Constants>> constantsOf(const QJsonObject &publicPart) const override
    {
        return catalogueOf(publicPart["pack"].toObject());
    }

    bool tellsChanges() const override { return true; }

    QJsonObject viewAfter(const turns::Constants *constants, const QJsonObject &view,
                          const turns::Events &events) const override
    {
        Duel seen = duelOf(static_cast<const Catalogue &>(*constants), view);
        for (const turns::Event &event : events)
            read(seen, event.details["changes"].toObject());
        return wholeViewOf(seen, view["viewer"].toInt());
    }

    QString whyNot(const turns::Question &question, const QString &command) const override
    {
        const Duel seen = duelOf(static_cast<const Catalogue &>(*question.constants), question.view);
        return actionOf(seen, question.seat, command).error_or(RuleSet::whyNot(question, command));
    }

    // One of the pack's by its id, or a player's own.
    Result<QJsonObject> withChoice(const Pack &pack, const QJsonObject &setup, int seat,
                                   const QJsonObject &choice) const override
    {
        const Deck *named = pack.decks.find(choice["deck"].toString());
        if (!named && !choice["deck"].isObject())
            return failure(DuelText::tr("This is not a deck."));
        if (const Result<> whole = named ? Result<>() : checkWhole(schemaOf<Deck>(), choice["deck"], "deck"); !whole)
            return failure(whole.error());
        const Deck deck = named ? *named : fromJson<Deck>(choice["deck"].toObject());
        if (const Problems problems = checkDeck(pack, deck); !problems.empty())
            return failure(problems.front().message);
        QJsonArray decks = setup["decks"].toArray();
        decks[seat] = conciseJson(deck);
        QJsonObject chosen = setup;
        chosen["decks"] = decks;
        return chosen;
    }

private:
    // Matches with the same cards share one, since a server holds thousands of them.
    Result<std::shared_ptr<const Catalogue>> catalogueOf(const QJsonObject &excerpt) const
    {
        const std::lock_guard lock(m_sharing);
        if (m_last && excerpt == m_lastExcerpt)
            return m_last;
        return packOfExcerpt(excerpt).transform([&](Pack &&pack) {
            m_lastExcerpt = excerpt;
            return m_last = std::make_shared<const Catalogue>(std::move(pack));
        });
    }

    mutable std::mutex m_sharing;
    mutable QJsonObject m_lastExcerpt;
    mutable std::shared_ptr<const Catalogue> m_last;
};

} // namespace

const turns::RuleSet &rules()
{
    static const Cards cards;
    return cards;
}

QJsonObject setupOf(const Pack &pack, const std::array<Deck, duelSeats> &decks)
{
    Excerpt excerpt(pack);
    for (const Kind kind : {Kind::Cards, Kind::Champions}) {
        for (const Record *record : recordsOf(pack, kind))
            excerpt.add(kind, {record->id});
    }
    return {{"decks", QJsonArray{conciseJson(decks[0]), conciseJson(decks[1])}}, {"pack", excerpt.json()}};
}

} // namespace sefer::cards
