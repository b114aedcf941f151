// Two threads against one.
#include <yuragi/threads.hpp>

#include "harness/workloads.hpp"

namespace bench {
namespace {

void add_rows(table& rows) {
    constexpr chunk where{3, 256};
    constexpr fractal noise{source::perlin, 4, 1.0 / 64};
    const auto field = fbm_of(yg::perlin(1), noise);
    const auto ours = [field, grid = grid_of<3>(where.side)](std::span<float> out) {
        yg::fill_parallel(field, grid, out, yg::threads{2});
    };
    rows.push_back({.id = "T",
                    .workload = describe("Perlin on two threads", where.text(), noise),
                    .isa = yg::name(yg::best_isa()),
                    .samples = where.samples(),
                    .ours = ours,
                    .peers = {{"one thread", fill_job<3>(field, where.side, yg::best_isa()), 1.8}}});
}

const family registered(add_rows);

}  // namespace
}  // namespace bench
