#include "game/content/random.h"
#include "game/storage/autosaver.h"
#include "tests/support/saves.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

#include <cstdio>

using namespace sefer;

namespace {

QJsonObject transaction(int number)
{
    return {{"number", number}, {"padding", QString(20'000, QChar('a' + number % 26))}};
}

// The process that gets killed. It makes transactions as the game does, and prints each as the game would show it.
int saveUntilKilled(const QString &keys, const QString &path)
{
    auto folder = SaveFolder::open(path, {}, Keyring(keys));
    if (!folder)
        return 1;
    int number = folder->save().content["number"].toInt();
    Autosaver saver(std::move(*folder));
    for (const QDeadlineTimer orphaned(30'000); saver.settle() && !orphaned.hasExpired();) {
        saver.submit(transaction(++number));
        std::printf("%d\n", number);
        std::fflush(stdout);
    }
    return 1;
}

} // namespace

class TestCrashes : public QObject {
    Q_OBJECT

private slots:
    void killsLoseAtMostTheLastTransaction()
    {
        const QTemporaryDir root;
        const QString keys = root.filePath("keys");
        Keyring keyring(keys);
        const QString path = SaveFolder::create(root.path(), {.content = transaction(0)}, {}, keyring)->path();
        Random random{7};
        int cutShort = 0;
        for (int kill = 0; kill < 200; ++kill) {
            QProcess game;
            game.start(QCoreApplication::applicationFilePath(), {"--save-until-killed", keys, path});
            QVERIFY2(game.waitForReadyRead(), "the last crash's lock must have cleared");
            if (kill == 0)
                QVERIFY2(!SaveFolder::open(path, {}, keyring), "a running copy must hold the lock");
            QThread::usleep(random.below(20'000));
            game.kill();
            QVERIFY(game.waitForFinished());
            QCOMPARE(game.exitStatus(), QProcess::CrashExit);

            const int shown = game.readAllStandardOutput().trimmed().split('\n').constLast().toInt();
            const auto folder = SaveFolder::open(path, {}, keyring);
            QVERIFY2(folder, qPrintable(folder ? QString() : folder.error()));
            const int saved = folder->save().content["number"].toInt();
            QVERIFY2(saved >= shown - 1, qPrintable(QString("shown %1, saved %2").arg(shown).arg(saved)));
            QCOMPARE(folder->save().content, transaction(saved));
            cutShort += int(saved < shown);
            for (const QString &file : testing::contentsOf(path).keys())
                QVERIFY2(file.endsWith(".save") && readSave(path + '/' + file, {}, keyring), qPrintable(file));
        }
        qInfo("%d of 200 kills fell inside a write", cutShort);
        QVERIFY(cutShort > 0);
    }
};

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1) == "--save-until-killed")
        return saveUntilKilled(arguments.value(2), arguments.value(3));
    TestCrashes test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_crashes.moc"
