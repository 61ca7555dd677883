#pragma once

#include "game/figures/palette.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace sefer {

/// The palette, for the QML theme to build on.
class Colours : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QColor ink MEMBER m_ink CONSTANT)
    Q_PROPERTY(QColor ivory MEMBER m_ivory CONSTANT)
    Q_PROPERTY(QColor paper MEMBER m_paper CONSTANT)
    Q_PROPERTY(QColor navy MEMBER m_navy CONSTANT)
    Q_PROPERTY(QColor gold MEMBER m_gold CONSTANT)
    Q_PROPERTY(QColor paleGold MEMBER m_paleGold CONSTANT)
    Q_PROPERTY(QColor darkGold MEMBER m_darkGold CONSTANT)
    Q_PROPERTY(QColor red MEMBER m_red CONSTANT)
    Q_PROPERTY(QColor crimson MEMBER m_crimson CONSTANT)
    Q_PROPERTY(QColor saffron MEMBER m_saffron CONSTANT)
    Q_PROPERTY(QColor company MEMBER m_company CONSTANT)
    Q_PROPERTY(QColor horde MEMBER m_horde CONSTANT)
    Q_PROPERTY(QColor empty MEMBER m_empty CONSTANT)
    Q_PROPERTY(QColor disabled MEMBER m_disabled CONSTANT)
    Q_PROPERTY(QColor groundShadow MEMBER m_groundShadow CONSTANT)
    Q_PROPERTY(double lowHealth MEMBER m_lowHealth CONSTANT)
    Q_PROPERTY(QString fontFamily MEMBER m_fontFamily CONSTANT)

public:
    using QObject::QObject;

private:
    QColor m_ink = palette::ink;
    QColor m_ivory = palette::ivory;
    QColor m_paper = palette::paper;
    QColor m_navy = palette::navy;
    QColor m_gold = palette::gold;
    QColor m_paleGold = palette::paleGold;
    QColor m_darkGold = palette::darkGold;
    QColor m_red = palette::red;
    QColor m_crimson = palette::crimson;
    QColor m_saffron = palette::saffron;
    QColor m_company = palette::company;
    QColor m_horde = palette::horde;
    QColor m_empty = palette::empty;
    QColor m_disabled = palette::disabled;
    QColor m_groundShadow = palette::groundShadow;
    double m_lowHealth = palette::lowHealth;
    QString m_fontFamily = palette::fontFamily;
};

} // namespace sefer
