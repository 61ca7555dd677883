#pragma once

#include "app/cards/cardinfos.h"

namespace sefer {

/// Makes a pack's cards ready to be shown.
class CardStudio {
public:
    explicit CardStudio(Pack pack = {});
    ~CardStudio() = default;
    Q_DISABLE_COPY_MOVE(CardStudio)

    const Pack &pack() const { return m_pack; }
    const cards::CardWords &words() const { return m_words; }

    // As printed. A record that the pack lacks lies face down, under its id.
    CardInfo cardOf(const QString &id) const;
    CardInfo championOf(const QString &id) const;
    CardInfo infoOf(const cards::Design &design) const;
    /// As it is now.
    CardInfo infoOf(const cards::Duel &duel, cards::Whereabouts place) const;

    void retranslate() { m_faces.clear(); }

private:
    template<class R>
    CardFace faceOf(const R *record) const;
    CardInfo dress(const QString &key, CardFace face, const Card *card) const;

    Pack m_pack;
    cards::CardWords m_words;
    std::shared_ptr<CardPainter> m_painter;
    mutable QHash<const Record *, CardFace> m_faces;
};

} // namespace sefer
