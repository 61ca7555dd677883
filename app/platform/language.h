#pragma once

#include "app/platform/translationfolder.h"

#include <QTranslator>

namespace sefer {

/// Keeps the translators of Qt, Sefer and the open pack, and the default locale, on one language. A text comes from the
/// translator's own files, else from that language as shipped, else from English, and else is shown as it was written.
class Language : public QObject {
    Q_OBJECT

public:
    explicit Language(const QString &translatorsFolder);

    const TranslationFolder &folder() const { return m_folder; }
    /// The codes that Sefer, the translator's folder or the open pack have translations for.
    QStringList available() const;
    /// One that is available, or the pseudo-language.
    bool knows(const QString &code) const;
    /// The first of the system's languages that is available, else English.
    QString ofSystem() const;

    QString code() const { return m_code; }
    /// Also reads the translator's files again.
    void use(const QString &code);
    /// A playtest shows the pack's own translations, and not a translator's copy of them.
    void usePack(const Pack &pack, bool isPlaytest = false);
    /// Why the translator's file is not in use; empty if it is, or if there is none.
    QString fault() const { return m_fault; }

signals:
    void changed();

private:
    class PackTranslator : public QTranslator {
    public:
        QString translate(const char *context, const char *source, const char *, int) const override;
        bool isEmpty() const override { return false; }

        Translations translations;
    };

    class EnglishTranslator : public QTranslator {
    public:
        QString translate(const char *context, const char *source, const char *disambiguation, int n) const override;

        bool isPseudo = false;
    };

    void loadPackTranslations();

    TranslationFolder m_folder;
    QString m_code;
    QString m_fault;
    Pack m_pack;
    bool m_isPlaytest = false;
    QByteArray m_ownMessages;
    QTranslator m_qt;
    EnglishTranslator m_english;
    QTranslator m_shipped;
    QTranslator m_own;
    PackTranslator m_ofPack;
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
