#pragma once

#include "app/cards/cardinfos.h"
#include "app/render/vectoritem.h"

namespace sefer {

/// A card in one of its forms. Its height follows its width.
class CardView : public sefer::VectorItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sefer::CardInfo card READ card WRITE setCard NOTIFY cardChanged)
    Q_PROPERTY(Form form MEMBER m_form NOTIFY appearanceChanged)
    /// Its height for each unit of width.
    Q_PROPERTY(double aspect READ aspect NOTIFY appearanceChanged)

public:
    /// As in CardForm.
    enum class Form { InHand, OnBoard, Champion, Token, Large };
    Q_ENUM(Form)

    using VectorItem::VectorItem;

    CardInfo card() const { return m_card; }
    void setCard(const CardInfo &card);
    double aspect() const;
    void paint(QPainter *painter) override;

signals:
    void cardChanged();

private:
    CardInfo m_card;
    Form m_form = Form::InHand;
};

} // namespace sefer
