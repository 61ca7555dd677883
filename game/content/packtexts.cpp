#include "game/content/packtexts.h"

namespace sefer {
namespace {

// Like the notes in the interface's files, it is in English whatever language Sefer runs in.
QString noteFor(const QStringList &places)
{
    constexpr int mostNamed = 3;
    QStringList named;
    for (const QString &place : places.mid(0, mostNamed)) {
        const QString id = place.section('.', 0, -2);
        named.append("The " + place.section('.', -1) + " of " + (id.isEmpty() ? "the campaign" : "“" + id + "”") + '.');
    }
    return named.join(' ') + (places.size() > mostNamed ? " And others." : "");
}

} // namespace

std::vector<Message> messagesOf(const Pack &pack)
{
    std::vector<Message> messages;
    QHash<Message::Key, size_t> indexes;
    const auto add = [&](const QString &context, const Schema &schema, const void *object, const QString &prefix) {
        for (const Field &field : schema) {
            const QString text = field.type == Field::Type::Prose ? field.get(object).toString() : QString();
            if (text.isEmpty())
                continue;
            size_t &index = indexes[{context, text}]; // from 1
            if (index == 0) {
                messages.push_back({context, text});
                index = messages.size();
            }
            messages[index - 1].places.append(prefix + field.key);
        }
    };
    add("pack", schemaOf<Manifest>(), &pack.manifest, {});
    forEachTable(pack, [&]<class R, Kind K>(const Table<R, K> &table) {
        for (const R &record : table)
            add(keyOf(K), schemaOf<R>(), &record, record.id + '.');
    });
    for (Message &message : messages)
        message.note = noteFor(message.places);
    return messages;
}

QMap<QString, QString> translationFilesOf(const PackFiles &files)
{
    QMap<QString, QString> found;
    for (auto file = files.lowerBound(translationFolder);
         file != files.end() && file.key().startsWith(translationFolder); ++file) {
        if (isLanguageCode(languageOf(file.key())))
            found.insert(languageOf(file.key()), file.key());
    }
    return found;
}

QString translationFileOf(const PackFiles &files, const QString &code)
{
    return translationFilesOf(files).value(code, translationFolder + "pack_" + code + ".ts");
}

Result<LinguistFile> updatedTranslation(const LivePack &live, const QString &code)
{
    const QString file = translationFileOf(live.files(), code);
    const std::optional<QByteArray> bytes = contentOf(live.files(), file);
    if (!bytes && live.isTaken(file))
        return failure(live.problemsIn(file).front().message);
    return (bytes ? LinguistFile::parse(*bytes) : LinguistFile()).transform([&](LinguistFile &&present) {
        present.language = present.language.isEmpty() ? code : present.language;
        present.sourceLanguage = live.pack().manifest.sourceLanguage;
        return present.updatedTo(messagesOf(live.pack()));
    });
}

Completeness::Completeness(const std::vector<Message> &messages)
{
    for (const Message &message : messages) {
        if (!message.isRetired())
            ++(message.isUsable() ? finished : message.isOutdated() ? outdated : missing);
    }
}

} // namespace sefer
