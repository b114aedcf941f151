// Compiled twice into one program: with -mavx2, and without. The second half has to run on any processor.
#include <yuragi/combine/octaves.hpp>
#include <yuragi/field/fill.hpp>
#include <yuragi/noise/perlin.hpp>

float sum_with_avx2();

namespace {

float sum() {
    const auto hills = yuragi::fbm(yuragi::perlin(1));
    float heights[40 * 3];
    yuragi::fill(hills, yuragi::grid<2>{.size = {40, 3}, .step = {0.1, 0.1}}, {heights, 120});
    float total = hills(0.3, 0.4);
    for (const float height : heights) total += height;
    return total;
}

}  // namespace

#if defined(__AVX2__)
float sum_with_avx2() { return sum(); }
#else
int main() {
    const float baseline = sum();
    if (yuragi::best_isa() >= yuragi::isa::avx2 && sum_with_avx2() != baseline) return 1;
    return baseline != 0 ? 0 : 1;
}
#endif
