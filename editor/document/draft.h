#pragma once

#include "editor/document/document.h"
#include "game/content/jsonedits.h"

namespace sefer {

struct EditText {
    Q_DECLARE_TR_FUNCTIONS(EditText)
};

/// Changes to any number of files, put together and then committed as one step.
class Draft {
public:
    explicit Draft(Document &document)
        : m_document(document)
    {
    }

    /// With the draft's own changes; empty for a file that is not there yet.
    QJsonObject json(const QString &file) const;
    /// A file that is there but could not be read is left as it is.
    void set(const QString &file, const QJsonObject &json);
    /// `path` is as "battle.cell_size". Null removes the key.
    void setValue(const QString &file, const QString &path, const QJsonValue &value);
    void setBytes(const QString &file, const QByteArray &bytes);
    void remove(const QString &file);

    /// Free as an id, as a former id and as a file's name, also within the draft.
    bool isFree(Kind kind, const QString &id) const;
    /// `wanted` if that is free, or else with the lowest number that makes it so.
    QString freeId(Kind kind, const QString &wanted) const;

    void commit(const QString &name, Document::Gesture gesture = 0);

private:
    Document &m_document;
    QHash<QString, QJsonObject> m_json;
    FileChanges m_changes;
    mutable QHash<Kind, QHash<QString, QString>> m_renames;
};

} // namespace sefer
