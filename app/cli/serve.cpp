#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/platform/places.h"
#include "app/turns/rulesets.h"
#include "game/online/server.h"
#include "game/online/websockets.h"

#include <sys/resource.h>

namespace sefer::cli {
namespace {

// Each connection is an open file, and the usual limit is 1,024. Gives how many connections that allows.
int allowManyFiles()
{
    constexpr rlim_t spare = 200;
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = std::min<rlim_t>(files.rlim_max, 1 << 20);
    setrlimit(RLIMIT_NOFILE, &files);
    return int(std::max(files.rlim_cur, 2 * spare) - spare);
}

Exit run(const QCommandLineParser &parser)
{
    const auto port = wholeNumber(parser, "port", 0, 65535);
    const auto rooms = wholeNumber(parser, "max-rooms", 1, 1'000'000);
    const auto connections = wholeNumber(parser, "max-connections", 1, 1'000'000);
    const QHostAddress address(parser.value("listen"));
    if (address.isNull())
        printError(CliText::tr("--listen needs an address of this machine, such as 127.0.0.1, or :: for all."));
    if (parser.isSet("cert") != parser.isSet("key"))
        printError(CliText::tr("--cert and --key go together."));
    if (!port || !rooms || !connections || address.isNull() || parser.isSet("cert") != parser.isSet("key"))
        return Exit::BadUsage;
    const auto pack = loadValidPack(packFolder(parser));
    if (!pack)
        return Exit::BadInput;

    const online::Limits limits{.connections = std::min(int(*connections), allowManyFiles()), .rooms = int(*rooms)};
    const auto server =
        online::Server::open(Places::under(parser.value("data-dir")).served(), *pack, allRuleSets(), limits);
    const auto listener = server.and_then([&](const std::unique_ptr<online::Server> &opened) {
        const online::Door door{address == QHostAddress::AnyIPv6 ? QHostAddress::Any : address, quint16(*port),
                                parser.value("cert"), parser.value("key")};
        return online::Listener::open(door, std::bind_front(&online::Server::accept, opened.get()));
    });
    if (!listener) {
        printError(listener.error());
        return Exit::BadInput;
    }
    for (const QString &fault : (*server)->faults())
        printError(fault);
    QUrl url = (*listener)->url();
    url.setHost(address.toString());
    if (parser.isSet("json"))
        printJson({{"url", url.toString()}, {"rooms", (*server)->roomCount()}});
    else
        //: %1 is an address.
        print(CliText::tr("Listening on %1, with %n room(s).", nullptr, (*server)->roomCount()).arg(url.toString()));
    // It needs no orderly end: all that it has told anyone is on the disk.
    return Exit(QCoreApplication::exec());
}

} // namespace

Command serveCommand()
{
    const online::Limits usual;
    return {
        .name = "serve",
        .summary = CliText::tr("Run a server for online play, until it is stopped."),
        .options = {{"listen", CliText::tr("The address to listen on (default: 127.0.0.1, for this machine alone)."),
                     "ADDRESS", "127.0.0.1"},
                    {"port", CliText::tr("The port; 0 for any free one (default: 47650)."), "N",
                     QString::number(online::defaultPort)},
                    {"cert", CliText::tr("The certificate chain for TLS, in PEM."), "FILE"},
                    {"key", CliText::tr("Its private key, in PEM."), "FILE"},
                    {"max-rooms", CliText::tr("The most rooms (default: 5000)."), "N", QString::number(usual.rooms)},
                    {"max-connections", CliText::tr("The most connections (default: 10000)."), "N",
                     QString::number(usual.connections)}},
        .run = run};
}

} // namespace sefer::cli
