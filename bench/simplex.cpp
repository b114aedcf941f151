// Simplex noise on a grid and at scattered points.
#include "harness/workloads.hpp"

namespace bench {
namespace {

void add_rows(table& rows) {
    constexpr fractal noise{source::simplex, 6, 1.0 / 128};
    add_grid<2>(rows, {"SG", "simplex", noise, 1.1}, yg::simplex(1), 512);
    add_points<3>(rows, {"SP", "simplex", noise, 1.1}, yg::simplex(1));
}

const family registered(add_rows);

}  // namespace
}  // namespace bench
