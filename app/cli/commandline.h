#pragma once

#include "app/cli/launch.h"

#include <variant>

namespace sefer::cli {

/// Runs the command that the arguments name and gives its exit code; or, if they name none, gives what the
/// window should open with. No application object may exist yet.
std::variant<int, Launch> run(int argc, char **argv);

} // namespace sefer::cli
