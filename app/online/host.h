#pragma once

#include "game/online/server.h"
#include "game/online/websockets.h"

#include <QSettings>

namespace sefer {

/// The server inside the window, which others on the network can reach for as long as this lives.
struct Host {
    /// On the port of the last time if it can, so that the guests of an unfinished match find it again.
    static Result<Host> open(const QString &folder, const Pack &pack, QSettings &settings);

    std::unique_ptr<online::Server> server;
    std::unique_ptr<online::Listener> listener;
    QUrl own; ///< For this window.
    QUrl shared; ///< For the guests.
    bool hasMoved = false; ///< To another port, for this once.
};

} // namespace sefer
