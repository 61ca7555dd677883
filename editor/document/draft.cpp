#include "editor/document/draft.h"

#include "game/content/jsonfile.h"

#include <QRegularExpression>

namespace sefer {

QJsonObject Draft::json(const QString &file) const
{
    return m_json.value(file, m_document.live().json(file).value_or(QJsonObject()));
}

void Draft::set(const QString &file, const QJsonObject &json)
{
    if (m_document.live().json(file) || !m_document.live().isTaken(file)) {
        m_json.insert(file, json);
        m_changes.remove(file);
    }
}

void Draft::setValue(const QString &file, const QString &path, const QJsonValue &value)
{
    set(file, withValue(json(file), path, value));
}

void Draft::setBytes(const QString &file, const QByteArray &bytes)
{
    m_changes.insert(file, bytes);
}

void Draft::remove(const QString &file)
{
    m_json.remove(file);
    m_changes.insert(file, std::nullopt);
}

bool Draft::isFree(Kind kind, const QString &id) const
{
    if (!m_renames.contains(kind))
        withTable(m_document.pack(), kind, [&](const auto &table) { m_renames.insert(kind, table.renames()); });
    const QString file = fileOf(kind, id);
    return !findRecord(m_document.pack(), kind, id) && !m_document.live().isTaken(file) && !m_json.contains(file)
           && !m_renames[kind].contains(id);
}

QString Draft::freeId(Kind kind, const QString &wanted) const
{
    static const QRegularExpression counter("-\\d+$");
    const QString stem = isValidId(wanted) ? QString(wanted).remove(counter).left(56) : keyOf(kind);
    QString id = wanted;
    for (int number = 2; !isValidId(id) || !isFree(kind, id); ++number)
        id = stem + '-' + QString::number(number);
    return id;
}

void Draft::commit(const QString &name, Document::Gesture gesture)
{
    // A file whose meaning is the same keeps its own layout.
    for (const auto [file, json] : std::as_const(m_json).asKeyValueRange()) {
        if (m_document.live().json(file) != json)
            m_changes.insert(file, formatJson(json));
    }
    m_document.commit(name, m_changes, gesture);
}

} // namespace sefer
