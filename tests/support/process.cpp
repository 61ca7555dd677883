#include "tests/support/process.h"

#include <QJsonDocument>
#include <QProcess>

namespace sefer::testing {

QJsonObject Finished::json() const
{
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

Finished runProgram(const QString &program, const QStringList &arguments, const QStringList &environment)
{
    QProcess process;
    process.start("env", environment + QStringList{program} + arguments);
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

Finished runSefer(const QStringList &arguments, const QStringList &environment)
{
    return runProgram(qEnvironmentVariable("SEFER_PROGRAM"), arguments, environment);
}

} // namespace sefer::testing
