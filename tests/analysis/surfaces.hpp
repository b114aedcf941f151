// Heightmaps for the tests of the measurements, made without the library's noise.
#pragma once
#include <cstddef>
#include <limits>
#include <random>
#include <vector>
#include <yuragi/analysis/heightmap_view.hpp>

namespace surfaces {

inline constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
inline constexpr float infinite = std::numeric_limits<float>::infinity();

struct surface {
    int width;
    int height;
    std::vector<float> values;

    float& at(int column, int row) {
        return values[std::size_t(row) * std::size_t(width) + std::size_t(column)];
    }
    yuragi::heightmap_view view() const { return {values, width, height}; }
};

/// Samples `formula(x, y)` at whole coordinates.
template <class Formula>
surface from_formula(int width, int height, Formula formula) {
    surface made{width, height, {}};
    for (int row = 0; row < height; ++row)
        for (int column = 0; column < width; ++column)
            made.values.push_back(static_cast<float>(formula(double(column), double(row))));
    return made;
}

/// Uniform in [0, 1).
inline double uniform(std::mt19937& random) { return static_cast<double>(random()) / 4294967296.0; }

inline surface uncorrelated(int width, int height, unsigned seed) {
    std::mt19937 random(seed);
    return from_formula(width, height, [&](double, double) { return uniform(random); });
}

}  // namespace surfaces
