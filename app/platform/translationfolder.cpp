#include "app/platform/translationfolder.h"

#include "editor/languages/qttools.h"
#include "game/content/packtexts.h"
#include "game/storage/bundle.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

namespace sefer {
namespace {

QStringList languagesIn(const QString &folder)
{
    QStringList codes;
    std::ranges::transform(QDir(folder).entryList({"sefer_*.ts"}), std::back_inserter(codes), languageOf);
    codes.removeIf(std::not_fn(isLanguageCode));
    return codes;
}

QString seedOf(const Message &message)
{
    return QString::fromLatin1(Bundle::hashOf(message.forms.join('\n').toUtf8()).toHex().first(8));
}

// What the translator has left as it came goes on following Sefer's and the pack's own translation.
bool isUntouched(const Message &message)
{
    return message.seed == seedOf(message) && message.state == Message::State::Finished
           && message.translatorsNote.isEmpty();
}

// The messages of `base`, with the translator's own work over them.
Result<LinguistFile> withOwnWork(const QString &file, LinguistFile base)
{
    for (Message &message : base.messages)
        message.seed = message.hasText() ? seedOf(message) : QString();
    return TranslationFolder::read(file).transform([&](LinguistFile &&own) {
        std::erase_if(own.messages, isUntouched);
        own.language = own.language.isEmpty() ? base.language : own.language;
        own.sourceLanguage = base.sourceLanguage;
        return own.updatedTo(base.messages);
    });
}

} // namespace

QStringList TranslationFolder::shippedLanguages()
{
    return languagesIn(":/translations");
}

LinguistFile TranslationFolder::shipped(const QString &code)
{
    return read(":/translations/sefer_" + code + ".ts").value_or(LinguistFile());
}

QString TranslationFolder::interfaceFile(const QString &code) const
{
    return m_path + "/sefer_" + code + ".ts";
}

QString TranslationFolder::packFile(const QString &packId, const QString &code) const
{
    return m_path + '/' + packId + "/pack_" + code + ".ts";
}

QStringList TranslationFolder::languages() const
{
    return languagesIn(m_path);
}

Result<LinguistFile> TranslationFolder::read(const QString &file)
{
    return QFile::exists(file) ? readFile(file, maxPackFileBytes).and_then(LinguistFile::parse) : LinguistFile();
}

Result<LinguistFile> TranslationFolder::workIn(const QString &file)
{
    return read(file).transform([](LinguistFile &&own) {
        std::erase_if(own.messages, [](const Message &message) {
            return isUntouched(message) || message.isRetired() || message.isOutdated() || !message.isWhole();
        });
        for (Message &message : own.messages)
            message.state = Message::State::Finished;
        return std::move(own);
    });
}

Result<LinguistFile> TranslationFolder::updatedInterface(const QString &code) const
{
    std::vector<Message> blanks = shipped("en").messages;
    for (Message &message : blanks) {
        message.forms.clear();
        message.state = Message::State::Unfinished;
    }
    return withOwnWork(interfaceFile(code), LinguistFile{code, "en", shipped(code).messages}.updatedTo(blanks));
}

Result<LinguistFile> TranslationFolder::updatedPack(const Pack &pack, const QString &code) const
{
    LinguistFile base{code, pack.manifest.sourceLanguage, messagesOf(pack)};
    const Translations known = pack.translations.value(code);
    for (Message &message : base.messages) {
        message.forms = {known.value({message.context, message.source})};
        message.state = message.hasText() ? Message::State::Finished : Message::State::Unfinished;
    }
    return withOwnWork(packFile(pack.manifest.id, code), base);
}

Result<> TranslationFolder::update(const Pack &pack, const QString &code) const
{
    const auto write = [](const QString &path, const Result<LinguistFile> &file) {
        return file
            .and_then([&](const LinguistFile &content) {
                const QByteArray bytes = content.write();
                return readFile(path, maxPackFileBytes) == bytes ? Result<>() : writeFile(path, bytes);
            })
            .transform_error([&](const QString &cause) { return Problem{path, {}, cause}.toString(); });
    };
    return write(interfaceFile(code), updatedInterface(code)).and_then([&] {
        return write(packFile(pack.manifest.id, code), updatedPack(pack, code));
    });
}

// By Qt's own tool, which alone knows every language's plural forms.
Result<QByteArray> compiled(LinguistFile file)
{
    std::erase_if(file.messages, [](const Message &message) { return !message.placeholderFault().isEmpty(); });
    if (file.messages.empty())
        return QByteArray();
    const QTemporaryDir scratch;
    return findQtTool("lrelease").and_then([&](const QString &lrelease) {
        return writeFileHastily(scratch.filePath("own.ts"), file.write()).and_then([&]() -> Result<QByteArray> {
            QProcess process;
            process.start(lrelease, {"-silent", scratch.filePath("own.ts")});
            if (!process.waitForFinished() || process.exitCode() != 0)
                return failure(QString::fromLocal8Bit(process.readAllStandardError()).trimmed()
                               + process.errorString());
            return readFile(scratch.filePath("own.qm"), maxPackFileBytes);
        });
    });
}

} // namespace sefer
