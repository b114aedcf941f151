// The reference world, against the same graph in FastNoise2.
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
}

const family registered(add_rows);

}  // namespace
}  // namespace bench
