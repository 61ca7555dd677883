#pragma once

#include "app/play/infos.h"

#include <QColor>

// What the screens of tactics show, as values for QML, with their text in the current language.
namespace sefer {

struct ScenarioInfo {
    Q_GADGET
    QML_VALUE_TYPE(scenarioInfo)
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString detail MEMBER detail CONSTANT)
    Q_PROPERTY(bool won MEMBER won CONSTANT)

public:
    QString key; ///< The map's id.
    QString name;
    QString detail;
    bool won = false;
};

struct SideInfo {
    Q_GADGET
    QML_VALUE_TYPE(sideInfo)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)
    Q_PROPERTY(int team MEMBER team CONSTANT)
    Q_PROPERTY(int player MEMBER player CONSTANT)
    Q_PROPERTY(int soldiers MEMBER soldiers CONSTANT)
    Q_PROPERTY(int score MEMBER score CONSTANT)
    Q_PROPERTY(bool acting MEMBER acting CONSTANT)
    Q_PROPERTY(bool horde MEMBER horde CONSTANT)

public:
    QString name;
    QColor colour;
    int team = 0;
    int player = 0; ///< A turns::Player: 0 for a person.
    int soldiers = 0;
    int score = 0; ///< Its team's.
    bool acting = false;
    bool horde = false; ///< In a skirmish that is being set up.
};

struct OrderInfo {
    Q_GADGET
    QML_VALUE_TYPE(orderInfo)
    Q_PROPERTY(int order MEMBER order CONSTANT)
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(QUrl picture MEMBER picture CONSTANT)
    Q_PROPERTY(sefer::Tip tip MEMBER tip CONSTANT)
    Q_PROPERTY(int rest MEMBER rest CONSTANT)
    Q_PROPERTY(bool ready MEMBER ready CONSTANT)
    Q_PROPERTY(bool chosen MEMBER chosen CONSTANT)

public:
    int order = 0;
    QString key; ///< The ability's id.
    QUrl picture;
    Tip tip;
    int rest = 0;
    bool ready = false;
    bool chosen = false;
};

struct RecapLine {
    Q_GADGET
    QML_VALUE_TYPE(recapLine)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)
    Q_PROPERTY(int seat MEMBER seat CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)

public:
    QColor colour;
    int seat = 0;
    QString text;
};

} // namespace sefer
