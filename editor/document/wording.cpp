#include "editor/document/wording.h"

#include <QLocale>

namespace sefer {

QString labelOf(const Field &field)
{
    return QCoreApplication::translate("Field", field.label);
}

QString labelOf(Kind kind)
{
    const std::array labels{Wording::tr("Units"),      Wording::tr("Equipment"), Wording::tr("Stat curves"),
                            Wording::tr("Formations"), Wording::tr("Levels"),    Wording::tr("Chapters")};
    return labels.at(size_t(kind));
}

QString choiceLabel(const QString &key)
{
    static const QHash<QString, const char *> labels{
        {"melee", QT_TRANSLATE_NOOP("Wording", "Melee")},    {"ranged", QT_TRANSLATE_NOOP("Wording", "Ranged")},
        {"helmet", QT_TRANSLATE_NOOP("Wording", "Helmet")},  {"vest", QT_TRANSLATE_NOOP("Wording", "Vest")},
        {"pants", QT_TRANSLATE_NOOP("Wording", "Trousers")}, {"weapon", QT_TRANSLATE_NOOP("Wording", "Weapon")},
        {"shield", QT_TRANSLATE_NOOP("Wording", "Shield")},  {"natural", QT_TRANSLATE_NOOP("Wording", "As drawn")},
        {"swing", QT_TRANSLATE_NOOP("Wording", "Swing")},    {"thrust", QT_TRANSLATE_NOOP("Wording", "Thrust")},
        {"bow", QT_TRANSLATE_NOOP("Wording", "Bow")},        {"gun", QT_TRANSLATE_NOOP("Wording", "Gun")}};
    return labels.contains(key) ? QCoreApplication::translate("Wording", labels[key]) : key;
}

QString mention(const QStringList &ids)
{
    return ids.size() == 1 ? "“" + ids.constFirst() + "”" : Wording::tr("%n record(s)", nullptr, int(ids.size()));
}

QString numberText(double value)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(std::round(value * 1e6) / 1e6, 'f', QLocale::FloatingPointShortest);
}

QString folded(const QString &text)
{
    QString plain = text.normalized(QString::NormalizationForm_D);
    plain.removeIf([](QChar c) { return c.isMark(); });
    return plain.replace(u'ı', u'i').toCaseFolded();
}

} // namespace sefer
