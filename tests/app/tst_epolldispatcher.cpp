#include "app/platform/epolldispatcher.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QSocketNotifier>
#include <QTest>
#include <QThread>
#include <QTimer>

#include <ctime>
#include <sys/eventfd.h>
#include <unistd.h>

using namespace std::chrono_literals;

namespace {

void runFor(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

// Readable from the start.
struct Ready {
    Ready() = default;
    ~Ready()
    {
        notifier.setEnabled(false);
        close(descriptor);
    }
    Q_DISABLE_COPY_MOVE(Ready)

    int descriptor = eventfd(1, 0);
    QSocketNotifier notifier{descriptor, QSocketNotifier::Read};
};

} // namespace

class TestEpollDispatcher : public QObject {
    Q_OBJECT

private slots:
    void timersFireInOrderAndNeverEarly()
    {
        QElapsedTimer clock;
        clock.start();
        QList<int> fired;
        for (const int delay : {300, 1, 150})
            QTimer::singleShot(delay, this, [&, delay] { fired.append(clock.elapsed() >= delay ? delay : -1); });
        QTimer stopped;
        stopped.callOnTimeout([&] { fired.append(0); });
        stopped.start(5s);
        QVERIFY(stopped.remainingTime() > 0 && stopped.remainingTime() <= 5000);
        stopped.start(1ms);
        stopped.stop();
        runFor(400ms);
        QCOMPARE(fired, QList<int>({1, 150, 300}));
    }

    void aTimerDoesNotFireWithinItself()
    {
        int depth = 0;
        int deepest = 0;
        QTimer timer;
        timer.callOnTimeout([&] {
            deepest = std::max(deepest, ++depth);
            runFor(10ms);
            --depth;
        });
        timer.start(1ms);
        runFor(50ms);
        QCOMPARE(deepest, 1);
    }

    void anIdleLoopSleeps()
    {
        const std::clock_t before = std::clock();
        runFor(300ms);
        QVERIFY(std::clock() - before < CLOCKS_PER_SEC / 10);
    }

    void anotherThreadWakesIt()
    {
        for (int round = 0; round < 500; ++round) {
            QEventLoop loop;
            QTimer::singleShot(20s, &loop, [&] { loop.exit(1); });
            const std::unique_ptr<QThread> other(
                QThread::create([&] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit); }));
            other->start();
            const int code = loop.exec();
            other->wait();
            QCOMPARE(code, 0);
        }
    }

    void aNotifierMayDeleteAnotherAndItsNumberBeUsedAgain()
    {
        std::array<std::optional<Ready>, 2> pair;
        int heard = 0;
        for (int round = 1; round <= 3; ++round) {
            for (const int index : {0, 1}) {
                pair.at(index).reset();
                connect(&pair.at(index).emplace().notifier, &QSocketNotifier::activated, [&, index] {
                    ++heard;
                    pair.at(1 - index).reset();
                    pair.at(index)->notifier.setEnabled(false);
                });
            }
            runFor(5ms);
            QCOMPARE(heard, round);
        }
    }

    void whatIsLeftForLaterIsDeleted()
    {
        const QPointer object = new QObject;
        QTimer::singleShot(0, object, &QObject::deleteLater);
        QEventLoop loop;
        connect(object, &QObject::destroyed, &loop, &QEventLoop::quit);
        QTimer::singleShot(20s, &loop, &QEventLoop::quit);
        loop.exec();
        QVERIFY(!object);
    }
};

int main(int argc, char **argv)
{
    QCoreApplication::setEventDispatcher(new sefer::EpollDispatcher);
    const QCoreApplication application(argc, argv);
    TestEpollDispatcher test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_epolldispatcher.moc"
