// A row of the benchmark table: one workload, done by yuragi and by its peers.
#pragma once
#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace bench {

/// Does a workload once, into a buffer that is aligned to a cache line.
using job = std::function<void(std::span<float>)>;

struct peer {
    std::string name;
    job run;            ///< Empty if the peer is not installed or lacks the instruction set.
    double target = 0;  ///< How many times as fast as this peer yuragi should be; 0 for no target.
};

struct row {
    std::string id;  ///< What a filter selects.
    std::string workload;
    std::string isa;
    std::size_t samples = 0;
    std::size_t floats_per_sample = 1;
    job ours;
    std::vector<peer> peers;
};

using table = std::vector<row>;

/// The functions that add rows; `main` calls them.
inline std::vector<void (*)(table&)>& families() {
    static std::vector<void (*)(table&)> all;
    return all;
}

/// A file adds its rows by defining one of these at namespace scope.
struct family {
    explicit family(void (*add_rows)(table&)) { families().push_back(add_rows); }
};

/// The name under which Google Benchmark times one contestant of a row.
inline std::string benchmark_name(const row& timed, const std::string& contestant) {
    return timed.id + "/" + timed.isa + "/" + contestant;
}

inline constexpr const char* our_name = "yuragi";
inline constexpr const char* floor_name = "floor";

}  // namespace bench
