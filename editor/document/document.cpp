#include "editor/document/document.h"

#include <QFileInfo>

namespace sefer {

class Document::Edit : public QUndoCommand {
public:
    Edit(Document &document, const QString &name, FileChanges after, Gesture gesture)
        : QUndoCommand(name)
        , m_document(document)
        , m_after(std::move(after))
        , m_gesture(gesture)
    {
        for (auto file = m_after.keyBegin(); file != m_after.keyEnd(); ++file)
            m_before.insert(*file, contentOf(document.live().files(), *file));
    }

    void undo() override { m_document.apply(m_before); }
    void redo() override { m_document.apply(m_after); }
    int id() const override { return m_gesture == 0 ? -1 : m_gesture; }

    bool mergeWith(const QUndoCommand *other) override
    {
        const auto &later = static_cast<const Edit &>(*other);
        FileChanges before = later.m_before;
        before.insert(m_before);
        m_before = before;
        m_after.insert(later.m_after);
        setObsolete(m_before == m_after);
        return true;
    }

private:
    Document &m_document;
    FileChanges m_before;
    FileChanges m_after;
    Gesture m_gesture;
};

Document::Document(StoredPack stored)
    : m_stored(std::move(stored))
    , m_live(read(m_stored.files))
{
    recount();
}

Result<std::unique_ptr<Document>> Document::open(const QString &path)
{
    StoredPack stored = readPack(path);
    if (const auto refusal = whyNotAPack(stored, path))
        return failure(refusal->toString());
    std::unique_ptr<Document> document(new Document(std::move(stored)));
    document->markPublished();
    return document;
}

std::unique_ptr<Document> Document::create(const PackFiles &files)
{
    return std::unique_ptr<Document>(new Document({files}));
}

LivePack Document::read(const PackFiles &files) const
{
    // Named by their content, so that nothing which caches a picture by its path can show a stale one.
    const auto mirror = [folder = m_artMirror.path()](const QString &file, const QByteArray &bytes) {
        QFile copy(folder + '/' + Bundle::hashOf(bytes).toHex() + '.' + QFileInfo(file).suffix());
        if (copy.open(QIODevice::WriteOnly | QIODevice::NewOnly))
            copy.write(bytes);
        return copy.fileName();
    };
    return LivePack({.files = files, .unread = m_stored.unread, .folder = m_stored.folder}, mirror);
}

void Document::commit(const QString &name, FileChanges changes, Gesture gesture)
{
    changes.removeIf(
        [this](const FileChanges::iterator &change) { return contentOf(m_live.files(), change.key()) == *change; });
    if (!changes.isEmpty())
        m_history.push(new Edit(*this, name, std::move(changes), gesture));
}

void Document::apply(const FileChanges &changes)
{
    const bool wasModified = isModified();
    const bool structural = m_live.apply(changes);
    for (const auto [file, bytes] : changes.asKeyValueRange()) {
        if (contentOf(m_stored.files, file) == bytes)
            m_unsaved.remove(file);
        else
            m_unsaved.insert(file);
    }
    emit changed({changes.keys(), structural});
    if (wasModified != isModified())
        emit savedStateChanged();
}

FileChanges Document::unsavedChanges() const
{
    FileChanges changes;
    for (const QString &file : m_unsaved)
        changes.insert(file, contentOf(m_live.files(), file));
    return changes;
}

void Document::recount()
{
    const QStringList files = changesBetween(m_stored.files, m_live.files()).keys();
    m_unsaved = {files.begin(), files.end()};
    emit savedStateChanged();
}

Result<> Document::save()
{
    return savePack(folder(), m_stored.files, unsavedChanges()).transform([this] { markSaved(folder()); });
}

Result<> Document::saveAs(const QString &newFolder)
{
    return createPack(m_live.files(), newFolder).transform([&] {
        markSaved(newFolder);
        m_stored.stamps.clear();
        if (!std::exchange(m_stored.unread, {}).empty())
            retranslate();
    });
}

void Document::markSaved(const QString &newFolder)
{
    for (const QString &file : std::exchange(m_unsaved, {}))
        m_stored.stamps.remove(file);
    m_stored.files = m_live.files();
    m_stored.folder = newFolder;
    markPublished();
    m_history.setClean(); // so that no later edit merges into one from before the save
    emit savedStateChanged();
}

void Document::markPublished()
{
    m_published.unite({m_live.files().keyBegin(), m_live.files().keyEnd()});
}

Bundle Document::unsavedWork() const
{
    Bundle work = folder().isEmpty() ? bundleOf({}, changesBetween({}, m_live.files()))
                                     : bundleOf(m_stored.files, unsavedChanges());
    work.note = folder();
    return work;
}

FileChanges Document::recover(const Bundle &work)
{
    FileChanges sound;
    FileChanges clashing;
    for (const auto [file, bytes] : work.changes.asKeyValueRange()) {
        const auto stored = contentOf(m_stored.files, file);
        if (roleOf(file) != FileRole::Foreign && stored != bytes)
            (Bundle::hashOf(stored) == work.formerHashes.value(file) ? sound : clashing).insert(file, bytes);
    }
    //: A step to undo.
    commit(tr("Recover unsaved work"), sound);
    markPublished(); // it may have been exported
    return clashing;
}

FileChanges Document::reload()
{
    if (folder().isEmpty())
        return {};
    StoredPack now = readPack(folder(), m_stored);
    // A folder that has gone, or been emptied for a moment, is no reason to empty the document.
    if (whyNotAPack(now, folder()))
        return {};

    FileChanges sound;
    FileChanges clashing;
    const FileChanges outside = changesBetween(m_stored.files, now.files);
    if (!outside.isEmpty())
        emit aboutToReload();
    for (const auto [file, bytes] : outside.asKeyValueRange())
        (m_unsaved.contains(file) && contentOf(m_live.files(), file) != bytes ? clashing : sound).insert(file, bytes);
    const bool unreadChanged = now.unread != m_stored.unread;
    m_stored = std::move(now);
    //: A step to undo.
    commit(tr("Reload from the disk"), sound);
    if (unreadChanged)
        retranslate();
    if (!outside.isEmpty()) {
        recount();
        markPublished();
    }
    return clashing;
}

void Document::retranslate()
{
    m_live = read(m_live.files());
    emit changed({.structural = true});
}

} // namespace sefer
