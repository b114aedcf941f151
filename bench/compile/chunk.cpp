// A user's first program, whose compilation is timed.
#include <cstddef>
#include <cstdio>
#include <vector>
#include <yuragi/yuragi.hpp>

namespace yg = yuragi;

int main() {
    const auto height = yg::frequency(yg::fbm(yg::perlin(42), {.octaves = 6}), 1.0 / 256) * 80.0f;
    std::vector<float> heights(std::size_t{65} * 65);
    yg::fill(height, yg::grid<2>{.first = {64, 128}, .size = {65, 65}}, heights);
    std::printf("%f %f\n", height(64.0, 128.0), heights[0]);
}
