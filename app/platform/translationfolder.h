#pragma once

#include "game/content/linguistfile.h"
#include "game/content/pack.h"
#include "game/content/problem.h"

namespace sefer {

/// A translator's own Linguist files, which need no checkout: sefer_CODE.ts, and PACK-ID/pack_CODE.ts.
class TranslationFolder {
public:
    explicit TranslationFolder(QString path)
        : m_path(std::move(path))
    {
    }

    /// The languages that Sefer comes with.
    static QStringList shippedLanguages();
    /// Empty if Sefer has none.
    static LinguistFile shipped(const QString &code);

    QString path() const { return m_path; }
    QString interfaceFile(const QString &code) const;
    QString packFile(const QString &packId, const QString &code) const;
    QStringList languages() const;

    /// With Sefer's and the pack's text as it now is. What the file has not translated starts from their own
    /// translation. A file that cannot be read is a failure, so that nothing replaces it.
    Result<LinguistFile> updatedInterface(const QString &code) const;
    Result<LinguistFile> updatedPack(const Pack &pack, const QString &code) const;
    /// Writes both. A failure names the file.
    Result<> update(const Pack &pack, const QString &code) const;

    /// Empty if there is no such file.
    static Result<LinguistFile> read(const QString &file);
    /// Only what the translator has written there, and as finished even if it is not ticked yet.
    static Result<LinguistFile> workIn(const QString &file);

private:
    QString m_path;
};

/// What QTranslator loads, without the messages whose placeholders are broken.
Result<QByteArray> compiled(LinguistFile file);

} // namespace sefer
