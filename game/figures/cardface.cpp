#include "game/figures/cardface.h"

#include "game/figures/palette.h"

namespace sefer {
namespace {

using cards::bitOf;

template<class R>
void castFigure(CardFace &face, const Pack &pack, const R &record, const QStringList &standIns)
{
    face.look.figure = artOr(pack, ArtKind::Figures, record.art, record.id, standIns);
    face.look.motion = record.motion.value_or(Motion::Swing);
    face.backdrop =
        artOr(pack, ArtKind::Backdrops, record.background, record.id, {"city", "mountain", "steppe", "forest"});
}

void illustrate(CardFace &face, const Pack &pack, const Card &card)
{
    const Equipment *item = pack.equipment.find(card.item);
    face.look.shot = artOr(pack, ArtKind::Shots, card.shotArt, card.id, {"wisp"});
    if (!card.art.isEmpty() || (card.type == CardType::Unit && card.icon.isEmpty())) {
        castFigure(face, pack, card, {"janissary", "azap", "karakoncolos", "itbarak", "cin", "gulyabani", "hortlak"});
        if (item)
            face.look.gear.at(size_t(item->slot)) = pictureOf(pack, *item);
    } else if (item) {
        face.emblem = pictureOf(pack, *item);
    } else if (card.type == CardType::Weapon && card.icon.isEmpty()) {
        face.emblem = artOr(pack, ArtKind::Gear, {}, card.id, {"kilij", "topuz", "teber"});
    } else {
        face.emblem = artOr(pack, ArtKind::Icons, card.icon, card.id, {"amulet", "comet", "book", "letter", "mask"});
    }
}

CardFace::Stat changed(int now, int printed)
{
    return {now, now - printed};
}

} // namespace

CardFace CardFace::of(const Pack &pack, const cards::CardWords &words, const Card &card)
{
    const Champion *champion = pack.champions.find(card.champion);
    const bool hasTribe = card.type == CardType::Unit && !card.tribe.isEmpty();
    CardFace face{.type = card.type,
                  .name = card.name.isEmpty() ? card.id : words.textOf(Kind::Cards, card.name),
                  .kind = hasTribe ? words.nameOf(pack.tribes, card.tribe) : words.labelOf(card.type),
                  .rules = words.rulesOf(card),
                  .flavour = words.textOf(Kind::Cards, card.description),
                  .colour = champion ? QColor(champion->colour) : palette::neutralCard,
                  .cost = Stat{card.cost}};
    if (card.collectible && card.type != CardType::Skill)
        face.rarity = card.rarity;
    if (card.type == CardType::Unit || card.type == CardType::Weapon) {
        face.attack = Stat{card.attack};
        face.health = Stat{card.health};
    }
    for (const Keyword keyword : card.keywords)
        face.keywords |= bitOf(keyword);
    face.keywords |= card.spellPower > 0 ? bitOf(Keyword::SpellPower) : 0;
    for (const CardEffect &effect : card.effects) {
        if (effect.trigger == Trigger::Death)
            face.keywords |= bitOf(Keyword::Aftermath);
        else if (effect.trigger != Trigger::Play && effect.trigger != Trigger::Wounded && face.attack)
            face.keywords |= bitOf(Keyword::Trigger);
    }
    illustrate(face, pack, card);
    return face;
}

CardFace CardFace::of(const Pack &pack, const cards::CardWords &words, const Champion &champion)
{
    CardFace face{.type = CardType::Champion,
                  .name = champion.name.isEmpty() ? champion.id : words.textOf(Kind::Champions, champion.name),
                  .kind = words.labelOf(CardType::Champion),
                  .flavour = words.textOf(Kind::Champions, champion.description),
                  .colour = QColor(champion.colour),
                  .health = Stat{champion.health},
                  .armour = champion.armour};
    if (const Card *skill = pack.cards.find(champion.skill))
        face.rules = {{words.nameOf(pack.cards, skill->id) + QString(" (%1):").arg(skill->cost),
                       words.rulesOf(*skill).value(0).body}};
    castFigure(face, pack, champion, {"aga", "astrologer", "hunter", "shaman"});
    return face;
}

void CardFace::become(const cards::Duel &duel, cards::Whereabouts place)
{
    using cards::Zone;
    const cards::Side &side = duel.sides[place.seat];
    const cards::Piece &piece = duel.at(place);
    const cards::Design &design = duel.designOf(piece);
    if (cost && place.zone == Zone::Offer && duel.chooser != cards::unknown)
        cost.reset();
    else if (cost)
        cost = Stat{duel.costOf(piece), design.cost - duel.costOf(piece)};
    if (attack || (place.zone == Zone::Champion && place.seat == duel.seat && side.strengthOf(piece) > 0))
        attack = changed(side.strengthOf(piece), attack ? design.attack : side.strengthOf(piece));
    if (health)
        health = piece.isWounded() ? Stat{std::max(piece.health, 0), -1} : changed(piece.health, design.health);
    armour = place.zone == Zone::Champion ? side.armour : 0;
    isUsed = place.zone == Zone::Skill && piece.count > 0;
    if (place.zone == Zone::Quests)
        counter = QString("%1/%2").arg(std::min(piece.count, design.card->goal)).arg(design.card->goal);

    constexpr int fromItsText = bitOf(Keyword::Aftermath) | bitOf(Keyword::Trigger) | bitOf(Keyword::SpellPower);
    keywords = (piece.has(Keyword::Silenced) ? 0 : keywords & fromItsText) | piece.keywords | piece.auraKeywords;
    if (piece.has(Keyword::Dash) || piece.has(Keyword::Blitz))
        keywords &= ~bitOf(Keyword::Exhausted);
    if (piece.isWounded() && (duel.triggersOf(piece) & bitOf(Trigger::Wounded)) != 0)
        keywords |= bitOf(Keyword::Wounded);
}

} // namespace sefer
