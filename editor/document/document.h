#pragma once

#include "game/content/livepack.h"

#include <QTemporaryDir>
#include <QUndoStack>

namespace sefer {

/// A pack being edited. Every edit is a change of whole files in memory, so one undo command serves them all,
/// and undoing restores the very bytes.
class Document : public QObject {
    Q_OBJECT

public:
    struct Change {
        QStringList files;
        bool structural = false; ///< Records came, went or moved, or problems may have changed anywhere.
    };

    /// Edits with the same gesture, one after another, are one step of the history. 0 is none.
    using Gesture = int;

    /// A folder, or an exported file, which opens as a pack that has no folder yet.
    static Result<std::unique_ptr<Document>> open(const QString &path);
    /// A new pack, which nobody has played.
    static std::unique_ptr<Document> create(const PackFiles &files);

    const LivePack &live() const { return m_live; }
    const Pack &pack() const { return m_live.pack(); }
    QUndoStack &history() { return m_history; }
    /// Empty until the first save.
    QString folder() const { return m_stored.folder; }
    /// As last saved, or as it was opened or made.
    const PackFiles &savedFiles() const { return m_stored.files; }
    bool isModified() const { return !m_unsaved.isEmpty(); }
    /// Whether a player's save may refer to the record in this file.
    bool isPublished(const QString &file) const { return m_published.contains(file); }
    /// All that it now holds may reach players.
    void markPublished();

    Gesture beginGesture() { return ++m_lastGesture; }
    void commit(const QString &name, FileChanges changes, Gesture gesture = 0);

    /// Writes only what has changed. If it fails, the work is still here and still unsaved.
    Result<> save();
    Result<> saveAs(const QString &folder);
    /// All that a crash would lose, with the folder as its note.
    Bundle unsavedWork() const;
    /// Applies such work as one step. Gives the files that it has left out because they have changed on the disk since.
    FileChanges recover(const Bundle &work);

    /// Takes in what has changed on the disk, as one step. Gives the changes that it has left out because they
    /// clash with unsaved edits; until they are committed, a save overwrites them.
    FileChanges reload();

    /// Words the problems afresh, in a new language.
    void retranslate();

signals:
    void changed(const sefer::Document::Change &change);
    /// What is still being typed should be committed now.
    void aboutToReload();
    /// The folder, or whether there is unsaved work.
    void savedStateChanged();

private:
    class Edit;

    explicit Document(StoredPack stored);

    LivePack read(const PackFiles &files) const;
    void apply(const FileChanges &changes);
    FileChanges unsavedChanges() const;
    void recount();
    void markSaved(const QString &folder);

    QTemporaryDir m_artMirror; ///< Pictures are drawn from here, so that unsaved ones show too.
    StoredPack m_stored;
    LivePack m_live;
    QSet<QString> m_unsaved;
    QSet<QString> m_published;
    QUndoStack m_history;
    Gesture m_lastGesture = 0;
};

} // namespace sefer
