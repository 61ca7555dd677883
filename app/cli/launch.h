#pragma once

#include <QString>

namespace sefer {

/// What the command line asks of the window. Whatever is empty is left to the settings or the platform.
struct Launch {
    QString pack;
    QString dataDir;
    QString language;
    bool editor = false;
};

} // namespace sefer
