#pragma once

#include <QObject>
#include <QStringList>

namespace sefer {

/// The files that the designer is working on: records of one kind, or the pack's manifest.
class Selection : public QObject {
    Q_OBJECT

public:
    const QStringList &files() const { return m_files; }

    void select(const QStringList &files)
    {
        if (std::exchange(m_files, files) != files)
            emit changed();
    }

signals:
    void changed();
    /// Anyone may ask for a file to be shown, at a field such as "enemies[2].unit" or at none.
    void revealWanted(const QString &file, const QString &field);
    /// Or for a sentence to be shown: why an edit was refused.
    void refused(const QString &reason);

private:
    QStringList m_files;
};

} // namespace sefer
