#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <thread>
#include <vector>

namespace sefer {

/// Hears how many jobs are done, now and then and on any thread. Returning false stops the work.
using Progress = std::function<bool(int done)>;

/// Calls `job(index, worker)` for each index below `count`, on this thread and `threads` - 1 others, until one gives
/// false.
inline void forEachInParallel(int count, int threads, const std::function<bool(int index, int worker)> &job)
{
    std::atomic<int> next = 0;
    const auto work = [&](int worker) {
        for (int index = next++; index < count; index = next++) {
            if (!job(index, worker))
                next = count;
        }
    };
    std::vector<std::jthread> helpers;
    for (int worker = 1; worker < std::min(threads, count); ++worker)
        helpers.emplace_back(work, worker);
    work(0);
}

/// The same, for jobs that neither stop the work nor ask which thread they are on.
inline void runInParallel(size_t count, int threads, const std::function<void(int index)> &job)
{
    forEachInParallel(int(count), threads, [&](int index, int) {
        job(index);
        return true;
    });
}

} // namespace sefer
