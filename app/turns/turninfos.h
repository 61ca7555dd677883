#pragma once

#include <QObject>
#include <QStringList>
#include <QtQml/qqmlregistration.h>

// What the turn-based screens show, as values for QML, with their text in the current language.
namespace sefer {

struct GameInfo {
    Q_GADGET
    QML_VALUE_TYPE(gameInfo)
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QStringList sides MEMBER sides CONSTANT)
    Q_PROPERTY(bool saved MEMBER saved CONSTANT)
    Q_PROPERTY(bool finished MEMBER finished CONSTANT)

public:
    QString key; ///< The rule set's id.
    QString title;
    QStringList sides; ///< The names of the first two seats.
    bool saved = false; ///< Whether a match of it waits.
    bool finished = false; ///< Whether one has ended, and can be watched.
};

struct SeatInfo {
    Q_GADGET
    QML_VALUE_TYPE(seatInfo)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(int player MEMBER player CONSTANT)
    Q_PROPERTY(bool acting MEMBER acting CONSTANT)
    Q_PROPERTY(bool winner MEMBER winner CONSTANT)
    Q_PROPERTY(QString occupant MEMBER occupant CONSTANT)

public:
    QString name;
    int player = 0; ///< A turns::Player: 0 for a person.
    bool acting = false;
    bool winner = false;
    QString occupant; ///< Online, its person's name.
};

} // namespace sefer
