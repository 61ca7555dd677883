#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

// What the online screen shows, as values for QML, with their text in the current language.
namespace sefer {

struct RoomInfo {
    Q_GADGET
    QML_VALUE_TYPE(roomInfo)
    Q_PROPERTY(QString code MEMBER code CONSTANT)
    Q_PROPERTY(QString game MEMBER game CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString detail MEMBER detail CONSTANT)
    Q_PROPERTY(bool open MEMBER open CONSTANT)
    Q_PROPERTY(bool playing MEMBER playing CONSTANT)
    Q_PROPERTY(bool owned MEMBER owned CONSTANT)
    Q_PROPERTY(bool ready MEMBER ready CONSTANT)
    Q_PROPERTY(bool finished MEMBER finished CONSTANT)
    Q_PROPERTY(int seat MEMBER seat CONSTANT)

public:
    QString code; ///< Empty for no room.
    QString game;
    QString title;
    QString detail;
    bool open = false; ///< Whether a seat is free.
    bool playing = false;
    // For the player.
    bool owned = false;
    bool ready = false;
    int seat = -1;
    bool finished = false;
};

struct ChairInfo {
    Q_GADGET
    QML_VALUE_TYPE(chairInfo)
    Q_PROPERTY(QString side MEMBER side CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(int player MEMBER player CONSTANT)
    Q_PROPERTY(bool ready MEMBER ready CONSTANT)
    Q_PROPERTY(bool present MEMBER present CONSTANT)

public:
    QString side;
    QString name; ///< Empty unless a person has the seat.
    int player = 0;
    bool ready = false;
    bool present = false;
};

struct MapChoice {
    Q_GADGET
    QML_VALUE_TYPE(mapChoice)
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)

public:
    QString key;
    QString name;
};

} // namespace sefer
