#include "app/platform/epolldispatcher.h"
#include "game/tactics/tactics.h"
#include "game/turns/computer.h"
#include "tests/bench/bench.h"
#include "tests/support/network.h"
#include "tests/support/packs.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QFile>
#include <QJsonDocument>

#include <deque>
#include <ranges>
#include <sys/resource.h>

using namespace std::chrono_literals;

namespace sefer::bench {
namespace {

using namespace online;

constexpr int matchCount = 2000;
constexpr int seconds = 90;

struct Script {
    QString map;
    std::vector<turns::Entry> entries;
};

// Tactics lists no legal commands, so its players follow matches that the computer has played.
std::vector<Script> tacticsScripts()
{
    std::vector<Script> scripts;
    for (const Map *map : mapsOf(testing::builtInPack())) {
        if (map->players.size() != 2)
            continue;
        const turns::Terms terms{tactics::rules().setupOf(testing::builtInPack(), map->id).value(),
                                 1,
                                 {turns::Player::Regular, turns::Player::Regular}};
        turns::Match match = turns::Match::begin(tactics::rules(), terms).value();
        turns::playComputers(match);
        scripts.push_back({map->id, match.log()});
    }
    return scripts;
}

// Two clients in a room, who play at random, and again when a match ends.
class Pair {
public:
    Pair(const QUrl &url, int index, const QString &game, const Script *script, std::vector<double> &replies)
        : m_script(script)
        , m_replies(replies)
        , m_random{std::uint64_t(index)}
    {
        for (int seat = 0; seat < 2; ++seat) {
            m_links[seat] = dial(url);
            QObject::connect(m_links[seat].get(), &Connection::received, std::bind_front(&Pair::hear, this, seat));
            QObject::connect(m_links[seat].get(), &Connection::closed, [this] { ++faults; });
            QObject::connect(m_links[seat].get(), &Connection::opened, [=, this] {
                const QString name = QString("%1-%2").arg(index).arg(seat);
                say(seat, "hello",
                    {{"protocol", protocolVersion}, {"name", name}, {"token", name.leftJustified(32, '#')}});
                if (++m_opened == 2)
                    say(0, "create",
                        {{"game", game}, {"map", script ? script->map : QString()}, {"turn_seconds", 180}});
            });
        }
    }

    bool hasBegun() const { return !m_standing[1].isEmpty(); }

    void move()
    {
        const int position = m_standing[0]["position"].toInt();
        const int seat = m_standing[0].value("to_act")[0].toInt(-1);
        if (seat < 0 || m_sent.isValid() || m_standing[1].value("position") != position
            || m_standing[0].value("match") != m_standing[1].value("match"))
            return;
        const QJsonObject &standing = m_standing[seat];
        const QJsonArray legal = standing["legal"].toArray();
        const QString command =
            m_script ? m_script->entries[position].command : legal[qsizetype(m_random.below(legal.size()))].toString();
        m_sent.start();
        say(seat, "play", {{"match", standing["match"]}, {"number", standing["number"]}, {"command", command}});
    }

    int faults = 0;

private:
    void say(int seat, const char *type, const QJsonObject &fields = {})
    {
        m_links[seat]->send(formatMessage(type, fields));
    }

    void hear(int seat, const QByteArray &bytes)
    {
        QJsonObject message = QJsonDocument::fromJson(bytes).object();
        const QString type = message.value("type").toString();
        faults += int(type == "refused");
        if (type == "ack") {
            m_replies.push_back(double(m_sent.nsecsElapsed()) / 1e6);
            m_sent.invalidate();
        } else if (type == "room" && !std::exchange(m_joined[seat], true)) {
            say(seat, "ready");
            if (seat == 0)
                say(1, "join", {{"code", message.value("code")}});
        } else if (type == "match" || type == "played") {
            message.remove("setup");
            m_standing[seat] = message;
            if (message.contains("outcome"))
                say(seat, "ready");
        }
    }

    const Script *m_script;
    std::vector<double> &m_replies;
    Random m_random;
    std::array<Link, 2> m_links;
    std::array<QJsonObject, 2> m_standing;
    std::array<bool, 2> m_joined{};
    int m_opened = 0;
    QElapsedTimer m_sent;
};

void load(const QUrl &url)
{
    const std::vector<Script> scripts = tacticsScripts();
    std::vector<double> replies;
    std::deque<Pair> pairs;
    QEventLoop loop;
    QElapsedTimer clock;
    qint64 moved = 0;
    QTimer tick;
    tick.setTimerType(Qt::PreciseTimer);
    QObject::connect(&tick, &QTimer::timeout, [&] {
        const int index = int(pairs.size());
        if (index < matchCount && (index < 20 || pairs[index - 20].hasBegun())) {
            const QString game = std::array{"tactics", "cards", "fitchneil", "tron"}.at(index % 4);
            pairs.emplace_back(url, index, game, game == "tactics" ? &scripts[index / 4 % scripts.size()] : nullptr,
                               replies);
        } else if (!clock.isValid() && index == matchCount && std::ranges::all_of(pairs, &Pair::hasBegun)) {
            clock.start();
        }
        for (; clock.isValid() && moved < clock.elapsed() * matchCount / 1000; ++moved)
            pairs[moved % matchCount].move();
        if (moved >= qint64(seconds) * matchCount)
            loop.quit();
    });
    tick.start(1ms);
    loop.exec();

    std::ranges::sort(replies);
    reportAtLeast("commands acknowledged, in 2,000 matches", double(replies.size()) / seconds, "a second",
                  0.99 * matchCount);
    report("the median reply", replies[replies.size() / 2], "ms");
    reportAtMost("the 99th percentile", replies[replies.size() * 99 / 100], "ms", 20);
    report("the slowest", replies.back(), "ms");
    reportAtMost("refusals and lost links",
                 std::ranges::fold_left(pairs | std::views::transform(&Pair::faults), 0, std::plus()), "", 0);
}

} // namespace

void server()
{
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    qputenv("SEFER_PROGRAM", SEFER_PROGRAM);
    const testing::ServerProcess served;
    const std::unique_ptr<QThread> clients(QThread::create(load, served.url));
    clients->setEventDispatcher(new EpollDispatcher);
    clients->start();
    clients->wait();
    QFile status(QString("/proc/%1/status").arg(served.process.processId()));
    std::ignore = status.open(QIODevice::ReadOnly);
    const QString peak = QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0);
    reportAtMost("the server's peak memory", peak.toDouble() / 1024, "MB", 500);
}

} // namespace sefer::bench
