#pragma once

#include <QJsonObject>
#include <QStringList>

namespace sefer::testing {

struct Finished {
    QJsonObject json() const;

    int exitCode = -1; ///< -1 after a crash.
    QString out;
    QString err;
};

Finished runProgram(const QString &program, const QStringList &arguments, const QStringList &environment = {});
/// The built program.
Finished runSefer(const QStringList &arguments, const QStringList &environment = {});

} // namespace sefer::testing
