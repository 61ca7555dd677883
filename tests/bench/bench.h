#pragma once

#include <QString>

#include <ctime>
#include <functional>

namespace sefer::bench {

struct Timing {
    double cpuSeconds = 0;
    double wallSeconds = 0;
};

inline Timing timed(const std::function<void()> &work)
{
    const auto now = [](clockid_t clock) {
        timespec time{};
        clock_gettime(clock, &time);
        return double(time.tv_sec) + double(time.tv_nsec) * 1e-9;
    };
    const Timing start{now(CLOCK_PROCESS_CPUTIME_ID), now(CLOCK_MONOTONIC)};
    work();
    return {now(CLOCK_PROCESS_CPUTIME_ID) - start.cpuSeconds, now(CLOCK_MONOTONIC) - start.wallSeconds};
}

/// The median, by the clock on the wall.
double millisecondsOf(int runs, const std::function<void(int run)> &work);

void report(const char *what, double value, const char *unit);
/// Also says whether the target is met; the run fails if any is not.
void reportAtLeast(const char *what, double value, const char *unit, double target);
void reportAtMost(const char *what, double value, const char *unit, double target);

void battle();
void editor();
void campaign();
void tuner();
void spreadsheets();
void search();
void strengths();
void table();
void paths();
void commander();
void maps();
void duels();
void server();
void crowd();
void scene();
void frames();
void start();
void memory();

} // namespace sefer::bench
