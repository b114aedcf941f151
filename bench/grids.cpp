// Perlin noise on grids: the usual sizes, small chunks, and ten times the samples.
#include "harness/workloads.hpp"

namespace bench {
namespace {

void add_rows(table& rows) {
    const auto perlin = yg::perlin(1);
    constexpr fractal broad{source::perlin, 3, 1.0 / 128};
    constexpr fractal heightmap{source::perlin, 6, 1.0 / 128};
    constexpr fractal voxels{source::perlin, 4, 1.0 / 64};
    constexpr fractal sparse{source::perlin, 1, 1.3};

    add_grid<2>(rows, {"G1", "Perlin", broad, 10}, perlin, 1024);
    add_grid<2>(rows, {"G2", "Perlin", heightmap, 10}, perlin, 512);
    add_grid<3>(rows, {"G3", "Perlin", voxels, 24}, perlin, 32);
    add_grid<3>(rows, {"G4", "Perlin", broad, 20}, perlin, 128);
    add_grid_field<3>(rows, {"G5", "Perlin, 1.3 cells a step", sparse, 1.5},
                      yg::frequency(perlin, sparse.frequency), 32);
    add_grid<3>(rows, {"G6", "Perlin", voxels, 16}, perlin, 33);

    add_grid<2>(rows, {"small2", "Perlin", heightmap}, perlin, 16);
    add_grid<3>(rows, {"small3", "Perlin", voxels}, perlin, 17);
    add_grid<2>(rows, {"large2", "Perlin", heightmap}, perlin, 1620);  // G2, ten times over
    add_grid<3>(rows, {"large3", "Perlin", voxels}, perlin, 69);       // G3, ten times over
}

const family registered(add_rows);

}  // namespace
}  // namespace bench
