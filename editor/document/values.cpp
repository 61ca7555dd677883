#include "editor/document/values.h"

#include "editor/document/edits.h"
#include "editor/document/wording.h"

#include <QJsonArray>

namespace sefer {

std::vector<const Field *> fieldsOf(const QString &file)
{
    std::vector<const Field *> fields;
    for (const Field &field : *schemaOfFile(file)) {
        if (field.key == "formation")
            fields.push_back(&chapterField());
        if (!field.isHidden)
            fields.push_back(&field);
    }
    // Seldom wanted, so last.
    std::ranges::stable_partition(fields, [](const Field *field) { return field->key != "former_ids"; });
    return fields;
}

const Field *findField(const QString &file, const QString &path)
{
    return path == chapterField().key && kindOf(file) == Kind::Levels ? &chapterField()
                                                                      : fieldAt(*schemaOfFile(file), path);
}

QJsonValue valueAt(const Document &document, const QString &file, const QString &path)
{
    const Field *field = findField(file, path);
    if (field == &chapterField()) {
        const Chapter *chapter = chapterOf(document, idsIn(document.pack(), {file}).value(0));
        return chapter ? chapter->id : QString();
    }
    QJsonValue value = document.live().json(file).value_or(QJsonObject());
    for (const QStringView key : QStringView(path).split('.'))
        value = value[key];
    return value.isNull() || value.isUndefined() ? field->defaultValue : value;
}

QJsonValue sharedValueAt(const Document &document, const QStringList &files, const QString &path)
{
    const QJsonValue first = valueAt(document, files.constFirst(), path);
    const auto agrees = [&](const QString &file) { return valueAt(document, file, path) == first; };
    return std::all_of(files.begin() + 1, files.end(), agrees) ? first : QJsonValue::Undefined;
}

Result<> setValue(Document &document, const QStringList &files, const QString &path, const QJsonValue &value,
                  Document::Gesture gesture)
{
    const Field *field = findField(files.constFirst(), path);
    const QStringList ids = idsIn(document.pack(), files);
    if (path == "id" && !ids.isEmpty()) {
        if (files.size() > 1)
            return failure(EditText::tr("Records are renamed one at a time."));
        return renameRecord(document, files.constFirst(), value.toString()).transform([](const QString &) { });
    }
    QStringList differing = files;
    differing.removeIf([&](const QString &file) { return valueAt(document, file, path) == value; });
    if (field == &chapterField()) {
        if (!value.toString().isEmpty() && !document.pack().chapters.find(value.toString()))
            //: %1 is the id that was typed.
            return failure(EditText::tr("There is no chapter “%1”.").arg(value.toString()));
        moveLevels(document, idsIn(document.pack(), differing), value.toString());
        return {};
    }

    const bool isBlank =
        (value.isString() && value.toString().isEmpty()) || (value.isArray() && value.toArray().isEmpty());
    Draft draft(document);
    for (const QString &file : std::as_const(differing))
        draft.setValue(file, path, isBlank ? QJsonValue() : value);
    draft.commit(nameOfChanging(*field, ids), gesture);
    return {};
}

} // namespace sefer
