// Value noise on grids.
#include "harness/workloads.hpp"

namespace bench {
namespace {

void add_rows(table& rows) {
    add_grid<2>(rows, {"V2", "value", {source::value, 6, 1.0 / 128}, 10}, yg::value_noise(1), 512);
    add_grid<3>(rows, {"V3", "value", {source::value, 4, 1.0 / 64}, 15}, yg::value_noise(1), 32);
}

const family registered(add_rows);

}  // namespace
}  // namespace bench
