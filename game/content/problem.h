#pragma once

#include <QCoreApplication>
#include <QString>

#include <algorithm>
#include <vector>

namespace sefer {

struct PackText {
    Q_DECLARE_TR_FUNCTIONS(PackText)
};

/// Something wrong in a pack, with its place. A pack with an error cannot be played.
struct Problem {
    enum class Severity { Error, Warning };

    bool operator==(const Problem &) const = default;
    bool isError() const { return severity == Severity::Error; }
    QString toString() const { return (field.isEmpty() ? file : file + ": " + field) + ": " + message; }

    QString file; ///< Relative to the pack's folder.
    QString field; ///< A path such as "enemies[2].unit"; empty for the whole file.
    QString message;
    Severity severity = Severity::Error;
};

using Problems = std::vector<Problem>;

inline bool hasErrors(const Problems &problems)
{
    return std::ranges::any_of(problems, &Problem::isError);
}

} // namespace sefer
