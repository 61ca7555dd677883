#include "app/online/host.h"

#include "app/turns/rulesets.h"

#include <QNetworkInterface>

namespace sefer {
namespace {

QHostAddress addressOnTheNetwork()
{
    const QList<QHostAddress> all = QNetworkInterface::allAddresses();
    const auto found = std::ranges::find_if(
        all, [](const QHostAddress &one) { return one.isGlobal() && one.protocol() == QAbstractSocket::IPv4Protocol; });
    return found == all.end() ? QHostAddress::LocalHost : *found;
}

} // namespace

Result<Host> Host::open(const QString &folder, const Pack &pack, QSettings &settings)
{
    using namespace online;
    Result<std::unique_ptr<Server>> server =
        Server::open(folder, pack, allRuleSets(), {.connections = 128, .rooms = 16});
    if (!server)
        return failure(server.error());
    const QHostAddress address(settings.value("online/listen", "0.0.0.0").toString());
    const auto listenOn = [&](quint16 port) {
        return Listener::open({address, port}, std::bind_front(&Server::accept, server->get()));
    };
    const int usual = settings.value("online/port", defaultPort).toInt();
    return listenOn(usual)
        .or_else([&](const QString &) { return listenOn(0); })
        .transform([&](std::unique_ptr<Listener> &&listener) {
            const QUrl own = listener->url();
            QUrl shared = own;
            if (address == QHostAddress::AnyIPv4)
                shared.setHost(addressOnTheNetwork().toString());
            if (usual == 0)
                settings.setValue("online/port", own.port());
            return Host{std::move(*server), std::move(listener), own, shared, usual != 0 && own.port() != usual};
        });
}

} // namespace sefer
