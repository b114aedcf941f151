// Times the contestants of every row with Google Benchmark, in many short turns of random order, so that a
// busy machine slows them alike.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <memory>
#include <tuple>

#include "report.hpp"

namespace bench {
namespace {

/// All jobs write to the same memory, so that none has the better addresses.
std::span<float> output(std::size_t count) {
    constexpr std::size_t page = 4096;
    static std::vector<float> storage;
    storage.resize(std::max(storage.size(), count + page / sizeof(float)));
    void* start = storage.data();
    std::size_t room = storage.size() * sizeof(float);
    return {static_cast<float*>(std::align(page, count * sizeof(float), start, room)), count};
}

void add_benchmark(const row& timed, const std::string& contestant, const job& run) {
    if (!run) return;
    const auto measure = [&timed, run](benchmark::State& state) {
        const std::span<float> out = output(timed.samples * timed.floats_per_sample);
        run(out);  // refills the caches after the previous turn
        while (state.KeepRunning()) {
            run(out);
            benchmark::ClobberMemory();
        }
        state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(timed.samples));
    };
    benchmark::RegisterBenchmark(benchmark_name(timed, contestant).c_str(), measure)->UseRealTime();
}

void write_only(std::span<float> out) { std::memset(out.data(), 1, out.size_bytes()); }

/// Keeps each benchmark's best repetition: interference only ever adds time.
struct collector : benchmark::BenchmarkReporter {
    timings best;

    bool ReportContext(const Context&) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type != Run::RT_Iteration || run.iterations == 0) continue;
            const auto rate = run.counters.find("items_per_second");
            const double seconds = rate != run.counters.end()
                                       ? 1 / rate->second.value
                                       : run.real_accumulated_time / static_cast<double>(run.iterations);
            const std::string& arguments = run.run_name.args;
            const std::string name = run.run_name.function_name + (arguments.empty() ? "" : "/" + arguments);
            double& time = best.try_emplace(name, seconds * 1e9).first->second;
            time = std::min(time, seconds * 1e9);
        }
    }
};

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
    // Defaults come first, so that the command line overrides them.
    std::vector<std::string> defaults{"--benchmark_enable_random_interleaving=true",
                                      "--benchmark_repetitions=15", "--benchmark_min_time=0.006"};
    std::vector<char*> arguments(argv, argv + argc);
    for (std::string& flag : defaults) arguments.insert(arguments.begin() + 1, flag.data());
    int count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());
    if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 1;

    bench::table rows;
    for (const auto add_rows : bench::families()) add_rows(rows);
    std::ranges::sort(rows, {}, [](const bench::row& timed) { return std::tie(timed.id, timed.isa); });
    for (const bench::row& timed : rows) {
        bench::add_benchmark(timed, bench::our_name, timed.ours);
        bench::add_benchmark(timed, bench::floor_name, bench::write_only);
        for (const bench::peer& rival : timed.peers) bench::add_benchmark(timed, rival.name, rival.run);
    }

    bench::collector results;
    benchmark::RunSpecifiedBenchmarks(&results);
    benchmark::Shutdown();
    bench::print_report(rows, results.best);
    return results.best.empty() ? 1 : 0;
}
