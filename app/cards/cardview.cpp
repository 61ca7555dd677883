#include "app/cards/cardview.h"

namespace sefer {

void CardView::setCard(const CardInfo &card)
{
    if (card == m_card)
        return;
    const CardInfo former = std::exchange(m_card, card);
    if (former.face != card.face || former.painter != card.painter)
        update();
    emit cardChanged();
}

double CardView::aspect() const
{
    const QSizeF size = CardPainter::sizeOf(CardForm(m_form));
    return size.height() / size.width();
}

void CardView::paint(QPainter *painter)
{
    if (m_card.painter)
        m_card.painter->paint(*painter, boundingRect(), m_card.face, CardForm(m_form));
}

} // namespace sefer
