#include "game/content/jsonfile.h"

#include "game/content/problem.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <set>

namespace sefer {
namespace {

// Indenting makes a file grow with its depth.
constexpr int maxDepth = 16;

// For text that has parsed. Gives the second occurrence, as a view into `json`.
std::optional<std::string_view> findRepeatedKey(std::string_view json)
{
    std::vector<std::set<std::string_view>> objects;
    std::string_view lastText;
    for (size_t at = 0; at < json.size(); ++at) {
        if (json[at] == '{') {
            objects.emplace_back();
        } else if (json[at] == '}') {
            objects.pop_back();
        } else if (json[at] == '"') {
            const size_t start = ++at;
            while (json[at] != '"')
                at += json[at] == '\\' ? 2 : 1;
            lastText = json.substr(start, at - start);
        } else if (json[at] == ':' && !objects.back().insert(lastText).second) {
            return lastText;
        }
    }
    return {};
}

} // namespace

bool nestsWithin(const QJsonValue &value, int depth)
{
    const auto fits = [depth](const auto &part) { return nestsWithin(part, depth - 1); };
    if (value.isArray())
        return depth > 0 && std::ranges::all_of(value.toArray(), fits);
    if (!value.isObject())
        return true;
    const QJsonObject object = value.toObject();
    return depth > 0 && std::all_of(object.begin(), object.end(), fits);
}

Result<QJsonObject> parseJsonObject(const QByteArray &bytes)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        const QString before = QString::fromUtf8(bytes.left(error.offset));
        //: %1 and %2 are numbers, and %3 is Qt's description of the fault.
        return failure(PackText::tr("Not valid JSON in UTF-8, at line %1, column %2: %3.")
                           .arg(before.count('\n') + 1)
                           .arg(std::max<qsizetype>(before.size() - before.lastIndexOf('\n') - 1, 1))
                           .arg(error.errorString()));
    }
    if (!document.isObject())
        return failure(PackText::tr("Must be an object, in { }."));
    if (!nestsWithin(document.object(), maxDepth))
        return failure(/*: %1 is a number. */ PackText::tr("It is nested more than %1 levels deep.").arg(maxDepth));
    if (const auto key = findRepeatedKey({bytes.constData(), size_t(bytes.size())})) {
        //: %1 is a line's number, %2 a key that is repeated in a JSON object.
        return failure(PackText::tr("“%2” stands twice, the second time at line %1.")
                           .arg(bytes.first(key->data() - bytes.constData()).count('\n') + 1)
                           .arg(QString::fromUtf8(key->data(), qsizetype(key->size()))));
    }
    return document.object();
}

QByteArray formatJson(const QJsonObject &json)
{
    return QJsonDocument(json).toJson();
}

Result<> StoredFormat::write(const QString &path, QJsonObject json) const
{
    return writeFile(path, formatJson(stamped(std::move(json))));
}

Result<QJsonObject> StoredFormat::read(const QString &path, const QString &otherKind) const
{
    return readFile(path, maxBytes).and_then(parseJsonObject).and_then([&](const QJsonObject &json) {
        return upgraded(json, otherKind);
    });
}

QJsonObject StoredFormat::stamped(QJsonObject json) const
{
    json["kind"] = name;
    json["format"] = migrations.currentVersion();
    return json;
}

Result<QJsonObject> StoredFormat::upgraded(const QJsonObject &json, const QString &otherKind) const
{
    const int version = json["format"].toInt();
    if (json["kind"] != name || version < 1)
        return failure(otherKind);
    if (version > migrations.currentVersion())
        return failure(StorageText::tr("The file was made by a newer Sefer."));
    return migrations.upgrade(json, version);
}

} // namespace sefer
