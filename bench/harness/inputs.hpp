// Where the workloads sample. Every contestant gets the same positions.
#pragma once
#include <array>
#include <cstddef>
#include <random>
#include <string>
#include <vector>

namespace bench {

/// A square or a cube of samples one unit apart.
struct chunk {
    int dimensions;
    int side;

    /// Away from the origin, where every octave's cells would line up with the chunk.
    [[nodiscard]] int first(int axis) const { return (3 + 2 * axis) * side; }

    [[nodiscard]] std::size_t samples() const {
        const auto n = static_cast<std::size_t>(side);
        return dimensions == 2 ? n * n : n * n * n;
    }

    [[nodiscard]] std::string text() const { return std::to_string(side) + (dimensions == 2 ? "^2" : "^3"); }
};

/// Points spread evenly over [0, 8192) on each axis, as floats for the peers and as doubles for yuragi.
/// Mixed signs would slow the peers whose floor function branches.
struct points {
    int dimensions;
    std::array<std::vector<float>, 3> floats;
    std::array<std::vector<double>, 3> doubles;

    points(int axes, std::size_t count) : dimensions(axes) {
        std::mt19937 random(1);
        for (std::size_t axis = 0; axis < static_cast<std::size_t>(axes); ++axis) {
            floats[axis].resize(count);
            for (float& coordinate : floats[axis]) coordinate = static_cast<float>(random() >> 8) / 2048;
            doubles[axis].assign(floats[axis].begin(), floats[axis].end());
        }
    }

    [[nodiscard]] std::size_t samples() const { return floats[0].size(); }

    [[nodiscard]] std::string text() const {
        return std::to_string(samples()) + " points in " + std::to_string(dimensions) + "D";
    }
};

inline constexpr std::size_t usual_point_count = 16384;

}  // namespace bench
