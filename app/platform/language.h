#pragma once

#include "game/content/pack.h"

#include <QTranslator>

namespace sefer {

/// Keeps the translators of Qt, Sefer and the open pack, and the default locale, on one language.
class Language : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// The codes that Sefer has translations for.
    static QStringList available();
    /// The first of the system's languages that is available, else English.
    static QString ofSystem();

    QString code() const { return m_code; }
    void use(const QString &code);
    void usePack(const Pack &pack);

signals:
    void changed();

private:
    class PackTranslator : public QTranslator {
    public:
        QString translate(const char *context, const char *source, const char *, int) const override;
        bool isEmpty() const override { return false; }

        Translations translations;
        bool installed = false;
    };

    void installPackTranslator();

    QString m_code;
    QHash<QString, Translations> m_packTranslations;
    QTranslator m_qt;
    QTranslator m_sefer;
    PackTranslator m_pack;
};

/// A pack's text in the current language.
QString translated(Kind kind, const QString &source);
QString titleOf(const Pack &pack);

/// A record's name in the current language, or its id if it has none.
template<class R, Kind K>
QString nameOf(const Table<R, K> &, const R &record)
{
    return record.name.isEmpty() ? record.id : translated(K, record.name);
}

} // namespace sefer
