#pragma once

#include "game/figures/artlibrary.h"
#include "game/figures/cardface.h"

#include <QCache>
#include <QImage>

class QPainterPath;

namespace sefer {

/// A card in hand, a unit on the board, a champion's portrait, a round token, and a card to read.
enum class CardForm { Hand, Board, Champion, Token, Large };

/// Draws cards for both tabs, and keeps the pictures that it has drawn. For one thread at a time.
class CardPainter {
public:
    /// The proportions of each form.
    static QSizeF sizeOf(CardForm form);

    void paint(QPainter &painter, const QRectF &area, const CardFace &face, CardForm form);

private:
    void paintCard(QPainter &painter, const CardFace &face, bool isLarge);
    void paintPortrait(QPainter &painter, const CardFace &face, CardForm form);
    void paintToken(QPainter &painter, const CardFace &face);
    void paintBadges(QPainter &painter, const CardFace &face, QPointF first, double size, int most);
    void paintPicture(QPainter &painter, const QPainterPath &window, const CardFace &face, bool isBust);
    QImage pictureOf(const CardFace &face, QSize size, bool isBust);
    void paintPlate(QPainter &painter, const char *plate, QPointF centre, double size,
                    std::optional<CardFace::Stat> stat);
    void paintArt(QPainter &painter, const QString &file, const QRectF &box);

    ArtLibrary m_library;
    QCache<QString, QImage> m_pictures{48 << 20};
};

} // namespace sefer
