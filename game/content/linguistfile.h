#pragma once

#include "game/storage/files.h"

#include <QStringList>

#include <vector>

namespace sefer {

/// Stands between the longer and shorter variants of one translation.
inline constexpr QChar variantSeparator(0x9C);

struct Message {
    /// The last two are what the first two become once nothing has their source any more.
    enum class State { Unfinished, Finished, Obsolete, Vanished };
    using Key = std::pair<QString, QString>;

    /// The same for the same message in any language's file.
    Key key() const { return {context, source + '\n' + disambiguation}; }
    bool hasText() const { return !forms.join(QString()).isEmpty(); }
    bool isWhole() const { return !forms.isEmpty() && !forms.contains(QString()); }
    bool isUsable() const { return state == State::Finished && isWhole(); }
    bool isRetired() const { return state >= State::Obsolete; }
    /// It was translated from a source that has changed since.
    bool isOutdated() const { return state == State::Unfinished && !formerSource.isEmpty() && hasText(); }
    /// How its translation's %1, %n and a progress bar's %p differ from its source's; empty if they do not.
    QString placeholderFault() const;

    QString context;
    QString source;
    QString disambiguation;
    QString note; ///< For the translator.
    QStringList places; ///< The fields of a pack that have this text, by which it is known again once that changes.
    bool isPlural = false;

    State state = State::Unfinished;
    QStringList forms; ///< The translation, or one for each plural form.
    QString formerSource;
    QString translatorsNote;
    QString seed; ///< In a translator's own file, a hash of the translation that it started from.
};

/// A .ts file, as Qt Linguist saves it.
struct LinguistFile {
    static Result<LinguistFile> parse(const QByteArray &bytes);
    QByteArray write() const;

    /// With exactly these messages, each keeping its translation. One whose source has changed keeps it too, as
    /// unfinished. Translations that nothing wants are kept, for Linguist to suggest.
    LinguistFile updatedTo(std::vector<Message> wanted) const;

    QString language;
    QString sourceLanguage;
    std::vector<Message> messages;
};

/// Such as "tr" or "pt_BR", and not the longer "tur".
bool isLanguageCode(const QString &code);
/// In that language itself.
QString languageName(const QString &code);
/// Of a file such as "translations/pack_pt_BR.ts".
QString languageOf(const QString &file);

} // namespace sefer
