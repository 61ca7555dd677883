#include "app/cards/cardstudio.h"

#include "app/platform/language.h"

namespace sefer {
namespace {

QString summaryOf(const CardFace &face)
{
    using cards::DuelText;
    if (!face.type)
        return DuelText::tr("A card, face down");
    QStringList parts{face.name, face.kind};
    if (face.cost)
        parts.append(DuelText::tr("%n mana", nullptr, face.cost->value));
    if (face.attack)
        parts.append(DuelText::tr("%n attack", nullptr, face.attack->value));
    if (face.health)
        parts.append(DuelText::tr("%n health", nullptr, face.health->value));
    if (face.armour > 0)
        parts.append(DuelText::tr("%n armour", nullptr, face.armour));
    for (const cards::Passage &passage : face.rules)
        parts.append((passage.lead + ' ' + passage.body).trimmed());
    return parts.join(", ");
}

// With the numbers that it would deal now.
Card empowered(Card spell, int power)
{
    for (CardEffect &effect : spell.effects)
        (effect.times > 1 ? effect.times : effect.amount) += effect.kind == EffectKind::Damage ? power : 0;
    return spell;
}

} // namespace

CardStudio::CardStudio(Pack pack)
    : m_pack(std::move(pack))
    , m_words(m_pack, translated)
    , m_painter(std::make_shared<CardPainter>())
{
}

template<class R>
CardFace CardStudio::faceOf(const R *record) const
{
    if (record && !m_faces.contains(record))
        m_faces.insert(record, CardFace::of(m_pack, m_words, *record));
    return m_faces.value(record);
}

CardInfo CardStudio::dress(const QString &key, CardFace face, const Card *card) const
{
    CardInfo info{.key = key, .summary = summaryOf(face), .painter = m_painter};
    for (const cards::Passage &entry : m_words.glossaryOf(card, face.keywords & ~cards::bitOf(Keyword::Trigger)))
        info.glossary << entry.lead << entry.body;
    info.face = std::move(face);
    return info;
}

CardInfo CardStudio::cardOf(const QString &id) const
{
    const Card *card = m_pack.cards.find(id);
    return dress(id, card ? faceOf(card) : CardFace{.name = id, .colour = Qt::gray}, card);
}

CardInfo CardStudio::championOf(const QString &id) const
{
    return dress(id, faceOf(m_pack.champions.find(id)), nullptr);
}

CardInfo CardStudio::infoOf(const cards::Design &design) const
{
    return design.champion ? championOf(design.champion->id) : cardOf(design.key);
}

CardInfo CardStudio::infoOf(const cards::Duel &duel, cards::Whereabouts place) const
{
    const cards::Piece &piece = duel.at(place);
    const cards::Design &design = duel.designOf(piece);
    CardFace face = design.champion ? faceOf(design.champion) : faceOf(design.card);
    if (face.type)
        face.become(duel, place);
    const bool isSpell = design.type == CardType::Spell || design.type == CardType::Secret;
    if (const int power = duel.spellPowerOf(place.seat); power > 0 && design.card && isSpell)
        face.rules = m_words.rulesOf(empowered(*design.card, power));
    return dress(QString::number(piece.id), std::move(face), design.card);
}

} // namespace sefer
