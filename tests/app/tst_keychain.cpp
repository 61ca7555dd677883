#include "app/online/seattokens.h"
#include "app/play/profileshelf.h"
#include "game/campaign/camp.h"
#include "tests/support/packs.h"
#include "tests/support/process.h"
#include "tests/support/saves.h"

#include <QDir>
#include <QProcess>
#include <QTest>

#include <cstdio>

using namespace sefer;
using namespace sefer::testing;

namespace {

// One start of the game, as a process of its own because a process stays with the first bus that it meets.
// It opens the profile, making it if there is none, and prints what came of that and of the keychain.
int startOnce(const QString &dataDir)
{
    ProfileShelf shelf(Places::under(dataDir));
    shelf.show(builtInPack());
    const auto settles = [](const std::function<bool()> &condition) { return QTest::qWaitFor(condition, 3000); };
    const bool isNew = shelf.profiles().isEmpty();
    if (!isNew && !settles([&] { return shelf.profiles().constFirst().readable; })) {
        std::puts("unreadable");
        return 0;
    }
    const QString unasked = shelf.keyStatus();
    const auto folder =
        isNew ? shelf.create(newProfile(builtInPack(), "Test", 1)) : shelf.open(shelf.profiles().constFirst().folder);
    std::ignore = settles([&] { return shelf.keyStatus() != unasked; });
    std::printf("%s, %s\n", !folder ? "failed" : (isNew ? "created" : "opened"),
                shelf.keyStatus().contains("is in the system keychain") ? "in keychain" : "not in keychain");
    return 0;
}

// Prints a server's token, and whether a file holds it.
int fetchToken(const QString &dataDir)
{
    const Places places = Places::under(dataDir);
    QSettings settings(places.settings(), QSettings::IniFormat);
    SeatTokens tokens(places.tokens(), settings);
    QString token;
    tokens.fetch(QUrl("wss://localhost"), &tokens,
                 [&](const Result<QString> &given) { token = given.value_or("withheld"); });
    const bool hasNoFile = QTest::qWaitFor([&] { return !token.isEmpty() && QDir(places.tokens()).isEmpty(); }, 3000);
    std::printf("%s %s\n", qPrintable(token), hasNoFile ? "no file" : "file");
    return 0;
}

} // namespace

class TestKeychain : public QObject {
    Q_OBJECT

    enum class Desktop { NoBus, NoKeyring, Unlocked, Locked };

    std::optional<QTemporaryDir> home;

    QString keys() const { return home->filePath("sefer/config/keys"); }

    // A bus of its own that starts no service by itself, and a real gnome-keyring whose files are in `home`.
    QString start(Desktop desktop, const QString &task = "--start-once") const
    {
        const QString game = QCoreApplication::applicationFilePath();
        const QStringList arguments{task, home->filePath("sefer")};
        if (desktop == Desktop::NoBus)
            return runProgram(game, arguments, {"DBUS_SESSION_BUS_ADDRESS=disabled:"}).out.trimmed();

        const QString config = home->filePath("bus.conf");
        std::ignore =
            writeFile(config, "<busconfig><type>session</type><listen>unix:dir=" + home->path().toUtf8() + R"(</listen>
            <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
            </busconfig>)");
        const QString script = R"(
            if [ -n "$1" ]; then
                printf secret | gnome-keyring-daemon --foreground --components=secrets $1 >&2 &
                trap 'kill $!; wait' EXIT
                for try in $(seq 200); do
                    dbus-send --print-reply --dest=org.freedesktop.secrets /org/freedesktop/secrets/collection/login \
                        org.freedesktop.DBus.Properties.GetAll string:org.freedesktop.Secret.Collection >&2 && break
                    sleep 0.05
                done
            fi
            shift; "$@")";
        const QString mode =
            desktop == Desktop::NoKeyring ? "" : (desktop == Desktop::Unlocked ? "--unlock" : "--replace");
        const QStringList environment{"HOME=" + home->path(), "XDG_DATA_HOME=" + home->filePath("share"),
                                      "XDG_RUNTIME_DIR=" + home->path(), "GNOME_KEYRING_CONTROL="};
        return runProgram("dbus-run-session",
                          QStringList{"--config-file", config, "sh", "-c", script, "sh", mode, game} + arguments,
                          environment)
            .out.trimmed();
    }

private slots:
    void init() { home.emplace(); }

    void playsWithNoKeychain()
    {
        QCOMPARE(start(Desktop::NoBus), "created, not in keychain");
        QCOMPARE(start(Desktop::NoKeyring), "opened, not in keychain");
    }

    void theKeychainRestoresALostRecoveryCopy()
    {
        QCOMPARE(start(Desktop::Unlocked), "created, in keychain");
        const auto copies = contentsOf(keys());
        QVERIFY(QDir(keys()).removeRecursively());
        QCOMPARE(start(Desktop::Unlocked), "opened, in keychain");
        QCOMPARE(contentsOf(keys()), copies);
    }

    void aTokenMovesIntoTheKeychainAndIsNotReplacedWhileThatIsAway()
    {
        const QString token = start(Desktop::NoBus, "--token").section(' ', 0, 0);
        QCOMPARE(start(Desktop::NoBus, "--token"), token + " file");
        QCOMPARE(start(Desktop::Unlocked, "--token"), token + " no file");
        QCOMPARE(start(Desktop::NoBus, "--token"), "withheld no file");
        QCOMPARE(start(Desktop::Unlocked, "--token"), token + " no file");
    }

    void aWipedKeychainIsRefilled()
    {
        QCOMPARE(start(Desktop::Unlocked), "created, in keychain");
        QVERIFY(!contentsOf(home->filePath("share/keyrings")).isEmpty());
        QVERIFY(QDir(home->filePath("share/keyrings")).removeRecursively());
        QCOMPARE(start(Desktop::Unlocked), "opened, in keychain");
        QVERIFY(QDir(keys()).removeRecursively());
        QCOMPARE(start(Desktop::Unlocked), "opened, in keychain");
    }

    // With nobody to answer it, the keyring's unlock prompt ends as dismissed.
    void aLockedKeychainBlocksNothingAndLosesNothing()
    {
        QCOMPARE(start(Desktop::Unlocked), "created, in keychain");
        QCOMPARE(start(Desktop::Locked), "opened, not in keychain");

        QVERIFY(QDir(keys()).removeRecursively());
        const auto saves = contentsOf(home->filePath("sefer/saves"));
        QCOMPARE(start(Desktop::Locked), "unreadable");
        QCOMPARE(contentsOf(home->filePath("sefer/saves")), saves);
        QCOMPARE(start(Desktop::Unlocked), "opened, in keychain");
    }
};

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1) == "--start-once")
        return startOnce(arguments.value(2));
    if (QCoreApplication::arguments().value(1) == "--token")
        return fetchToken(QCoreApplication::arguments().value(2));
    TestKeychain test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_keychain.moc"
