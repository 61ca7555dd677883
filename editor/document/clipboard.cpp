#include "editor/document/clipboard.h"

#include "editor/document/edits.h"
#include "editor/document/wording.h"
#include "game/content/jsonfile.h"

#include <QCborArray>
#include <QCborMap>
#include <QFileInfo>
#include <QMimeData>

namespace sefer {
namespace {

constexpr QLatin1String mimeType("application/x-sefer-records");

struct Cutting {
    QStringList chosen; ///< What the designer copied.
    QStringList owned; ///< What belongs to those, and so is copied with them.
    PackFiles files; ///< All of these, and what they use.
};

Cutting cut(const Document &document, const QStringList &files)
{
    const Pack &pack = document.pack();
    Cutting cutting{.chosen = files};
    for (QStringList waiting = files; !waiting.isEmpty();) {
        const QString file = waiting.takeFirst();
        const auto bytes = contentOf(document.live().files(), file);
        if (!bytes || cutting.files.contains(file))
            continue;
        cutting.files.insert(file, *bytes);
        for (const Link &link : document.live().linksIn(file)) {
            if (link.field->type == Field::Type::Art) {
                waiting << artFolderOf(link.field->artKind) + link.name + ".svg"
                        << artFolderOf(link.field->artKind) + link.name + ".png";
            } else if (const Record *used = findRecord(pack, link.field->target, link.name);
                       used && link.field->key != "drops_from") {
                waiting.append(used->file);
                if (link.field->target == Kind::Levels || link.field->target == Kind::Formations)
                    cutting.owned.append(used->file);
            }
        }
    }
    return cutting;
}

QStringList paste(Document &document, const Cutting &cutting, const QString &near,
                  QString (*name)(const QStringList &ids))
{
    const Pack &pack = document.pack();
    const QStringList freshFiles = cutting.chosen + cutting.owned;
    const QSet<QString> fresh(freshFiles.begin(), freshFiles.end());
    Draft draft(document);
    QHash<std::pair<int, QString>, QString> newIds;
    QHash<QString, QString> newFiles;
    for (const auto [file, bytes] : cutting.files.asKeyValueRange()) {
        const auto kind = kindOf(file);
        if (roleOf(file) == FileRole::Art) {
            const QString stem = file.chopped(4);
            if (!document.live().isTaken(stem + ".svg") && !document.live().isTaken(stem + ".png"))
                draft.setBytes(file, bytes);
        } else if (auto json = parseJsonObject(bytes); kind && json) {
            const QString id = json->value("id").toString();
            if (!fresh.contains(file) && findRecord(pack, *kind, id))
                continue;
            const QString newId = newIds[{int(*kind), id}] = draft.freeId(*kind, id);
            json->insert("id", newId);
            json->remove("former_ids");
            draft.set(newFiles[file] = fileOf(*kind, newId), *json);
        }
    }
    for (const QString &file : std::as_const(newFiles)) {
        draft.set(file, relinked(*schemaOfFile(file), draft.json(file), [&](const Field &field, const QString &id) {
                      return newIds.value({int(field.target), id}, findRecord(pack, field.target, id) ? id : QString());
                  }));
    }

    QStringList pasted;
    QStringList ids;
    for (const QString &file : cutting.chosen) {
        if (newFiles.contains(file))
            ids.append(QFileInfo(pasted.emplace_back(newFiles[file])).completeBaseName());
    }
    if (!pasted.isEmpty() && kindOf(pasted.constFirst()) == Kind::Levels)
        listLevels(document, draft, ids, near);
    draft.commit(name(ids));
    return pasted;
}

} // namespace

std::unique_ptr<QMimeData> copyRecords(const Document &document, const QStringList &files)
{
    const Cutting cutting = cut(document, files);
    QCborMap contents;
    for (const auto [file, bytes] : cutting.files.asKeyValueRange())
        contents.insert(file, bytes);
    QByteArray text;
    for (const QString &file : files)
        text += cutting.files.value(file);

    auto data = std::make_unique<QMimeData>();
    const QCborArray parts{QCborArray::fromStringList(cutting.chosen), QCborArray::fromStringList(cutting.owned),
                           contents};
    data->setData(mimeType, QCborValue(parts).toCbor());
    data->setText(QString::fromUtf8(text));
    return data;
}

bool holdsRecords(const QMimeData *data)
{
    return data && data->hasFormat(mimeType);
}

QStringList pasteRecords(Document &document, const QMimeData &data, const QString &near)
{
    const QCborArray parts = QCborValue::fromCbor(data.data(mimeType)).toArray();
    Cutting cutting{parts[0].toVariant().toStringList(), parts[1].toVariant().toStringList()};
    for (const auto &[file, bytes] : parts[2].toMap())
        cutting.files.insert(file.toString(), bytes.toByteArray());
    return paste(document, cutting, near, nameOfPasting);
}

QStringList duplicateRecords(Document &document, const QStringList &files)
{
    return paste(document, cut(document, files), files.constLast(), nameOfDuplicating);
}

} // namespace sefer
