// The reference world, against the same graph in FastNoise2; and its bounds, against filling it.
#include "harness/world.hpp"

namespace bench {
namespace {

void add_rows(table& rows) {
    for (const yg::isa isa : measured_isas()) {
        rows.push_back({.id = "W",
                        .workload = "reference world, " + world_chunk.text(),
                        .isa = yg::name(isa),
                        .samples = world_chunk.samples(),
                        .ours = fill_job<3>(reference_world(), world_chunk.side, isa),
                        .peers = {{"FastNoise2", fastnoise2::fill_world(world_chunk, yg::name(isa)), 20}}});
    }

    const auto bound = [ground = reference_world(),
                        grid = grid_of<3>(world_chunk.side)](std::span<float> out) {
        const yg::interval possible = yg::bounds(ground, grid);
        out[0] = possible.hi - possible.lo;
    };
    rows.push_back(
        {.id = "bounds",
         .workload = "bounds of the reference world, " + world_chunk.text(),
         .isa = yg::name(yg::best_isa()),
         .samples = world_chunk.samples(),
         .ours = bound,
         .peers = {{"filling it", fill_job<3>(reference_world(), world_chunk.side, yg::best_isa()), 10}}});
}

const family registered(add_rows);

}  // namespace
}  // namespace bench
