// Perlin noise from a permutation table, against FastNoise2's hashed Perlin noise.
#include "harness/workloads.hpp"

namespace bench {
namespace {

void add_rows(table& rows) {
    const auto classic = yg::classic_perlin(yg::permutation(1));
    add_grid<3>(rows, {"KG", "classic", {source::perlin, 4, 1.0 / 64}, 15}, classic, 32);
    add_points<3>(rows, {"KP", "classic", {source::perlin, 6, 1.0 / 128}, 0.8}, classic);
}

const family registered(add_rows);

}  // namespace
}  // namespace bench
