#include <yuragi/noise/perlin_1985.hpp>

#include "other_sources.hpp"

namespace yg = yuragi;

TEST_CASE("1985 noise equals the textbook sum over its table and gradients") {
    const auto f = yg::perlin_1985(1);
    const yg::permutation table(1);
    support::dice dice(1);
    for (int i = 0; i < 5000; ++i) {
        const auto p = erased::anywhere<3>(dice, i % 2 == 0 ? 300 : 1e12);
        double sum = 0;
        for (unsigned corner = 0; corner < 8; ++corner) {
            std::uint8_t index = 0;
            double weight = 1;
            std::array<double, 3> offset{};
            for (std::size_t a = 0; a < 3; ++a) {
                const double cell = std::floor(p[a]) + (corner >> a & 1U);
                index = table[index + static_cast<std::int64_t>(cell)];
                offset[a] = p[a] - cell;
                weight *= 1 - offset[a] * offset[a] * (3 - 2 * std::abs(offset[a]));
            }
            for (std::size_t a = 0; a < 3; ++a)
                sum += weight * offset[a] * f.noise.corners.component[a][index];
        }
        CHECK(std::abs(f(p) - sum) < 1e-6);
    }
    CHECK(f(3, -4, 5) == 0);
    CHECK(f(0.25, 1.5) == f(0.25, 1.5, 0));
    CHECK(f(0.25, 1.5, 2.75) == f(256.25, 1.5 - 512, 258.75));
}

TEST_CASE("1985 noise's gradients have length 1 and cover the sphere evenly") {
    // On a sphere each component is spread evenly over [-1, 1]. Normalised points of a cube are not.
    int counts[10] = {};
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const auto f = yg::perlin_1985(seed);
        const auto& component = f.noise.corners.component;
        for (int i = 0; i < 256; ++i) {
            CHECK(std::abs(std::hypot(component[0][i], component[1][i], component[2][i]) - 1) < 1e-6);
            ++counts[std::min(static_cast<int>((component[i % 3][i] + 1) * 5), 9)];
        }
    }
    for (const int count : counts) CHECK(std::abs(count - 2560) < 200);
}
