#pragma once

#include "game/sheets/import.h"

#include <QTemporaryDir>

namespace sefer::testing {

/// A pack in memory, and a folder for its sheets.
class SheetDesk {
public:
    enum class Take { Safe, Conflicts, Removals };

    explicit SheetDesk(const PackFiles &files);

    QString path(const QString &file = {}) const { return QDir(m_folder.path()).filePath(file); }
    QString read(const QString &file) const;
    void write(const QString &file, const QByteArray &bytes) const;
    /// The first occurrence, which must be there.
    void replace(const QString &file, const QString &before, const QString &after) const;
    void exportTo(const QString &target) const;

    /// As the editor would.
    void set(const QString &file, const QString &key, const QJsonValue &value);
    const Pack &pack() const { return live.pack(); }
    /// As "one: l1 l2 | last: l3".
    QString campaign() const;

    /// Gives the differences, as "change rat.health, conflict bow.damage", or else the errors. It applies those taken.
    QString import(const QString &source, Take take = Take::Safe, const sheets::Import::Options &options = {});
    QString import(const sheets::Outcome<sheets::Workbook> &book, Take take = Take::Safe,
                   const sheets::Import::Options &options = {});

    LivePack live;
    QString notes; ///< Of the last import.

private:
    QTemporaryDir m_folder;
};

QByteArray zipOf(const QMap<QString, QByteArray> &parts);
QByteArray partOf(const QString &zipFile, const QString &part);
/// With these rows in a tab "units". Style 1 is a built-in date format, 2 a custom one, and 3 a custom number format.
QByteArray xlsxWith(const QByteArray &rows);
QByteArray odsWith(const QByteArray &table, const QByteArray &rows);

} // namespace sefer::testing
