#pragma once

#include "game/balance/parallel.h"
#include "game/content/problem.h"

#include <QJsonObject>

// The command line's output. Control characters in a pack's text are replaced, so it cannot drive the terminal.
namespace sefer::cli {

void print(const QString &text);
void printError(const QString &text);
void printProblems(const Problems &problems);
void printJson(const QJsonObject &object);
void printTable(const QList<QStringList> &rows);

/// Draws a bar on standard error, if that is a terminal.
Progress progressTowards(int total);
void clearProgress();

} // namespace sefer::cli
