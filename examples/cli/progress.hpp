// How far a long job has come.
#pragma once
#include <chrono>
#include <iostream>
#include <mutex>

#include "output.hpp"

namespace tool {

/// Silent for the first second. Then it rewrites one line of a terminal, or adds a line to a log now and
/// then.
class progress {
  public:
    progress(std::uint64_t samples, bool quiet) : total(static_cast<double>(samples)), silent(quiet) {}
    progress(const progress&) = delete;
    progress& operator=(const progress&) = delete;
    ~progress() {
        if (shown && on_terminal) std::cerr << '\r' << std::string(width, ' ') << '\r';
    }

    /// Safe from any thread.
    void add(double samples) {
        using namespace std::chrono_literals;
        const std::scoped_lock lock(mutex);
        done += samples;
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
        if (silent || spent < next) return;
        next = spent + (on_terminal ? 100ms : 5s);
        shown = true;
        std::string line = text(static_cast<int>(100 * done / total), "%, about ",
                                std::llround(std::ceil(spent.count() * (total - done) / done)), " s left");
        if (on_terminal) line.resize(width, ' ');
        std::cerr << (on_terminal ? '\r' + line : line + '\n');
    }

  private:
    static constexpr std::size_t width = 32;

    double total;
    double done = 0;
    bool silent;
    bool shown = false;
    bool on_terminal = isatty(2) != 0;
    std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
    std::chrono::duration<double> next{1};
    std::mutex mutex;
};

}  // namespace tool
