#pragma once

#include "game/cards/catalogue.h"

namespace sefer::cards {

/// Their names, in lower case, are the types of the events.
struct Deeds {
    Q_GADGET

public:
    enum class Deed {
        Mulliganed, ///< `amount` cards went back.
        Began, ///< The seat's turn.
        Drew,
        Received, ///< A card that no deck held has come to the hand.
        Discarded,
        Fatigued,
        Played,
        Offered,
        Chose,
        Summoned,
        Attacked,
        Fired, ///< A missile.
        Damaged,
        Dodged,
        Deflected,
        Healed,
        Armoured,
        Changed, ///< In its stats, its keywords, its card or its side.
        Returned,
        Died,
        Aftermath,
        Triggered,
        Revealed, ///< A secret has gone off, or a quest is done.
        Countered,
        Settled ///< Each command's last, with whatever else has changed.
    };
    Q_ENUM(Deed)
};
using Deed = Deeds::Deed;

/// One thing that happens in a duel, told just after it has changed the table.
struct Happening {
    Deed deed = Deed::Settled;
    int seat = 0; ///< The owner of the piece.
    int piece = unknown; ///< An id, as is the next.
    int card = unknown;
    int target = unknown;
    int targetCard = unknown;
    int amount = 0;
    bool isPrivate = false; ///< Only that seat is told the card.
};

using Witness = std::function<void(const Happening &)>;

turns::Event eventOf(const Catalogue &catalogue, const Happening &happening, int viewer);
/// Nothing for an event that is the core's.
std::optional<Happening> happeningOf(const Catalogue &catalogue, const QJsonObject &event);

/// The line of the history for a command's first event, or nothing. `nameOf` words a card's key.
QString lineOf(const QJsonObject &event, const std::function<QString(const QString &key)> &nameOf);

} // namespace sefer::cards
