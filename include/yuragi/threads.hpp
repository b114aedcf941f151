// A job system made of std::thread, for `fill_parallel`. Opt-in, since some platforms link threads
// separately.
#pragma once
#include <atomic>
#include <future>
#include <thread>
#include <vector>

#include "field/parallel.hpp"

YURAGI_BEGIN

/// Runs jobs on `count` threads, the caller's among them; 0 means one for each core. Threads last for one
/// call. An exception from a job, which only a user's own callable can throw, reaches the caller.
struct threads {
    int count = 0;

    template <class Job>
    void operator()(int jobs, const Job& job) const {
        detail::require(count >= 0 && count <= 4096, "threads.count must be within 0..4096");
        const int wanted = count != 0 ? count : static_cast<int>(std::thread::hardware_concurrency());
        std::atomic<int> next = 0;
        const auto work = [&] {
            for (int i = next++; i < jobs; i = next++) job(i);
        };
        std::vector<std::future<void>> others;
        for (int i = 1; i < wanted && i < jobs; ++i) others.push_back(std::async(std::launch::async, work));
        work();
        for (auto& other : others) other.get();
    }
};

YURAGI_END
