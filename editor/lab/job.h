#pragma once

#include "game/balance/parallel.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace sefer {

QThreadPool *labThreads();
/// Lowers the priority of this thread for good, and of those that it starts.
void yieldToTheWindow();

/// Work off the GUI thread, of which only the latest counts: starting again, stopping or going away cancels the
/// one under way, without waiting for it.
template<class Result>
class Job : public QFutureWatcher<Result> {
public:
    /// `done` is called on this thread, unless the work was cancelled.
    explicit Job(const std::function<void(const Result &)> &done)
    {
        QObject::connect(this, &QFutureWatcherBase::finished, this, [this, done] {
            if (!this->isCanceled())
                done(this->result());
        });
    }
    ~Job() override { this->cancel(); }
    Q_DISABLE_COPY_MOVE(Job)

    /// `work` must own all that it uses.
    void start(const std::function<Result(const Progress &)> &work)
    {
        this->cancel();
        this->setFuture(QtConcurrent::run(labThreads(), [work](QPromise<Result> &promise) {
            yieldToTheWindow();
            promise.addResult(work([&promise](int done) {
                promise.setProgressValue(done);
                return !promise.isCanceled();
            }));
        }));
    }
};

} // namespace sefer
