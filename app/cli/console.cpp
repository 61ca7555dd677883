#include "app/cli/console.h"

#include "app/cli/command.h"

#include <QJsonDocument>

#include <cstdio>
#include <unistd.h>

namespace sefer::cli {
namespace {

constexpr qint64 barWidth = 40;

void write(std::FILE *stream, const QByteArray &bytes)
{
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    std::fflush(stream);
}

// The control characters, and those that turn the direction of what follows.
bool steersTerminal(QChar c)
{
    return c.category() == QChar::Other_Control || (c >= u'\u202A' && c <= u'\u202E')
           || (c >= u'\u2066' && c <= u'\u2069');
}

QByteArray asLine(QString text)
{
    std::ranges::replace_if(text, [](QChar c) { return c != '\n' && steersTerminal(c); }, QChar::ReplacementCharacter);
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
        printError((problem.isError() ? /*: %1 is a problem, with its file and field. */ CliText::tr("error: %1")
                                      : /*: %1 is a problem, with its file and field. */ CliText::tr("warning: %1"))
                       .arg(problem.toString().replace('\n', ' ')));
}

void printJson(const QJsonObject &object)
{
    QString text;
    for (const QChar c : QString::fromUtf8(QJsonDocument(object).toJson())) {
        if (c != '\n' && steersTerminal(c))
            text += QString::asprintf("\\u%04x", c.unicode());
        else
            text += c;
    }
    write(stdout, text.toUtf8());
}

void printTable(const QList<QStringList> &rows)
{
    QHash<qsizetype, qsizetype> widths;
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    for (const QStringList &row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += row[column].leftJustified(widths[column] + 2).replace('\n', ' ');
        print(line.trimmed());
    }
}

Progress progressTowards(int total)
{
    if (!::isatty(STDERR_FILENO))
        return {};
    return [total](int done) {
        write(stderr, '[' + QByteArray(barWidth * done / total, '#').leftJustified(barWidth, '.') + "]\r");
        return true;
    };
}

void clearProgress()
{
    if (::isatty(STDERR_FILENO))
        write(stderr, QByteArray(barWidth + 2, ' ') + '\r');
}

} // namespace sefer::cli
