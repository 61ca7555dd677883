#include "app/cli/console.h"

#include "app/cli/command.h"

#include <QJsonDocument>

#include <cstdio>
#include <unistd.h>

namespace sefer::cli {
namespace {

void write(std::FILE *stream, const QByteArray &bytes)
{
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    std::fflush(stream);
}

QByteArray asLine(QString text)
{
    std::ranges::replace_if(
        text, [](QChar c) { return c != '\n' && c.category() == QChar::Other_Control; }, QChar::ReplacementCharacter);
    return text.toUtf8() + '\n';
}

} // namespace

void print(const QString &text)
{
    write(stdout, asLine(text));
}

void printError(const QString &text)
{
    write(stderr, asLine(text));
}

void printProblems(const Problems &problems)
{
    for (const Problem &problem : problems)
        printError((problem.isError() ? CliText::tr("error: %1") : CliText::tr("warning: %1")).arg(problem.toString()));
}

void printJson(const QJsonObject &object)
{
    write(stdout, QJsonDocument(object).toJson());
}

void printTable(const QList<std::pair<QString, QString>> &rows)
{
    qsizetype width = 0;
    for (const auto &[label, value] : rows)
        width = std::max(width, label.size());
    for (const auto &[label, value] : rows)
        print(label.leftJustified(width + 2) + value);
}

void showProgress(int done, int total)
{
    constexpr qint64 width = 40;
    if (!::isatty(STDERR_FILENO))
        return;
    const QByteArray bar = '[' + QByteArray(width * done / total, '#').leftJustified(width, '.') + ']';
    write(stderr, (done < total ? bar : QByteArray(bar.size(), ' ')) + '\r');
}

} // namespace sefer::cli
