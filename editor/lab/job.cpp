#include "editor/lab/job.h"

#include <QCoreApplication>

#include <sys/resource.h>
#include <unistd.h>

namespace sefer {

QThreadPool *labThreads()
{
    // Enough for the jobs that can run at once, so that none waits for another; each spreads its own work over the
    // cores.
    constexpr int mostJobs = 6;
    static auto *const pool = [] {
        auto *threads = new QThreadPool(QCoreApplication::instance());
        threads->setMaxThreadCount(mostJobs);
        return threads;
    }();
    return pool;
}

// Qt's thread priorities do nothing on Linux, short of starving the thread.
void yieldToTheWindow()
{
    constexpr int niceness = 7;
    setpriority(PRIO_PROCESS, gettid(), std::max(niceness, getpriority(PRIO_PROCESS, gettid())));
}

} // namespace sefer
