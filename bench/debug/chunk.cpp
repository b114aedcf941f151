// Prints the nanoseconds that a sample of row G3 takes in this build: the best of a few fills.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <vector>
#include <yuragi/yuragi.hpp>

namespace yg = yuragi;

int main() {
    const auto density = yg::frequency(yg::fbm(yg::perlin(1), {.octaves = 4}), 1.0 / 64);
    const yg::grid<3> chunk{.first = {96, 160, 224}, .size = {32, 32, 32}};
    std::vector<float> values(chunk.count());
    std::chrono::duration<double, std::nano> best = std::chrono::hours(1);
    for (int i = 0; i < 200; ++i) {
        const auto start = std::chrono::steady_clock::now();
        yg::fill(density, chunk, values);
        best = std::min<decltype(best)>(best, std::chrono::steady_clock::now() - start);
    }
    std::printf("%.2f\n", best.count() / static_cast<double>(values.size()));
}
