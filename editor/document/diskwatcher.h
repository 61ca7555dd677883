#pragma once

#include "editor/document/document.h"
#include "editor/document/pathwatcher.h"

namespace sefer {

/// Says when a document's folder may have changed: once a burst of changes has ended, and on coming back to Sefer.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    explicit DiskWatcher(const Document &document);

signals:
    void stirred();

private:
    void watch();

    const Document &m_document;
    PathWatcher m_watcher;
};

} // namespace sefer
