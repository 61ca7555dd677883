#pragma once

#include "game/figures/cardpainter.h"

#include <QUrl>
#include <QtQml/qqmlregistration.h>

// What the card screens show, as values for QML, with their text in the current language.
namespace sefer {

struct CardInfo {
    Q_GADGET
    QML_VALUE_TYPE(cardInfo)
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(bool known READ isKnown CONSTANT)
    Q_PROPERTY(QString name READ name CONSTANT)
    Q_PROPERTY(int cost READ cost CONSTANT)
    Q_PROPERTY(QColor colour READ colour CONSTANT)
    Q_PROPERTY(QString summary MEMBER summary CONSTANT)
    /// Each word that needs explaining, followed by what it means.
    Q_PROPERTY(QStringList glossary MEMBER glossary CONSTANT)
    Q_PROPERTY(int copies MEMBER copies CONSTANT)
    Q_PROPERTY(int allowed MEMBER allowed CONSTANT)

public:
    bool operator==(const CardInfo &) const = default;
    bool isKnown() const { return face.type.has_value(); }
    QString name() const { return face.name; }
    int cost() const { return face.cost ? face.cost->value : 0; }
    QColor colour() const { return face.colour; }

    QString key; ///< In a duel, its piece's id, which is its pick; and else its record's.
    CardFace face;
    QString summary; ///< All of it in words, for screen readers.
    QStringList glossary;
    // In the deck that is being built.
    int copies = 0;
    int allowed = 0;
    std::shared_ptr<CardPainter> painter; ///< Null for no card at all.
};

struct DuelSideInfo {
    Q_GADGET
    QML_VALUE_TYPE(duelSideInfo)
    Q_PROPERTY(int seat MEMBER seat CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(bool acting MEMBER acting CONSTANT)
    Q_PROPERTY(int deck MEMBER deck CONSTANT)
    Q_PROPERTY(int mana MEMBER mana CONSTANT)
    Q_PROPERTY(int crystals MEMBER crystals CONSTANT)
    Q_PROPERTY(int locked MEMBER locked CONSTANT)
    Q_PROPERTY(int owed MEMBER owed CONSTANT)
    Q_PROPERTY(int fatigue MEMBER fatigue CONSTANT)

public:
    int seat = 0;
    QString name; ///< The seat's and its champion's.
    bool acting = false;
    int deck = 0;
    int mana = 0;
    int crystals = 0;
    int locked = 0;
    int owed = 0;
    int fatigue = 0;
};

struct DuelEventInfo {
    Q_GADGET
    QML_VALUE_TYPE(duelEventInfo)
    Q_PROPERTY(QString type MEMBER type CONSTANT)
    Q_PROPERTY(bool far MEMBER far CONSTANT)
    Q_PROPERTY(QString piece MEMBER piece CONSTANT)
    Q_PROPERTY(QString target MEMBER target CONSTANT)
    Q_PROPERTY(int amount MEMBER amount CONSTANT)
    Q_PROPERTY(sefer::CardInfo card MEMBER card CONSTANT)
    Q_PROPERTY(QUrl shot MEMBER shot CONSTANT)

public:
    QString type; ///< Empty for none.
    bool far = false; ///< Whether it is of the side at the top.
    QString piece;
    QString target;
    int amount = 0;
    CardInfo card;
    QUrl shot;
};

struct DeckInfo {
    Q_GADGET
    QML_VALUE_TYPE(deckInfo)
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(bool own MEMBER own CONSTANT)
    Q_PROPERTY(QString fault MEMBER fault CONSTANT)
    Q_PROPERTY(sefer::CardInfo champion MEMBER champion CONSTANT)
    Q_PROPERTY(QList<int> curve MEMBER curve CONSTANT)

public:
    QString key;
    QString name;
    bool own = false; ///< The player's, and not the pack's.
    QString fault; ///< Why it cannot be played.
    CardInfo champion;
    QList<int> curve;
};

} // namespace sefer
